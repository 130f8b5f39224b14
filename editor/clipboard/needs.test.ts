import { expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { check } from '../../compiler/check/check.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { compareText, objectsOf } from '../../compiler/project/project.ts';
import { formula, placed, projectFrom, say, sheetWith, startProject } from '../../compiler/testing/sketch.ts';
import { collapse } from '../subgraphs/collapse.ts';
import { copyNodes, pasteNodes } from './clipboard.ts';

const copyAll = (project, id) => copyNodes(project.graphs[id], Object.keys(project.graphs[id].nodes), project);
const reread = (project) => readProject(structuredClone(filesOf(project)));
const namesOf = (records) =>
  Object.values(records)
    .map(({ name }) => String(name))
    .sort(compareText);

const SOURCE = projectFrom({
  ...sheetWith({}),
  variables: { s: { name: 'score', type: 'number' }, unused: 0 },
  scripts: {
    mine: "import { one } from './lib';\nexport default defineNode({ inputs: { run: flow() }, run() { game.spawn(objects.Coin); variables.score += one; } });",
    lib: 'export const one = 1;',
  },
  subgraphs: { status: { nodes: { text: ['look/text', { text: '{score}' }] } } },
  objects: {
    hero: {
      variables: { hp: 3 },
      nodes: {
        press: ['input/action', { action: 'press' }],
        script: ['script/script', { script: 'mine' }],
        say: say(formula('hp + Coin.worth')),
        use: ['graph/subgraph', { subgraph: 'status' }],
      },
      wires: ['press.pressed script.run, press.pressed say.do'],
    },
    coin: { name: 'Coin', variables: { worth: 5 }, nodes: { look: ['look/sprite', { image: 'sheet' }] } },
    other: {},
  },
});

test('pasted nodes bring all that they need, at any remove, and nothing else; a second paste brings nothing', () => {
  const paste = pasteNodes('mine', copyAll(SOURCE, 'hero'), [0, 0]);
  const pasted = reread(paste(projectFrom({ settings: { inputs: {} }, objects: { mine: {} } })));
  expect(check(pasted).problems).toEqual([]);
  const { settings, graphs, texts } = pasted;
  expect([settings.variables, settings.inputs, settings.assets, graphs.mine.variables, graphs].map(namesOf)).toEqual([
    ['score'],
    ['Press'],
    ['sheet'],
    ['hp'],
    ['Coin', 'Game', 'level', 'mine', 'status'],
  ]);
  expect(Object.keys(texts)).toEqual(['scripts/lib.ts', 'scripts/mine.ts']);
  expect([...filesOf(paste(pasted)).keys()]).toEqual([...filesOf(pasted).keys()]);
});

test('what the project has under the same name is used, and what only shares a file name is kept apart', () => {
  const target = projectFrom({
    variables: { ours: { name: 'score', type: 'number' } },
    settings: { inputs: { fire: { name: 'Press', kind: 'button' } } },
    scripts: { lib: 'export const two = 2;' },
    objects: { mine: {}, money: { name: 'Coin' } },
  });
  const pasted = reread(pasteNodes('mine', copyAll(SOURCE, 'hero'), [0, 0])(target));
  expect(check(pasted).problems).toEqual([]);
  expect([
    Object.keys(pasted.settings.variables),
    Object.keys(pasted.settings.inputs),
    namesOf(objectsOf(pasted)),
  ]).toEqual([['ours'], ['fire'], ['Coin', 'mine']]);
  expect(pasted.texts['scripts/lib.ts'].text).toBe('export const two = 2;');
});

test.each([
  ['a path that leaves the project', (needs) => (needs.settings.assets.sheet.file = 'assets/../../sheet.svg')],
  ['a file that is damaged', (needs) => (needs.texts['objects/coin.graph.json'] = '{')],
  [
    'a subgraph that contains itself',
    (needs) =>
      (needs.texts['subgraphs/status.graph.json'] =
        '{"nodes":{"u":{"type":"graph/subgraph","set":{"subgraph":"status"}}}}'),
  ],
])('a clipboard with %s is refused', (_what, spoil) => {
  const clipping = JSON.parse(copyAll(SOURCE, 'hero'));
  spoil(clipping.needs);
  expect(() => pasteNodes('mine', JSON.stringify(clipping), [0, 0])(projectFrom({ objects: { mine: {} } }))).toThrow(
    'Nothing was pasted',
  );
});

test.each(EXAMPLES)('each object of %s can be pasted into an empty project, and lacks nothing', async (name) => {
  const project = readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
  for (const { id } of objectsOf(project).filter(({ base, nodes }) => !base && Object.keys(nodes).length > 0)) {
    const pasted = reread(pasteNodes('mine', copyAll(project, id), [0, 0])(projectFrom({ objects: { mine: {} } })));
    const errors = check(pasted).problems.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message }) => message)).toEqual([]);
  }
});

