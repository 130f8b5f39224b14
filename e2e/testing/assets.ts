// Small assets for tests, whose pixels and samples are known, and a game made of a sketch as an exported file.
import { join } from 'node:path';
import { test } from '@playwright/test';
import { wirecade, writeFiles } from '../../cli/testing/command.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';

const RATE = 24_000;

/** A WAV file of a sine wave, quiet enough that several together stay below the limiter. */
export function tone(hertz, seconds) {
  const samples = Int16Array.from(
    { length: seconds * RATE },
    (_, n) => 2000 * Math.sin((2 * Math.PI * hertz * n) / RATE),
  );
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ', 0);
  header.write('data', 36);
  // Sizes and rates, with PCM in one channel, and then two bytes and sixteen bits a sample.
  const words = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE * 2,
    32: 0x100002,
    40: samples.byteLength,
  };
  for (const [at, word] of Object.entries(words)) header.writeUInt32LE(word, Number(at));
  return new Uint8Array(Buffer.concat([header, Buffer.from(samples.buffer)]));
}

/** An image of blocks, each of `size` pixels, from rows of colours. */
export function blocks(rows, size = 20) {
  const rectangles = rows.flatMap((row, y) =>
    row.map((fill, x) => `<rect x="${x * size}" y="${y * size}" width="${size}" height="${size}" fill="${fill}"/>`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${rows[0].length * size}" height="${rows.length * size}">${rectangles.join('')}</svg>`;
}

/** Adds assets to a sketch. Each is `id: file` or `id: [file, more of its record]`, and text is taken for SVG. */
export function withAssets(assets, sketch) {
  const entries = Object.entries(assets).map(([name, given]) => {
    const [content, more] = Array.isArray(given) ? given : [given];
    const record =
      typeof content === 'string'
        ? { kind: 'image', file: `assets/${name}.svg` }
        : { kind: 'sound', file: `assets/${name}.wav`, duration: (content.length - 44) / 2 / RATE };
    return { record: { name, ...record, ...more }, content };
  });
  return {
    ...sketch,
    settings: { ...sketch.settings, assets: Object.fromEntries(entries.map(({ record }) => [record.name, record])) },
    files: Object.fromEntries(entries.map(({ record, content }) => [record.file, content])),
  };
}

let exports = 0;

/** Exports a project's folder, or a sketch, into a test's own folder. */
export function exported(project) {
  const name = test.info().outputPath(`game-${exports++}`);
  const folder = typeof project === 'string' ? project : writeFiles(name, filesFrom(project));
  const { status, stderr } = wirecade('export', folder, '--out', join(name, 'game.html'));
  if (status !== 0) throw new Error(stderr);
  return join(name, 'game.html');
}
