// Wirecade as it is installed outside its checkout.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { serve } from '../cli/testing/command.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Without what `npm test` has told this process about the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name)),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  // Other tests are using dist, so it must not be built again.
  'its tarball': (folder) => [
    '--offline',
    join(folder, run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder).split('\n').at(-1)),
  ],
  'a git URL': () => [`git+${pathToFileURL(ROOT).href}`],
};

for (const [source, argumentsFor] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it creates, edits and exports a game`, async ({ editor, page, openOffline }) => {
    test.skip(source === 'a git URL' && !process.env.WIRECADE_GIT_INSTALL, 'WIRECADE_GIT_INSTALL is not set');
    const folder = join(editor.home, 'elsewhere');
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', ...argumentsFor(folder));
    const bin = join(folder, 'node_modules/.bin/wirecade');
    editor.folder = join(folder, 'game');
    run(folder, bin, 'new', 'game', '--template', 'coin-run');

    await editor.server.stop();
    editor.server = await serve(editor.home, [editor.folder], '0', [bin]);
    await page.goto(editor.server.url);
    await editor.fill(editor.node('Platformer').getByRole('textbox', { name: 'speed' }), '77');
    expect(await editor.file('objects/hero.graph.json')).toContain('"speed": 77');
    run(folder, bin, 'export', 'game', '--out', 'game.html');
    expect(readFileSync(await editor.export()).equals(readFileSync(join(folder, 'game.html')))).toBe(true);
    const game = await openOffline(join(folder, 'game.html'));
    await expect.poll(() => game.evaluate(() => window.wirecade.report().tick)).toBeGreaterThan(0);
  });
}
