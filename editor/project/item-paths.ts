// Names the file of a new or renamed thing after it.
import { pathsOf } from '../../compiler/project/files.ts';
import { freePath } from '../../compiler/project/paths.ts';
import type { Project } from '../../compiler/project/project.ts';

const FILES = {
  scene: ['scenes/', '.scene.json'],
  object: ['objects/', '.graph.json'],
  subgraph: ['subgraphs/', '.graph.json'],
  effect: ['effects/', '.graph.json'],
  table: ['tables/', '.table.json'],
  script: ['scripts/', '.ts'],
  replay: ['replays/', '.json'],
} as const;

/** A path that no file has but `own`, which is the one that is being renamed. */
export function pathFor(project: Project, kind: keyof typeof FILES, name: string, own?: string): string {
  const [prefix, suffix] = FILES[kind];
  return freePath(
    pathsOf(project).filter((path) => path !== own),
    prefix,
    name,
    suffix,
  );
}
