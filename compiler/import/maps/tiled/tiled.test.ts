import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf, readProject } from '../../../project/files.ts';
import { toBase64 } from '../../../bytes.ts';
import { graphOf, placed, startProject } from '../../../testing/sketch.ts';
import { bring, pixelOf, png } from '../../testing/importing.ts';
import { ase, csvLayer, RICH_MAP, TILES, tmx } from '../../testing/samples.ts';

const map = (text, options) => bring({ 'maps/cave.tmx': text, 'maps/tiles.png': TILES }, options);
const base64 = (bytes, compression = '', size = '') =>
  `<layer name="Ground" ${size}><data encoding="base64" compression="${compression}">\n ${toBase64(bytes)}\n</data></layer>`;
const CELLS = new Uint8Array(Uint32Array.of(1, 0, 0xa0000002, 2).buffer);
const objectOf = (project, name) => Object.values(project.graphs).find((graph) => graph.name === name);
const edited = (project, change) => {
  const copy = structuredClone(project);
  change(copy);
  return readProject(filesOf(copy));
};

test.each([
  csvLayer('1,0,\n2684354562,2'),
  '<layer><data><tile gid="1"/><tile/><tile gid="2684354562"/><tile gid="2"/></data></layer>',
  base64(CELLS),
  base64(zlibSync(CELLS), 'zlib'),
  base64(gzipSync(CELLS), 'gzip'),
  base64(Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0, ...CELLS), 'zstd'),
])('every encoding gives the same cells: %#', async (layer) => {
  const { scene } = await map(tmx(layer));
  expect(Object.values(scene.layers)[0].tiles.rows).toEqual(['0', '1hd 1']);
});

test('a group gives its offset, opacity and tint to its layers, and a name says what is solid', async () => {
  const { scene, asset, project } = await map(RICH_MAP);
  expect(scene.layers.l1).toMatchObject({
    group: 'World',
    opacity: 0.25,
    tint: '#ff8000',
    tiles: { offset: [5, 0], solid: true },
  });
  expect(Object.values(scene.variables)).toEqual([
    { name: 'gravity', type: 'number', value: 9.5, property: 'gravity' },
  ]);
  expect(asset.animations).toMatchObject([{ name: asset.frames[1].plays, frames: [0, 1], durations: [100, 300] }]);
  expect(project.settings.tags[asset.frames[1].tags[0]].name).toBe('Ice');
  expect(asset.terrains).toEqual([{ name: 'Grass', joins: { 0: 0b00011111, 1: 255 } }]);
});

test('objects become instances, with their properties, links, sizes and shapes', async () => {
  const { scene, project } = await map(RICH_MAP);
  const { i1, i2, i3, i4, i5 } = scene.instances;
  const door = objectOf(project, 'Door');
  const idOf = (name) => Object.keys(door.variables).find((id) => door.variables[id].name === name);
  expect(i1).toMatchObject({ object: door.id, name: 'North door', at: [16, 8], scale: [-2, 1] });
  expect(i1.set).toEqual({ [idOf('opens')]: 'i2', [idOf('key')]: 'red', [idOf('speed')]: 3 });
  expect(i2).toMatchObject({ object: door.id, at: [24, 40], angle: 90 });
  const bodies = Object.values(project.graphs[i3.object].nodes);
  expect(bodies.map(({ set }) => [set.kind, set.shape])).toEqual(Array.from({ length: 2 }, () => ['solid', 'polygon']));
  expect(String(Object.values(i4.set))).toBe('0,0,10,0,10,10');
  expect(Object.values(project.graphs[i5.object].nodes)[0].set).toMatchObject({ text: '<b>Hi', anchor: 'top right' });
});

test("a class with the name of the designer's object places that object, as it is", async () => {
  const { scene, project } = await map(
    tmx('<objectgroup><object id="1" type="player" gid="1" x="0" y="32" width="32" height="32"/></objectgroup>'),
  );
  const player = objectOf(project, 'Player');
  expect(scene.instances.i1).toMatchObject({ object: player.id, at: [16, 16] });
  expect([scene.instances.i1.scale, Object.keys(player.nodes).length]).toEqual([undefined, 1]);
});

