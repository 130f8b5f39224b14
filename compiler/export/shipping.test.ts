import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { library } from '../../nodes/library.ts';
import { Game, libraryOf, playReplay, report } from '../../runtime/host.ts';
import { bytesOf } from '../../runtime/meter/figures.ts';
import { blankRaster, cropped, decodePng, encodePng } from '../assets/raster.ts';
import { fromBase64 } from '../bytes.ts';
import { compile } from '../compile.ts';
import { blankProject } from '../project/blank.ts';
import { readProject } from '../project/files.ts';
import { parseReplay } from '../project/replay-file.ts';
import { EXAMPLES, openExample } from '../testing/examples.ts';
import { archiveIn, builtChunks, contentsOf, pageOf, shipped } from '../testing/exported.ts';
import { party } from '../testing/online.ts';
import { describeSketch, placed, problemsOf, projectFrom } from '../testing/sketch.ts';
import { estimateExport } from './cargo.ts';
import { editionIdOf } from './edition.ts';
import { checkForItch } from './itch.ts';

const text = (bytes) => new TextDecoder().decode(bytes);

/** Its pixels differ, and some are half clear. */
function picture(seed, width = 9, height = 7) {
  const raster = blankRaster(width, height);
  raster.data.forEach((_, n) => (raster.data[n] = (Math.imul(n + 1, 2654435761 + seed) >>> 9) & 255));
  return raster;
}

const image = (id, more) => ({ name: id, kind: 'image', file: `assets/${id}.png`, ...more });
const showing = (id, nodes) => ({ nodes: { sprite: ['look/sprite', { image: id }], ...nodes } });

/** An object for each picture, and each scene places those that it lists. */
function gallery(pictures, scenes, { settings, objects, assets } = {}) {
  const each = (make) => Object.fromEntries(Object.keys(pictures).map(make));
  return projectFrom({
    settings: { assets: { ...each((id) => [id, image(id)]), ...assets }, ...settings },
    files: each((id) => [`assets/${id}.png`, encodePng(pictures[id])]),
    objects: { ...each((id) => [id, showing(id)]), ...objects },
    scenes: Object.fromEntries(
      scenes.map((ids, n) => [`s${n}`, { instances: Object.fromEntries(ids.map((id) => [id, placed(id)])) }]),
    ),
  });
}

test("the blank game's export is at most 190 kB gzipped", async () => {
  expect(gzipSync(await pageOf(readProject(blankProject('My Game')))).length).toBeLessThanOrEqual(190_000);
});

test("only an online game's export has the network's code, and may connect", async () => {
  const MARKS = ['colyseus', 'matchmake', 'WebSocket', 'online/game', 'Quick match', 'rolledBack', 'connect-src'];
  const marksIn = async (project) => {
    const page = Buffer.from(await pageOf(project)).toString();
    return MARKS.filter((mark) => page.includes(mark));
  };
  const offline = [readProject(blankProject('My Game')), openExample('star-patrol')];
  expect(await Promise.all([...offline, projectFrom(party())].map(marksIn))).toEqual([[], [], MARKS]);
});

test("an online game's build is named by all that it plays by, and not by where its server is", async () => {
  const chunks = await builtChunks();
  const idOf = (set, options) =>
    editionIdOf(describeSketch({ ...party(set), settings: { ...party().settings, options } }), chunks);
  const [plain, moved, changed] = await Promise.all([
    idOf(),
    idOf({}, { server: { value: 'a.example' } }),
    idOf({ most: 3 }),
  ]);
  expect([moved === plain, changed === plain]).toEqual([true, false]);
});

test.each(EXAMPLES)(
  'minified and packed, %s plays its replay to the same hash, and its sizes add up',
  async (example) => {
    const project = openExample(example);
    const [shipment, { build }] = [await shipped(project), compile(project)];
    const page = shipment.file('html');
    const { description } = contentsOf(text(page));
    const replay = parseReplay(Object.entries(project.texts).find(([path]) => path.startsWith('replays/'))[1].text);
    await libraryOf([Object.fromEntries(library)]);
    const [plain, packed] = [build.description, description].map((one) => {
      const game = new Game(one, library, replay);
      playReplay(game, { ...replay, ticks: Math.min(replay.ticks, 300), expect: [] }, (input) => game.step(input));
      expect([...game.log.faults]).toEqual([]);
      return report(game).hash;
    });
    expect(packed).toBe(plain);
    expect(description.program.join('').length).toBeLessThan(0.8 * build.description.program.join('').length);
    expect(bytesOf(shipment.size)).toBe(page.length);
    expect(bytesOf(await estimateExport(build, await builtChunks())) / page.length).toBeCloseTo(1, 1);
  },
);

