// Each different tile of a layer as a small picture of its own, flipped and scaled, so that nothing beside it in its sheet can show.
import type { ImageDescription } from '../../description.ts';
import {
  BURIED,
  boundsOf,
  matrixOf,
  outlineOfBox,
  placedOutline,
  PLAIN_TILE_IMAGE,
  plainPictureOf,
} from '../../host.ts';
import { flipsIn, frameIn, imageIn, NONE, packTile, shapeOf, type TileMap } from '../../index.ts';
import { contextOf } from '../canvas.ts';
import { drawCut } from '../draw-cut.ts';
import { cutInFile } from '../file-cut.ts';
import { placeholderTiles } from '../placeholders.ts';

export interface Stamp {
  readonly context: CanvasRenderingContext2D;
  /** Texels from the corner of the cell's box. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Read when they are first needed. */
  pixels?: Uint32Array;
}

/** Marks a tile for which a plain picture stands in. */
const PLAIN = 1 << 30;
const PLAIN_PICTURES: ImageDescription = { ...PLAIN_TILE_IMAGE, columns: BURIED + 1 };
/** Texels that are no more than a rounding error. */
const HAIR = 1e-4;
const MAX_STAMP = 4096;
let plainSheet: HTMLCanvasElement | undefined;

function frameAtTime({ animations }: ImageDescription, plays: number, time: number): number {
  const { frames, seconds } = animations[plays];
  let left = time % seconds.reduce((sum, length) => sum + length, 0) || 0;
  return frames[
    Math.max(
      0,
      seconds.findIndex((length) => (left -= length) < -HAIR),
    )
  ];
}

export class TileStamps {
  /** Texels for a pixel of the scene, at which no detail of the art is lost. */
  readonly detail: number;
  /** How far a picture can stick out of its cell's box: left, up, right and down. */
  readonly reach = [0, 0, 0, 0];
  /** `shownAs` sets this when it meets a tile that plays an animation. */
  metAnimation = false;
  private readonly stamps = new Map<number, Stamp>();
  private scale = 0;

  /** `pictures` go with the map's images. */
  constructor(
    private readonly map: TileMap,
    private readonly pictures: readonly (CanvasImageSource | undefined)[],
  ) {
    const { grid, images, painted } = map;
    const details = images.map(({ frameWidth, frameHeight }, n) =>
      painted.ownSize && pictures[n] ? 1 : Math.max(frameWidth / grid.width, frameHeight / grid.height),
    );
    this.detail = Math.max(...details, grid.layout === 'orthogonal' && painted.loose.length === 0 ? 0 : 1);
    for (const image of images) {
      const box = outlineOfBox(0, 0, image.frameWidth, image.frameHeight);
      for (const turn of [0, 4, 8]) {
        const [left, top, right, bottom] = boundsOf(
          placedOutline(matrixOf(grid, painted.ownSize, image, image.shape, turn), box),
        );
        [-left, -top, right - grid.width, bottom - grid.height].forEach((length, side) => {
          this.reach[side] = Math.max(this.reach[side], length);
        });
      }
    }
  }

  /** What `stampOf` takes: a tile with its animation played, given the tile above it. */
  shownAs(tile: number, above: number, time: number): number {
    const [which, frame] = [imageIn(tile), frameIn(tile)];
    const image = this.map.imageOf(tile);
    if (!this.pictures[which] || frame >= image.frames) {
      const over = above === NONE ? NONE : imageIn(above) === which ? frameIn(above) : 0;
      return PLAIN | packTile(plainPictureOf(frame, over, image === PLAIN_TILE_IMAGE), 0, flipsIn(tile));
    }
    const { plays } = shapeOf(image, frame);
    if (plays === undefined) return tile;
    this.metAnimation = true;
    return packTile(frameAtTime(image, plays, time), which, flipsIn(tile));
  }

  stampOf(shown: number, scale: number): Stamp {
    if (scale !== this.scale) this.stamps.clear();
    this.scale = scale;
    let stamp = this.stamps.get(shown);
    if (!stamp) this.stamps.set(shown, (stamp = this.make(shown & ~PLAIN, shown >= PLAIN)));
    return stamp;
  }

  private make(tile: number, isPlain: boolean): Stamp {
    const { map, scale } = this;
    const image = isPlain ? PLAIN_PICTURES : map.imageOf(tile);
    const shape = shapeOf(image, frameIn(tile));
    const alone = contextOf(shape.width, shape.height);
    drawCut(
      alone,
      (!isPlain && this.pictures[imageIn(tile)]) || (plainSheet ??= placeholderTiles()),
      cutInFile(image, frameIn(tile)),
    );

    const matrix = matrixOf(map.grid, map.painted.ownSize && !isPlain, image, shape, flipsIn(tile));
    const bounds = boundsOf(placedOutline(matrix, outlineOfBox(0, 0, shape.width, shape.height)));
    // An upright tile is stretched to whole texels, so that it leaves no gap. A slanted one is drawn where it lies.
    const isUpright = matrix[0] * matrix[1] === 0;
    const [left, top] = bounds.map((edge) => (isUpright ? edge * scale : Math.floor(edge * scale)));
    const [wide, high] = [bounds[2] * scale - left, bounds[3] * scale - top];
    const [width, height] = [wide, high].map((length) => Math.min(MAX_STAMP, Math.max(1, Math.ceil(length - HAIR))));
    const context = contextOf(width, height);
    if (isUpright) context.scale(width / wide, height / high);
    context.transform(scale, 0, 0, scale, -left, -top);
    context.transform(...matrix);
    context.imageSmoothingEnabled = image.smooth || scale < this.detail;
    context.imageSmoothingQuality = 'high';
    context.drawImage(alone.canvas, 0, 0);
    return { context, left, top, width, height };
  }
}