test("what is pasted into a subgraph goes on naming its owner's variable", () => {
  const nodes = {
    idle: 'state/state',
    go: ['state/go-to', { state: 'idle' }],
    add: ['variable/add', { variable: 'n' }],
  };
  const drawn = projectFrom({ objects: { thing: { variables: { n: 0 }, nodes, wires: ['idle.exit go.do'] } } });
  const project = collapse('thing', ['idle'], 'inner', 'use')(drawn);
  const pasted = pasteNodes('inner', copyNodes(project.graphs.thing, ['add'], project), [0, 0])(project);
  expect(pasted.graphs.inner.variables).toEqual({});
  expect(Object.values(pasted.graphs.inner.nodes).map(({ set }) => set?.variable)).toContain('thing.n');
  expect(check(pasted).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a pasted object is not taken for a scene of the same id', () => {
  const source = projectFrom({
    objects: { hero: { nodes: { make: ['instance/spawn', { object: 'title' }] } }, title: {} },
  });
  const pasted = pasteNodes('game', copyAll(source, 'hero'), [0, 0])(projectFrom({ scenes: { title: {} } }));
  const { object } = Object.values(pasted.graphs.game.nodes).find(({ type }) => type === 'instance/spawn').set;
  expect([pasted.graphs[object].kind, pasted.graphs.title.kind]).toEqual(['object', 'scene']);
});

const DOOR = projectFrom({
  game: { nodes: { play: ['state/state', { name: 'Playing', first: true }], won: ['state/state', { name: 'Won' }] } },
  scenes: { cave: { name: 'Cave', instances: { a: placed('bat', 0, 0) } } },
  scripts: { mine: 'export default defineNode({ inputs: { run: flow() }, run() { game.goToState(states.Won); } });' },
  objects: {
    bat: {},
    door: {
      nodes: {
        press: ['input/action', { action: 'press', states: ['game.play'] }],
        go: ['state/go-to-scene', { scene: 'cave' }],
        script: ['script/script', { script: 'mine' }],
      },
      wires: ['press.pressed script.run, press.released go.do'],
    },
  },
});
const statesOf = ({ graphs }) => Object.values(graphs.game.nodes).map(({ set }) => set.name);
const pasteDoor = (target, tell) =>
  reread(pasteNodes('mine', copyAll(DOOR, 'door'), [0, 0], tell)(projectFrom(target)));

test.each([
  ['no state', {}, ['Playing', 'Start', 'Won']],
  ['one that loads no scene', { z: ['state/state', { name: 'Own' }] }, ['Own', 'Playing', 'Won']],
  ['one that is not marked first', { z: ['state/state', { name: 'Own', scene: 'level' }] }, ['Own', 'Playing', 'Won']],
])('scenes and states come empty, and a game with %s begins where it did', (_what, nodes, states) => {
  let told;
  const pasted = pasteDoor({ game: { nodes }, objects: { mine: {} } }, (names) => (told = names));
  expect(check(pasted).problems).toEqual([]);
  expect(told).toEqual(expect.arrayContaining(['an empty state Won', 'an empty scene Cave']));
  expect(told.includes('a state Start to begin in')).toBe(states.includes('Start'));
  expect([statesOf(pasted).sort(compareText), namesOf(objectsOf(pasted))]).toEqual([states, ['mine']]);
  expect(startProject(pasted).report).toMatchObject({
    scene: 'level',
    state: states.find((name) => !/Playing|Won/.test(name)),
  });
});

test('a scene or a state of the same name is used, and a node that only shares an id is kept', () => {
  const nodes = { own: ['state/state', { name: 'Playing', scene: 'deep', first: true }], won: say('kept') };
  const pasted = pasteDoor({ game: { nodes }, scenes: { deep: { name: 'Cave' } }, objects: { mine: {} } });
  expect(check(pasted).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(Object.values(pasted.graphs.mine.nodes).map(({ set }) => set)).toEqual(
    expect.arrayContaining([{ scene: 'deep' }, { action: 'press', states: ['game.own'] }]),
  );
  expect([pasted.graphs.game.nodes.won.set.text, statesOf(pasted).filter(Boolean).length]).toEqual(['kept', 2]);
});

test('states that are copied themselves do not come twice', () => {
  const nodes = { won: ['state/state', { name: 'Won' }], go: ['state/go-to', { state: 'won' }] };
  const pasted = pasteNodes('game', copyAll(projectFrom({ game: { nodes } }), 'game'), [0, 0])(projectFrom({}));
  expect(statesOf(pasted).filter(Boolean)).toEqual(['Won']);
});

const errorsOf = (project) => check(project).problems.filter(({ severity }) => severity === 'error');
const pasteAll = (source, from, target, into) =>
  reread(pasteNodes(into, copyAll(projectFrom(source), from), [0, 0])(projectFrom(target)));

test.each(['game', 'mine'])('what a pasted object names is there, if it was copied too and pasted into %s', (into) => {
  const source = {
    game: { nodes: { won: ['state/state', { name: 'Won' }], make: ['instance/spawn', { object: 'flag' }] } },
    objects: { flag: { nodes: { go: ['state/go-to', { state: 'game.won' }] } } },
  };
  const pasted = pasteAll(source, 'game', { objects: { mine: {} } }, into);
  expect([errorsOf(pasted), statesOf(pasted).filter((name) => name === 'Won')]).toEqual([[], ['Won']]);
});

test.each([
  ['is lacking', {}],
  ['has its id and lacks a variable', { cave: { name: 'Cave', nodes: { dark: 'state/state' } } }],
])("a scene's variables and states can be named, if the scene %s", (_what, scenes) => {
  const source = {
    scenes: { cave: { name: 'Cave', variables: { depth: 2 }, nodes: { dark: 'state/state' } } },
    game: { nodes: { go: ['state/go-to', { state: 'cave.dark' }], say: say(formula('Cave.depth')) } },
  };
  expect(errorsOf(pasteAll(source, 'game', { scenes: { level: {}, ...scenes } }, 'game'))).toEqual([]);
});

test('a state of another machine does not stand in', () => {
  const nodes = { z: ['state/state', { name: 'Won', machine: 'music' }] };
  expect(statesOf(pasteDoor({ game: { nodes }, objects: { mine: {} } }))).toContain('Won 2');
});

test.each([
  ['game', { scene: 'level' }],
  ['game', {}],
  ['mine', {}],
])('a pasted first state does not take over from that of %s with %j', (into, set) => {
  const source = {
    game: { nodes: { a: ['state/state', { first: true, ...(into === 'game' && { scene: 'cave' }) }] } },
    scenes: { cave: {} },
  };
  const own = { nodes: { z: ['state/state', { name: 'Own', ...set }] } };
  const pasted = pasteAll(source, 'game', into === 'game' ? { game: own } : { objects: { mine: own } }, into);
  const firsts = Object.values(pasted.graphs[into].nodes).filter((node) => node.set?.first);
  expect([firsts.map((node) => node.set.name), startProject(pasted).report.scene]).toEqual([['Own'], 'level']);
});

test("records, cells, defaults and overrides name the project's own object of the same name", () => {
  const who = { name: 'who', type: 'object', value: 'bat' };
  const source = {
    tables: { waves: { name: 'Waves', fields: { who }, rows: { r: { set: { who: 'bat' } } } } },
    variables: { foe: who },
    scripts: { mine: "export default defineNode({ kind: 'part', inputs: { w: record(tables.Waves) } });" },
    objects: {
      bat: { name: 'Bat' },
      nest: { variables: { young: who } },
      big: { base: 'nest', set: { young: 'bat' } },
      hero: {
        nodes: {
          script: ['script/script', { script: 'mine', w: { who: 'bat' } }],
          make: ['instance/spawn', { object: 'big' }],
          get: ['variable/get', { variable: 'foe' }],
        },
      },
    },
  };
  const pasted = pasteAll(source, 'hero', { objects: { mine: {}, ours: { name: 'Bat' } } }, 'mine');
  const written = [...filesOf(pasted).values()].map((bytes) => new TextDecoder().decode(bytes)).join();
  expect([errorsOf(pasted), written.includes('"bat"')]).toEqual([[], false]);
});

test("empty states go below the game's graph, and not into its gaps", () => {
  const nodes = { top: { type: 'event/on-start', at: [0, 0] }, bottom: { type: 'event/on-start', at: [0, 900] } };
  const added = Object.values(pasteDoor({ game: { nodes }, objects: { mine: {} } }).graphs.game.nodes);
  const tops = added.filter(({ type }) => type === 'state/state').map(({ at }) => at[1]);
  expect([new Set(tops).size, Math.min(...tops) > 900]).toEqual([3, true]);
});
