import { expect, test } from 'vitest';
import { readProject } from '../project/files.ts';
import { filesFrom, graphOf, problemsOf } from '../testing/sketch.ts';
import { merge } from './merge.ts';

const HERO = 'objects/hero.graph.json';

function merged(...sketches) {
  const sides = sketches.map(filesFrom);
  const { files, clashes } = merge(...sides);
  for (const { path, keptAs } of clashes) expect(files.get(keptAs)).toEqual(sides[2].get(path));
  return { ...readProject(files), kept: clashes.map(({ keptAs }) => keptAs) };
}

const hero = (nodes, wires) => ({ objects: { hero: { nodes, wires } } });
const add = (set) => ['math/add', set];

test('changes to different settings, nodes and wires of one graph are all kept', () => {
  const { graphs, kept } = merged(
    hero({ a: add({ a: 1 }), b: add(), c: add() }, ['a.result b.a']),
    hero({ a: add(), b: add(), c: add(), d: add() }, ['a.result b.a', 'b.result d.a']),
    hero({ a: add({ a: 1, b: 2 }), b: add() }, ['a.result b.b']),
  );
  expect([kept, Object.keys(graphs.hero.nodes), graphs.hero.nodes.a.set]).toEqual([[], ['a', 'b', 'd'], { b: 2 }]);
  expect(graphs.hero.wires.map(({ to }) => to)).toEqual(['b.b', 'd.a']);
});

test.each([
  ['set one value', { a: add({ a: 2 }) }, { a: add({ a: 3, b: 4 }) }, { a: 2, b: 4 }],
  ['edited here what was removed there', { a: add({ a: 2 }) }, {}, { a: 2 }],
  ['removed here what was edited there', {}, { a: add({ a: 3 }) }, undefined],
])('where both %s, mine stands and their whole file is kept', (_, mine, theirs, set) => {
  const { graphs, kept } = merged(hero({ a: add({ a: 1 }) }), hero(mine), hero(theirs));
  expect([graphs.hero.nodes.a?.set, kept]).toEqual([set, [`conflicts/${HERO}`]]);
});

test('tiles join cell by cell, unless the layer has been moved', () => {
  const level = (rows, more) => ({
    scenes: { level: { layers: { a: { name: 'A', tiles: { size: 8, solid: true, rows, ...more } } } } },
  });
  const { graphs, kept } = merged(level(['0 0 0']), level(['1 0 0', '2']), level(['0 0 . 3h']));
  expect([graphs.level.layers.a.tiles.rows, kept]).toEqual([['1 0 . 3h', '2'], []]);
  expect(merged(level(['0 0']), level(['1 0']), level(['. 0 0'], { offset: [-8, 0] })).kept).toHaveLength(1);
});

test('an edit follows a file that the other side renamed', () => {
  const at = (path, a) => ({ files: { [path]: graphOf({ id: 'h', nodes: { a: add({ a }) } }) } });
  const [base, edited, renamed] = [at(HERO, 1), at(HERO, 2), at('objects/player.graph.json', 1)];
  for (const { graphs, damaged, kept } of [merged(base, edited, renamed), merged(base, renamed, edited)])
    expect([graphs.h.file, graphs.h.nodes.a.set, damaged, kept]).toEqual([
      'objects/player.graph.json',
      { a: 2 },
      {},
      [],
    ]);
});

test('a damaged file never takes the place of unsaved edits, and an earlier clash is not written over', () => {
  const earlier = { [`conflicts/${HERO}`]: 'earlier' };
  const { graphs, kept } = merged(
    { ...hero({}), files: earlier },
    { ...hero({ a: add() }), files: earlier },
    { ...hero({}), files: { ...earlier, [HERO]: '<<<<<<< HEAD' } },
  );
  expect([Object.keys(graphs.hero.nodes), kept]).toEqual([['a'], [`conflicts/2/${HERO}`]]);
  expect(problemsOf({ files: earlier })).toMatchObject([{ severity: 'warning', code: 'conflict' }]);
});

test.each([
  ['two wires into one value', hero({ a: add(), b: add(), c: add() }, ['b.result c.a'])],
  ['a wire to a node that was removed', hero({ a: add(), b: add() })],
])('%s is a clash', (_, theirs) => {
  const nodes = { a: add(), b: add(), c: add() };
  const { graphs, kept } = merged(hero(nodes), hero(nodes, ['a.result c.a']), theirs);
  expect([Object.keys(graphs.hero.nodes).length, graphs.hero.wires.length, kept.length]).toEqual([3, 1, 1]);
});

test('two new objects, scripts or images with one name are both kept', () => {
  const side = (id) => ({
    settings: {
      scripts: { [id]: { file: 'scripts/a.ts' } },
      assets: { [id]: { name: 'a', kind: 'image', file: 'assets/a.png' } },
    },
    files: { [HERO]: { id }, 'scripts/a.ts': id, 'assets/a.png': id },
  });
  const { graphs, settings, texts, binaries, kept } = merged({}, side('mine'), side('theirs'));
  expect([kept, graphs.mine.file, graphs.theirs.file]).toEqual([[], 'objects/hero-2.graph.json', HERO]);
  for (const id of ['mine', 'theirs'])
    expect([texts[settings.scripts[id].file].text, Buffer.from(binaries[settings.assets[id].file]).toString()]).toEqual(
      [id, id],
    );
});

test('a file that was edited here and removed there stays, and is told of', () => {
  const { files, clashes } = merge(...[{ a: 'old' }, { a: 'mine' }, {}].map((scripts) => filesFrom({ scripts })));
  expect([files.has('scripts/a.ts'), clashes]).toEqual([true, [{ path: 'scripts/a.ts' }]]);
});
