import { expect, test } from 'vitest';
import { after, problemsOf, say, start } from '../../compiler/testing/sketch.ts';

const fields = {
  name: { name: 'name', type: 'text', order: 0 },
  cost: { name: 'cost', type: 'number', value: 7, order: 1 },
  at: { name: 'at', type: 'vector', order: 2 },
  unit: { name: 'unit', type: 'object', order: 3 },
};
const rows = {
  z: { order: 0, set: { name: 'bat', cost: 2, at: [1, 2], unit: 'bat' } },
  a: { order: 1, set: { name: 'cow', at: [3, 4], unit: 'cow' } },
};
const of = (type, more) => [`record/${type}`, { table: 'units', ...more }];
const sketchOf = (nodes, wires, more) => ({
  tables: { units: { fields, rows } },
  objects: { bat: {}, cow: {} },
  scenes: { level: {} },
  game: { nodes: { start: 'event/on-start', ...nodes }, wires },
  ...more,
});

test('the rows of a table come in their order, and their fields can be objects to spawn, across waits', () => {
  const nodes = {
    table: of('table'),
    each: ['flow/for-each', { type: 'record:units' }],
    split: of('split'),
    wait: after(1),
    spawn: 'instance/spawn',
    log: say(),
  };
  const wires = [
    'start.started each.do, table.rows each.list, each.item split.record, each.each wait.do, wait.done spawn.do',
    'split.field:unit spawn.object, split.field:at spawn.at, spawn.then log.do, split.field:cost log.text',
  ];
  const game = start(sketchOf(nodes, wires)).step(3);
  expect([game.told, game.read('bat', 'position.y'), game.read('cow', 'position.y')]).toEqual([['1 2', '2 7'], 2, 4]);
});

test.each([
  [of('row', { index: -1 }), 'cow'],
  [of('row', { index: 2 }), ''],
  [of('find-row', { key: 'bat' }), 'bat'],
  [of('find-row', { key: 'eel' }), ''],
])('%j gives the name "%s"', (node, name) => {
  expect(start(sketchOf({ node, log: say() }, ['start.started log.do, node.field:name log.text'])).lines).toEqual([
    name,
  ]);
});

test('a record is made, changed in the given fields alone, and kept in a variable', () => {
  const nodes = {
    make: of('make', { 'field:name': 'eel', 'field:cost': 1, 'field:unit': 'cow' }),
    change: of('change', { 'field:cost': 7 }),
    set: ['variable/set', { variable: 'best' }],
  };
  const wires = ['start.started set.do, make.record change.record, change.record set.value'];
  const { variables } = start(sketchOf(nodes, wires, { variables: { best: { type: 'record:units' } } }));
  expect(variables.best).toEqual({ name: 'eel', cost: 7, at: [0, 0], unit: 'cow' });
});

test('a bad cell is named by its table, row and column', () => {
  const tables = { units: { fields, rows: { ...rows, b: { order: 2, set: { cost: 'dear', unit: 'eel' } } } } };
  expect(problemsOf(sketchOf({}, [], { tables })).map(({ file, message }) => `${file} ${message}`)).toEqual([
    'tables/units.table.json units, row 2: cost is "dear", but needs a number.',
    'tables/units.table.json units, row 2: unit names an object that is not in the project. Pick another.',
  ]);
});

test("one table's record does not fit another's, and a lost table is named", () => {
  const tables = { units: { fields, rows }, other: { fields } };
  const nodes = { row: of('row'), split: ['record/split', { table: 'other' }] };
  expect(problemsOf(sketchOf(nodes, ['row.record split.record'], { tables }))).toMatchObject([{ code: 'wrong-type' }]);
  expect(problemsOf({ variables: { best: { type: 'list:record:gone' } } })).toMatchObject([
    { code: 'missing-reference' },
  ]);
});
