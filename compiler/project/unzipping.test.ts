import { join } from 'node:path/posix';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesFrom } from '../testing/sketch.ts';
import { projectInZip } from './unzipping.ts';
import { zipOf } from './zipping.ts';

const FILES = filesFrom({ files: { 'assets/héros 英雄.png': 'pixels' } });
const BYTE = new Uint8Array(1);
const zipWith = (more) => zipSync({ ...Object.fromEntries(FILES), ...more }, { level: 0 });

function patched(zip, change) {
  const copy = Buffer.from(zip);
  change(copy);
  return new Uint8Array(copy);
}

test('a zipped folder opens as its project, without what is no part of one', async () => {
  const inner = Array.from(FILES, ([path, bytes]) => [join('My Game', path), bytes]);
  const litter = ['__MACOSX/My Game/._wirecade.json', 'My Game/.git/hooks/post-merge', 'My Game/run.sh'].map((path) => [
    path,
    BYTE,
  ]);
  expect(await projectInZip('a.zip', zipOf(new Map([...inner, ...litter])))).toEqual(FILES);
});

test.each([
  ...['../a.ts', '/etc/a', 'C:/a.ts', 'scripts\\..\\..\\a.ts'].map((path) => [
    'leads out of the project',
    zipWith({ [path]: BYTE }),
  ]),
  ['both a file and a folder', zipWith({ 'assets/a': BYTE, 'assets/a/b': BYTE })],
  ['it is an exported game', zipSync({ 'index.html': BYTE })],
  ['it has no wirecade.json', zipSync({})],
  ['cut short', zipWith({}).subarray(0, 300)],
  ['英雄.png in it is damaged', patched(zipWith({}), (zip) => zip[zip.indexOf('pixels')]++)],
  ['newer Wirecade', zipOf(filesFrom({ settings: { format: 99 } }))],
  // It only says that it is so large, so expanding it would fail for another reason.
  [
    'wirecade.json is over 256 MB',
    patched(zipWith({}), (zip) => zip.writeUInt32LE(300e6, zip.indexOf('PK\x01\x02') + 24)),
  ],
  ['expands to over 1000 MB', patched(zipWith({}), (zip) => zip.writeUInt32LE(2e9, zip.indexOf('PK\x01\x02') + 24))],
  ['the most is 20000', zipWith(Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`assets/${n}`, BYTE])))],
])('a zip is refused by name: %s', async (words, zip) => {
  await expect(projectInZip('a.zip', zip)).rejects.toThrow(new RegExp(`^a.zip cannot be opened: .*${String(words)}`));
});
