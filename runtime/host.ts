// What a host, in a browser or on the command line, may use of the runtime. It is in the core chunk, like index.ts.
import type { SceneDescription } from './description.ts';
import type { Library, NodeBehaviour } from './program.ts';

export { BURIED, PLAIN_TILE_IMAGE, PLAIN_TILES, type PlainTile, plainPictureOf } from './collision/plain-tiles.ts';
export { NODE } from './collision/scenery.ts';
export { intoSprite } from './figure.ts';
export { FrameClock } from './frame-clock.ts';
export { DEFAULT_SEED, Game, type GameOptions, type Start } from './game.ts';
export { MAX_TABLES, siteOf } from './gauge.ts';
export { controlsOfPad, MOUSE_BUTTONS } from './input/controls.ts';
export { SLOTS } from './instances.ts';
export { unitOf } from './linking.ts';
export { formatLine, formatStamped, reasonOf } from './log.ts';
export { Ordering } from './ordering.ts';
export { differences, playReplay, REPLAY_FORMAT, ReplayInput, upgradeReplay } from './replay.ts';
export { countsOf, report, variablesOf } from './report.ts';
export { isRecord } from './saves/codec.ts';
export { migrate } from './saves/migrate.ts';
export { formatSave, parseSave, saveWorld } from './saves/save.ts';
export { boundsOf, matrixOf, outlineOfBox, placedOutline } from './tiles/placing.ts';

/** All that a game is made from. The files go with the description's assets. */
export interface Build {
  readonly description: SceneDescription;
  readonly files: readonly Uint8Array[];
  readonly library: Library;
}

/** What a family's chunk exports. */
export type Family = Readonly<Record<string, NodeBehaviour>>;

export async function libraryOf(families: readonly Family[]): Promise<Library> {
  const nodes = families.flatMap((family) => Object.values(family));
  await Promise.all(nodes.flatMap((node) => node.prepare?.() ?? []));
  return new Map(nodes.map((node) => [node.id, node]));
}
