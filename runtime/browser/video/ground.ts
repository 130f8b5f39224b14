// Shows a layer's tiles as chunks. One is painted when it comes into view, and again only when its own tiles change.
import type { LooseTile } from '../../description.ts';
import { NONE, Span, type TileMap } from '../../index.ts';
import type { Media } from '../media.ts';
import type { Plane } from './plane.ts';
import { CHUNK, CHUNK_BYTES, TileChunk } from './tile-chunk.ts';
import { eachCell } from './tile-order.ts';
import { TileStamps } from './tile-stamps.ts';

/** Texels along a cell, up to which a reduced tile is tiny. Its animation rests. */
const TINY = 8;
/** Detail is halved once a texel is smaller than this share of a pixel on the screen. */
const FINEST = 0.62;
const SPARE_CHUNKS = 8;
const span = new Span();

/** What the chunks of one frame are painted from. */
interface Job {
  readonly map: TileMap;
  readonly stamps: TileStamps;
  /** Texels for a pixel of the scene. */
  readonly scale: number;
  readonly time: number;
  readonly opacity: number;
}

/** Left, top, right and bottom, in the scene. */
type Area = readonly [number, number, number, number];
/** X and y are those of the cell's box, from the grid's corner. */
type Visit = (shown: number, x: number, y: number, opacity: number) => void;

/** Where the box of a cell must reach for its picture to show in an area. */
function widened([left, top, right, bottom]: Area, { stamps: { reach }, scale }: Job): Area {
  const edge = 2 / scale;
  return [left - reach[2] - edge, top - reach[3] - edge, right + reach[0] + edge, bottom + reach[1] + edge];
}

function eachTile(
  { map, stamps, scale, time, opacity }: Job,
  area: Area,
  loose: readonly LooseTile[],
  visit: Visit,
): void {
  const { grid, cells, columns } = map;
  const pitch = Math.max(grid.width, grid.height) * scale * (grid.layout === 'orthogonal' ? 1 : 2);
  eachCell(
    map,
    grid.spanOf(...area, span).within(columns, map.rows),
    Math.max(1, Math.floor(1 / pitch)),
    (column, row) => {
      const cell = row * columns + column;
      if (cells[cell] === NONE) return;
      const shown = stamps.shownAs(cells[cell], row > 0 ? cells[cell - columns] : 0, time);
      visit(shown, grid.leftOf(column, row) - grid.x, grid.topOf(column, row) - grid.y, opacity);
    },
  );
  for (const [x, y, tile, own] of loose) visit(stamps.shownAs(tile, NONE, time), x, y, own * opacity);
}

export class Ground {
  private readonly chunks = new Map<string, TileChunk>();
  private stamps?: TileStamps;
  /** All that the stamps were made from, and then all that says which tiles there are. */
  private look: readonly unknown[] = [];
  private contents: readonly unknown[] = [];
  private revision = 0;
  private frame = 0;
  /** The chunks that this frame has shown, in all of its views. */
  private inView = 0;

  constructor(private readonly media: Media) {}

  get bytes(): number {
    return [...this.chunks.values()].filter(({ texture }) => texture).length * CHUNK_BYTES;
  }

  /** Whether this frame shows a tile that plays an animation. */
  get isAnimated(): boolean {
    return [...this.chunks.values()].some(({ seen, isAnimated }) => isAnimated && seen === this.frame);
  }

