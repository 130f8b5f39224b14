import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf } from '../compiler/testing/exported.ts';
import { CASES, CORPUS, png } from '../compiler/import/testing/importing.ts';
import { RICH_MAP, TILES } from '../compiler/import/testing/samples.ts';
import { blankProject } from '../compiler/project/blank.ts';
import { FolderStorage } from './folder-storage.ts';
import { scratch, wirecade, writeFiles } from './testing/command.ts';

const folderOf = (files) => writeFiles(scratch(onTestFinished), files);
const blank = () => folderOf(blankProject('Test'));

test('import cuts an image by a grid, and prints its facts', () => {
  const [project, art] = [blank(), folderOf([['Héro 1.PNG', png(48, 24)]])];
  const { status, json } = wirecade('import', join(art, 'Héro 1.PNG'), '--into', project, '--grid', '24x24', '--json');
  expect([status, json]).toEqual([0, { facts: { width: 48, height: 24, frames: 2, animations: [] }, warnings: [] }]);
  expect(wirecade('import', join(art, 'Héro 1.PNG'), '--into', project).stdout).toBe('Updated the image Héro 1.\n');
  expect(wirecade('import', art, '--into', project, '--grid', '0x3').status).toBe(2);
});

test('import changes nothing if any file is refused, and asks for what is missing', async () => {
  const [project, art] = [
    blank(),
    folderOf([
      ['maps/cave.tmx', RICH_MAP],
      ['hero.png', TILES],
    ]),
  ];
  const revision = () => FolderStorage.open(project).revision();
  const before = await revision();
  const { status, json } = wirecade('import', art, '--into', project, '--json');
  expect([status, json.problems[0].message]).toEqual([
    1,
    'cave.tmx was not imported: it needs tiles.png, which was not found. Put it beside cave.tmx.',
  ]);
  expect(await revision()).toBe(before);
});

test("a map's absolute path is not followed", () => {
  const [project, elsewhere] = [blank(), folderOf([['tiles.png', TILES]])];
  const art = folderOf([['cave.tmx', RICH_MAP.replace('tiles.png', join(elsewhere, 'tiles.png'))]]);
  expect(wirecade('import', join(art, 'cave.tmx'), '--into', project).stderr).toContain('it needs tiles.png');
  expect(existsSync(join(project, 'assets'))).toBe(false);
});

test.skipIf(!CORPUS)('the whole corpus goes into one project, which passes check, runs and exports', () => {
  const project = blank();
  const { json } = wirecade('import', CORPUS, '--into', project, '--json');
  expect(json.facts.files.map(({ file }) => file)).toEqual(
    expect.arrayContaining(CASES.map(({ entry }) => entry.split('/').at(-1))),
  );
  expect(wirecade('check', project, '--json').json).toEqual({ problems: [] });
  expect(wirecade('run', project, '--ticks', '5').status).toBe(0);
  expect(wirecade('export', project, '--out', join(project, 'game.html')).status).toBe(0);
  const { description } = contentsOf(readFileSync(join(project, 'game.html'), 'utf8'));
  expect(JSON.stringify(description)).toContain('Kenny RPG Urban Pack');
});
