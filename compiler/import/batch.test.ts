import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { zipSync } from 'fflate';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { exampleFolder } from '../testing/examples.ts';
import { importBatch } from './batch.ts';
import { blank, bring, bytesOf, pixelOf, png, sourcesFor } from './testing/importing.ts';
import { BM_FONTS, RICH_MAP, TILES } from './testing/samples.ts';

const read = (path) => new Uint8Array(readFileSync(path));
const WAV = read(exampleFolder('coin-run/assets/jump.wav'));
const WOFF2 = read(
  createRequire(import.meta.url).resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
);
const JPEG = new Uint8Array(encodeJpeg({ width: 16, height: 16, data: new Uint8Array(1024).fill(99) }).data);

test('a file is known by its bytes, whatever it is called', async () => {
  expect((await bring({ 'Héro 1.JPG': TILES })).asset).toMatchObject({
    name: 'Héro 1',
    kind: 'image',
    file: 'assets/héro-1.png',
  });
  expect((await bring({ boing: WAV })).asset).toMatchObject({
    file: 'assets/boing.wav',
    duration: expect.closeTo(0.18, 3),
  });
  expect((await bring({ 'photo.jpeg': JPEG })).facts).toMatchObject({ width: 16, height: 16 });
  expect((await bring({ 'Inter.woff2': WOFF2 })).facts).toMatchObject({ container: 'woff2', unitsPerEm: 2048 });
});

test.each([
  ['a.png', new Uint8Array(), 'it is empty'],
  ['a.png', TILES.subarray(0, 60), 'it is cut short'],
  [
    'a.png',
    Uint8Array.of(...TILES.subarray(0, 23), 1, ...TILES.subarray(24)),
    'its compressed data expands to more than it should',
  ],
  ['a.jpg', JPEG.subarray(0, -8), 'it is cut short'],
  ['a.wav', WAV.subarray(0, 200), 'it is cut short'],
  ['a.woff2', WOFF2.subarray(0, 2000), 'it is cut short'],
  ['a.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="1"/>', 'it is 9000×1'],
  ['a.mp3', 'not music', 'it is not a whole WAV'],
  ['a.csv', 'a,b\n"open,1', 'a quote in row 2 is never closed'],
  ['a.csv', 'a,b\n"Hi" he said,1\n"x",2', 'a cell in row 2 goes on after its closing quote'],
  ['a.json', '{"name": "package"}', 'it is not a map'],
  ['a.zip', zipSync({ 'a.png': TILES }).subarray(0, 50), 'it is cut short'],
  ['a.png', new Uint8Array(65e6), 'it is over 64 MB'],
])('a bad file is refused by name: %#', async (name, content, words) => {
  const { message, isUnchanged } = await bring({ [name]: content });
  expect(message).toContain(`${name} was not imported: ${words}`);
  expect(isUnchanged).toBe(true);
});

test("a new version of an image keeps its id, name and frames, and one from another folder is another's", async () => {
  const first = await bring({ 'hero/idle.png': TILES }, { grid: [16, 16] });
  const second = await bring({ 'hero/idle.png': png(48, 16, () => [1, 2, 3, 255]) }, { into: first.project });
  expect(second.project.settings.assets).toEqual(first.project.settings.assets);
  expect([second.facts.frames, pixelOf(second.project, second.asset, 0, 0)]).toEqual([3, [1, 2, 3, 255]]);
  const third = await bring({ 'bat/idle.png': TILES }, { into: second.project });
  expect(third.assets.map(({ name }) => name).sort()).toEqual(['idle', 'idle 2']);
});

test("a zip's folders are kept, companions are not imported twice, and strangers are named and left", async () => {
  const inside = {
    'maps/cave.tmx': bytesOf(RICH_MAP),
    'maps/tiles.png': TILES,
    '../sfx/jump.wav': WAV,
    'run.exe': TILES,
    '__MACOSX/._jump.wav': WAV.subarray(0, 9),
  };
  const { outcomes, assets } = await bring({ 'Pack.ZIP': zipSync(inside) });
  expect(outcomes.map(({ path, result }) => `${path} ${result}`)).toEqual([
    'Pack.ZIP/maps/cave.tmx imported',
    'Pack.ZIP/sfx/jump.wav imported',
    'Pack.ZIP/run.exe skipped',
  ]);
  expect(assets.map(({ folder, file }) => `${folder} ${file}`).sort()).toEqual([
    'maps assets/tiles.png',
    'sfx assets/jump.wav',
  ]);
});

test('a zip that lies about its size, or expands too far, is refused', async () => {
  const lying = (size) => {
    const zip = zipSync({ 'a.png': new Uint8Array(2e7) });
    const view = new DataView(zip.buffer);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
    return bring({ 'a.zip': zip });
  };
  expect((await lying(100)).message).toContain('expands to more than it should');
  expect((await lying(4e9)).message).toContain('it expands to over 1000 MB');
});

test('a refused file holds up no other, and progress is told file by file', async () => {
  const files = { 'a.png': TILES.subarray(0, 40), 'b.png': TILES };
  const told = [];
  const onFile = (...progress) => void told.push(progress);
  const { outcomes } = await importBatch(blank(), sourcesFor(files), [{ path: 'a.png' }, { path: 'b.png' }], {
    onFile,
  });
  expect(outcomes.map(({ result }) => result)).toEqual(['refused', 'imported']);
  expect(told).toEqual([
    ['a.png', 0, 2],
    ['b.png', 1, 2],
  ]);
});

