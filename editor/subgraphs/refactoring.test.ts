// Collapsing, expanding, tidying and renaming never change what a game does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { compile } from '../../compiler/compile.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { newId } from '../../compiler/project/ids.ts';
import { replaysOf } from '../../compiler/project/project.ts';
import { parseReplay } from '../../compiler/project/replay-file.ts';
import { usesIn } from '../../compiler/project/subgraphs.ts';
import { COUNTING_SCRIPT } from '../../compiler/testing/plain-evaluator.ts';
import { randomGraphs, SHARED_VARIABLES } from '../../compiler/testing/random-graphs.ts';
import { formula, placed, projectFrom, say } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { Game } from '../../runtime/game.ts';
import { playReplay } from '../../runtime/replay.ts';
import { addNode } from '../graph/node-edits.ts';
import { addReroute } from '../graph/splice-edits.ts';
import { tidy } from '../graph/tidy.ts';
import { currentProject, openProject, transact } from '../project/store.ts';
import { thingsIn } from '../search/things.ts';
import { among } from '../testing/random-edits.ts';
import { seedIds } from '../testing/seed-ids.ts';
import { collapse, collapsible, nodesBetween } from './collapse.ts';
import { expand } from './expand.ts';

const number = fc.noBias(fc.nat(100_000));
const choices = (maxLength) =>
  fc.array(fc.tuple(number, number, number, number), { minLength: maxLength / 2, maxLength });
/** Some clash with each other, or with what is built in, on purpose. */
const NAMES = ['total', 'a', 'time', 'x', 'Health', 'high score', '2nd', 'not', 'état', 'other', 'Coin', 'score'];

function refactor([kind, a, b, c]) {
  const project = currentProject();
  const graph = among(
    Object.values(project.graphs).filter(({ wires }) => wires.length > 0),
    a,
  );
  const ids = collapsible(graph, Object.keys(graph.nodes));
  const picked = ids.filter(
    (_, place) => ((b >> (place % 13)) & (c >> (place % 7)) & 1) === 1 || place === b % ids.length,
  );
  const thing = among(
    thingsIn(project).filter(({ rename }) => rename),
    b,
  );
  const user =
    among(
      Object.values(project.graphs).filter((one) => usesIn(one).length > 0),
      a,
    ) ?? graph;
  const edits = [
    ['collapse', collapse(graph.id, [...picked, ...nodesBetween(graph, picked)], newId(), newId())],
    ['collapse', collapse(graph.id, [...picked, ...nodesBetween(graph, picked)], newId(), newId())],
    ['expand', expand(user.id, among(usesIn(user), b))],
    ['expand', expand(user.id, among(usesIn(user), b))],
    ['tidy', tidy(graph.id, c % 2 ? picked : [])],
    ['rename', thing.rename(among(NAMES, c))],
    ['rename', thing.rename(among(NAMES, c))],
    ['reroute', addReroute(graph.id, among(graph.wires, b), newId(), [0, 0])],
  ];
  const [name, edit] = among(edits, kind);
  return transact(name, edit) ? name : 'refused';
}

/** By then every graph of the level has run. The rest only adds instances, and takes twenty times as long. */
const MOST_TICKS = { Horde: 3000 };

/** Through its files, as the command line would have it. The game is played for some ticks, or by its replay. */
function outcomeOf(project) {
  const [replayPath] = replaysOf(project).sort(
    (a, b) => parseReplay(project.texts[b].text).ticks - parseReplay(project.texts[a].text).ticks,
  );
  const { build, problems } = compile(readProject(structuredClone(filesOf(project))));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const replay = replayPath
    ? parseReplay(project.texts[replayPath].text)
    : { seed: 3, ticks: 6, inputs: [], expect: [] };
  const game = new Game(build.description, library, replay);
  const lines = [];
  game.outbox.send = (message) => message.kind === 'log' && lines.push(message.text);
  const unmet = playReplay(game, {
    ...replay,
    ticks: Math.min(replay.ticks, MOST_TICKS[project.settings.title] ?? Infinity),
  });
  // A language is its column's name, so it is told by its place.
  const read = (table, key, row) =>
    key.endsWith('option:language')
      ? build.description.translations.languages.indexOf(table.read(key, row))
      : (table.read(key, row) ?? table.columns.get(key).data[row]);
  const fields = game.instances.tables.map((table) =>
    [...table.graph.variables.map(({ key }) => key).sort(), 'position.x', 'position.y'].map((key) =>
      Array.from({ length: table.count }, (_, row) => read(table, key, row)),
    ),
  );
  return { unmet, lines, fields, drawn: game.random.next() };
}

function holdsFor(project, steps, seed, done) {
  seedIds(seed);
  openProject(project);
  for (const step of steps) done.push(refactor(step));
  return outcomeOf(currentProject());
}

function expectAllKinds(done, least) {
  for (const name of ['collapse', 'expand', 'tidy', 'rename'])
    expect(done.filter((one) => one === name).length, name).toBeGreaterThan(least);
}

test('random graphs with formulas do the same after any refactoring', () => {
  const done = [];
  const property = fc.property(randomGraphs, choices(12), number, (thing, steps, seed) => {
    fc.pre(Object.keys(thing.nodes).length < 120);
    for (const [type, set] of Object.values(thing.nodes)) {
      if (type === 'flow/log' && 'text' in set) set.text += ' {a} {total} {time} {x}';
      if (type === 'math/add' && 'b' in set) set.b = formula('b * 2 + spot.x + random(0, 1)');
    }
    const scripts = {
      counting: COUNTING_SCRIPT.replace('export default', 'const total = () => variables.total;\nexport default'),
    };
    const instances = { first: placed('thing', 5), second: placed('thing', 9) };
    const project = projectFrom({
      objects: { thing },
      scenes: { level: { instances } },
      variables: SHARED_VARIABLES,
      scripts,
    });
    expect(holdsFor(project, steps, seed, done)).toEqual(outcomeOf(project));
  });
  fc.assert(property, { seed: 2, numRuns: 120, endOnFailure: true });
  expectAllKinds(done, 40);
}, 120_000);

