import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { collapse } from '../subgraphs/collapse.ts';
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

test('an input that is wired inside a subgraph, through a linked copy, refuses a second wire and says where', () => {
  const nodes = { look: 'look/sprite', copy: { type: 'look/sprite', copyOf: 'look' }, a: 'math/add', b: 'math/add' };
  const drawn = projectFrom({ objects: { hero: { nodes, wires: ['a.result copy.order'] } } });
  const project = collapse('hero', ['a', 'copy'], 'inner', 'use')(drawn);
  const wiring = (to) => () => connect('hero', { from: 'b.result', to }, () => [0, 0])(project);
  expect(wiring('look.order')).toThrow('It is wired inside Subgraph.');
  expect(wiring('look.opacity')).not.toThrow();
});
