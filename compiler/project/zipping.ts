// Writes a zip that is the same on every machine.
import { type Zippable, zipSync } from 'fflate';
import { compareText, type Files } from './project.ts';

const COMPRESSED = /\.(png|jpe?g|gif|webp|ogg|mp3|m4a|flac|woff2?)$/i;

export function zipOf(files: Files): Uint8Array {
  const entries = [...files].sort(([a], [b]) => compareText(a, b));
  const zippable: Zippable = Object.fromEntries(
    entries.map(([path, bytes]) => [path, [bytes, { level: COMPRESSED.test(path) ? 0 : 6 }]]),
  );
  // A zip holds local time, so this is the same date in every time zone.
  return zipSync(zippable, { mtime: new Date(2000, 0, 1, 12) });
}