test("importing again follows the file, and keeps the designer's work", async () => {
  const first = await map(RICH_MAP);
  const [{ id }, door] = [first.scene, objectOf(first.project, 'Door')];
  const [[image], [sprite]] = [Object.keys(first.project.settings.assets), Object.keys(door.nodes)];
  const into = edited(first.project, ({ graphs, settings }) => {
    Object.assign(graphs[id], { name: 'My cave', nodes: { hud: { type: 'look/text', at: [0, 0] } } });
    graphs[id].instances.mine = { object: door.id, layer: 'l2', at: [3, 4] };
    graphs[id].instances.i1.set[`${sprite}.tint`] = '#00ff00';
    graphs[id].layers.l1.tiles.solid = false;
    graphs[door.id].name = 'Gate';
    graphs[door.id].nodes[sprite].set.startFrame = 0;
    settings.assets[image].frames[0] = { tile: 'ladder' };
  });
  const changed = RICH_MAP.replace('1,0,2147483650,2', '2,2,2,2')
    .replace('<property name="key" value="red"/>', '')
    .replace(/<object id="5".*/, '')
    .replace(' type="Ice"', '');
  const { scene, project, asset } = await map(changed, { into });
  expect(Object.keys(project.graphs).sort()).toEqual(Object.keys(into.graphs).sort());
  expect(scene).toMatchObject({
    id,
    name: 'My cave',
    nodes: { hud: {} },
    layers: { l1: { tiles: { image, solid: false, rows: ['1 1', '1 1'] } } },
  });
  expect(Object.keys(scene.instances)).toEqual(['i1', 'i2', 'i3', 'i4', 'mine']);
  expect(new Set(Object.values(scene.instances.i1.set))).toEqual(new Set([3, 'i2', '#00ff00']));
  expect(asset.frames).toEqual({ 0: { tile: 'ladder' }, 1: { plays: 'tile 1' } });
});

test("an infinite map begins at its first tile, and the designer's instances move with it when it grows", async () => {
  const infinite = (x) =>
    tmx(
      `<layer id="1"><data encoding="csv"><chunk x="${x}" y="0" width="1" height="1">1</chunk><chunk x="0" y="0" width="1" height="1">2</chunk></data></layer>
    <objectgroup id="2"><object id="1" x="0" y="0"/></objectgroup>`,
      { head: 'width="9" height="9" infinite="1"' },
    );
  const first = await map(infinite(-2));
  expect(first.scene).toMatchObject({
    size: [48, 16],
    layers: { l1: { tiles: { rows: ['0 . 1'] } } },
    instances: { i1: { at: [32, 0] } },
  });
  const into = edited(
    first.project,
    ({ graphs }) => (graphs[first.scene.id].instances.mine = { object: first.scene.instances.i1.object, at: [32, 0] }),
  );
  expect((await map(infinite(-3), { into })).scene.instances).toMatchObject({
    i1: { at: [48, 0] },
    mine: { at: [48, 0] },
  });
});

test('a key colour is made clear', async () => {
  const { project, asset } = await map(tmx('').replace('source="tiles.png"', 'source="tiles.png" trans="c82828"'));
  expect([pixelOf(project, asset, 0, 0)[3], pixelOf(project, asset, 16, 0)[3]]).toEqual([0, 255]);
});

test('what is not supported is named', async () => {
  const { warnings } = await map(tmx(`${csvLayer('1,1,1,77', 'name="Glow" mode="screen" sparkle="1"')}<hologram/>`));
  for (const word of ['Glow', 'sparkle', 'hologram', '77']) expect(warnings.join()).toContain(word);
});