test('a script loses its comments, and keeps its meaning and its lines', async () => {
  const a = `// A secret
    export default defineNode({ kind: 'part', update() { /* another
      secret */ let a = 1, b = 2;
      console.log(a + +b, a - -b, a++ + ++b, 1 .toFixed(), \`  \${ a }  // \`, / +/.test(' ') ? 'x  y' : '');
      throw new Error('no');
    } });`;
  const project = projectFrom({
    scripts: { a },
    objects: { thing: { nodes: { a: ['script/script', { script: 'a' }] } } },
  });
  const { description } = contentsOf(await pageOf(project));
  const game = new Game(description, library);
  game.step();
  expect(description.program[0]).not.toContain('secret');
  expect(game.outbox.take()).toMatchObject([
    { text: '3 3 4 1   2  //  x  y' },
    { place: { file: 'scripts/a.ts', line: 5 } },
  ]);
});

test('nothing of the game can be read, or found by its signature, in the page or in its archive', async () => {
  const page = await pageOf(openExample('coin-run'));
  const archive = Buffer.from(archiveIn(page)).toString('latin1');
  const { description, files } = contentsOf(page);
  const inside = JSON.stringify(description) + files.map((file) => Buffer.from(file).toString('latin1')).join('');
  for (const word of ['Meadow', 'combo.ts', 'IHDR', 'WAVEfmt'])
    expect([word, inside.includes(word), page.includes(word), archive.includes(word)]).toEqual([
      word,
      true,
      false,
      false,
    ]);
});

test.each([
  ['few colours', 3],
  ['many colours', 40],
])(
  'sprites that are needed together share an atlas, pixel for pixel and with their edges repeated: %s',
  async (_, side) => {
    const pictures = {
      a: picture(1, side, 5),
      b: picture(2, 4, side),
      c: picture(3),
      d: picture(4),
      big: picture(5, 1025, 1),
    };
    const { description, files } = contentsOf(
      await pageOf(
        gallery(pictures, [
          ['a', 'b', 'big'],
          ['c', 'd'],
        ]),
      ),
    );
    const fileOf = Object.fromEntries(description.assets.map(({ id }, n) => [id, files.indexOf(files[n])]));
    expect([fileOf.a === fileOf.b, fileOf.c === fileOf.d, new Set(Object.values(fileOf)).size]).toEqual([
      true,
      true,
      3,
    ]);
    for (const { id, corner } of description.assets) {
      const [sheet, own, { x, y }] = [decodePng(files[fileOf[id]]), pictures[id], corner ?? { x: 0, y: 0 }];
      expect(cropped(sheet, [x, y, own.width, own.height])).toEqual(own);
      if (!corner) continue;
      expect(cropped(sheet, [x - 1, y, 1, own.height])).toEqual(cropped(own, [0, 0, 1, own.height]));
      expect(cropped(sheet, [x, y + own.height, own.width, 1])).toEqual(
        cropped(own, [0, own.height - 1, own.width, 1]),
      );
    }
  },
);

test('a missing asset is named, and those that no scene can come to need are left out', async () => {
  const pictures = Object.fromEntries(['hero', 'shot', 'read', 'unplaced', 'unused'].map((id, n) => [id, picture(n)]));
  const hero = {
    ...showing('hero', {
      start: 'event/on-start',
      spawn: ['instance/spawn', { object: 'shot' }],
      get: ['instance/setting', { setting: 'read.sprite.image' }],
      find: ['instance/find', { object: 'read' }],
      second: ['look/sprite', { name: 'second' }],
    }),
    wires: ['start.started spawn.do', 'find.first get.target', 'get.value second.image'],
  };
  const project = gallery(pictures, [['hero', 'lost']], {
    assets: { lost: image('lost') },
    objects: { hero, unused: {}, lost: showing('lost') },
  });
  const shipment = await shipped(project);
  expect(shipment).toMatchObject({ lost: ['lost'], unused: ['unplaced', 'unused'] });
  const { description, files } = contentsOf(text(shipment.file('html')));
  expect(description.assets.flatMap(({ id }, n) => (files[n].length > 0 ? [id] : [])).sort()).toEqual([
    'hero',
    'read',
    'shot',
  ]);
});

