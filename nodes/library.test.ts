import { expect, test } from 'vitest';
import { problemsOf, start } from '../compiler/testing/sketch.ts';
import { FAMILIES, familyOf, library } from './library.ts';

test('each node is in the folder of its family, under an id and a title of its own', () => {
  const all = Object.entries(FAMILIES).flatMap(([family, nodes]) => Object.values(nodes).map((node) => [family, node]));
  expect(all.filter(([family, { id }]) => familyOf(id) !== family)).toEqual([]);
  expect(library.size).toBe(all.length);
  expect(new Set(all.map(([, { title }]) => title)).size).toBe(all.length);
});

test.each([...library.keys()])('%s can be dropped into a graph without stopping the game', (type) => {
  const sketch = { objects: { thing: { nodes: { node: type } } } };
  expect(problemsOf(sketch).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(start(sketch).step(3).lines).toEqual([]);
});

const VALUES = [
  ['math/add', { a: 5, b: 3 }, { result: 8 }],
  ['math/subtract', { a: 5, b: 3 }, { result: 2 }],
  ['math/multiply', { a: 5, b: 3 }, { result: 15 }],
  ['math/divide', { a: 6, b: 4 }, { result: 1.5 }],
  ['math/remainder', { a: -1, b: 3 }, { result: 2 }],
  ['math/power', { a: 2, b: 10 }, { result: 1024 }],
  ['math/min', { a: 5, b: 3 }, { result: 3 }],
  ['math/max', { a: 5, b: 3 }, { result: 5 }],
  ['math/negate', { value: 2 }, { result: -2 }],
  ['math/absolute', { value: -2 }, { result: 2 }],
  ['math/sign', { value: -7 }, { result: -1 }],
  ['math/round', { value: 2.5 }, { result: 3 }],
  ['math/floor', { value: -2.5 }, { result: -3 }],
  ['math/square-root', { value: 81 }, { result: 9 }],
  ['math/sine', { value: 90 }, { result: 1 }],
  ['math/cosine', { value: 180 }, { result: -1 }],
  ['math/clamp', { value: 9, min: 2, max: 4 }, { result: 4 }],
  ['math/mix', { a: 10, b: 20, amount: 0.25 }, { result: 12.5 }],
  ['math/random', { min: 4, max: 4 }, { result: 4 }],
  ['logic/less', { a: 2, b: 2 }, { result: false }],
  ['logic/greater', { a: 3, b: 2 }, { result: true }],
  ['logic/at-least', { a: 2, b: 2 }, { result: true }],
  ['logic/at-most', { a: 3, b: 2 }, { result: false }],
  ['logic/equal', { type: 'text', a: 'x', b: 'x' }, { result: true }],
  ['logic/and', { a: true, b: false }, { result: false }],
  ['logic/or', { a: true, b: false }, { result: true }],
  ['logic/not', { value: false }, { result: true }],
  ['logic/select', { type: 'vector', yes: [1, 2], no: [3, 4] }, { result: { x: 3, y: 4 } }],
  ['vector/make', { x: 1, y: 2 }, { result: { x: 1, y: 2 } }],
  ['vector/split', { vector: [1, 2] }, { x: 1, y: 2 }],
  ['vector/add', { a: [1, 2], b: [10, 20] }, { result: { x: 11, y: 22 } }],
  ['vector/subtract', { a: [1, 2], b: [10, 20] }, { result: { x: -9, y: -18 } }],
  ['vector/scale', { vector: [1, 2], by: 3 }, { result: { x: 3, y: 6 } }],
  ['vector/measure', { vector: [3, 4] }, { length: 5, direction: { x: 0.6, y: 0.8 } }],
  ['vector/measure', { vector: [0, 0] }, { length: 0, direction: { x: 0, y: 0 } }],
  ['text/join', { a: '"`${', b: '</script>', c: '\\' }, { result: '"`${</script>\\' }],
];

test.each(VALUES)('%s of %j gives %j', (type, set, expected) => {
  const typeOf = (value) => ({ object: 'vector', string: 'text' })[typeof value] ?? typeof value;
  const ports = Object.keys(expected);
  const { variables } = start({
    variables: Object.fromEntries(ports.map((port) => [port, { type: typeOf(expected[port]) }])),
    game: {
      nodes: {
        start: 'event/on-start',
        node: [type, set],
        ...Object.fromEntries(ports.map((port) => [port, ['variable/set', { variable: port }]])),
      },
      wires: ports.flatMap((port) => [`start.started ${port}.do`, `node.${port} ${port}.value`]),
    },
  });
  expect(variables).toEqual(expected);
});
