import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { inOrder } from '../../compiler/project/records.ts';
import { placed, projectFrom } from '../../compiler/testing/sketch.ts';
import { cellsIn, pasteCells } from './paste-cells.ts';
import { removeField, retypeField } from './record-edits.ts';

const field = (name, type, order) => ({ name, type, order });
const fields = { a: field('name', 'text', 0), b: field('count', 'number', 1), c: field('foe', 'object', 2) };
const tables = { waves: { name: 'Waves', fields, rows: { first: { order: 0, set: { a: 'old', b: 1 } } } } };

test("a field's old values go from every record when its type changes, and the others stay", () => {
  const value = () => ({ a: 'kept', b: 5 });
  const wave = { type: 'record:waves', value: value(), exposed: true };
  const project = projectFrom({
    tables,
    variables: { all: { type: 'list:record:waves', value: [value()] } },
    scripts: { part: "export default defineNode({ kind: 'part', inputs: { w: record(tables.Waves) } });" },
    subgraphs: { inner: { inputs: { w: { type: 'record:waves', value: value() } } } },
    objects: {
      bat: { variables: { wave }, nodes: { s: ['script/script', { script: 'part' }] } },
      ace: { base: 'bat', set: { wave: value() } },
    },
    scenes: { level: { instances: { a: placed('ace', 0, 0, { set: { wave: value(), 's.w': value() } }) } } },
    game: {
      nodes: {
        set: ['variable/set', { variable: 'all', value: [value()] }],
        make: ['record/make', { table: 'waves', 'field:b': 2 }],
      },
    },
  });
  const { settings, graphs } = retypeField('waves', 'b', 'boolean')(project);
  const records = [
    settings.variables.all.value,
    graphs.bat.variables.wave.value,
    graphs.ace.set.wave,
    ...Object.values(graphs.level.instances.a.set),
    graphs.inner.inputs.w.value,
  ];
  expect([...records, graphs.game.nodes.set.set.value].flat()).toEqual(Array(7).fill({ a: 'kept' }));
  expect(graphs.game.nodes.make.set).toEqual({ table: 'waves' });
});

test('a wire from a removed field is named without its id', () => {
  const nodes = { row: ['record/row', { table: 'waves' }], sum: 'math/add' };
  const project = projectFrom({ tables, game: { nodes, wires: ['row.field:b sum.a'] } });
  expect(check(removeField('waves', 'b')(project)).problems).toMatchObject([
    { message: expect.stringContaining('a wire on a removed field.') },
  ]);
});

const paste = (text, row = 0, column = 0) =>
  inOrder(
    pasteCells('waves', row, column, cellsIn(text))(projectFrom({ tables, objects: { bat: {} } })).tables.waves.rows,
  ).map(([, { set }]) => set);

test('cells from a spreadsheet fill the grid, and add rows', () => {
  expect(paste('one\t2\tBat\r\n"two\r\n""lines"""\t0,5\t\r\nsay "hi"\t\t\r\n')).toEqual([
    { a: 'one', b: 2, c: 'bat' },
    { a: 'two\n"lines"', b: 0.5 },
    { a: 'say "hi"' },
  ]);
  expect(paste('7\n8', 0, 1)).toEqual([{ a: 'old', b: 7 }, { b: 8 }]);
});

test.each([
  ['a\t1\nb\tmany', 'In line 2 of what you pasted, count is "many", but needs a number.'],
  ['a\t1,000', 'count is "1,000"'],
  ['a\t1\tdragon', 'foe is "dragon", but needs an object.'],
  ['a\t1\tbat\tmore', 'needs 4 columns'],
])('%j is refused whole', (text, message) => {
  expect(() => paste(text)).toThrow(message);
});
