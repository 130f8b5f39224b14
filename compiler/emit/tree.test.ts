import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Region } from '../../runtime/collision/region.ts';
import { NODE, searchTree } from '../../runtime/collision/scenery.ts';
import { levelOf, solid } from '../testing/level.ts';
import { describeSketch, placed } from '../testing/sketch.ts';
import { buildTree, LEAST_LEAF } from './tree.ts';

const place = fc.integer({ min: -400, max: 400 });
const length = fc.oneof({ weight: 9, arbitrary: fc.nat(30) }, { weight: 1, arbitrary: fc.nat(900) });
const box = fc.tuple(place, place, length, length).map(([x, y, width, height]) => [x, y, x + width, y + height]);
const boxes = fc.array(box, { minLength: 1, maxLength: 200, size: 'max' });
const treeOf = (all) => buildTree(all.map((edges, index) => ({ index, box: edges })));

/** By the times at which a moving box is level with another along each axis. */
function meets(moving, way, still) {
  const spans = way.map((speed, axis) => {
    const [near, far] = [still[axis] - moving[axis + 2], still[axis + 2] - moving[axis]];
    if (speed === 0) return near <= 0 && far >= 0 ? [0, 1] : [1, 0];
    return [near / speed, far / speed].sort((a, b) => a - b);
  });
  return Math.max(0, spans[0][0], spans[1][0]) <= Math.min(1, spans[0][1], spans[1][1]);
}

test('the tree finds what looking at every box finds, for a region that stands or moves', () => {
  const way = fc.oneof(fc.constant([0, 0]), fc.tuple(place, place));
  fc.assert(
    fc.property(boxes, fc.array(fc.tuple(box, way), { minLength: 10 }), (all, queries) => {
      const tree = treeOf(all);
      for (const [edges, by] of queries) {
        const found = [];
        searchTree(tree, new Region().set(...edges, ...by), found);
        expect(found.map((at) => tree.items[at]).sort((a, b) => a - b)).toEqual(
          all.flatMap((one, index) => (meets(edges, by, one) ? [index] : [])),
        );
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('no leaf is smaller than a character', () => {
  const tiny = fc.array(
    fc.tuple(fc.nat(90), fc.nat(90)).map(([x, y]) => [x, y, x + 1, y + 1]),
    { minLength: 1, maxLength: 300, size: 'max' },
  );
  fc.assert(
    fc.property(tiny, (all) => {
      const { nodes } = treeOf(all);
      for (let at = 0; at < nodes.length; at += NODE)
        expect(Math.max(nodes[at + 2] - nodes[at], nodes[at + 3] - nodes[at + 1])).toBeGreaterThanOrEqual(LEAST_LEAF);
    }),
    { seed: 1 },
  );
});

test('a search among 10,000 looks at a few dozen boxes', () => {
  const tree = treeOf(
    Array.from({ length: 10_000 }, (_, n) =>
      [0, 1, 0, 1].map((axis, edge) => (axis ? Math.floor(n / 100) : n % 100) * 20 + (edge < 2 ? 0 : 16)),
    ),
  );
  const region = new Region().set(1001, 1001, 1002, 1002);
  let looks = 0;
  expect(searchTree(tree, { meets: (...edges) => ++looks && region.meets(...edges) }, [])).toBe(1);
  expect(looks).toBeLessThan(50);
});

test('only what nothing of its own moves is baked', () => {
  const objects = {
    wall: solid(),
    bush: { nodes: { sprite: 'look/sprite' } },
    lift: solid({}, { path: 'movement/follow-path' }),
    stone: solid({ gravity: 9 }),
  };
  const instances = [
    ...Object.keys(objects).map((id) => placed(id)),
    placed('wall', 0, 0, { set: { 'body.gravity': 9 } }),
  ];
  expect(describeSketch(levelOf([], objects, { instances })).scenes[0].scenery.items.toSorted((a, b) => a - b)).toEqual(
    [0, 1],
  );
});
