// Imports a sound as it is, once it is known to be whole. Its length is measured here, since games go by that.
import { parseBuffer } from 'music-metadata';
import type { Format } from '../assets/measure.ts';
import { ByteReader } from './byte-reader.ts';
import { type Facts, type Job, NO_END, refuse, type SourceFile } from './job.ts';
import { baseName, withoutExtension } from './sources.ts';
import { storeAsset } from './assets.ts';

/** The encodings that browsers play: whole numbers, floats, A-law and µ-law. */
const WAV_ENCODINGS = [1, 3, 6, 7];
const EXTENSIBLE = 0xfffe;

interface Measured extends Facts {
  readonly duration?: number;
}

/** The metadata library reads a WAV that is cut short as if it were whole. */
function checkWav(bytes: Uint8Array): Measured {
  const reader = new ByteReader(bytes);
  let format: ByteReader | undefined;
  for (reader.skip(12); ; ) {
    const [name, stated] = [reader.text(4), reader.dword()];
    // A recorder that streams its file cannot know the length beforehand.
    const body = reader.take(name === 'data' && (stated === 0 || stated >= 0x7fff0000) ? reader.left : stated);
    if (name === 'fmt ') format = new ByteReader(body);
    if (name === 'data') {
      if (!format) refuse('it does not say how it is encoded');
      const [tag, channels, sampleRate, , blockSize, bits] = [
        format.word(),
        format.word(),
        format.dword(),
        format.dword(),
        format.word(),
        format.word(),
      ];
      const encoding = tag === EXTENSIBLE ? (format.skip(8), format.word()) : tag;
      if (!WAV_ENCODINGS.includes(encoding))
        refuse('it is a compressed WAV, which browsers do not play. Save it as PCM');
      const sampleFrames = Math.floor(body.length / blockSize);
      return { duration: sampleFrames / sampleRate, sampleRate, channels, bits, float: encoding === 3, sampleFrames };
    }
    reader.skip(stated & 1);
  }
}

/** Returns whether its last page says that it is that. */
function checkOgg(bytes: Uint8Array): boolean {
  const reader = new ByteReader(bytes);
  while (reader.left > 0) {
    const header = reader.take(27);
    if (header[0] !== 0x4f) refuse('it is damaged');
    reader.skip(reader.take(header[26]).reduce((sum, length) => sum + length, 0));
    if (header[5] & 4) return true;
  }
  return false;
}

/** An encoder's Xing or Info frame says how many bytes follow it. */
function checkMp3(bytes: Uint8Array): void {
  const tagSize = bytes[0] === 0x49 ? 10 + bytes.subarray(6, 10).reduce((sum, byte) => sum * 128 + byte, 0) : 0;
  const reader = new ByteReader(bytes.subarray(tagSize));
  const at = String.fromCharCode(...reader.bytes.subarray(0, 48)).search(/Xing|Info/);
  if (at < 0) return;
  reader.skip(at + 4);
  const flags = reader.dword(false);
  reader.skip(flags & 1 ? 4 : 0);
  if (flags & 2 && reader.dword(false) * 0.95 > reader.bytes.length) refuse('it is cut short');
}

async function measure(job: Job, { path, bytes }: SourceFile, { mime, extension }: Format): Promise<Measured> {
  if (extension === 'wav') return checkWav(bytes);
  if (extension === 'ogg' && !checkOgg(bytes)) job.warn(NO_END, baseName(path));
  if (extension === 'mp3') checkMp3(bytes);
  const metadata = await parseBuffer(bytes, { mimeType: mime }, { duration: true, skipCovers: true }).catch(
    () => undefined,
  );
  const { duration, sampleRate, numberOfChannels: channels } = metadata?.format ?? {};
  return { duration, ...(extension === 'mp3' && { durationApprox: duration }), sampleRate, channels };
}

export async function importSound(job: Job, { path, bytes }: SourceFile, format: Format): Promise<Facts> {
  const facts = await measure(job, { path, bytes }, format);
  const { duration = 0 } = facts;
  if (!(duration > 0 && Number.isFinite(duration))) refuse('its length cannot be read, so it may be damaged');
  storeAsset(job, { kind: 'sound', name: withoutExtension(path), source: job.sourceAt(path), duration }, bytes);
  return facts;
}
