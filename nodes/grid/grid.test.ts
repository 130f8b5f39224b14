import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, steered } from '../../compiler/testing/level.ts';
import { PRESS, placed, say, start } from '../../compiler/testing/sketch.ts';
import { migrate } from '../../runtime/saves/migrate.ts';
import { formatSave, parseSave } from '../../runtime/saves/save.ts';

const WAYS = { R: { x: 1 }, L: { x: -1 }, U: { y: -1 }, D: { y: 1 }, z: { press: true } };
const CRATE = { nodes: { push: 'grid/pushable' } };
const hero = (set, also) =>
  steered('grid/mover', set, {
    nodes: {
      note: ['grid/remember-step', { also }],
      undo: 'grid/undo',
      count: ['variable/add', { variable: 'game.moves' }],
    },
    wires: ['legs.stepped note.do, note.then count.do, press.pressed undo.do'],
    logs: 'legs.bumped legs.pushed undo.nothing',
  });
const puzzle = (map, objects) =>
  play(map, { hero: hero(), crate: CRATE, ...objects }, { variables: { moves: 0, keys: 0 } });

function tap(game, moves, gap = 12) {
  for (const move of moves) game.step(1, WAYS[move]).step(gap);
  return game;
}

const cellsOf = (game, object) =>
  Array.from({ length: game.count(object) }, (_, row) =>
    game
      .at(object, row)
      .map((place) => (place - 8) / 16)
      .join(),
  ).sort((a, b) => a.localeCompare(b));

test('a tap is one step, holding repeats, and a wall is bumped once', () => {
  const game = puzzle(['h     #']);
  expect(cellsOf(game.step(8, WAYS.R).step(20), 'hero')).toEqual(['1,0']);
  expect([cellsOf(game.step(200, WAYS.R), 'hero'), game.lines]).toEqual([['5,0'], ['bumped']]);
});

test('a tap during a step is taken when that ends', () => {
  expect(cellsOf(tap(puzzle(['h']), 'RD', 2).step(30), 'hero')).toEqual(['1,1']);
});

test('it pushes as many as its strength, and none into a wall', () => {
  const after = (map, strength) => cellsOf(tap(puzzle(map, { hero: hero({ strength }) }), 'RRR'), 'crate');
  expect([after(['hc #'], 1), after(['hcc '], 1), after(['hcc #'], 2)]).toEqual([
    ['2,0'],
    ['1,0', '2,0'],
    ['2,0', '3,0'],
  ]);
});

test('a Pushable that slides goes on until it is stopped', () => {
  expect(
    cellsOf(
      tap(puzzle(['hc   #'], { crate: { nodes: { push: ['grid/pushable', { slides: true }] } } }), 'R', 60),
      'crate',
    ),
  ).toEqual(['4,0']);
});

test('two that make for one cell do not both get it', () => {
  const mirrored = { nodes: { legs: ['grid/mover', { move: [-1, 0] }] } };
  const game = puzzle(['h   m'], { mirrored }).step(90, WAYS.R);
  expect(Number.parseInt(cellsOf(game, 'mirrored')[0]) - Number.parseInt(cellsOf(game, 'hero')[0])).toBe(1);
});

test('any moves and undos agree with the rules played on paper', () => {
  const MAP = ['######', '#    #', '# hc #', '# cc #', '#    #', '######'];
  const shifted = (cell, { x = 0, y = 0 }) => [Number(cell[0]) + x, Number(cell[2]) + y].join();
  const isWall = (cell) => MAP[cell[2]][cell[0]] === '#';
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(WAYS)), { maxLength: 30, size: 'max' }), (moves) => {
      const game = puzzle(MAP);
      const history = [{ hero: '2,2', crates: ['2,3', '3,2', '3,3'] }];
      for (const move of moves) {
        const now = history.at(-1);
        const [next, beyond] = [shifted(now.hero, WAYS[move]), shifted(shifted(now.hero, WAYS[move]), WAYS[move])];
        const isStuck = isWall(next) || (now.crates.includes(next) && (isWall(beyond) || now.crates.includes(beyond)));
        if (move === 'z') history.splice(Math.max(1, history.length - 1));
        else if (!isStuck)
          history.push({ hero: next, crates: now.crates.map((cell) => (cell === next ? beyond : cell)).sort() });
        tap(game, move);
        expect({ hero: cellsOf(game, 'hero')[0], crates: cellsOf(game, 'crate'), moves: game.variables.moves }).toEqual(
          { ...history.at(-1), moves: history.length - 1 },
        );
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('an undo in the middle of a step takes that step back', () => {
  const game = tap(puzzle(['hc']), 'Rz', 3).step(20);
  expect([cellsOf(game, 'hero'), cellsOf(game, 'crate')]).toEqual([['0,0'], ['1,0']]);
});

test('Undo brings back what was collected, and the tiles that were set', () => {
  const key = {
    nodes: { take: ['play/collectible', { addsTo: 'game.keys' }], open: ['tile/set', { at: [56, 8] }] },
    wires: ['take.collected open.do'],
  };
  const game = tap(puzzle(['h k#'], { hero: hero({}, 'key'), key }), 'RRR');
  const facts = () => [
    cellsOf(game, 'hero'),
    cellsOf(game, 'key'),
    game.variables.keys,
    game.game.tiles.maps[0].tileAt(3, 0),
  ];
  expect(facts()).toEqual([['3,0'], [], 1, -1]);
  expect(tap(game, 'zzzz') && facts()).toEqual([['0,0'], ['2,0'], 0, 0]);
  expect(game.lines).toEqual(['nothing']);
  expect(tap(game, 'RRR') && facts()).toEqual([['3,0'], [], 1, -1]);
});

test('Undo takes back what a Collectible added as the step began', () => {
  const coin = { nodes: { take: ['play/collectible', { addsTo: 'game.keys' }] } };
  const game = puzzle(['hk '], { hero: hero({}, 'key'), key: coin });
  expect(tap(game, 'R').variables).toEqual({ moves: 1, keys: 1 });
  expect([tap(game, 'zRzRz').variables, game.count('key')]).toEqual([{ moves: 0, keys: 0 }, 1]);
});

test('one that is put elsewhere in the middle of a step stays there', () => {
  const nodes = { touch: ['physics/on-touch', { with: 'pad' }], put: ['instance/set-position', { value: [88, 8] }] };
  const traveller = steered('grid/mover', {}, { nodes, wires: ['touch.began put.do'] });
  expect(tap(play(['tp#    '], { traveller, pad: {} }), 'R').at('traveller')).toEqual([88, 8]);
});

test('an undo brings nothing back with a setting of its own that an edit has since taken away', () => {
  const sketchWith = (set) => ({
    objects: {
      crate: {
        nodes: {
          sprite: 'look/sprite',
          start: 'event/on-start',
          note: ['grid/remember-step', { also: 'crate' }],
          end: 'instance/destroy',
        },
        wires: ['start.started note.do, note.then end.do'],
      },
    },
    game: {
      nodes: { key: PRESS, undo: 'grid/undo', log: say('{crate.Sprite.opacity}') },
      wires: ['key.pressed undo.do, undo.then log.do'],
    },
    scenes: { level: { instances: { one: placed('crate', 0, 0, { set }) } } },
  });
  const [before, edited] = [start(sketchWith({ 'sprite.opacity': 0.25 })).step(), start(sketchWith())];
  migrate(edited.game, parseSave(formatSave(before.game, true)), true);
  expect([before.tap().lines, edited.tap().lines]).toEqual([['0.25'], ['1']]);
});
