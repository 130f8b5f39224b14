// Compiles a project: check, lower, emit.
import type { SceneDescription } from '../runtime/description.ts';
import { Checker } from './check/check.ts';
import { isError, type Problem } from './check/problem.ts';
import { Emitter, type Outline } from './emit/emit.ts';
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

/** A probed build is for the meter and the debugger. It plays exactly as the plain one does. */
export type Flavour = 'plain' | 'probed';

const NO_BYTES = new Uint8Array();

/** It keeps its work, so that after an edit it does again only the graphs that the edit bears on. */
export class Compiler {
  private readonly checker = new Checker();
  private readonly emitters = { plain: new Emitter(false), probed: new Emitter(true) };

  /** Assets keep their indices from one probed build to the next, or taking a new one into use would renumber all after it. */
  constructor(private probedAssets: readonly string[] = []) {}

  compile(project: Project, flavour: Flavour = 'plain'): Compiled {
    const { problems, graphs } = this.checker.check(project);
    if (problems.some(isError)) return { problems };
    const numbering = new Numbering(project, graphs, flavour === 'probed' ? this.probedAssets : []);
    const { description, outline } = this.emitters[flavour].emit(graphs, numbering);
    if (flavour === 'probed') this.probedAssets = numbering.assets;
    const assets = description.assets.map(({ id, mime }) =>
      mime ? project.binaries[project.settings.assets[id].file] : NO_BYTES,
    );
    return { problems, build: { description, assets }, outline };
  }
}

export function compile(project: Project, flavour?: Flavour): Compiled {
  return new Compiler().compile(project, flavour);
}