test.each(EXAMPLES)(
  'the replay of %s does the same after any refactoring',
  async (name) => {
    await library.get('rigid/body').prepare();
    const project = readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
    const [expected, done] = [outcomeOf(project), []];
    const property = fc.property(
      choices(100),
      number,
      (steps, seed) => expect(holdsFor(project, steps, seed, done)).toEqual(expected) && true,
    );
    fc.assert(property, { seed: 3, numRuns: 2, endOnFailure: true });
    expect(expected.unmet).toEqual([]);
    expectAllKinds(done, 2);
  },
  120_000,
);

const CHAIN = {
  variables: { own: 0, shared: 0 },
  nodes: {
    tick: 'event/on-tick',
    a: ['variable/add', { variable: 'own' }],
    b: say('{shared}'),
    c: ['variable/add', { variable: 'shared', amount: formula('own') }],
  },
  wires: ['tick.tick a.do, a.then b.do, b.then c.do'],
};

test('a selection that a path leaves and enters again needs the nodes between', () => {
  const project = projectFrom({ objects: { thing: CHAIN } });
  expect(nodesBetween(project.graphs.thing, ['a', 'c'])).toEqual(['b']);
  expect(() => collapse('thing', ['a', 'c'], 's', 'u')(project)).toThrow('the nodes between');
});

test('collapsing keeps the hash, so saves still load, and takes along the variables that nothing else uses', () => {
  const project = projectFrom({
    objects: {
      thing: { ...CHAIN, nodes: { ...CHAIN.nodes, d: say('{shared}') }, wires: [...CHAIN.wires, 'tick.tick d.do'] },
    },
  });
  const collapsed = collapse('thing', ['a', 'b', 'c'], 's', 'u')(project);
  const hashOf = (one) => new Game(compile(one).build.description, library).world.hash();
  expect(hashOf(collapsed)).toBe(hashOf(project));
  expect([collapsed.graphs.s, collapsed.graphs.thing].map(({ variables }) => Object.keys(variables))).toEqual([
    ['own'],
    ['shared'],
  ]);
  expect(Object.keys(expand('thing', 'u')(collapsed).graphs.thing.nodes).sort()).toEqual(['a', 'b', 'c', 'd', 'tick']);
});

test('expanding one of several uses, with its own states, shared parts and named inputs, changes nothing', () => {
  const behaviour = {
    inputs: { word: '', by: 1 },
    variables: { n: 0 },
    nodes: {
      first: 'graph/inputs',
      health: 'play/health',
      a: ['state/state', { first: true }],
      add: ['variable/add', { variable: 'n' }],
      say: say('{word} {n} {Health.max}'),
    },
    wires: ['a.update add.do, first.by add.amount, add.then say.do'],
  };
  const use = (set) => ['graph/subgraph', { subgraph: 'behaviour', ...set }];
  const nodes = {
    life: ['play/health', { max: 7 }],
    u: use({ word: 'u', by: formula('random(1, 2)') }),
    v: use({ word: 'v', by: 3 }),
  };
  const project = projectFrom({
    subgraphs: { behaviour },
    objects: { thing: { nodes }, variant: { base: 'thing', set: { 'v.by': 5 } } },
  });
  const once = expand('thing', 'u')(project);
  expect(
    outcomeOf(project)
      .lines.slice(0, 4)
      .map((line) => line.replace(/\.\d+/, '')),
  ).toEqual(['u 1 7', 'v 3 7', 'u 1 7', 'v 5 7']);
  for (const expanded of [once, expand('thing', 'v')(once)]) expect(outcomeOf(expanded)).toEqual(outcomeOf(project));
});

test('a subgraph cannot be put inside itself, at any remove', () => {
  const use = (subgraph) => ({ type: 'graph/subgraph', at: [0, 0], set: { subgraph } });
  const project = projectFrom({ subgraphs: { a: { nodes: { u: use('b') } }, b: {} } });
  expect(() => addNode('b', 'v', use('a'))(project)).toThrow('b would contain itself: b → a → b');
});

test("collapsing a Subgraph node keeps a variant's value for its input", () => {
  const teller = {
    inputs: { by: 1 },
    nodes: { tick: 'event/on-tick', say: say('{by}') },
    wires: ['tick.tick say.do'],
  };
  const project = projectFrom({
    subgraphs: { teller },
    objects: {
      thing: { nodes: { u: ['graph/subgraph', { subgraph: 'teller' }] } },
      variant: { base: 'thing', set: { 'u.by': 4 } },
    },
    scenes: { level: { instances: { a: placed('variant') } } },
  });
  expect(outcomeOf(collapse('thing', ['u'], 's', 'v')(project)).lines[0]).toBe('4');
});

test('a subgraph is not expanded where a variant would then have a part twice', () => {
  const project = projectFrom({
    subgraphs: { mortal: { nodes: { health: 'play/health' } } },
    objects: {
      thing: { nodes: { u: ['graph/subgraph', { subgraph: 'mortal' }] } },
      big: { base: 'thing', nodes: { own: 'play/health' } },
    },
  });
  expect(() => expand('thing', 'u')(project)).toThrow('more than one Health');
});
