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

const DEARER = `export default defineNode({
  kind: 'value',
  inputs: { all: list(record(tables.units)), least: record(tables.units) },
  outputs: { dearest: record(tables.units) },
  compute({ inputs, outputs }) {
    const best = inputs.all.reduce((a, b) => (b[fields.units.cost] > a[fields.units.cost] ? b : a), inputs.least);
    best[fields.units.cost] += 1;
    outputs.dearest = best;
  },
});`;

function dearerSketch(script, set) {
  const nodes = {
    table: of('table'),
    script: ['script/script', { script: 'dearer', ...set }],
    split: of('split'),
    set: ['variable/set', { variable: 'best' }],
    row: of('row', { index: 1 }),
    log: say(),
  };
  const wires = [
    'table.rows script.all, script.dearest set.value, script.dearest split.record',
    'start.started set.do, set.then log.do, row.field:cost log.text',
  ];
  return sketchOf(nodes, wires, { scripts: { dearer: script }, variables: { best: { type: 'record:units' } } });
}

test.each([
  [{ cost: 0 }, { name: 'cow', cost: 8, at: [3, 4], unit: 'cow' }],
  [
    { name: 'eel', cost: 9, unit: 'bat' },
    { name: 'eel', cost: 10, at: [0, 0], unit: 'bat' },
  ],
])('a script takes and gives records, and changes only its own copy of %j or of a row', (least, best) => {
  const game = start(dearerSketch(DEARER, { least }));
  expect([game.variables.best, game.lines]).toEqual([best, ['7']]);
});

test.each([
  ['record(tables.gone)', 'line 3: tables has no gone. Try units.'],
  ['record(messages.units)', 'line 3: messages has no units.'],
  ['record("units")', 'line 3: write the port "least" like this: record(tables.Waves).'],
  ['number(tables.units)', 'line 3: write the port "least" like this: number('],
])("a script's port %s is refused", (port, why) => {
  const problems = problemsOf(dearerSketch(DEARER.replace('least: record(tables.units)', `least: ${port}`)));
  expect(problems.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual([
    expect.stringContaining(why),
  ]);
});
