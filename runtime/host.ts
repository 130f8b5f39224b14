// What a host, in a browser or on the command line, may use of the runtime. It is in the core chunk, like index.ts.
import type { Library, NodeBehaviour } from './program.ts';

export { FrameClock } from './frame-clock.ts';
export { DEFAULT_SEED, Game, type GameOptions } from './game.ts';
export { SLOTS, slotOf } from './instances.ts';
export { reasonOf } from './log.ts';
export { playReplay, Recorder, REPLAY_FORMAT, ReplayInput } from './replay.ts';
export { report, variablesOf } from './report.ts';

/** What a family's chunk exports. */
export type Family = Readonly<Record<string, NodeBehaviour>>;

export function libraryOf(families: readonly Family[]): Library {
  return new Map(families.flatMap((family) => Object.values(family)).map((node) => [node.id, node]));
}
