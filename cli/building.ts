// Reads and compiles a project for a command.
import { type Build, compile, type Flavour } from '../compiler/compile.ts';
import { readProject } from '../compiler/project/files.ts';
import type { Project } from '../compiler/project/project.ts';
import { readFolder } from './folder-storage.ts';
import { printable } from './output.ts';
import { formatProblem, ProjectError } from './problems.ts';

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
