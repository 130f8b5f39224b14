import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { FAMILIES, library } from '../../nodes/library.ts';
import { referenceFiles } from '../../tools/reference-files.ts';
import { ROOT } from '../../tools/shell.js';
import { FAMILY_WORDS } from './families.ts';
import { PAGES } from './manual.ts';
import { addressOf } from './node-words.ts';
import { splitAddress } from './pages.ts';

const DOCS = join(ROOT, 'docs');

test('every family has its words in families.ts', () => {
  expect(Object.keys(FAMILY_WORDS)).toEqual(Object.keys(FAMILIES));
});

test('docs/nodes/ is what the definitions and the examples give', () => {
  const wanted = referenceFiles();
  const present = readdirSync(join(DOCS, 'nodes'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ parentPath, name }) => relative(DOCS, join(parentPath, name)).replaceAll(sep, '/'));
  // Git may check text out with either line ending.
  const read = (path) => readFileSync(join(DOCS, path), 'utf8').replaceAll('\r\n', '\n');
  const faults = [
    ...[...wanted.keys()].filter((path) => !present.includes(path)).map((path) => `${path} is missing`),
    ...present.filter((path) => !wanted.has(path)).map((path) => `${path} is left over`),
    ...present.filter((path) => wanted.has(path) && read(path) !== wanted.get(path)).map((path) => `${path} is stale`),
  ];
  expect(faults, 'The node reference is out of date. Run `npm run docs`').toEqual([]);
});

test('each node has a heading at its address', () => {
  const lost = [...library.values()].map(addressOf).filter((address) => {
    const [path, anchor] = splitAddress(address);
    return ![...PAGES.get(path).anchors.values()].includes(anchor);
  });
  expect(lost).toEqual([]);
});

test("an entry gives its ports' types, defaults, units and ranges", () => {
  const { speed } = library.get('movement/platformer').inputs;
  const rows = PAGES.get('nodes/movement.md').tokens.flatMap(({ rows = [] }) => rows);
  expect(rows.map((row) => row.slice(0, 5).map(({ text }) => text))).toContainEqual([
    'speed',
    'number',
    String(speed.default),
    'px/s',
    '0 or more',
  ]);
});