test('only the families, the player and the notices in use go in', async () => {
  const chunks = await builtChunks();
  const [rigid] = await chunks.families(['rigid']);
  const [lights] = await chunks.displays(['lights']);
  const has = async (type) => {
    const page = await pageOf(projectFrom({ objects: { thing: { nodes: { a: type } } } }));
    return [
      rigid.slice(0, 5000),
      'Dimforge',
      'chamferRect',
      lights.slice(0, 500),
      'Mathew Groves',
      'END OF TERMS AND CONDITIONS',
    ].map((words) => page.includes(words));
  };
  expect(await has('look/sprite')).toEqual([false, false, false, false, true, true]);
  expect(await has('look/text')).toEqual([false, false, false, false, true, true]);
  expect(await has('look/shape')).toEqual([false, false, true, false, true, true]);
  expect(await has('light/point')).toEqual([false, false, false, true, true, true]);
  expect(await has('rigid/body')).toEqual([true, true, false, false, true, true]);
});

test('each node that draws a shape, a line or a curve says so, since the smaller player cannot', () => {
  const draws = (node) => /components\.(shapes|lines|curves)\b|kind: "(line|shape)"/.test(Object.values(node).join());
  const ids = (test) => [...library.values()].filter(test).map(({ id }) => id);
  expect(ids(({ drawsVectors }) => drawsVectors)).toEqual(ids(draws));
});

test('the icon is the first frame of its image, in whole pixels', async () => {
  const sheet = picture(1, 8, 2);
  const { icon } = await shipped(
    gallery({ a: sheet }, [], { settings: { icon: 'a' }, assets: { a: image('a', { grid: [4, 2] }) } }),
  );
  const square = decodePng(fromBase64(icon.split(',')[1]));
  const at = (raster, x, y) => [...cropped(raster, [x, y, 1, 1]).data];
  expect([square.width, at(square, 0, 31), at(square, 0, 32), at(square, 127, 95)]).toEqual([
    128,
    [0, 0, 0, 0],
    at(sheet, 0, 0),
    at(sheet, 3, 1),
  ]);
});

test('the zip has index.html at its root, which names each other file by a relative path', async () => {
  const shipment = await shipped(openExample('star-patrol'));
  const { 'index.html': index, 'licences.txt': licences, ...parts } = unzipSync(shipment.file('zip'));
  expect(Array.from(text(index).matchAll(/<script src="(.*?)"/g), ([, path]) => path)).toEqual(Object.keys(parts));
  expect(text(licences)).toContain('pixi.js (MIT)');
  expect(
    Buffer.from(archiveIn(Object.values(parts).map(text).join(''))).equals(archiveIn(text(shipment.file('html')))),
  ).toBe(true);
});

test("each of itch.io's limits is allowed exactly, and refused beyond", () => {
  const cases = (over) => [
    ['1001 files', Array.from({ length: 1000 + over }, (_, n) => [String(n), 1])],
    ['longer than 240', [['a'.repeat(240 + over), 1]]],
    ['for one file is 200', [['a', 200e6 + over]]],
    [
      'the most is 500',
      [
        ['a', 200e6],
        ['b', 200e6],
        ['c', 100e6 + over],
      ],
    ],
  ];
  for (const [, sizes] of cases(0)) expect(() => checkForItch(new Map(sizes))).not.toThrow();
  for (const [words, sizes] of cases(1)) expect(() => checkForItch(new Map(sizes))).toThrow(words);
});

test('an image that is too large is refused by its header', () => {
  const bytes = Buffer.from(encodePng(picture(1)));
  bytes.writeUInt32BE(60_000, 16);
  const sketch = { settings: { assets: { a: image('a') } }, files: { 'assets/a.png': new Uint8Array(bytes) } };
  expect(problemsOf(sketch)).toMatchObject([{ severity: 'error', code: 'too-large', file: 'assets/a.png' }]);
});
