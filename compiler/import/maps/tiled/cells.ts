// Decodes the cells of a Tiled tile layer, in each of its encodings.
import { expand } from '../../expanding.ts';
import { refuse } from '../../job.ts';
import type { CellBudget } from '../tile-rows.ts';
import type { TiledLayer } from './schema.ts';
import { bytesOfBase64 } from './tileset-images.ts';

/** A block of global ids, whose first is in the column x and the row y. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly gids: Uint32Array;
}

function binaryGids(text: string, { name, compression }: TiledLayer, count: number): Uint32Array {
  if (compression !== '' && compression !== 'zlib' && compression !== 'gzip' && compression !== 'zstd')
    refuse(`its layer ${name} has the unknown compression "${compression}"`);
  const packed = bytesOfBase64(text);
  const bytes = compression === '' ? packed : expand(packed, compression, count * 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(bytes.length >> 2).map((_, n) => view.getUint32(n * 4, true));
}

function gidsOf(data: string | unknown[], layer: TiledLayer, count: number): Uint32Array {
  const { name, encoding } = layer;
  if (typeof data === 'string' && encoding === 'base64') return binaryGids(data, layer, count);
  if (typeof data === 'string' && encoding !== 'csv')
    refuse(`its layer ${name} has the unknown encoding "${encoding}"`);
  return Uint32Array.from(typeof data === 'string' ? (data.match(/[^\s,;]+/g) ?? []) : data, (cell) => {
    const gid = typeof cell === 'string' ? Number(cell) : cell;
    // Some programs write a flipped tile as a negative number.
    if (typeof gid === 'number' && Number.isInteger(gid) && gid >= -(2 ** 31) && gid < 2 ** 32) return gid;
    return refuse(`its layer ${name} has a cell that is not a tile's number`);
  });
}

/** `size` is that of the map, for a layer that states none. */
export function blocksOf(
  layer: TiledLayer,
  size: { width: number; height: number; infinite: boolean },
  budget: CellBudget,
): Block[] {
  const { name, data = [], width: columns = size.width, height: rows = size.height } = layer;
  const isEmpty = size.infinite && (typeof data === 'string' ? data.trim() : data).length === 0;
  const chunks = layer.chunks ?? (isEmpty ? [] : [{ x: 0, y: 0, width: columns, height: rows, data }]);
  return chunks.map(({ x, y, width, height, data: own }) => {
    budget.spend(name, width, height);
    const gids = gidsOf(own, layer, width * height);
    if (gids.length !== width * height)
      refuse(`its layer ${name} has ${gids.length} cells where ${width}×${height} are needed`);
    return { x: x + layer.x, y: y + layer.y, width, gids };
  });
}

export function forEachGid(blocks: readonly Block[], visit: (gid: number, column: number, row: number) => void): void {
  for (const { x, y, width, gids } of blocks)
    for (let n = 0; n < gids.length; n++) if (gids[n] !== 0) visit(gids[n], x + (n % width), y + Math.floor(n / width));
}
