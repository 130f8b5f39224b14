import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { setInput } from './node-edits.ts';
import { offersFor, search } from './offers.ts';
import { connect, portFor, shiftWire, siblingsOf } from './wire-edits.ts';

function wired(nodes, wires, from, to) {
  const project = connect('hero', { from, to }, () => [0, 0])(projectFrom({ objects: { hero: { nodes, wires } } }));
  expect(check(project).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { project, graph: project.graphs.hero };
}

test('a second wire into a value input takes the place of the first', () => {
  const { graph } = wired({ a: 'math/add', b: 'math/add', c: 'math/add' }, ['a.result c.a'], 'b.result', 'c.a');
  expect(graph.wires).toEqual([{ from: 'b.result', to: 'c.a' }]);
});

test('a new flow wire runs last, and can be moved up', () => {
  const { project, graph } = wired(
    { s: 'event/on-start', z: 'flow/log', a: 'flow/log' },
    ['s.started z.do'],
    's.started',
    'a.do',
  );
  const order = (edited) => siblingsOf(edited.graphs.hero, graph.wires[0]).map(({ to }) => to);
  expect(order(project)).toEqual(['z.do', 'a.do']);
  expect(order(shiftWire('hero', graph.wires[1], -1)(project))).toEqual(['a.do', 'z.do']);
});

test('a generic node takes the type of what is wired to it', () => {
  const { graph } = wired({ all: 'instance/all', each: 'flow/for-each' }, [], 'all.instances', 'each.list');
  expect(graph.nodes.each.set).toEqual({ type: 'instance' });
});

test('a longer cycle is opened at its node with state, whichever wire closes it', () => {
  const nodes = { legs: 'movement/platformer', wait: 'flow/wait' };
  for (const [first, last] of [
    ['legs.landed wait.do', 'wait.done legs.jump'],
    ['wait.done legs.jump', 'legs.landed wait.do'],
  ]) {
    const { graph } = wired(nodes, [first], ...last.split(' '));
    const copy = Object.keys(graph.nodes).find((id) => graph.nodes[id].copyOf === 'legs');
    expect(graph.wires).toContainEqual(expect.objectContaining({ from: 'wait.done', to: `${copy}.jump` }));
  }
});

test.each([
  ['add', 'Add'],
  ['if', 'If'],
  ['delay', 'Wait'],
  ['collide', 'On Touch'],
  ['*', 'Multiply'],
  ['every', 'Every'],
  ['every frame', 'On Tick'],
  ['platfromer', 'Platformer'],
  ['top down', 'Top-down'],
  ['topdown', 'Top-down'],
  ['8direction', 'Top-down'],
  ['offscreen', 'Despawn Off-screen'],
  ['off screen', 'Despawn Off-screen'],
  ['hitstop', 'Hit-stop'],
  ['screenshake', 'Shake'],
  ['one way', 'Body'],
  ['solid', 'Body'],
  ['hitbox', 'Body'],
  ['physics', 'Rigid Body'],
  ['hp', 'Health'],
  ['scroll to', 'Camera'],
  ['drag and drop', 'Draggable'],
  ['twin stick', 'Aim At'],
  ['pause', 'Push State'],
  ['dash', 'Set Velocity'],
])('searching for %s finds %s first', (query, title) => {
  const project = projectFrom({ objects: { hero: {} } });
  expect(search(offersFor(project, project.graphs.hero), query)[0].shape.title).toBe(title);
});

test('the offers of one node for each object come after other nodes, unless the object is named', () => {
  const project = projectFrom({ objects: { hero: {}, bat: {}, coin: {} } });
  const found = (query) =>
    search(offersFor(project, project.graphs.hero), query).map(({ shape, detail }) =>
      `${shape.title} ${detail}`.trim(),
    );
  expect(found('enemy').slice(0, 2).sort()).toEqual(['Chase', 'Patrol']);
  expect(found('chase bat')[0]).toBe('Chase bat');
});

test.each([
  ['weapon', 'Weapon', 'Bullet', ['look/sprite', 'movement/projectile']],
  ['spawner', 'Spawner', 'Object', ['look/sprite']],
  ['child', 'Child', 'Object', ['look/sprite']],
])('a %s in the only object comes with another to make', (query, title, name, types) => {
  const project = projectFrom({ objects: { hero: {} } });
  const [{ shape, prepare }] = search(offersFor(project, project.graphs.hero), query);
  const made = prepare(project).graphs[Object.values(shape.set)[0]];
  expect([shape.title, made.name, Object.values(made.nodes).map(({ type }) => type)]).toEqual([title, name, types]);
});

test('a wire that is dropped on a node takes the first free port that fits', () => {
  const project = projectFrom({ objects: { hero: { nodes: { text: 'look/text', add: 'math/add' } } } });
  const portOf = (node, taken) =>
    portFor(
      project,
      project.graphs.hero,
      shapeOf(project, project.graphs.hero, node),
      'inputs',
      { type: 'number' },
      taken,
    );
  expect([portOf('text'), portOf('add'), portOf('add', ['a'])]).toEqual(['text', 'a', 'b']);
});

test('a node that cannot be added here is still found, with the reason', () => {
  const project = projectFrom({});
  expect(search(offersFor(project, project.graphs.game), 'gravity')[0].refusal).toContain('Body works only in');
});

test('marking a state as first unmarks the others', () => {
  const project = projectFrom({ game: { nodes: { a: ['state/state', { first: true }], b: 'state/state' } } });
  const { a, b } = setInput('game', 'b', 'first', true)(project).graphs.game.nodes;
  expect([a.set, b.set]).toEqual([undefined, { first: true }]);
});
