import { expect, test } from 'vitest';
import { problemsOf, start } from '../compiler/testing/sketch.ts';
import { FAMILIES, familyOf, library } from './library.ts';

test('each node is in the folder of its family, under an id and a title of its own', () => {
  const all = Object.entries(FAMILIES).flatMap(([family, nodes]) => Object.values(nodes).map((node) => [family, node]));
  expect(all.filter(([family, { id }]) => familyOf(id) !== family)).toEqual([]);
  expect(library.size).toBe(all.length);
  expect(new Set(all.map(([, { title }]) => title)).size).toBe(all.length);
});

test.each([...library.keys()])('%s can be dropped into a graph without stopping the game', async (type) => {
  await library.get('rigid/body').prepare();
  const graph = { nodes: { node: type } };
  const { graphs = [] } = library.get(type);
  const inSubgraph = {
    subgraphs: { inner: graph },
    game: { nodes: { use: ['graph/subgraph', { subgraph: 'inner' }] } },
  };
  const homes = { game: { game: graph }, subgraph: inSubgraph, effect: { effects: { look: graph } } };
  const sketch = homes[Object.keys(homes).find((kind) => graphs.includes(kind))] ?? { objects: { thing: graph } };
  expect(problemsOf(sketch).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(start(sketch).step(3).lines).toEqual([]);
});

test('an expression names only its own arguments, and the functions of Math that are exact everywhere', () => {
  const written = [...library.values()].flatMap(({ id, args = [], compute, update, test: condition }) =>
    [compute, update, condition]
      .flatMap((one) => (typeof one === 'object' ? Object.values(one).flat() : one))
      .filter((one) => typeof one === 'string')
      .map((text) => [id, text.replace(/\$(\w+)(\.[xy])?/g, (whole, name) => (args.includes(name) ? '' : whole))]),
  );
  expect(written.length).toBeGreaterThan(30);
  const exact = /Math\.(abs|ceil|floor|max|min|round|sign|sqrt|trunc)\b/g;
  expect(written.filter(([, text]) => /[a-z$_]|\*\*/i.test(text.replace(exact, '')))).toEqual([]);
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
  ['math/ceiling', { value: 2.1 }, { result: 3 }],
  ['math/remap', { value: 3, fromMin: 2, fromMax: 6, toMin: 10, toMax: 50 }, { result: 20 }],
  ['math/snap', { type: 'vector', value: [-7, 25] }, { result: { x: 0, y: 32 } }],
  ['logic/equal', { type: 'vector', a: [1, 2], b: [1, 2] }, { result: true }],
  ['logic/equal', { type: 'list:number', a: [1, 2], b: [1, 3] }, { result: false }],
  ['vector/between', { from: [1, 1], to: [1, 6] }, { distance: 5, direction: { x: 0, y: 1 }, angle: 90 }],
  ['vector/from-angle', { angle: 0, length: 3 }, { result: { x: 3, y: 0 } }],
  ['vector/rotate', { vector: [2, 1], by: 90 }, { result: { x: expect.closeTo(-1), y: 2 } }],
  ['vector/dot', { a: [1, 2], b: [3, 4] }, { dot: 11, cross: -2 }],
  ['vector/mix', { a: [0, 10], b: [4, 30], amount: 0.25 }, { result: { x: 1, y: 15 } }],
  ['vector/limit', { vector: [6, 8], length: 5 }, { result: { x: 3, y: 4 } }],
  ['vector/clamp', { vector: [-5, 300] }, { result: { x: 0, y: 270 } }],
  ['vector/to-cell', { point: [-1, 33] }, { cell: { x: -1, y: 2 } }],
  ['vector/from-cell', { cell: [2, 0], size: 10 }, { point: { x: 25, y: 5 } }],
  ['text/format-number', { value: -3.14159, decimals: 2, digits: 3 }, { result: '-003.14' }],
  ['text/format-number', { value: -0.2 }, { result: '0' }],
  ['text/format-time', { seconds: 125.9 }, { result: '2:05' }],
  ['text/to-number', { text: ' 4.5 ' }, { result: 4.5, valid: true }],
  ['text/to-number', { text: 'four' }, { result: 0, valid: false }],
  ['text/length', { text: 'a😀' }, { length: 2 }],
  ['text/part', { text: 'a😀bc', from: 1, length: 2 }, { result: '😀b' }],
  ['text/find', { text: '😀ab', find: 'b' }, { found: true, at: 2 }],
  ['text/replace', { text: 'a-b-c', find: '-', with: '$&' }, { result: 'a$&b$&c' }],
  ['text/case', { text: 'Éa' }, { result: 'ÉA' }],
  ['text/split', { text: 'a, b' }, { pieces: ['a', 'b'] }],
  ['text/join-list', { list: ['a', 'b'] }, { result: 'a, b' }],
  [
    'list/append',
    { type: 'vector', list: [[1, 2]], item: [3, 4] },
    {
      result: [
        { x: 1, y: 2 },
        { x: 3, y: 4 },
      ],
    },
  ],
  ['list/insert', { list: [1, 2], index: 1, item: 9 }, { result: [1, 9, 2] }],
  ['list/replace', { list: [1, 2], index: -1, item: 9 }, { result: [1, 9] }],
  ['list/replace', { list: [1, 2], index: 2, item: 9 }, { result: [1, 2] }],
  ['list/remove-at', { list: [1, 2] }, { result: [2] }],
  ['list/without', { list: [1, 2, 1], item: 1 }, { result: [2] }],
  ['list/part', { list: [1, 2, 3], from: 1, length: 5 }, { result: [2, 3] }],
  ['list/combine', { a: [1], b: [2] }, { result: [1, 2] }],
  ['list/reverse', { list: [1, 2] }, { result: [2, 1] }],
  ['list/sort', { list: [2, 10, 1], highestFirst: true }, { result: [10, 2, 1] }],
  ['list/range', { from: 5, count: 3, step: 2 }, { result: [5, 7, 9] }],
  ['list/item', { type: 'vector', list: [[1, 2]] }, { item: { x: 1, y: 2 } }],
  ['list/item', { type: 'text', list: ['a'], index: 3 }, { item: '' }],
  [
    'list/find',
    {
      type: 'vector',
      list: [
        [1, 2],
        [3, 4],
      ],
      item: [3, 4],
    },
    { found: true, index: 1 },
  ],
  ['list/totals', { list: [3, -1, 5] }, { sum: 7, lowest: -1, highest: 5 }],
  ['input/control-name', { action: 'move', way: 'right' }, { key: '→', pad: '' }],
  ['state/level', {}, { name: 'level', number: 0, count: 0 }],
];

test.each(VALUES)('%s of %j gives %j', (type, set, expected) => {
  const typeOf = (value) =>
    Array.isArray(value)
      ? `list:${typeOf(value[0])}`
      : ({ object: 'vector', string: 'text' }[typeof value] ?? typeof value);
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
