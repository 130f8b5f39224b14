import { beforeAll, expect, test } from 'vitest';
import { compile } from '../../compiler/compile.ts';
import { startProject } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { exampleOf, madeFromPorts } from './build-example.ts';
import { drawingOf, isClear } from './drawing.ts';
import { EXAMPLES } from './examples.ts';
import { VALUE_EXAMPLES } from './value-examples.ts';

beforeAll(() => library.get('rigid/body').prepare());

/** The examples pick no assets. */
function problemsOf({ project }) {
  const messages = compile(project).problems.map(({ message }) => message);
  return messages.filter((message) => !/has no (sound|image|music)/.test(message));
}

/** Two seconds, in which Move is pushed, Jump and Fire are pressed, and the example touches a hero, a slime and a coin. */
function troublesIn({ project }) {
  const played = startProject(project);
  for (let tick = 0; tick < 120; tick++) {
    const held = Number(tick % 40 > 20);
    played.step(1, { actions: played.game.description.actions.flatMap(() => [held, 0]) });
  }
  return played.messages.filter(({ kind, level }) => kind === 'log' && ['warning', 'error'].includes(level));
}

test('every written example is of a node that exists, and no node has two', () => {
  const ids = [...Object.keys(EXAMPLES), ...Object.keys(VALUE_EXAMPLES)];
  expect(ids.filter((id, place) => !library.has(id) || ids.indexOf(id) !== place)).toEqual([]);
});

test.each([...library.keys()])('the example of %s holds that node, compiles, runs and is drawn clearly', (type) => {
  const example = exampleOf(library.get(type));
  expect(Object.values(example.graph.nodes).map((node) => node.type)).toContain(type);
  expect(problemsOf(example)).toEqual([]);
  expect(troublesIn(example)).toEqual([]);
  const { cards, wires } = drawingOf(example);
  expect(wires).toHaveLength(example.graph.wires.length);
  expect(isClear(cards, wires)).toBe(true);
});

test.each(['instance/add-tag', 'save/on-loaded', 'look/line', 'math/add', 'logic/not', 'vector/make', 'list/range'])(
  'if none were written for %s, one could be made from its ports',
  (type) => {
    const example = exampleOf(library.get(type), madeFromPorts(library.get(type)));
    expect(Object.values(example.graph.nodes).map((node) => node.type)).toContain(type);
    expect(problemsOf(example)).toEqual([]);
  },
);
