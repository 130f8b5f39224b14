// Compiles a project: check, lower, emit.
import type { SceneDescription } from '../runtime/description.ts';
import { check } from './check/check.ts';
import { isError, type Problem } from './check/problem.ts';
import { emit } from './emit/emit.ts';
import type { Outline } from './emit/program.ts';
import { lower } from './lower/lower.ts';
import { Numbering } from './lower/numbering.ts';
import type { Project } from './project/project.ts';

export interface Build {
  readonly description: SceneDescription;
  /** The bytes of the description's assets, in its order. */
  readonly assets: readonly Uint8Array[];
}

export interface Compiled {
  readonly problems: readonly Problem[];
  /** Missing if any problem is an error. */
  readonly build?: Build;
  readonly outline?: Outline;
}

const NO_BYTES = new Uint8Array();

export function compile(project: Project): Compiled {
  const { problems, graphs } = check(project);
  if (problems.some(isError)) return { problems };
  const numbering = new Numbering(project, graphs);
  const { description, outline } = emit(lower(graphs, numbering), numbering);
  const assets = description.assets.map(({ id, mime }) =>
    mime ? project.binaries[project.settings.assets[id].file] : NO_BYTES,
  );
  return { problems, build: { description, assets }, outline };
}
