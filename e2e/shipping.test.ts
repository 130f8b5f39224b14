// Exports where players meet them, and designers' text and pictures where they could do harm.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { exampleFolder, wirecade, writeFiles } from '../cli/testing/command.ts';
import { encodePng } from '../compiler/assets/raster.ts';
import { contentsOf } from '../compiler/testing/exported.ts';
import { blocks, exported, withAssets } from './testing/assets.ts';
import { beTheDisplay, showFrames, withoutWebGl } from './testing/display.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { host } from './testing/host.ts';
import { coloursAt } from './testing/senses.ts';

test.use({ previewRest: 300 });

function zipOf(example) {
  const file = test.info().outputPath('game.zip');
  expect(wirecade('export', exampleFolder(example), '--out', file).status).toBe(0);
  return unzipSync(readFileSync(file));
}

test.describe(() => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true });

  test('from a deep folder, in a frame with no storage and no WebGL, the zip shows its loading bar and then plays on a phone', async ({
    page,
  }) => {
    const files = zipOf('star-patrol');
    files['frame.html'] = Buffer.from(
      '<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width"><iframe sandbox="allow-scripts" src="index.html" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>',
    );
    let release;
    const held = new Promise((go) => (release = go));
    const site = await host((path) => (path === 'data/2.js' ? held.then(() => files[path]) : files[path]));
    const requests: string[] = [];
    const errors = [];
    page.on(
      'request',
      (request) => request.url().startsWith('http') && requests.push(request.url().replace(site.url, '')),
    );
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(withoutWebGl);
    await page.goto(`${site.url}frame.html`, { waitUntil: 'commit' });
    const game = page.frameLocator('iframe');
    await expect(game.getByRole('heading')).toHaveText('Star Patrol');
    await expect(game.getByRole('progressbar')).toHaveAttribute('value', '3');
    release();
    await expect(game.getByRole('progressbar')).toHaveCount(0);

    const canvas = game.locator('canvas');
    await expect(canvas.evaluate(() => localStorage)).rejects.toThrow('SecurityError');
    await expect.poll(() => canvas.evaluate(() => window.wirecade.report().tick)).toBeGreaterThan(30);
    for (const [width, height] of [
      [360, 740],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(canvas).toBeInViewport({ ratio: 0.99 });
      const fill = () =>
        canvas.evaluate(
          ({ clientWidth, clientHeight }, room) => Math.max(clientWidth / room[0], clientHeight / room[1]),
          [width, height],
        );
      await expect.poll(fill).toBeCloseTo(1, 1);
    }
    await site.stop();
    expect([site.failed, errors]).toEqual([[], []]);
    expect(requests.sort()).toEqual(
      Object.keys(files)
        .filter((path) => path !== 'licences.txt')
        .sort(),
    );
  });
});

test('an unpacked zip plays from a disk, and names a part that is missing', async ({ page }) => {
  const files = Object.entries(zipOf('sokoban'));
  const open = (name, some) =>
    page.goto(pathToFileURL(join(writeFiles(test.info().outputPath(name), some), 'index.html')).href);
  await open('whole', files);
  await expect
    .poll(() => page.evaluate(() => window.wirecade.ready.then(() => window.wirecade.report().tick)))
    .toBeGreaterThan(0);
  await open(
    'alone',
    files.filter(([path]) => path === 'index.html'),
  );
  await expect(page.getByRole('status')).toContainText('data/0.js did not arrive');
});

