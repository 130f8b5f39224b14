import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesFrom } from '../compiler/testing/sketch.ts';
import { FolderStorage, readFolder } from './folder-storage.ts';
import { COIN_RUN, scratch, wirecade, writeFiles } from './testing/command.ts';

const folderOf = (sketch) => writeFiles(scratch(onTestFinished), filesFrom(sketch));

test("diff tells what changed in a designer's words", () => {
  const hero = (jumpHeight, more) => ({
    objects: { hero: { name: 'Hero', nodes: { legs: ['movement/platformer', { jumpHeight }], ...more } } },
  });
  const [before, after] = [folderOf(hero(56)), folderOf(hero(64, { boing: 'sound/sound' }))];
  expect(wirecade('diff', before, after)).toMatchObject({
    status: 0,
    stdout: 'Hero: jump height 56 -> 64; added Sound\n',
  });
  expect(wirecade('diff', before, before, '--json').json).toEqual({ differences: [] });
});

test('a project goes into one zip and comes out byte for byte', async () => {
  const folder = scratch(onTestFinished);
  const [zip, copy] = [join(folder, 'game.zip'), join(folder, 'copy')];
  expect([wirecade('pack', COIN_RUN, '--out', zip).status, wirecade('unpack', zip, '--into', copy).status]).toEqual([
    0, 0,
  ]);
  expect(await readFolder(copy)).toEqual(await readFolder(COIN_RUN));
  expect(wirecade('diff', zip, copy).stdout).toBe('No differences.\n');
  expect(wirecade('unpack', zip, '--into', copy)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
});

test('a zip with an entry that leads out of it writes nothing', () => {
  const folder = scratch(onTestFinished);
  writeFileSync(
    join(folder, 'bad.zip'),
    zipSync({ ...Object.fromEntries(filesFrom({})), 'assets/../../out.png': new Uint8Array(1) }),
  );
  expect(wirecade('unpack', join(folder, 'bad.zip'), '--into', join(folder, 'game'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('assets/../../out.png leads out of the project'),
  });
  expect(readdirSync(folder)).toEqual(['bad.zip']);
});

test('every command refuses a project of a newer format, and leaves it untouched', async () => {
  const folder = folderOf({ settings: { format: 99 } });
  const out = join(scratch(onTestFinished), 'out.zip');
  const revision = await FolderStorage.open(folder).revision();
  const commands = [
    ...['check', 'run', 'test'].map((name) => [name, folder]),
    ...['build', 'export', 'pack'].map((name) => [name, folder, '--out', out]),
    ['edit', folder, '--no-open'],
    ['diff', COIN_RUN, folder],
    ['import', join(COIN_RUN, 'assets/flag.png'), '--into', folder],
  ];
  for (const args of commands)
    expect(wirecade(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('newer Wirecade, in format 99'),
    });
  expect([await FolderStorage.open(folder).revision(), existsSync(out)]).toEqual([revision, false]);
});

test.each(['html', 'zip'])('export writes the same .%s each time, in any time zone and language', (extension) => {
  const folder = scratch(onTestFinished);
  const [first, second] = [
    { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' },
    { TZ: 'America/St_Johns', LC_ALL: 'C' },
  ].map((env, n) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    wirecade('export', COIN_RUN, '--out', join(folder, `${n}.${extension}`));
    vi.unstubAllEnvs();
    return readFileSync(join(folder, `${n}.${extension}`));
  });
  expect(first.equals(second)).toBe(true);
});
