// Packs the open project for export.
import { isError } from '../../compiler/check/problem.ts';
import { compile } from '../../compiler/compile.ts';
import type { Shipment } from '../../compiler/export/shipping.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { kindOfFile } from '../../compiler/project/paths.ts';
import type { Project } from '../../compiler/project/project.ts';
import { whenReachable } from '../shell/fetching.ts';
import { fetchChunks } from '../storage/installed.ts';

/** Lets the dialog be drawn before some work holds everything up. */
export function afterPaint(): Promise<void> {
  return new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
}

export async function pack(edited: Project): Promise<Shipment> {
  await afterPaint();
  // Read afresh from its bytes, as the command line reads it, so that the order of its edits leaves no trace.
  const copies = Array.from(
    filesOf(edited),
    ([path, bytes]) => [path, kindOfFile(path) === 'binary' ? bytes : bytes.slice()] as const,
  );
  const project = readProject(new Map(copies));
  const { build, problems } = compile(project);
  if (!build) throw new Error(problems.find(isError)?.message);
  // It is fetched only now, since the minifier is half as large as the editor.
  const { ship } = await whenReachable(() => import('../../compiler/export/shipping.ts'));
  return ship(project, build, await fetchChunks());
}
