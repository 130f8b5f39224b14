// Auto-tiling: chooses among a terrain's tiles by which of a cell's neighbours are of that terrain too.
import type { Terrain } from '../../../compiler/project/asset-schema.ts';
import { NONE } from '../../../runtime/index.ts';
import { frameIn, imageIn, packTile } from '../../../runtime/tiles/cell.ts';

/** A corner counts only where both of the edges beside it do. */
function withoutLoneCorners(joins: number): number {
  const edges = joins & 0b01010101;
  return edges | (joins & (edges << 1) & ((edges >> 1) | (edges << 7)) & 0b10101010);
}

/** A wrong edge shows more than four wrong corners. */
function misfit(a: number, b: number): number {
  let cost = 0;
  for (let way = 0; way < 8; way++) if ((a ^ b) & (1 << way)) cost += way % 2 === 0 ? 5 : 1;
  return cost;
}

export class TerrainTiles {
  private readonly joins: ReadonlyMap<number, number>;
  private readonly best = new Map<number, number[]>();

  /** `image` is its image's number in the layer. */
  constructor(
    { joins }: Terrain,
    private readonly image: number,
  ) {
    this.joins = new Map(Object.entries(joins).map(([frame, bits]) => [Number(frame), withoutLoneCorners(bits)]));
  }

  has(tile: number): boolean {
    return tile !== NONE && imageIn(tile) === this.image && this.joins.has(frameIn(tile));
  }

  /** The closest that it has. Among equals a cell always gets the same one, so that painting beside it does not stir it. */
  tileFor(neighbours: number, column: number, row: number): number {
    const wanted = withoutLoneCorners(neighbours);
    let frames = this.best.get(wanted);
    if (!frames) {
      const least = [...this.joins.values()].reduce((cost, bits) => Math.min(cost, misfit(bits, wanted)), Infinity);
      const closest = [...this.joins].filter(([, bits]) => misfit(bits, wanted) === least);
      this.best.set(wanted, (frames = closest.flatMap(([frame, bits]) => (bits === closest[0][1] ? [frame] : []))));
    }
    const draw = Math.imul(Math.imul(column + 1, 0x9e3779b1) ^ (row + 1), 0x85ebca6b) >>> 16;
    return packTile(frames[draw % frames.length], this.image);
  }
}
