// Tile maps as exports draw them: against Tiled's own picture, against their colliders, and with no seam.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../cli/testing/command.ts';
import { decodePng } from '../compiler/assets/raster.ts';
import { bring, bytesOf, CASES, filesOfCase, png } from '../compiler/import/testing/importing.ts';
import { csvLayer } from '../compiler/import/testing/samples.ts';
import { filesOf } from '../compiler/project/files.ts';
import { graphOf, placed, startProject } from '../compiler/testing/sketch.ts';
import { findRasterizer } from '../tools/browser.js';
import { blocks, exported, withAssets } from './testing/assets.ts';
import { beTheDisplay, showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const BACKGROUND = [255, 0, 255];
const pixelIn = ({ data, width }, x, y) => data.subarray((y * width + x) * 4, (y * width + x + 1) * 4);

/** The scene's tile layers alone, pixel for pixel, with no parallax. */
async function drawnTiles(openOffline, project, scene) {
  const layers = Object.entries(scene.layers).flatMap(([id, layer]) =>
    layer.tiles ? [[id, { ...layer, parallax: 1, hidden: false }]] : [],
  );
  const bare = { ...scene, background: '#ff00ff', instances: {}, layers: Object.fromEntries(layers) };
  const files = filesOf({
    ...project,
    settings: { ...project.settings, resolution: scene.size },
    graphs: { ...project.graphs, [scene.id]: bare },
  });
  const page = await openOffline(exported(writeFiles(test.info().outputPath('project'), files)), beTheDisplay);
  await page.setViewportSize({ width: scene.size[0], height: scene.size[1] });
  await page.evaluate(() => window.wirecade.pause());
  await showFrames(page, 3);
  return decodePng(await page.screenshot());
}

/** Two tiles of 24×28 that look different in every orientation. */
const MARKED = png(48, 28, (x, y) => ((x % 24) + y < 8 ? [0, 0, 0, 0] : [x * 5, y * 9, x < 24 ? 0 : 200, 255]));
const FLIPPED = Array.from({ length: 30 }, (_, n) => (n % 7 === 3 ? 0 : (n % 2) + 1 + (n % 8) * 2 ** 29)).join();
const MIRRORED = Array.from({ length: 30 }, (_, n) => (n % 2) + 1 + (n % 4) * 2 ** 30).join();

function made(name, head, cells = FLIPPED, tileset = '') {
  const map = `<map version="1.10" width="6" height="5" ${head}>
    <tileset firstgid="1" name="marked" tilewidth="24" tileheight="28">${tileset}<image source="marked.png" width="48" height="28"/></tileset>
    ${csvLayer(cells, 'id="1" name="Ground" width="6" height="5"')}${csvLayer(MIRRORED, 'id="2" name="Mist" width="6" height="5" opacity="0.5" offsetx="3" offsety="5"')}</map>`;
  return { name, entry: 'map.tmx', files: () => ({ 'map.tmx': map, 'marked.png': MARKED }) };
}

const MAPS = [
  made(
    'orthogonal, with tall tiles in another order',
    'orientation="orthogonal" renderorder="left-up" tilewidth="16" tileheight="16"',
    FLIPPED,
    '<tileoffset x="2" y="-3"/>',
  ),
  made('isometric', 'orientation="isometric" tilewidth="24" tileheight="12"'),
  made(
    'staggered in rows',
    'orientation="staggered" staggeraxis="y" staggerindex="even" tilewidth="24" tileheight="12"',
  ),
  made(
    'staggered in columns',
    'orientation="staggered" staggeraxis="x" staggerindex="odd" tilewidth="24" tileheight="14"',
  ),
  made(
    'hexagonal in columns',
    'orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="12" tilewidth="24" tileheight="28"',
    MIRRORED,
  ),
  ...CASES.filter((one) => one.expect.tileLayers > 0).map((one) => ({
    name: one.case,
    entry: one.entry,
    files: () => filesOfCase(one),
    facts: one.expect,
  })),
];

for (const { name, entry, files, facts } of MAPS) {
  test(`the map ${name} is drawn as Tiled draws it`, async ({ openOffline }) => {
    test.skip(!findRasterizer(), 'There is no tmxrasterizer');
    const { project, scene } = await bring(files(), { entry });
    const folder = writeFiles(
      test.info().outputPath('map'),
      Object.entries(files()).map(([path, content]) => [path, bytesOf(content)]),
    );
    const shown = Object.values(scene.layers).flatMap((layer) => (layer.tiles ? ['--show-layer', layer.name] : []));
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_RUNTIME_DIR: folder };
    execFileSync(findRasterizer(), ['--no-smoothing', ...shown, join(folder, entry), join(folder, 'tiled.png')], {
      env,
      stdio: 'pipe',
    });
    const [theirs, ours] = [
      decodePng(readFileSync(join(folder, 'tiled.png'))),
      await drawnTiles(openOffline, project, scene),
    ];

    // Tiled's picture of an infinite map begins at the first chunk of 16 cells that has a tile. It makes room for
    // image layers that are shifted left or up, even if they are not shown.
    const chunk = facts?.infinite ? [16 * facts.tileWidth, 16 * facts.tileHeight] : [1, 1];
    const [left, top] = scene.source.gave.origin.map((place, axis) => {
      const shifts = Object.values(scene.layers).map(({ backdrop }) => (backdrop ? place - backdrop.at[axis] : 0));
      return Math.ceil(place / chunk[axis]) * chunk[axis] - place + Math.ceil(Math.max(0, ...shifts));
    });
    let [filled, alike] = [0, 0];
    for (let y = 0; y < ours.height; y++) {
      for (let x = 0; x < ours.width; x++) {
        const [wanted, seen] = [pixelIn(theirs, x + left, y + top), pixelIn(ours, x, y)];
        const off = (n) => Math.abs(BACKGROUND[n] + ((wanted[n] - BACKGROUND[n]) * wanted[3]) / 255 - seen[n]);
        const isAlike = off(0) <= 2 && off(1) <= 2 && off(2) <= 2;
        if (wanted[3] === 0 && isAlike) continue;
        filled++;
        if (isAlike) alike++;
      }
    }
    console.log(`${name}: ${alike} of ${filled} pixels`);
    expect(filled).toBeGreaterThan(2000);
    expect(alike / filled).toBeGreaterThanOrEqual(0.995);
  });
}