test.each([
  [tmx(csvLayer('1,2,1')), 'its layer Ground has 3 cells where 2×2 are needed'],
  [tmx(csvLayer('1,2,x,1')), "its layer Ground has a cell that is not a tile's number"],
  [tmx(base64(zlibSync(new Uint8Array(3e7)), 'zlib')), 'its compressed data expands to more than it should'],
  [tmx(base64(zlibSync(CELLS).subarray(0, 8), 'zlib')), 'cut short'],
  [tmx(base64(Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0), 'zstd')), 'asks for too much memory'],
  [tmx(base64(CELLS, 'lzma')), 'the unknown compression "lzma"'],
  [tmx(base64(CELLS, '', 'width="100000" height="100000"')), 'is 100000×100000 cells'],
  [tmx('', { head: 'width="2" height="2" orientation="oblique"' }), 'its orientation is "oblique"'],
  [tmx('<group>'.repeat(9000) + '</group>'.repeat(9000)), 'nested too deep'],
  [tmx('').replace('tiles.png', 'cave.tmx'), 'it is XML, but not an SVG'],
])('a bad map is refused with its cause: %#', async (text, cause) => {
  const { message, isUnchanged } = await map(text);
  expect(message).toContain(cause);
  expect(isUnchanged).toBe(true);
});

test('a file that a map names as its image is not copied unless it is one', async () => {
  const { message, isUnchanged } = await bring({
    'maps/cave.tmx': tmx('').replace('tiles.png', '../notes.txt'),
    'notes.txt': 'private',
  });
  expect(message).toBe(
    'cave.tmx was not imported: notes.txt cannot be read: it is cut short, or is not a PNG, JPEG, GIF, WebP or SVG image.',
  );
  expect(isUnchanged).toBe(true);
});

test('an image with another name will do if it is the only one, and of the stated size', async () => {
  const text = tmx('').replace('source="tiles.png"', 'source="old.png" width="32" height="16"');
  expect((await bring({ 'cave.tmx': text, 'new.png': TILES })).warnings).toEqual([
    'old.png was not found, so new.png is used in its place.',
  ]);
  expect((await bring({ 'cave.tmx': text, 'new.png': png(16, 16) })).missing).toEqual(['old.png']);
});

const SHAPED = '<tile id="0"><objectgroup><object x="0" y="0" width="16" height="8"/></objectgroup></tile>';

test('maps share a tileset that each holds while they agree on it, and a copy of its image leaves it alone', async () => {
  const cave = tmx(csvLayer('1,1,1,1'), { tiles: SHAPED });
  const files = {
    'a.tmx': cave,
    'b.tmx': cave,
    'c.tmx': tmx(csvLayer('1,1,1,1')),
    'tiles.png': TILES,
    'copy/tiles.png': TILES,
  };
  let into;
  const counts = [];
  for (const entry of ['a.tmx', 'b.tmx', 'c.tmx', 'copy/tiles.png']) {
    ({ project: into } = await bring(files, { entry, into }));
    counts.push(Object.keys(into.settings.assets).length);
  }
  expect(counts.slice(0, 3)).toEqual([1, 1, 2]);
  expect(Object.values(into.settings.assets).find(({ name }) => name === 'tiles').frames).toEqual({
    0: { tile: 'solid', hitBox: [0, 0, 16, 8] },
  });
});

test('a new version of an image with a key colour loses that too', async () => {
  const { project: into } = await map(tmx('').replace('source="tiles.png"', 'source="tiles.png" trans="c82828"'));
  const { project, assets } = await bring({ 'maps/tiles.png': png(32, 16) }, { into });
  expect(assets.map((asset) => pixelOf(project, asset, 20, 0)[3])).toEqual([0]);
});

test('a variable that has been renamed goes on taking its property', async () => {
  const first = await map(RICH_MAP);
  const { id, variables } = objectOf(first.project, 'Door');
  const speed = Object.keys(variables).find((key) => variables[key].name === 'speed');
  const into = edited(first.project, ({ graphs }) => (graphs[id].variables[speed].name = 'pace'));
  expect((await map(RICH_MAP.replace('value="3"', 'value="8"'), { into })).scene.instances.i1.set[speed]).toBe(8);
});

test("a layer's own name counts for more than its group's, and a line on a solid layer is solid whatever it is called", async () => {
  const layers = `<group name="Platforms">${csvLayer('1,1,1,1', 'id="1" name="Decoration"')}${csvLayer('1,1,1,1', 'id="2" name="Stone"')}</group>
    <objectgroup name="Collision"><object id="1" name="top" x="0" y="0" width="32" height="0"/></objectgroup>`;
  const { scene, project } = await map(tmx(layers, { tiles: SHAPED }));
  expect([scene.layers.l1.tiles.solid, scene.layers.l2.tiles.solid]).toEqual([false, true]);
  expect(Object.values(objectOf(project, 'top').nodes)[0].set).toEqual({ kind: 'solid', size: [32, 1] });
});

