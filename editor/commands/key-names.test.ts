import { expect, test } from 'vitest';
import { keysOf } from './key-names.ts';

test.each([
  ['Cmd is Ctrl', { key: 'z', metaKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  ['a second shortcut is the first', { key: 'y', ctrlKey: true }, 'Ctrl+Shift+Z'],
  ['a letter that is not Latin goes by its place', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'Ctrl+Z'],
  ['a picked suggestion is no key', {}, ''],
])('%s', (_, event, keys) => {
  expect(keysOf(event)).toBe(keys);
});
