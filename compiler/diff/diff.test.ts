import { expect, test } from 'vitest';
import { formula, placed, projectFrom, sheetWith } from '../testing/sketch.ts';
import { differences, lineOf } from './diff.ts';

const hero = (nodes, more) => ({ objects: { hero: { name: 'Hero', nodes, ...more } } });
const legs = (set) => hero({ a: ['movement/platformer', set] });
const level = (scene) => ({
  objects: { coin: { name: 'Coin', variables: { worth: 1 } } },
  scenes: { level: { name: 'Meadow', ...scene } },
});
const tiles = (...rows) => level({ layers: { a: { name: 'Ground', tiles: { size: 8, solid: true, rows } } } });
const loot = (rows) => ({ tables: { loot: { name: 'Loot', fields: { a: { name: 'price', type: 'number' } }, rows } } });
const PAIR = { a: 'event/on-start', b: 'sound/sound' };

test.each([
  ['Hero: Platformer speed 80 -> speed * 2', legs({ speed: 80 }), legs({ speed: formula('speed#abc * 2') })],
  [
    'Hero: Input action Move -> Press',
    hero({ a: ['input/action', { action: 'move' }] }),
    hero({ a: ['input/action', { action: 'press' }] }),
  ],
  ['Hero: wired On Start › started to Sound › play', hero(PAIR), hero(PAIR, { wires: ['a.started b.play'] })],
  ['Hero: removed Sound', hero(PAIR, { wires: ['a.started b.play'] }), hero({ a: PAIR.a })],
  ['Hero: disabled Sound; moved Sound', hero(PAIR), hero({ ...PAIR, b: { type: PAIR.b, at: [5, 5], disabled: true } })],
  ['Player: renamed from Hero; added variable lives', hero({}), hero({}, { name: 'Player', variables: { lives: 3 } })],
  [
    'Hero: future/node size 1 -> 2',
    hero({ a: ['future/node', { size: 1 }] }),
    hero({ a: ['future/node', { size: 2 }] }),
  ],
  ['Meadow: placed 2 × Coin', level({}), level({ instances: { a: placed('coin'), b: placed('coin') } })],
  [
    'Meadow: moved Coin (0, 0) -> (8, 0); Coin at (8, 0) worth 1 -> 5',
    level({ instances: { a: placed('coin') } }),
    level({ instances: { a: placed('coin', 8, 0, { set: { worth: 5 } }) } }),
  ],
  ['Meadow: painted 2 tiles on Ground; erased 1 tile on Ground', tiles('0 0'), tiles('1', '. 2')],
  [
    'Loot: row 0 price 5 -> 7; added 1 row',
    loot({ a: { set: { a: 5 } } }),
    loot({ a: { set: { a: 7 } }, b: { order: 1 } }),
  ],
  ['a.ts: changed line 2', { scripts: { a: 'a\nb\nc' } }, { scripts: { a: 'a\r\nB\r\nc' } }],
  ['a.ts: added lines 2 to 3', { scripts: { a: 'a\nc' } }, { scripts: { a: 'a\nb\nb\nc' } }],
  [
    'Assets: repainted sheet; sheet smooth off -> on',
    sheetWith(),
    { ...sheetWith({ smooth: true }), files: { 'assets/sheet.svg': '<svg/>' } },
  ],
  ['Assets: lost the file of sheet', sheetWith(), { ...sheetWith(), files: {} }],
  ['a.ts: added line 1; removed line 3', { scripts: { a: 'a\nb\nc' } }, { scripts: { a: 'top\na\nb' } }],
  [
    'Inputs: Jump keys "Space" -> "Z, Pad A"',
    ...[['Space'], ['KeyZ', 'PadA']].map((keys) => ({
      settings: { inputs: { a: { name: 'Jump', kind: 'button', keys } } },
    })),
  ],
  ['Variables: score value 0 -> 10', { variables: { score: 0 } }, { variables: { score: 10 } }],
  ['Settings: tick rate 60 -> 30; title "Test" -> "Best"', {}, { settings: { title: 'Best', tickRate: 30 } }],
  ['Objects: added Hero', { scenes: {} }, { ...hero({}), scenes: {} }],
  [
    'Files: objects/hero.graph.json cannot be read: it is empty',
    { ...hero({}), scenes: {} },
    { scenes: {}, files: { 'objects/hero.graph.json': '' } },
  ],
  [
    'Files: wirecade.json cannot be read: it is empty',
    { settings: { scripts: { k3f9x2: { file: 'scripts/a.ts' } } }, scripts: { a: '' } },
    { scripts: { a: '' }, files: { 'wirecade.json': '' } },
  ],
])('%s', (line, before, after) => {
  expect(differences(projectFrom(before), projectFrom(after)).map(lineOf)).toEqual([line]);
});
