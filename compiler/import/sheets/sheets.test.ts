import { expect, test } from 'vitest';
import { bring, pixelOf, png } from '../testing/importing.ts';
import { ase, TILED_SPRITE } from '../testing/samples.ts';

const frame = (x, more) => ({ frame: { x, y: 0, w: 2, h: 4 }, ...more });
const sheet = png(8, 4);

test('a turned and trimmed frame is the same from JSON and from either XML', async () => {
  const json = {
    frames: {
      a: frame(1, {
        rotated: true,
        spriteSourceSize: { x: 3, y: 1 },
        sourceSize: { w: 8, h: 6 },
        pivot: { x: 0.25, y: 1 },
      }),
    },
    meta: { image: 's.png' },
  };
  const files = [
    { 's.json': json },
    {
      's.xml':
        '<TextureAtlas imagePath="s.png"><SubTexture name="a" x="1" y="0" width="4" height="2" rotated="true" frameX="-3" frameY="-1" frameWidth="8" frameHeight="6" pivotX="2,0" pivotY="6"/></TextureAtlas>',
    },
    {
      's.xml':
        '<TextureAtlas imagePath="s.png"><sprite n="a" x="1" y="0" w="4" h="2" r="y" oX="3" oY="1" oW="8" oH="6" pX="0.25" pY="1"/></TextureAtlas>',
    },
  ];
  for (const file of files) {
    const { asset } = await bring({ ...file, 's.png': sheet });
    expect(asset.cuts).toEqual([{ name: 'a', box: [1, 0, 4, 2], turned: true, size: [8, 6], at: [3, 1] }]);
    expect(asset.frames).toEqual({ 0: { pivot: [2, 6] } });
  }
});

test('linked pages become one image, whichever is given, and an animation runs across them', async () => {
  const page = (n) => ({
    frames: { [`run_${n}.png`]: frame(0) },
    meta: { image: `p${n}.png`, related_multi_packs: [`p${1 - n}.json`] },
  });
  const files = {
    'p0.json': page(0),
    'p1.json': page(1),
    'p0.png': png(2, 4, () => [1, 1, 1, 255]),
    'p1.png': png(2, 4, () => [2, 2, 2, 255]),
  };
  const first = await bring(files);
  const { assets, asset, project, facts } = await bring(files, { entry: 'p1.json', into: first.project });
  expect([assets.length, facts.pages, facts.frames]).toEqual([1, 2, 2]);
  expect(asset.cuts.map(({ box: [x, y] }) => pixelOf(project, asset, x, y)[0])).toEqual([1, 2]);
  expect(asset.animations).toMatchObject([{ name: 'run', frames: [0, 1] }]);
});

test('a frame keeps its number when its atlas is packed again', async () => {
  const atlas = (...names) => ({
    's.json': { frames: Object.fromEntries(names.map((name, n) => [name, frame(2 * n)])) },
    's.png': sheet,
  });
  const { project } = await bring(atlas('bat', 'cat', 'rat'));
  const { asset } = await bring(atlas('ant', 'rat'), { into: project });
  expect(asset.cuts.map(({ name, box }) => [name, box[0]])).toEqual([
    ['ant', 0],
    [undefined, 0],
    ['rat', 2],
  ]);
});

test('a frame outside its image is refused', async () => {
  const { message } = await bring({ 's.json': { frames: { far: frame(7) } }, 's.png': sheet });
  expect(message).toBe('s.json was not imported: the frame far lies outside s.png, which is 8×4.');
});

test('tags of one name can both be played', async () => {
  const frameTags = [
    { name: 'fall', from: 0, to: 0 },
    { name: 'fall', from: 0, to: 1, direction: 'pingpong_reverse', repeat: '1' },
  ];
  const { asset, warnings } = await bring({
    's.json': { frames: [frame(0, { duration: 50 }), frame(2, { duration: 70 })], meta: { frameTags } },
    's.png': sheet,
  });
  expect(asset.animations).toEqual([
    { name: 'fall', frames: [0], fps: 20 },
    { name: 'fall 2', frames: [1, 0], fps: 10, durations: [70, 50], direction: 'ping-pong', once: true },
  ]);
  expect(warnings.join()).toContain('fall 2');
});