test('an asymmetric tile has its collider where its picture is, in all 8 orientations', async ({ openOffline }) => {
  // In squares of 8 pixels: an L, with a long and a short arm.
  const isFirm = (column, row) => (column === 0 && row < 3) || (row === 0 && column < 2);
  const tile = png(32, 32, (x, y) => (isFirm(x >> 3, y >> 3) ? [0, 200, 0, 255] : [0, 0, 0, 0]));
  const cells = Array.from({ length: 8 }, (_, flips) => `${1 + flips * 2 ** 29},0`).join();
  const map = `<map width="16" height="1" tilewidth="32" tileheight="32"><tileset firstgid="1" name="L" tilewidth="32" tileheight="32"><image source="l.png"/>
    <tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,0 16,0 16,8 8,8 8,24 0,24"/></object></objectgroup></tile></tileset>${csvLayer(cells)}</map>`;
  const { project, scene } = await bring({ 'l.tmx': map, 'l.png': tile });
  const picture = await drawnTiles(openOffline, project, scene);

  // A small Body is dropped down each column of squares, and another is sent up it.
  const columns = Array.from({ length: 32 }, (_, n) => (n >> 2) * 64 + (n & 3) * 8 + 4);
  const probes = columns.flatMap((x) =>
    [-1, 1].map((way) => placed('probe', x, 16 - way * 30, { set: { 'body.gravity': way * 900 } })),
  );
  const probe = {
    kind: 'object',
    id: 'probe',
    name: 'probe',
    file: 'objects/probe.graph.json',
    ...graphOf({ nodes: { body: ['physics/body', { size: [2, 2] }] } }),
  };
  const instances = Object.fromEntries(probes.map((one, n) => [`p${String(n).padStart(2, '0')}`, one]));
  const game = startProject({
    ...project,
    graphs: { ...project.graphs, probe, [scene.id]: { ...scene, instances } },
  }).step(60);
  const struck = columns.map((_, n) =>
    [game.at('probe', 2 * n + 1)[1] + 1, game.at('probe', 2 * n)[1] - 1].flatMap((y) =>
      y > -1 && y < 33 ? [Math.round(y) + 0] : [],
    ),
  );
  const seen = columns.map((x) => {
    const rows = [...Array(32).keys()].filter((y) => pixelIn(picture, x, y)[1] > 100);
    return rows.length > 0 ? [rows[0], rows.at(-1) + 1] : [];
  });
  expect(struck).toEqual(seen);
  expect(new Set(Array.from({ length: 8 }, (_, n) => JSON.stringify(seen.slice(4 * n, 4 * n + 4)))).size).toBe(8);
});

for (const [name, smooth, deviceScaleFactor] of [
  ['pixel art', false, 1],
  ['smooth art on a dense screen', true, 1.5],
]) {
  test.describe(() => {
    test.use({ device: { deviceScaleFactor } });
    test(`no line opens between tiles of ${name} as the camera pans by fractions at zoom 1.37`, async ({
      openOffline,
    }) => {
      const atlas = blocks(
        [0, 1, 2].map((y) => [0, 1, 2].map((x) => (x === 1 && y === 1 ? '#00c000' : '#ff00ff'))),
        16,
      );
      const rows = Array.from({ length: 60 }, (_row, y) =>
        Array.from({ length: 80 }, (_, x) => `4${['', 'h', 'v', 'd'][(x + y) % 4]}`).join(' '),
      );
      const nodes = {
        camera: ['look/camera', { zoom: 1.37, lag: 0 }],
        body: 'physics/body',
        start: 'event/on-start',
        go: ['instance/set-velocity', { value: [377.3, 191.9] }],
      };
      const level = {
        size: [1280, 960],
        background: '#ff00ff',
        layers: { main: { name: 'Main', tiles: { image: 'atlas', size: 16, solid: false, rows } } },
        instances: { eye: placed('eye', 200.3, 150.7) },
      };
      const sketch = { objects: { eye: { nodes, wires: ['start.started go.do'] } }, scenes: { level } };
      const page = await openOffline(
        exported(withAssets({ atlas: [atlas, { grid: [16, 16], smooth }] }, sketch)),
        beTheDisplay,
      );
      for (let step = 0; step < 12; step++) {
        await showFrames(page, 7);
        const { data } = decodePng(await page.screenshot());
        expect(data.filter((value, at) => (at % 4 === 0 && value > 4) || (at % 4 === 1 && value < 180)).length).toBe(0);
      }
    });
  });
}
