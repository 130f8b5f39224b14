import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { around, boxOf, overlaps } from './geometry.ts';
import { tidy } from './tidy.ts';

function tidiedChain(length) {
  const ids = Array.from({ length }, (_, n) => `log${n}`);
  const nodes = Object.fromEntries(ids.map((id) => [id, 'flow/log']));
  const wires = ids.slice(1).map((id, n) => `${ids[n]}.then ${id}.do`);
  const project = tidy('game')(projectFrom({ game: { nodes, wires } }));
  return ids.map((id) => boxOf(project, project.graphs.game, id));
}

test('a short flow is laid out in one row', () => {
  expect(new Set(tidiedChain(6).map(({ y }) => y)).size).toBe(1);
});

test('a long flow is folded into rows that read as a text does, with no node on another', () => {
  const boxes = tidiedChain(20);
  const { width, height } = around(boxes);
  expect(width / height).toBeLessThan(4);
  expect(boxes.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(boxes);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
});

test('a comment keeps the room that its text had above its nodes', () => {
  const comments = { note: { at: [0, 0], size: [400, 300], text: 'One\nTwo\nThree\nFour' } };
  const project = tidy('game')(projectFrom({ game: { comments, nodes: { log: { type: 'flow/log', at: [40, 90] } } } }));
  const { nodes, comments: after } = project.graphs.game;
  expect(nodes.log.at[1] - after.note.at[1]).toBe(90);
});

test('a selection that is tidied covers none of the other nodes, and they stay where they are', () => {
  const log = (x, y) => ({ type: 'flow/log', at: [x, y] });
  const nodes = { first: log(0, 0), other: log(260, 0), second: log(260, 400) };
  const start = projectFrom({ game: { nodes, wires: ['first.then second.do'] } });
  const project = tidy('game', ['first', 'second'])(start);
  const [first, other, second] = Object.keys(nodes).map((id) => boxOf(project, project.graphs.game, id));
  expect([overlaps(first, other), overlaps(second, other), second.y - first.y]).toEqual([false, false, 0]);
  expect([other.x, other.y]).toEqual([260, 0]);
});
