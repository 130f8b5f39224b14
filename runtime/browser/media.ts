// Decodes a game's images and sounds, once for each file however often the game is restarted or rebuilt.
import { ImageSource, Rectangle, Texture } from 'pixi.js';
import type { AssetDescription, ImageDescription } from '../description.ts';
import { decodeImage } from './decode-image.ts';

/** By asset index. What could not be decoded is missing, and a placeholder is used. */
export interface Media {
  readonly frames: readonly (readonly Texture[] | undefined)[];
  readonly sounds: readonly (AudioBuffer | undefined)[];
  /** A sentence for each asset that could not be decoded. */
  readonly faults: readonly string[];
}

type Decoded = ImageSource | AudioBuffer | undefined;

export function sourceOf(resource: HTMLImageElement | HTMLCanvasElement): ImageSource {
  return new ImageSource({ resource, scaleMode: 'nearest' });
}

export function cut(
  source: ImageSource,
  {
    frames,
    columns,
    frameWidth,
    frameHeight,
  }: Pick<ImageDescription, 'frames' | 'columns' | 'frameWidth' | 'frameHeight'>,
): Texture[] {
  return Array.from({ length: frames }, (_, n) => {
    const frame = new Rectangle(
      (n % columns) * frameWidth,
      Math.floor(n / columns) * frameHeight,
      frameWidth,
      frameHeight,
    );
    return new Texture({ source, frame });
  });
}

export class MediaCache {
  private readonly decoded = new Map<Uint8Array, Promise<Decoded>>();

  constructor(private readonly audio: BaseAudioContext) {}

  async load(assets: readonly AssetDescription[], files: readonly Uint8Array[]): Promise<Media> {
    const decoded = await Promise.all(assets.map((asset, index) => this.decode(asset, files[index])));
    return {
      frames: assets.map((asset, index) => {
        const source = decoded[index];
        return asset.kind === 'image' && source instanceof ImageSource ? cut(source, asset) : undefined;
      }),
      sounds: decoded.map((sound) => (sound instanceof AudioBuffer ? sound : undefined)),
      faults: assets.flatMap(({ kind, name }, index) =>
        decoded[index] ? [] : `This browser cannot decode the ${kind} ${name}. Replace its file.`,
      ),
    };
  }

  /** Frees what was decoded from any other file. */
  keepOnly(files: readonly Uint8Array[]): void {
    for (const [bytes, decoded] of this.decoded) {
      if (files.includes(bytes)) continue;
      this.decoded.delete(bytes);
      void decoded.then((source) => source instanceof ImageSource && source.destroy());
    }
  }

  private decode({ kind, mime }: AssetDescription, bytes: Uint8Array): Promise<Decoded> {
    const begin = (): Promise<Decoded> =>
      kind === 'image' ? decodeImage(bytes, mime).then(sourceOf) : this.audio.decodeAudioData(bytes.slice().buffer);
    const decoded = this.decoded.get(bytes) ?? begin().catch(() => undefined);
    this.decoded.set(bytes, decoded);
    return decoded;
  }
}