test("an Aseprite file will do as a tileset's image", async () => {
  const sprite = ase.file(16, 16, 32, [[ase.layer('One'), ase.cel(0, [0, 0, 1, 1], [1, 2, 3, 255])]]);
  const { project, asset } = await bring({ 'a.tmx': tmx('').replace('tiles.png', 't.aseprite'), 't.aseprite': sprite });
  expect(pixelOf(project, asset, 0, 0)).toEqual([1, 2, 3, 255]);
});

test('the file has its way only where it has changed', async () => {
  const first = await map(RICH_MAP);
  const into = edited(first.project, ({ graphs }) => {
    const scene = Object.assign(graphs[first.scene.id], { size: [3000, 32] });
    Object.assign(scene.layers.l1, { name: 'Rock', hidden: true, opacity: 1 });
    Object.assign(scene.layers, { mine: { name: 'Mine', order: 0.5, parallax: 1 } });
    Object.assign(scene.instances.i1, { angle: 30, at: [1, 1] });
    Object.assign(scene.instances.i2, { name: 'Boss', at: [1, 1] });
  });
  const changed = RICH_MAP.replace('opacity="0.5"', 'opacity="1"')
    .replace('x="16" y="32"', 'x="0" y="32"')
    .replace('<group', '<objectgroup id="9"/><group');
  const { scene } = await map(changed, { into });
  expect(scene).toMatchObject({
    size: [3000, 32],
    layers: {
      l9: { order: 0 },
      l1: { name: 'Rock', hidden: true, opacity: 0.5, order: 1 },
      mine: { order: 2 },
      l2: { order: 3 },
    },
    instances: { i1: { angle: 30, at: [1, 1] }, i2: { name: 'Boss', at: [8, 40] } },
  });
});

test('a new version of one picture of a collection goes into its sheet', async () => {
  const tiles = ['a', 'b'].map((name, id) => `<tile id="${id}"><image source="${name}.png"/></tile>`).join('');
  const { project: into } = await bring({
    'set.tsx': `<tileset name="set">${tiles}</tileset>`,
    'a.png': png(2, 2),
    'b.png': png(2, 2),
  });
  const { project, assets, asset } = await bring({ 'b.png': png(2, 2, () => [7, 7, 7, 255]) }, { into });
  expect([assets.length, ...asset.cuts.map(({ box: [x, y] }) => pixelOf(project, asset, x, y)[0])]).toEqual([
    1, 200, 7,
  ]);
  expect((await bring({ 'b.png': png(3, 3) }, { into })).warnings.join()).toContain('set has b.png at another size');
});

test('every piece of a solid polygon with a dent stops a Body, and only where that instance has it', async () => {
  const shapes = `<objectgroup name="Collision">
    <object id="1" x="0" y="100"><polygon points="0,0 20,0 20,30 60,30 60,10 80,10 80,50 0,50"/></object>
    <object id="2" x="200" y="140" width="80" height="10"/></objectgroup>`;
  const { project, scene } = await map(tmx(shapes));
  const nodes = { body: ['physics/body', { size: [4, 4], gravity: 900 }] };
  const ball = { kind: 'object', id: 'ball', name: 'ball', file: 'objects/ball.graph.json', ...graphOf({ nodes }) };
  const balls = Object.fromEntries([10, 40, 70, 210, 270].map((x, n) => [`b${n}`, placed('ball', x, 0)]));
  const graphs = { ...project.graphs, ball, [scene.id]: { ...scene, instances: { ...scene.instances, ...balls } } };
  const game = startProject({ ...project, graphs }).step(60);
  expect([0, 1, 2, 3, 4].map((n) => Math.round(game.at('ball', n)[1] + 2))).toEqual([100, 130, 110, 140, 140]);
});
