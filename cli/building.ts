// Reads and compiles a project for a command, and prints its problems.
import { isError, type Problem } from '../compiler/check/problem.ts';
import { type Build, compile, type Flavour } from '../compiler/compile.ts';
import { readProject } from '../compiler/project/files.ts';
import { InputError } from '../compiler/project/json.ts';
import { refuseNewer } from '../compiler/project/migrations.ts';
import type { Files, Project } from '../compiler/project/project.ts';
import { FolderStorage } from './folder-storage.ts';
import { printable } from './output.ts';

export function formatProblem({ severity, code, message, file }: Problem): string {
  return `${file}: ${severity} ${code}: ${message}`;
}

/** The project has errors, so the command cannot go on. */
export class ProjectError extends InputError {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.filter(isError).map(formatProblem).join('\n'));
  }
}

export async function readFolder(folder: string): Promise<Files> {
  const { files } = await FolderStorage.open(folder).read();
  refuseNewer(files);
  return files;
}

export async function openProject(folder: string): Promise<Project> {
  return readProject(await readFolder(folder));
}

export function build(project: Project, flavour?: Flavour): Build {
  const compiled = compile(project, flavour);
  if (!compiled.build) throw new ProjectError(compiled.problems);
  // The game runs with a placeholder, which nobody should ship without being told.
  const lost = compiled.build.description.assets.flatMap(({ id, mime }) =>
    mime ? [] : [project.settings.assets[id].file],
  );
  for (const problem of compiled.problems)
    if (lost.includes(problem.file)) console.error(printable(formatProblem(problem)));
  return compiled.build;
}