test('sprites and tiles are drawn from their own places in an atlas, with WebGL and without', async ({
  openOffline,
}) => {
  const twoFrames = (...colours) => {
    const data = Buffer.from(
      colours
        .map((colour) => `${colour}ff`.repeat(8))
        .join('')
        .repeat(8),
      'hex',
    );
    return encodePng({ width: 16, height: 8, data });
  };
  const image = (name) => ({ name, kind: 'image', file: `assets/${name}.png`, grid: [8, 8] });
  const file = exported({
    settings: { assets: { a: image('a'), b: image('b') } },
    files: { 'assets/a.png': twoFrames('ff0000', '00ff00'), 'assets/b.png': twoFrames('0000ff', 'ffff00') },
    objects: Object.fromEntries(['a', 'b'].map((id) => [id, { nodes: { a: ['look/sprite', { image: id }] } }])),
    scenes: {
      level: {
        layers: {
          ground: { name: 'Ground', tiles: { image: 'a', moreImages: ['b'], size: 8, solid: false, rows: ['1 1:1'] } },
        },
        instances: { a: { object: 'a', at: [104, 4] }, b: { object: 'b', at: [204, 4] } },
      },
    },
  });
  expect(new Set(contentsOf(readFileSync(file, 'utf8')).files).size).toBe(1);
  for (const scripts of [[], [withoutWebGl]]) {
    const page = await openOffline(file, beTheDisplay, ...scripts);
    await showFrames(page, 2);
    const corners = [0, 8, 100, 200].flatMap((x) => [
      [x, 0],
      [x + 7, 7],
    ]);
    expect(await coloursAt(page, corners)).toEqual(
      ['#00ff00', '#ffff00', '#ff0000', '#0000ff'].flatMap((colour) => [colour, colour]),
    );
  }
});

test('the dialog gives the size, names a missing asset and leaves out an unused one', async ({
  editor,
  page,
  openOffline,
}) => {
  const nodes = { a: ['look/sprite', { image: 'used' }], b: ['look/sprite', { image: 'lost', name: 'b' }] };
  const sketch = withAssets(
    Object.fromEntries(['used', 'lost', 'spare'].map((name) => [name, blocks([['#ff0000']])])),
    { objects: { thing: { nodes } } },
  );
  delete sketch.files[sketch.settings.assets.lost.file];
  await editor.openSketch(sketch);
  await editor.button('Export').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('placeholders stand in: lost.');
  await expect(dialog).toContainText('never uses them: spare.');
  await expect(dialog.getByRole('list', { name: 'Size of the export' })).toContainText(/engine.*kB.*assets/);
  await dialog.getByRole('combobox', { name: 'Icon' }).selectOption('used');
  await dialog.getByLabel('Title').fill('Red Square');
  const file = await editor.download(editor.button('One HTML file'));
  expect(
    contentsOf(readFileSync(file, 'utf8'))
      .description.assets.map(({ id }) => id)
      .sort(),
  ).toEqual(['lost', 'used']);
  const game = await openOffline(file);
  await expect(game).toHaveTitle('Red Square');
  await expect(game.locator('link[rel=icon]')).toHaveAttribute('href', /^data:image\/svg\+xml;base64,/);
  expect(await game.locator('link[rel=icon]').getAttribute('href')).toContain(
    Buffer.from(sketch.files[sketch.settings.assets.used.file]).toString('base64'),
  );
});

test('markup in titles, names and text, and a script in an SVG, run nowhere', async ({
  editor,
  page,
  context,
  openOffline,
}) => {
  const markup = `</script></title><img id="planted" src="x" onerror="console.error('ran')"><!--`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" onload="console.error('ran')"><script>console.error('ran')</script><image href="${editor.server.root}planted"/><rect width="40" height="40"/></svg>`;
  const traces = [];
  context.on('console', (message) => message.text() === 'ran' && traces.push(message.text()));
  context.on('request', (request) => /\/(planted|x)$/.test(request.url()) && traces.push(request.url()));
  const nodes = {
    sprite: drawn('look/sprite', 0, 0, { image: 'art' }),
    text: drawn('look/text', 240, 0, { text: markup }),
  };
  await editor.openSketch({
    settings: {
      title: `Test ${markup}`,
      icon: 'art',
      assets: { art: { name: `art ${markup}`, kind: 'image', file: 'assets/art.svg' } },
    },
    files: { 'assets/art.svg': svg },
    variables: { a: { name: markup, type: 'text', value: markup } },
    objects: { thing: { name: markup, nodes } },
  });
  await editor.open(`art ${markup}`);
  await editor.button('Browse the assets').click();
  await editor.button('Export').click();
  await expect(page.getByRole('dialog').locator('img')).toBeVisible();
  const game = await openOffline(await editor.download(editor.button('One HTML file')));
  expect(await game.evaluate(() => [document.title, window.wirecade.report().variables])).toEqual([
    `Test ${markup}`,
    { [markup]: markup },
  ]);
  expect(await game.evaluate(() => window.wirecade.log())).toBe('');
  for (const one of [page, game]) await expect(one.locator('#planted')).toHaveCount(0);
  expect(traces).toEqual([]);
});