test.each(Object.entries(BM_FONTS))('a BMFont in %s syntax is read', async (syntax, content) => {
  const { asset, facts } = await bring({ 'a.fnt': content, 'the font.png': png(8, 8), 'other.png': TILES });
  expect(facts.syntax).toBe(syntax);
  expect(asset.bitmap).toEqual({
    size: 8,
    lineHeight: 9,
    glyphs: [[65, 1, 2, 3, 4, 0, -1, 5]],
    kernings: [[65, 65, -1]],
  });
});

function cellsIn({ tables }) {
  const [{ fields, rows }] = Object.values(tables);
  const inOrder = (records) => Object.entries(records).sort(([, a], [, b]) => a.order - b.order);
  return inOrder(rows).map(([, { set }]) =>
    Object.fromEntries(inOrder(fields).map(([id, { name }]) => [name, set[id]])),
  );
}

const CLEAN = 'name,speed,boss,code\n"Zoë, the ""bat""",1.5,true,007\n=1+1,-1200.25,false,12\n';

test.each([
  CLEAN,
  `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
  'name;speed;boss;code\r"Zoë, the ""bat""";1,5;TRUE;007\r=1+1;-1.200,25;FALSE;12',
  'sep=|\nname|speed|boss|code|\nZoë, the "bat"| 1,5 |yes|007|\n=1+1|-1 200,25|no|12|',
  Uint8Array.from(CLEAN, (letter) => letter.charCodeAt(0)),
  new Uint8Array(Buffer.from(`\ufeff${CLEAN.replace(/,(?! )/g, '\t')}`, 'utf16le')),
])('a table is the same however a spreadsheet writes it: %#', async (content) => {
  expect(cellsIn((await bring({ 'Foes.CSV': content })).project)).toEqual([
    { name: 'Zoë, the "bat"', speed: 1.5, boss: true, code: '007' },
    { name: '=1+1', speed: -1200.25, boss: false, code: '12' },
  ]);
});

test('a table that is imported again keeps the ids of its fields, and those that the file has lost', async () => {
  const first = await bring({ 'foes.csv': 'name,speed,loot\nbat,1,gem\nrat,2,key' });
  const { project, warnings } = await bring({ 'foes.csv': 'name,speed\nrat,5\nowl,3' }, { into: first.project });
  expect(Object.values(project.tables).map(({ id, fields }) => [id, fields])).toEqual(
    Object.values(first.project.tables).map(({ id, fields }) => [id, fields]),
  );
  expect(cellsIn(project)).toEqual([
    { name: 'rat', speed: 5, loot: 'key' },
    { name: 'owl', speed: 3 },
  ]);
  expect(warnings.join()).toContain('loot');
});

test.each([
  ['a;b\n1,5;1.200', { a: 1.5, b: 1200 }, ''],
  ['a;b\n1.5;1.200', { a: 1.5, b: 1.2 }, ''],
  ['a,b\nx,"1,200"', { a: 'x', b: 1200 }, 'In b, "1,200" is read as 1200.'],
  ['a\n1,5\n2,5', { a: 1.5 }, ''],
  ['a;b\n1;2\n3', { a: 1, b: 2 }, ''],
  [
    'Foes, March\n\na;b\n1;2\n3;4',
    { a: 1, b: 2 },
    'These lines above the names of the columns are left out: Foes, March.',
  ],
  ['a,b\n1,2\n3,n/a', { a: 1, b: '2' }, 'b is text and not numbers, because of "n/a".'],
])('what is doubtful in a table is settled by the rest of it, or told: %#', async (content, first, warning) => {
  const { project, warnings } = await bring({ 'a.csv': content });
  expect([cellsIn(project)[0], warnings.join()]).toEqual([first, warning]);
});

test('files of one name in folders of one name stay apart, now and at the next import', async () => {
  const paths = ['knight/PNG/idle.png', 'bat/PNG/idle.png', 'a/walk/idle.png', 'b/walk/idle.png', 'idle.png'];
  const files = Object.fromEntries(paths.map((path, n) => [path, png(n + 1, 1)]));
  const entries = paths.map((path) => ({ path }));
  const { project } = await importBatch(blank(), sourcesFor(files), entries);
  expect(Object.keys(project.settings.assets)).toHaveLength(5);
  expect((await importBatch(project, sourcesFor(files), entries)).project).toBe(project);
  const { assets, project: next } = await bring({ 'art/bat/PNG/idle.png': TILES }, { into: project });
  expect(
    assets.flatMap(({ source, file }) => (next.binaries[file].length === TILES.length ? [source.file] : [])),
  ).toEqual(['bat/PNG/idle.png']);
});

test('a stray empty or broken file in a folder is named and left', async () => {
  const { outcomes } = await bring({
    'a.zip': zipSync({ 'empty.png': new Uint8Array(), 'settings.json': bytesOf('{ // mine\n}') }),
  });
  expect(outcomes.map(({ result }) => result)).toEqual(['skipped', 'skipped']);
});

test('a photo is measured as it is shown', async () => {
  const wide = new Uint8Array(encodeJpeg({ width: 16, height: 8, data: new Uint8Array(512) }).data);
  // One Exif field, in which the orientation, 0x0112, is 6.
  const field = Buffer.from('00000008 0001 0112 0003 00000001 0006 0000 00000000'.replaceAll(' ', ''), 'hex');
  const exif = [0xff, 0xe1, 0, 34, ...bytesOf('Exif\0\0MM\0*'), ...field];
  expect((await bring({ 'a.jpg': Uint8Array.of(0xff, 0xd8, ...exif, ...wide.subarray(2)) })).facts).toMatchObject({
    width: 8,
    height: 16,
  });
});