const [UNDER, OVER] = [
  [200, 100, 0, 255],
  [100, 100, 255, 255],
];
const twoLayers = async (options, lift = 0, before = []) => {
  const layers = [ase.layer('Under'), ...before, ase.layer('Over', options)];
  const { project, asset } = await bring({
    'a.ase': ase.file(1, 1, 32, [
      [...layers, ase.cel(0, [0, 0, 1, 1], UNDER), ase.cel(layers.length - 1, [0, 0, 1, 1], OVER, lift)],
    ]),
  });
  return pixelOf(project, asset, 0, 0);
};

test("Aseprite's layers are drawn with their opacity, blend mode, order and groups", async () => {
  expect(await twoLayers()).toEqual(OVER);
  expect(await twoLayers({ opacity: 51 })).toEqual([180, 100, 51, 255]);
  expect(await twoLayers({ blend: 1 })).toEqual([78, 39, 0, 255]);
  expect(await twoLayers({ blend: 10 })).toEqual([100, 0, 255, 255]);
  expect(await twoLayers({}, -1)).toEqual(UNDER);
  expect(await twoLayers({ depth: 1 }, 0, [ase.layer('Hidden', { type: 1, flags: 0 })])).toEqual(UNDER);
});

test('greys, tilemaps and slices are read', async () => {
  const grey = await bring({ 'a.ase': ase.file(1, 1, 16, [[ase.layer('Grey'), ase.cel(0, [0, 0, 1, 1], [90, 128])]]) });
  expect(pixelOf(grey.project, grey.asset, 0, 0)).toEqual([90, 90, 90, 128]);
  const { project, asset } = await bring({ 'a.aseprite': TILED_SPRITE });
  expect([0, 1, 2, 3].map((x) => pixelOf(project, asset, x, 0)[0])).toEqual([10, 20, 20, 10]);
  expect(asset).toMatchObject({ hitBox: [1, 0, 2, 1], pivot: [2, 1], points: { hand: [3.5, 0.5] } });
});

test('a cel that claims more than it holds, or holds more than it claims, is refused', async () => {
  const sprite = (box, pixels) => bring({ 'a.ase': ase.file(1, 1, 32, [[ase.layer('One'), ase.cel(0, box, pixels)]]) });
  expect((await sprite([0, 0, 30_000, 30_000], UNDER)).message).toContain('its cels have too many pixels');
  expect((await sprite([0, 0, 1, 1], new Uint8Array(1e7))).message).toContain('expands to more than it should');
});

test('two atlases on one image stay apart', async () => {
  const atlas = (name, x) => ({ frames: { [name]: frame(x) }, meta: { image: 'all.png' } });
  const files = { 'bat.json': atlas('bat', 0), 'rat.json': atlas('rat', 2), 'all.png': sheet };
  const { assets } = await bring(files, { entry: 'rat.json', into: (await bring(files)).project });
  expect(new Set(assets.map(({ name, cuts }) => `${name} ${cuts[0].name}`))).toEqual(new Set(['bat bat', 'rat rat']));
});

test('frames that are named by numbers keep their order', async () => {
  const text = `{"frames": {"09": ${JSON.stringify(frame(0))}, "10": ${JSON.stringify(frame(2))}}}`;
  expect((await bring({ 's.json': text, 's.png': sheet })).asset.cuts.map(({ name }) => name)).toEqual(['09', '10']);
});

test("a tag or a point that the file has lost goes, and the designer's own stay", async () => {
  const slices = (name) => [{ name, keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 2, h: 2 } }] }];
  const file = (name) => ({
    's.json': { frames: [frame(0), frame(2)], meta: { frameTags: [{ name, from: 0, to: 1 }], slices: slices(name) } },
    's.png': sheet,
  });
  const into = structuredClone((await bring(file('old'))).project);
  const [image] = Object.values(into.settings.assets);
  image.animations.push({ name: 'mine', frames: [0], fps: 1 });
  image.points.mine = [0, 0];
  const { asset } = await bring(file('new'), { into });
  expect([asset.animations.map(({ name }) => name), Object.keys(asset.points)]).toEqual([
    ['new', 'mine'],
    ['mine', 'new'],
  ]);
});