  /** `time` is in seconds, for the tiles that play an animation. */
  draw(plane: Plane, map: TileMap, time: number): void {
    const { grid, painted } = map;
    if (map.rows + painted.loose.length === 0 || painted.images.some((image) => this.media.isPending(image))) return;
    const stamps = this.stampsFor(map, plane.opacity);
    const sharpness = plane.zoom * plane.resolution;
    const halvings = Math.max(0, Math.ceil(Math.log2((FINEST * stamps.detail) / sharpness)));
    const scale = stamps.detail / Math.pow(2, halvings);
    const areTiny = halvings > 0 && Math.max(grid.width, grid.height) * scale <= TINY;
    const job: Job = { map, stamps, scale, time: areTiny ? 0 : time, opacity: plane.opacity };
    const filter = sharpness < scale || map.images.some(({ smooth }) => smooth) ? 'linear' : 'nearest';
    const side = CHUNK / scale;
    const edge = (origin: number, n: number): number => origin + n * side;
    for (let row = Math.floor((plane.top - grid.y) / side); edge(grid.y, row) < plane.bottom; row++) {
      for (let column = Math.floor((plane.left - grid.x) / side); edge(grid.x, column) < plane.right; column++) {
        const area: Area = [edge(grid.x, column), edge(grid.y, row), edge(grid.x, column + 1), edge(grid.y, row + 1)];
        const key = `${halvings} ${column} ${row}`;
        const chunk = this.chunks.get(key) ?? new TileChunk();
        this.chunks.set(key, chunk);
        chunk.seen = this.frame;
        this.inView++;
        if (chunk.checked !== this.revision || (chunk.isAnimated && !areTiny))
          this.refresh(chunk, job, widened(area, job), column * CHUNK, row * CHUNK, areTiny);
        if (chunk.hash === 0 || !chunk.texture) continue;
        const { style } = chunk.texture.source;
        if (style.scaleMode !== filter) Object.assign(style, { scaleMode: filter }).update();
        plane.lay(chunk.texture, ...area);
      }
    }
  }

  /** Call after each frame. */
  finish(): void {
    if (this.chunks.size > 2 * this.inView + SPARE_CHUNKS) this.release(({ seen }) => seen < this.frame - 1);
    this.inView = 0;
    this.frame++;
  }

  destroy(): void {
    this.release(() => true);
  }

  private release(isSpare: (chunk: TileChunk) => boolean): void {
    for (const [key, chunk] of this.chunks) if (isSpare(chunk) && this.chunks.delete(key)) chunk.destroy();
  }

  private stampsFor(map: TileMap, opacity: number): TileStamps {
    const { images, grid, ownSize, drawOrder, loose } = map.painted;
    const pictures = images.map((image) => this.media.pictureOf(image));
    const look = [...Object.values(grid), ownSize, drawOrder, loose.length > 0, ...map.images, ...pictures];
    const contents = [map.cells, map.version, loose, opacity];
    const differ = (a: readonly unknown[], b: readonly unknown[]): boolean =>
      a.length !== b.length || a.some((item, n) => item !== b[n]);
    if (!this.stamps || differ(look, this.look)) {
      this.destroy();
      this.stamps = new TileStamps(map, pictures);
    }
    if (differ(contents, this.contents)) this.revision++;
    [this.look, this.contents] = [look, contents];
    return this.stamps;
  }

  /** (left, top) is the chunk's corner, in texels from the grid's. */
  private refresh(chunk: TileChunk, job: Job, area: Area, left: number, top: number, areTiny: boolean): void {
    const { map, stamps, scale } = job;
    const { x, y, width, height } = map.grid;
    if (chunk.checked !== this.revision)
      chunk.loose = map.painted.loose.filter(
        (tile) =>
          x + tile[0] + width > area[0] &&
          y + tile[1] + height > area[1] &&
          x + tile[0] < area[2] &&
          y + tile[1] < area[3],
      );
    let hash = 0;
    stamps.metAnimation = false;
    eachTile(job, area, chunk.loose, (shown, across, down, opacity) => {
      hash = Math.imul(hash ^ shown, 0x9e3779b1) ^ (across * 64);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ (down * 64 + opacity * 255) || 1;
    });
    chunk.checked = this.revision;
    chunk.isAnimated = stamps.metAnimation;
    if (hash === chunk.hash) return;
    chunk.hash = hash;
    chunk.paint(areTiny, (press) =>
      eachTile(job, area, chunk.loose, (shown, across, down, opacity) => {
        const stamp = stamps.stampOf(shown, scale);
        press(
          stamp,
          Math.round(across * scale + stamp.left) - left,
          Math.round(down * scale + stamp.top) - top,
          opacity,
        );
      }),
    );
  }
}
