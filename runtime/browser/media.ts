// Decodes the images, sounds and fonts that the loaded scenes can use, and lets go of the rest. Each file is decoded once.
import { ImageSource, Rectangle, Texture } from 'pixi.js';
import type { AssetDescription, GraphDescription, ImageDescription, SceneDescription } from '../description.ts';
import type { Game } from '../host.ts';
import { shapeOf } from '../index.ts';
import { decodeImage } from './decode-image.ts';
import { cutInFile } from './file-cut.ts';
import { placeholderSprite } from './placeholders.ts';
import { bytesIn, sourceOf } from './textures.ts';
import { Typeface } from './video/bitmap-text.ts';

const BYTES_PER_SAMPLE = 4;
/** A longer sound may be music from a variable or a table, so it is decoded only once a Sound plays it. */
const MAX_SECONDS_PREPARED = 10;

interface Entry {
  readonly ready: Promise<void>;
  pending: boolean;
  /** Missing while it is pending, and if it could not be decoded. */
  decoded?: ImageSource | AudioBuffer | FontFace;
  typeface?: Typeface;
  /** Two assets can share a file, and cut it differently. */
  readonly frames: WeakMap<ImageDescription, Texture[]>;
}

/** In PixiJS's group of rotations: the pixels lie a quarter turn clockwise. */
const TURNED = 2;

function cut(source: ImageSource, image: ImageDescription, frame: number): Texture {
  const { x, y, width, height, turned, left, top } = cutInFile(image, frame);
  const whole = shapeOf(image, frame);
  return new Texture({
    source,
    frame: new Rectangle(x, y, width, height),
    ...(image.cuts && {
      orig: new Rectangle(0, 0, whole.width, whole.height),
      trim: turned ? new Rectangle(left, top, height, width) : new Rectangle(left, top, width, height),
      rotate: turned ? TURNED : 0,
    }),
  });
}

let families = 0;

async function decodeFont(bytes: Uint8Array): Promise<FontFace> {
  const face = await new FontFace(`wirecade${families++}`, bytes.slice()).load();
  document.fonts.add(face);
  return face;
}

function release({ decoded }: Entry): void {
  if (decoded instanceof ImageSource) decoded.destroy();
  else if (decoded instanceof FontFace) document.fonts.delete(decoded);
}

/** The assets of some graphs, and of all that those can spawn. */
export function assetsOf({ objects }: SceneDescription, some: readonly GraphDescription[]): Set<number> {
  const graphs = new Set(some);
  for (const { uses } of graphs) for (const object of uses.objects) graphs.add(objects[object]);
  return new Set([...graphs].flatMap(({ uses }) => uses.assets));
}

/** Those of the graphs that have instances. */
export function assetsInUse({ description, instances, director }: Game): Set<number> {
  const running = director.ended ? [] : instances.tables.filter(({ count }) => count > 0);
  return assetsOf(
    description,
    running.map(({ graph }) => graph),
  );
}

function isLong(asset: AssetDescription | undefined): boolean {
  return asset?.kind === 'sound' && asset.duration > MAX_SECONDS_PREPARED;
}

function sizeOf(decoded: Entry['decoded']): number {
  if (decoded instanceof ImageSource) return bytesIn(decoded);
  return decoded instanceof AudioBuffer ? decoded.length * decoded.numberOfChannels * BYTES_PER_SAMPLE : 0;
}

export class Media {
  /** By asset: what shows in the place of an image that the game draws into. */
  readonly standIns = new Map<number, Texture>();
  private assets: readonly AssetDescription[] = [];
  private files: readonly Uint8Array[] = [];
  private readonly entries = new Map<Uint8Array, Entry>();
  /** The placeholders by object: in their own colours, and for a tint. */
  private readonly plain = new Map<string, Texture>();
  private readonly white = new Map<string, Texture>();
  private readonly named = new Set<number>();

  /** `onFault` is given a sentence, once, for each asset that cannot be used. */
  constructor(
    private readonly audio: BaseAudioContext | undefined,
    private readonly onFault: (text: string) => void,
  ) {}

  get textureBytes(): number {
    return this.sum(ImageSource);
  }

  get audioBytes(): number {
    return this.sum(AudioBuffer);
  }

  /** What an asset holds now that it is decoded, if it is. */
  bytesOf(asset: number): number {
    return sizeOf(this.entries.get(this.files[asset])?.decoded);
  }

  /** Changes over to another build, or begins again with the same. What was decoded stays until `keepOnly`. */
  use(assets: readonly AssetDescription[], files: readonly Uint8Array[]): void {
    this.assets = assets;
    this.files = files;
    this.named.clear();
  }

  /** Begins to decode. Returns nothing if all are ready. */
  prepare(wanted: Iterable<number>): Promise<unknown> | undefined {
    const early = [...wanted].filter((asset) => !isLong(this.assets[asset]));
    const pending = early.map((asset) => this.entryOf(asset)).filter((entry) => entry?.pending);
    return pending.length > 0 ? Promise.all(pending.map(async (entry) => entry?.ready)) : undefined;
  }

