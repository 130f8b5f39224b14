// Turns Tiled's Wang sets, and the terrains that came before them, into terrains for the brush.
import type { Terrain } from '../../../project/asset-schema.ts';
import type { Job } from '../../job.ts';
import type { TiledTileset } from './schema.ts';

const MAX_TERRAINS = 256;

/** Tiled lists a tile's colours clockwise from its top, as a terrain's bits go. */
function joinsOf(
  colours: readonly number[],
  colour: number,
  hasEdges: boolean,
  hasCorners: boolean,
): number | undefined {
  const is = (place: number): boolean => colours[place & 7] === colour;
  if (!colours.includes(colour)) return undefined;
  let joins = 0;
  for (let edge = 0; edge < 8; edge += 2) {
    if (hasEdges ? is(edge) : is(edge + 7) || is(edge + 1)) joins |= 1 << edge;
    if (hasCorners ? is(edge + 1) : is(edge) && is(edge + 2)) joins |= 2 << edge;
  }
  return joins;
}

/** `frameOf` gives a tile's frame, if that is on the image in question. */
export function terrainsOf(job: Job, tileset: TiledTileset, frameOf: (id: number) => number | undefined): Terrain[] {
  const old = {
    name: '',
    colors: tileset.terrains,
    wangtiles: tileset.tiles.flatMap(({ id, terrain: corners }) =>
      corners ? [{ tileid: id, wangid: [1, 3, 2, 0].flatMap((corner) => [0, corners[corner] + 1]) }] : [],
    ),
  };
  const colours = [old, ...tileset.wangsets].flatMap((set) =>
    set.colors.map((colour, n) => ({ set, number: n + 1, name: colour.name || set.name })),
  );
  for (const { name, wangtiles } of tileset.wangsets)
    if (wangtiles.some(({ wangid }) => wangid.length !== 8))
      job.warn('These Wang sets are from before Tiled 1.5. Save them again there', name);
  if (colours.length > MAX_TERRAINS) job.warn(`Only the first ${MAX_TERRAINS} terrains of a tileset are kept.`);
  return colours.slice(0, MAX_TERRAINS).flatMap(({ set: { wangtiles }, number, name }) => {
    const [hasEdges, hasCorners] = [0, 1].map((side) =>
      wangtiles.some(({ wangid }) => wangid.some((one, place) => one > 0 && place % 2 === side)),
    );
    const joins = wangtiles.flatMap(({ tileid, wangid }) => {
      const [frame, bits] = [frameOf(tileid), joinsOf(wangid, number, hasEdges, hasCorners)];
      return frame === undefined || bits === undefined ? [] : [[frame, bits] as const];
    });
    return joins.length > 0 ? [{ name: name || `Terrain ${number}`, joins: Object.fromEntries(joins) }] : [];
  });
}
