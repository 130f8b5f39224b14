import { expect, test } from 'vitest';
import { compile } from '../compile.ts';
import { differences } from '../diff/diff.ts';
import { EXAMPLES, filesOfExample } from '../testing/examples.ts';
import { filesFrom, problemsOf } from '../testing/sketch.ts';
import { filesOf, readProject } from './files.ts';
import { slugOf } from './paths.ts';
import { changesBetween } from './storage.ts';

const HERO = 'objects/hero.graph.json';
const text = (bytes) => new TextDecoder().decode(bytes);
/** Documents are written afresh only when they are new objects, as they are after an edit. */
const rewritten = (files) => filesOf(structuredClone(readProject(files)));

test('opening and saving changes no byte, however the files are laid out', () => {
  const files = filesFrom({ files: { [HERO]: '\ufeff{"nodes":{ },\r\n"wires":[]}', 'objects/bad.graph.json': '{' } });
  expect(filesOf(readProject(files))).toEqual(files);
});

test.each(EXAMPLES)('%s is stored as the editor writes it', (example) => {
  const files = filesOfExample(example);
  expect([...changesBetween(files, rewritten(files)).keys()]).toEqual([]);
});

function backwards(value) {
  if (Array.isArray(value)) return value.map(backwards);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, member]) => [key, backwards(member)]),
  );
}

test.each(EXAMPLES)('with a byte-order mark, CRLF and its keys backwards, %s is the same game', (example) => {
  const files = filesOfExample(example);
  const byHand = new Map(
    Array.from(files, ([path, bytes]) => {
      if (path.startsWith('assets/')) return [path, bytes];
      const own = path.endsWith('.json') ? JSON.stringify(backwards(JSON.parse(text(bytes))), null, '\t') : text(bytes);
      return [path, new TextEncoder().encode(`\ufeff${own.replaceAll('\n', '\r\n')}`)];
    }),
  );
  const [first, second] = [files, byHand].map(readProject);
  expect(JSON.stringify(compile(second).build.description)).toBe(JSON.stringify(compile(first).build.description));
  expect(differences(first, second)).toEqual([]);
  expect(
    [...changesBetween(files, rewritten(byHand)).keys()].filter((path) => !/^(scripts|replays)/.test(path)),
  ).toEqual([]);
});

test('a record is written the same whichever of its fields was set first, so later saves leave its line alone', () => {
  const project = structuredClone(readProject(filesFrom({ objects: { hero: {} } })));
  project.graphs.hero.nodes.a = { set: { b: 1, a: 2 }, disabled: true, at: [0, 0], type: 'math/add' };
  project.graphs.level.layers.a = { hidden: true, name: 'A' };
  const files = structuredClone(filesOf(project));
  expect([...changesBetween(files, rewritten(files)).keys()].filter((path) => /hero|level/.test(path))).toEqual([]);
});

test('a merge conflict in a script is named with its line', () => {
  const problems = problemsOf({
    game: { nodes: { a: ['script/script', { script: 'a' }] } },
    scripts: { a: 'const a = 1;\r\n<<<<<<< HEAD\r\nconst b = 1;\r\n=======\r\n>>>>>>> other\r\n' },
  });
  expect(problems[0].message).toContain('a.ts, line 2: a merge conflict begins here');
});

test('records are written sorted, one to a line with a blank between, and unknown fields are kept', () => {
  const nodes = { b: { type: 'new/node', later: 1 }, a: { type: 'math/add', at: [1, 2], set: { b: 1, a: 2 } } };
  expect(text(rewritten(filesFrom({ files: { [HERO]: { nodes, notes: 'kept' } } })).get(HERO))).toBe(`{
  "id": "hero",
  "name": "hero",
  "notes": "kept",
  "nodes": {
    "a": { "type": "math/add", "at": [1, 2], "set": { "a": 2, "b": 1 } },

    "b": { "type": "new/node", "at": [0, 0], "later": 1 }
  },
  "wires": []
}
`);
});

test.each([
  [HERO, '', 'it is empty'],
  [HERO, '{\n"nodes": {,}}', 'line 2, column 11 is not JSON'],
  [HERO, '{\n<<<<<<< HEAD\n', 'line 2 begins a merge conflict'],
  [HERO, '{"nodes": {"a": {"type": "x"},\n"a": {"type": "y"}}}', 'line 2 has "a" a second time'],
  [HERO, '{"nodes": {"__proto__": {"type": "x"}}}', 'reserved name'],
  [HERO, '{"nodes": {"a": {"type": 5}}}', 'at nodes › a › type, expected string'],
  [HERO, '{"id": "game"}', 'also that of game.graph.json'],
  [HERO, '['.repeat(100_000), 'nested over 64 deep'],
  [HERO, new Uint8Array([0xff, 0xfe, 0x7b, 0]), 'not UTF-8'],
  ['wirecade.json', '{"format": 99}', 'saved by a newer Wirecade'],
])('a damaged %s says why: %#', (path, content, words) => {
  expect(readProject(filesFrom({ files: { [path]: content } })).damaged[path].message).toContain(words);
});

test('any name gives a file name that stays in its folder, on any system', () => {
  expect(['../../etc', 'CON', '???', 'Héros 2: <b>'].map(slugOf)).toEqual(['etc', 'con-1', 'untitled', 'héros-2-b']);
});

test.each([
  ['nodes', 100_000],
  ['instances', 249_998],
])('a file with too many %s is refused at the first one over, before the rest is read', (key, most) => {
  const messageFor = (count) => {
    const cutShort = `{ "${key}": {${Array.from({ length: count }, (_, n) => `"n${n}": 0,`).join('')}`;
    return readProject(filesFrom({ files: { 'scenes/a.scene.json': cutShort } })).damaged['scenes/a.scene.json']
      .message;
  };
  expect([messageFor(most), messageFor(most + 1)]).toEqual([
    expect.stringContaining('is not JSON'),
    expect.stringContaining(`over ${most} ${key}`),
  ]);
});

test("unknown fields that have the names of a document's own are kept too", () => {
  const project = readProject(filesFrom({ objects: { hero: { kind: 'mine', file: 'notes.txt' } } }));
  const edited = { ...project, graphs: { ...project.graphs, hero: { ...project.graphs.hero, name: 'Hero' } } };
  expect(JSON.parse(text(filesOf(edited).get(HERO)))).toMatchObject({ name: 'Hero', kind: 'mine', file: 'notes.txt' });
});