  keepOnly(wanted: Iterable<number>): void {
    const kept = new Set(Array.from(wanted, (asset) => this.files[asset]));
    for (const [bytes, entry] of this.entries) {
      if (kept.has(bytes)) continue;
      this.entries.delete(bytes);
      void entry.ready.then(() => release(entry));
    }
  }

  isPending(asset: number): boolean {
    return this.entryOf(asset)?.pending ?? false;
  }

  /** These give nothing where a placeholder must stand in. An asset that was not prepared begins to be decoded. */
  pictureOf(asset: number): CanvasImageSource | undefined {
    const decoded = this.usable(asset)?.decoded;
    return decoded instanceof ImageSource ? (decoded.resource as CanvasImageSource) : undefined;
  }

  frameOf(asset: number, frame: number): Texture | undefined {
    return this.standIns.get(asset) ?? this.ownFrameOf(asset, frame);
  }

  /** As its file has it. */
  ownFrameOf(asset: number, frame: number): Texture | undefined {
    const entry = this.usable(asset);
    const image = this.assets[asset];
    if (!(entry?.decoded instanceof ImageSource) || image.kind !== 'image') return undefined;
    let frames = entry.frames.get(image);
    if (!frames) {
      entry.decoded.scaleMode = image.smooth ? 'linear' : 'nearest';
      entry.decoded.style.update();
      entry.frames.set(image, (frames = []));
    }
    const shown = frame >= 0 && frame < image.frames ? Math.floor(frame) : 0;
    return (frames[shown] ??= cut(entry.decoded, image, shown));
  }

  /** The name of a family, or a bitmap font. */
  fontOf(asset: number): string | Typeface | undefined {
    const [entry, font] = [this.usable(asset), this.assets[asset]];
    if (entry?.decoded instanceof FontFace) return entry.decoded.family;
    if (!(entry?.decoded instanceof ImageSource) || font.kind !== 'font' || !font.bitmap) return undefined;
    if (entry.typeface?.font !== font.bitmap) entry.typeface = new Typeface(font.bitmap, entry.decoded);
    return entry.typeface;
  }

  /** A frame, or else the placeholder of an object. Gives nothing while the image is being decoded. */
  spriteOf(asset: number, frame: number, objectId: string, isTinted = false): Texture | undefined {
    const plain = isTinted ? this.white : this.plain;
    const texture = this.frameOf(asset, frame) ?? (this.isPending(asset) ? undefined : plain.get(objectId));
    if (texture || this.isPending(asset)) return texture;
    return plain.set(objectId, new Texture({ source: sourceOf(placeholderSprite(objectId, isTinted)) })).get(objectId);
  }

  soundOf(asset: number): AudioBuffer | undefined {
    const decoded = this.usable(asset)?.decoded;
    return decoded instanceof AudioBuffer ? decoded : undefined;
  }

  /** A sound's file, to be streamed. */
  fileOf(asset: number): Blob | undefined {
    const mime = this.assets[asset]?.mime;
    if (mime === '') this.name(asset);
    return mime ? new Blob([this.files[asset] as Uint8Array<ArrayBuffer>], { type: mime }) : undefined;
  }

  /** Says that an asset cannot be used. */
  name(asset: number): void {
    if (this.named.has(asset)) return;
    const { kind, name, mime } = this.assets[asset];
    this.named.add(asset);
    this.onFault(
      `${mime ? 'This browser cannot decode' : 'There is no whole file for'} the ${kind} ${name}, so a placeholder stands in.`,
    );
  }

  private usable(asset: number): Entry | undefined {
    const entry = this.entryOf(asset);
    if (this.assets[asset] && !entry?.pending && !entry?.decoded) this.name(asset);
    return entry;
  }

  private sum(Kind: typeof ImageSource | typeof AudioBuffer): number {
    return [...this.entries.values()].reduce(
      (total, { decoded }) => total + (decoded instanceof Kind ? sizeOf(decoded) : 0),
      0,
    );
  }

  private async decode({ kind, mime }: AssetDescription, bytes: Uint8Array): Promise<Entry['decoded']> {
    if (kind === 'sound') return this.audio?.decodeAudioData(bytes.slice().buffer);
    return mime.startsWith('image/') ? sourceOf(await decodeImage(bytes, mime)) : decodeFont(bytes);
  }

  private entryOf(asset: number): Entry | undefined {
    if (!this.assets[asset]?.mime) return undefined;
    const bytes = this.files[asset];
    const known = this.entries.get(bytes);
    if (known) return known;
    const decoding = this.decode(this.assets[asset], bytes);
    const entry: Entry = {
      pending: true,
      frames: new WeakMap(),
      ready: decoding.catch(() => undefined).then((decoded) => void Object.assign(entry, { decoded, pending: false })),
    };
    this.entries.set(bytes, entry);
    return entry;
  }
}
