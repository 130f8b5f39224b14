import { expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { COIN_RUN } from '../../cli/testing/command.ts';
import { check } from '../../compiler/check/check.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { graphsOf, scriptsOf } from '../../compiler/project/project.ts';
import { compile } from '../../compiler/compile.ts';
import { placed, projectFrom, startProject } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { Game } from '../../runtime/game.ts';
import { inTurn } from '../project/edit.ts';
import { addScene, removeItem, renameItem } from './tree-edits.ts';

const project = readProject((await FolderStorage.open(COIN_RUN).read()).files);
const idOf = (name) => graphsOf(project).find((graph) => graph.name === name).id;

test('renaming moves the files and breaks nothing', () => {
  const rename = inTurn(
    renameItem('object', idOf('Coin'), 'Pearl'),
    renameItem('scene', idOf('Meadow'), '../Cave'),
    renameItem('script', Object.keys(scriptsOf(project))[0], 'streak.ts'),
  );
  const files = structuredClone(filesOf(rename(project)));
  expect([...files.keys()]).toEqual(
    expect.arrayContaining(['objects/pearl.graph.json', 'scenes/cave.scene.json', 'scripts/streak.ts']),
  );
  expect(files.size).toBe(filesOf(project).size);
  expect(check(readProject(files)).problems).toEqual([]);
});

test('removing an object takes its instances, and names the nodes that used it', () => {
  expect(check(removeItem('object', idOf('Coin'))(project)).problems).toMatchObject([
    { code: 'missing-reference', file: 'objects/hero.graph.json' },
  ]);
});

test('a game with no states still opens on its scene after another is added', () => {
  const { build, problems } = compile(addScene('a')(projectFrom({})));
  expect(problems).toEqual([]);
  expect(new Game(build.description, library).scenes.current.name).toBe('level');
});

test('removing an object takes the links to its instances too', () => {
  const objects = { key: {}, door: { variables: { keys: { type: 'list:instance', exposed: true } } } };
  const instances = { a: placed('key'), b: placed('door'), c: placed('door', 0, 0, { set: { keys: ['a', 'b'] } }) };
  const edited = removeItem('object', 'key')(projectFrom({ objects, scenes: { level: { instances } } }));
  expect([edited.graphs.level.instances.c.set, check(edited).problems]).toEqual([{ keys: ['b'] }, []]);
});

test("a new scene takes the background of the first state's scene", () => {
  const project = projectFrom({
    game: { nodes: { state: ['state/state', { scene: 'title', first: true }] } },
    scenes: { cave: { background: '#000000' }, title: { background: '#123456' } },
  });
  expect(addScene('a')(project).graphs.a.background).toBe('#123456');
});

test('a game with levels and no states goes on opening on its first level when a scene is added', () => {
  const project = projectFrom({ scenes: { one: {}, two: {} }, settings: { levels: ['two', 'one'] } });
  expect(startProject(addScene('more')(project)).step().report.scene).toBe('two');
});
