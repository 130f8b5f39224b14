// The world's hash and snapshots.
import { expect, test } from 'vitest';
import { Table } from './table.ts';
import { World } from './world.ts';

function worldOf(...rows) {
  const world = new World();
  const table = world.addTable('things', new Table());
  const [numbers, data] = [table.column('number'), table.dataColumn('data', '')];
  for (const [number, value] of rows) {
    const row = table.add();
    numbers.data[row] = number;
    data.data[row] = value;
  }
  return { world, table, numbers };
}

test('worlds that differ in any live value have different hashes', () => {
  const cases = [
    [],
    [[0, '']],
    [[-0, '']],
    [[1, '']],
    [[0, '1']],
    [[0, 1]],
    [[0, [1]]],
    [[0, [[], 1]]],
    [[0, [[1]]]],
    [[0, { a: 1 }]],
  ];
  expect(new Set(cases.map((rows) => worldOf(...rows).world.hash())).size).toBe(cases.length);
});

test('the hash sees neither the bits of NaN nor the rows that are gone', () => {
  const { world, table, numbers } = worldOf([NaN, ''], [5, 'gone']);
  new Uint8Array(numbers.data.buffer)[0] = 77;
  table.truncate(1);
  expect(world.hash()).toBe(worldOf([NaN, '']).world.hash());
});

test('a snapshot can be restored twice, and into a world that has less room', () => {
  const { world } = worldOf(...Array.from({ length: 100 }, (_, n) => [n, `row ${n}`]));
  const [snapshot, other] = [world.snapshot(), worldOf()];
  for (let round = 0; round < 2; round++) {
    other.world.restore(snapshot);
    expect(other.world.hash()).toBe(world.hash());
    other.table.copyRow(0, 1);
    other.table.truncate(2);
  }
});

test('a snapshot shares with an earlier one just the columns that are the same in every bit that counts', () => {
  const { world, numbers } = worldOf([NaN, 'a'], [0, 'b']);
  const first = world.snapshot();
  expect(world.snapshot(first)[1].numbers[0]).toBe(first[1].numbers[0]);
  numbers.data[1] = -0;
  const second = world.snapshot(first);
  expect([...second[1].numbers[0]]).toEqual([NaN, -0]);
  expect(second[1].data[0]).toBe(first[1].data[0]);
});
