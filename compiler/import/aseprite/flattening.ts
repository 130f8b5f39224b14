// Draws the frames of an Aseprite file from its visible layers.
import { blankRaster, type Raster, wordsOf } from '../../assets/raster.ts';
import { expand } from '../expanding.ts';
import { type Job, refuse } from '../job.ts';
import type { AseFile, AseFrame, AseLayer, Cel } from './aseprite-file.ts';
import { drawOver, MODES } from './blending.ts';

/** Pixels, in one cel or tileset, and in all that are drawn. */
const MAX_PIECE = 2 ** 26;
const MAX_WORK = 2 ** 28;

type Content = NonNullable<Cel['content']>;

/** Each layer as it is drawn within its groups, or nothing if it is not. */
function shownLayers(job: Job, { layers }: AseFile): (AseLayer | undefined)[] {
  const groups: (AseLayer | undefined)[] = [];
  return layers.map((layer) => {
    const { name, depth, isGroup, blend, isVisible, isReference } = layer;
    const outer = depth > 0 ? groups[depth - 1] : { opacity: 1 };
    const shown = outer && isVisible && !isReference ? { ...layer, opacity: layer.opacity * outer.opacity } : undefined;
    if (outer && !shown) job.warn('These layers are hidden or for reference, and are left out', name);
    if (shown && (isGroup ? blend > 0 : blend >= MODES.length))
      job.warn('The blend modes of these layers are not applied', name);
    groups[depth] = shown;
    return shown;
  });
}

export class Flattener {
  private readonly layers: (AseLayer | undefined)[];
  private work = 0;

  constructor(
    job: Job,
    private readonly file: AseFile,
  ) {
    this.layers = shownLayers(job, file);
  }

  draw(frame: AseFrame): Raster {
    const raster = blankRaster(...this.file.size);
    for (const cel of frame.cels.toSorted((a, b) => a.layer + a.lift - (b.layer + b.lift) || a.lift - b.lift)) {
      const layer = this.layers[cel.layer];
      const { at, opacity, content } =
        (cel.link === undefined ? cel : this.file.frames[cel.link]?.cels.find((other) => other.layer === cel.layer)) ??
        cel;
      if (!layer || !content) continue;
      const pixels = content.tiles ? this.tiled(content, layer, frame) : this.pixels(content, layer, frame);
      drawOver(raster, pixels, ...at, opacity * layer.opacity, layer.blend);
    }
    return raster;
  }

  private room(width: number, height: number): Raster {
    this.work += width * height;
    if (width * height > MAX_PIECE || this.work > MAX_WORK) refuse('its cels have too many pixels');
    return blankRaster(width, height);
  }

  private pixels(
    { size: [width, height], data, isCompressed }: Content,
    layer: AseLayer,
    { palette }: AseFrame,
  ): Raster {
    const { depth, clear } = this.file;
    const raster = this.room(width, height);
    const length = (width * height * depth) / 8;
    const bytes = isCompressed ? expand(data, 'zlib', length) : data.subarray(0, length);
    if (bytes.length < length) refuse('it is cut short or damaged');
    const [words, colours] = [wordsOf(raster), new Uint32Array(palette.buffer)];
    if (depth === 32) raster.data.set(bytes);
    else if (depth === 8)
      bytes.forEach((entry, n) => (words[n] = entry === clear && !layer.isBackground ? 0 : colours[entry]));
    else
      for (let n = 0; n < words.length; n++)
        raster.data.fill(bytes[2 * n], 4 * n, 4 * n + 3)[4 * n + 3] = bytes[2 * n + 1];
    return raster;
  }

  private tiled({ size: [columns, rows], data, tiles: bits }: Content, layer: AseLayer, frame: AseFrame): Raster {
    const tileset = this.file.tilesets.get(layer.tileset ?? -1);
    if (!tileset || !bits) return blankRaster(0, 0);
    const [width, height] = tileset.size;
    if (![1, 2, 4].includes(bits.size) || width * height === 0) refuse('one of its tilemaps is damaged');
    const strip = wordsOf(
      this.pixels({ size: [width, height * tileset.count], data: tileset.data, isCompressed: true }, layer, frame),
    );
    const raster = this.room(columns * width, rows * height);
    const [words, cells] = [wordsOf(raster), expand(data, 'zlib', columns * rows * bits.size)];
    for (let cell = 0; cell < columns * rows; cell++) {
      const tile = cells
        .subarray(cell * bits.size, (cell + 1) * bits.size)
        .reduceRight((sum, byte) => (sum << 8) | byte, 0);
      const corner = Math.floor(cell / columns) * height * raster.width + (cell % columns) * width;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const [u, v] = [tile & bits.across ? width - 1 - x : x, tile & bits.down ? height - 1 - y : y];
          const within = tile & bits.diagonal ? u * width + v : v * width + u;
          words[corner + y * raster.width + x] = strip[(tile & bits.id) * width * height + within] ?? 0;
        }
      }
    }
    return raster;
  }
}
