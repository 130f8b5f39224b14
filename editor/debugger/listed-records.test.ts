import { expect, test } from 'vitest';
import { showValue } from '../../runtime/debug/inspection.ts';
import { listedRecords } from './listed-records.ts';

const listed = (cards) => listedRecords(showValue({ description: { records: {} } }, 'list:record:cards', cards));

test('a list of records is counted and has a row for each, whatever its texts hold', () => {
  expect(
    listed([
      { name: 'a"; b', value: 1 },
      { name: '', value: 2 },
    ]),
  ).toEqual({ count: '2 items', rows: ['"a\\"; b", 1', '"", 2'] });
  expect([0, 1, 52].map((length) => listed(Array(length).fill({ value: 1 })).count)).toEqual([
    '0 items',
    '1 item',
    'over 20 items',
  ]);
});
