import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COIN_RUN } from '../../cli/testing/command.ts';
import { importAsset } from './import-asset.ts';

const [PNG, WAV] = ['hero.png', 'jump.wav'].map((name) => new Uint8Array(readFileSync(join(COIN_RUN, 'assets', name))));

test('a file is known by its bytes, and takes a path that is free', async () => {
  expect(await importAsset('Hero.jpg', PNG, ['assets/HERO.png'])).toEqual({
    name: 'Hero',
    kind: 'image',
    file: 'assets/hero-2.png',
  });
  expect(await importAsset('boing', WAV, [])).toMatchObject({
    file: 'assets/boing.wav',
    duration: expect.closeTo(0.18, 3),
  });
});

test.each([
  [new Uint8Array(), 'it is empty'],
  [PNG.subarray(0, 100), 'it is not a whole image'],
  [WAV.subarray(0, 20), 'its length cannot be read'],
  [new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="1"/>'), 'it is 9000×1'],
])('a bad file is refused by name: %#', async (bytes, words) => {
  await expect(importAsset('art.png', bytes, [])).rejects.toThrow(`art.png was not added: ${words}`);
});
