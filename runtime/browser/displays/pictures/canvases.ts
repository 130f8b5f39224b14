// The images that Paint has drawn on. Each is a 2D canvas, which needs no WebGL and outlasts the loss of its context.
import type { Game } from '../../../host.ts';
import { clamp, type Handle, imageAt, NOBODY, NONE, RADIANS_PER_DEGREE } from '../../../index.ts';
import type { PaintCue } from '../../../shown/pictures.ts';
import { bytesIn, contextOf, cssOf, sourceOf, Texture, uprightOf } from '../../kit.ts';
import type { Media } from '../../media.ts';
import { type Landing, landingsOf } from './landings.ts';

/** Those that are kept for going back in time. Older ones stay on the image until that happens. */
const MAX_STROKES = 20_000;
const MAX_BRUSHES = 64;

/** A cue in its image's pixels, with ids for its assets, since an edit may number them anew. */
interface Stroke extends Omit<PaintCue, 'on' | 'brush'> {
  readonly on: string;
  readonly brush?: string;
  readonly scale: number;
  readonly tick: number;
  readonly level: Handle;
}

/** One picture stands in for all of an image, so it cannot for a sheet. Names the node if so. */
export function canDrawInto({ description, log }: Game, node: number, image: number): boolean {
  const isWhole = imageAt(description, image).frames <= 1;
  if (!isWhole) log.fault(node, 'cannot draw into an image that is cut into frames or tiles. Make a canvas for it.');
  return isWhole;
}

export class Canvases {
  private readonly textures = new Map<string, Texture>();
  private readonly brushes = new Map<string, HTMLCanvasElement>();
  private strokes: Stroke[] = [];
  /** How many of them are on the canvases. */
  private done = 0;
  private level: Handle = NOBODY;

  constructor(private readonly media: Media) {}

  get bytes(): number {
    return [...this.textures.values()].reduce((sum, { source }) => sum + bytesIn(source), 0);
  }

  /** All is then painted again, up to the game's tick. */
  begin(isNew: boolean): void {
    if (isNew) this.strokes = [];
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
    this.brushes.clear();
    this.done = 0;
  }

  /** The game has run this tick, so what an earlier play painted from there on is no more. */
  advance({ tick }: Game): void {
    while ((this.strokes.at(-1)?.tick ?? -1) >= tick) this.strokes.pop();
    if (this.done > this.strokes.length) this.begin(false);
  }

  add(cue: PaintCue, game: Game): void {
    const { frameWidth, frameHeight, id } = imageAt(game.description, cue.on);
    const away = ({ x, y }: Landing): number => Math.max(0, -x, -y, x - frameWidth, y - frameHeight);
    const landings = cue.isInImage || cue.how === 'clear' ? [{ ...cue, scale: 1 }] : [...landingsOf(game, cue)];
    const landing = landings.sort((a, b) => away(a) - away(b)).at(0);
    if (!canDrawInto(game, cue.node, cue.on)) return;
    if (!landing)
      return game.log.fault(
        cue.node,
        'finds no Sprite or backdrop that shows its image. Place one, or switch on "in image".',
      );
    const brush = cue.brush === NONE ? undefined : game.description.assets[cue.brush].id;
    this.strokes.push({ ...cue, ...landing, on: id, brush, tick: game.tick, level: game.scenes.handle });
    if (this.done > 2 * MAX_STROKES) this.done -= this.strokes.splice(0, MAX_STROKES).length;
  }

  /** Returns what stands in for each image that has been painted on. */
  paint({ description, tick, scenes }: Game): Map<number, Texture> {
    const assetOf = (id: string | undefined): number => description.assets.findIndex((asset) => asset.id === id);
    const changed = new Set<Texture | undefined>();
    if (scenes.handle !== this.level) this.begin(false);
    this.level = scenes.handle;
    for (; this.done < this.strokes.length && this.strokes[this.done].tick <= tick; this.done++) {
      const stroke = this.strokes[this.done];
      if (stroke.level !== this.level) continue;
      const [on, brush] = [assetOf(stroke.on), assetOf(stroke.brush)];
      if (this.media.isPending(on) || this.media.isPending(brush)) break;
      changed.add(this.apply(stroke, this.media.ownFrameOf(on, 0), this.media.ownFrameOf(brush, stroke.frame)));
    }
    for (const texture of changed) texture?.source.update();
    return new Map(Array.from(this.textures, ([id, texture]) => [assetOf(id), texture]));
  }

  private apply(stroke: Stroke, original: Texture | undefined, brush: Texture | undefined): Texture | undefined {
    const { on, how, x, y, size, scale, angle, colour, opacity } = stroke;
    if (!original) return undefined;
    const { scaleMode } = original.source;
    const texture =
      this.textures.get(on) ??
      new Texture({ source: sourceOf(uprightOf(original).canvas, { scaleMode }), dynamic: true });
    const context = (texture.source.resource as HTMLCanvasElement).getContext('2d') as CanvasRenderingContext2D;
    this.textures.set(on, texture);
    context.save();
    if (how === 'clear')
      Object.assign(context, { globalCompositeOperation: 'copy' }).drawImage(uprightOf(original).canvas, 0, 0);
    else if (Number.isFinite(x + y + size * scale + angle)) {
      Object.assign(context, {
        globalAlpha: clamp(opacity, 0, 1),
        fillStyle: cssOf(colour),
        imageSmoothingEnabled: scaleMode === 'linear',
      });
      if (how === 'erase') context.globalCompositeOperation = 'destination-out';
      context.translate(x, y);
      context.rotate(angle * RADIANS_PER_DEGREE);
      const width = Math.max(0, (size || (brush?.width ?? 0)) * scale);
      const height = brush ? (width * brush.height) / brush.width : width;
      context.beginPath();
      if (brush) context.drawImage(this.tinted(brush, colour), -width / 2, -height / 2, width, height);
      else context.arc(0, 0, width / 2, 0, 2 * Math.PI);
      context.fill();
    }
    context.restore();
    return texture;
  }

  private tinted(brush: Texture, colour: number): HTMLCanvasElement {
    const key = `${brush.uid} ${colour}`;
    const known = this.brushes.get(key);
    if (known) return known;
    const [{ canvas }, context] = [uprightOf(brush), contextOf(brush.width, brush.height)];
    Object.assign(context, { fillStyle: cssOf(colour) }).fillRect(0, 0, brush.width, brush.height);
    for (const globalCompositeOperation of ['multiply', 'destination-in'])
      Object.assign(context, { globalCompositeOperation }).drawImage(canvas, 0, 0);
    if (this.brushes.size >= MAX_BRUSHES) this.brushes.clear();
    this.brushes.set(key, context.canvas);
    return context.canvas;
  }
}
