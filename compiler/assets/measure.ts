// Tells from its bytes what an asset's file is.
import { imageMeta } from 'image-meta';
import { once } from '../once.ts';
import type { Asset } from '../project/asset-schema.ts';

export interface Format {
  readonly mime: string;
  readonly extension: string;
}

export interface ImageFacts extends Format {
  readonly width: number;
  readonly height: number;
  /** A camera has noted that it is to be turned or mirrored. Its size is as it is shown. */
  readonly isTurned?: boolean;
}

const IMAGE_TYPES: Readonly<Record<string, string | undefined>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  svg: 'image/svg+xml',
};

/** Pixels. Many graphics cards can hold no wider or taller texture. */
export const MAX_IMAGE_SIZE = 8192;

function latin1(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

export const measureImage = once((bytes: Uint8Array): ImageFacts | undefined => {
  try {
    const { type = '', orientation = 1, ...size } = imageMeta(bytes);
    const [width, height] = orientation > 4 ? [size.height, size.width] : [size.width, size.height];
    const mime = IMAGE_TYPES[type];
    const cutShort = type === 'png' && !latin1(bytes.subarray(-4096)).includes('IEND');
    return mime && width && height && !cutShort
      ? { mime, extension: type, width, height, isTurned: orientation > 1 }
      : undefined;
  } catch {
    return undefined;
  }
});

const SOUND_TYPES: readonly [signature: RegExp, format: Format][] = [
  [/^RIFF....WAVE/s, { mime: 'audio/wav', extension: 'wav' }],
  [/^OggS/, { mime: 'audio/ogg', extension: 'ogg' }],
  [/^fLaC/, { mime: 'audio/flac', extension: 'flac' }],
  [/^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/, { mime: 'audio/mpeg', extension: 'mp3' }],
  [/^....ftypM4A/s, { mime: 'audio/mp4', extension: 'm4a' }],
];

export function soundFormat(bytes: Uint8Array): Format | undefined {
  // Some MP3s begin with padding.
  const head = latin1(bytes.subarray(0, 2048)).replace(/^\0+(?=\xff)/, '');
  return SOUND_TYPES.find(([signature]) => signature.test(head))?.[1];
}

const FONT_TYPES: readonly [signature: string, format: Format][] = [
  ['\0\x01\0\0', { mime: 'font/ttf', extension: 'ttf' }],
  ['true', { mime: 'font/ttf', extension: 'ttf' }],
  ['OTTO', { mime: 'font/otf', extension: 'otf' }],
  ['wOFF', { mime: 'font/woff', extension: 'woff' }],
  ['wOF2', { mime: 'font/woff2', extension: 'woff2' }],
];

export function fontFormat(bytes: Uint8Array): Format | undefined {
  const head = latin1(bytes.subarray(0, 4));
  return FONT_TYPES.find(([signature]) => signature === head)?.[1];
}

/** Gives nothing if the bytes are not what the asset should have. */
export function formatFor(asset: Asset, bytes: Uint8Array): Format | undefined {
  if (asset.kind === 'sound') return soundFormat(bytes);
  return asset.kind === 'font' && !asset.bitmap ? fontFormat(bytes) : measureImage(bytes);
}
