// Makes an asset of a file that a designer brings.
import { InputError } from '../project/json.ts';
import { freePath } from '../project/paths.ts';
import type { Asset } from '../project/asset-schema.ts';
import { MAX_IMAGE_SIZE, measureImage, soundFormat } from './measure.ts';

export const MAX_ASSET_MEGABYTES = 64;

async function secondsOf(bytes: Uint8Array, mimeType: string): Promise<number | undefined> {
  const { parseBuffer } = await import('music-metadata');
  const metadata = await parseBuffer(bytes, { mimeType }, { duration: true, skipCovers: true }).catch(() => undefined);
  return metadata?.format.duration;
}

/** The record for a file, under a path that is not `taken`. What it is comes from its bytes, not from its name. */
export async function importAsset(fileName: string, bytes: Uint8Array, taken: Iterable<string>): Promise<Asset> {
  const refuse = (why: string): never => {
    throw new InputError(`${fileName} was not added: ${why}.`);
  };
  if (bytes.length === 0) refuse('it is empty');
  if (bytes.length > MAX_ASSET_MEGABYTES * 1e6) refuse(`it is over ${MAX_ASSET_MEGABYTES} MB`);
  const name = fileName.replace(/(?<=.)\.\w+$/, '');
  const sound = soundFormat(bytes);
  if (sound) {
    const duration = (await secondsOf(bytes, sound.mime)) ?? 0;
    if (!(duration > 0 && Number.isFinite(duration))) refuse('its length cannot be read, so it may be damaged');
    return { name, kind: 'sound', file: freePath(taken, 'assets/', name, `.${sound.extension}`), duration };
  }
  const image =
    measureImage(bytes) ??
    refuse('it is not a whole image (PNG, JPEG, GIF, WebP, SVG) or sound (WAV, Ogg, MP3, FLAC, M4A)');
  if (Math.max(image.width, image.height) > MAX_IMAGE_SIZE) {
    refuse(`it is ${image.width}×${image.height}, and an image may be ${MAX_IMAGE_SIZE} pixels wide or tall at most`);
  }
  return { name, kind: 'image', file: freePath(taken, 'assets/', name, `.${image.extension}`) };
}
