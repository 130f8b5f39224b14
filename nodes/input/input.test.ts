import { expect, test } from 'vitest';
import { placed, PRESS, say, start } from '../../compiler/testing/sketch.ts';

function pressing(set) {
  const nodes = {
    key: ['input/action', { action: 'press', ...set }],
    down: ['flow/log', { text: 'down' }],
    up: ['flow/log', { text: 'up' }],
  };
  const game = start({ game: { nodes, wires: ['key.pressed down.do', 'key.released up.do'] } });
  return game
    .step(2)
    .step(5, { press: true })
    .step(3)
    .messages.map(({ tick, text }) => `${tick} ${text}`);
}

test('a held input is pressed once and released once', () => {
  expect(pressing()).toEqual(['3 down', '8 up']);
});

test('a disabled Input fires nothing', () => {
  expect(pressing({ enabled: false })).toEqual([]);
});

test('a diagonal direction is no longer than a straight one', () => {
  const nodes = { key: ['input/action', { action: 'move' }], set: ['variable/set', { variable: 'way' }] };
  const game = start({
    variables: { way: [0, 0] },
    game: { nodes, wires: ['key.pressed set.do', 'key.direction set.value'] },
  });
  game.game.step({ actions: [1, -1] });
  expect(game.variables.way).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) });
});

test('ticks held counts up, and on release says for how long', () => {
  const nodes = { key: PRESS, log: say() };
  const game = start({ game: { nodes, wires: ['key.whileHeld log.do, key.released log.do, key.ticksHeld log.text'] } });
  expect(game.step(3, { press: true }).step(2).lines).toEqual(['1', '2', '3', '3']);
});

test("each instance reads its own player's controls, and hands that player to what it spawns", () => {
  const hero = {
    nodes: { key: PRESS, spawn: ['instance/spawn', { object: 'shot' }] },
    wires: ['key.pressed spawn.do'],
  };
  const instances = Object.fromEntries(
    [1, 2, 3, 4].map((player) => [`p${player}`, placed('hero', player, 0, { player })]),
  );
  const game = {
    nodes: { key: PRESS, any: say('any'), two: ['input/action', { action: 'press', player: '2' }], log: say('two') },
    wires: ['key.pressed any.do, two.pressed log.do'],
  };
  const run = start({ settings: { players: 4 }, objects: { hero, shot: {} }, scenes: { level: { instances } }, game });
  run.game.step({ actions: [1, 2, 3, 4].flatMap((player) => [0, 0, Number(player > 2), 0]) });
  expect([run.all('shot', 'position.x'), run.all('shot', 'player'), run.step().lines]).toEqual([
    [3, 4],
    [3, 4],
    ['any'],
  ]);
});

test('the game can work an input itself', () => {
  const nodes = {
    start: 'event/on-start',
    bot: ['input/press', { action: 'press', seconds: 0.05 }],
    key: PRESS,
    down: say('down'),
    up: say('up'),
  };
  expect(
    start({ game: { nodes, wires: ['start.started bot.do, key.pressed down.do, key.released up.do'] } }).step(9).told,
  ).toEqual(['1 down', '4 up']);
});

function rebinding(control) {
  const nodes = {
    key: PRESS,
    bind: ['input/rebind', { action: 'move', timeout: 0.1 }],
    ok: say('bound'),
    no: say('cancelled'),
  };
  const run = start({
    objects: { menu: { nodes, wires: ['key.pressed bind.listen, bind.bound ok.do, bind.cancelled no.do'] } },
  }).tap();
  expect(run.game.input.listening.data[0]).toBe(1);
  run.game.step({ actions: [], control });
  run.step(10);
  const controls = [0, 1].map((way) => run.game.input.bindings.controlsOf(0, way, 1).join(' '));
  return [
    ...run.lines,
    ...controls,
    run.read('menu', 'bind.outputs.label'),
    run.messages.filter(({ kind }) => kind === 'remember').length,
  ];
}

test.each([
  ['KeyQ', ['bound', 'KeyQ', 'ArrowRight', 'Q', 1]],
  ['PadX', ['bound', 'PadX ArrowLeft', 'ArrowRight', '← / Pad X', 1]],
  ['ArrowRight', ['bound', 'ArrowRight', 'ArrowLeft', '→', 1]],
  ['Escape', ['cancelled', 'ArrowLeft', 'ArrowRight', '←', 0]],
  [undefined, ['cancelled', 'ArrowLeft', 'ArrowRight', '←', 0]],
])('Rebind, given %s, ends as %j', (control, expected) => {
  expect(rebinding(control)).toEqual(expected);
});

test.each([
  ['KeyP', false, ['KeyP', 'Space KeyZ', 'KeyZ Enter']],
  ['KeyP', true, ['KeyP', 'KeyP', 'KeyZ Enter']],
  ['Enter', false, ['Enter', 'KeyP', 'KeyZ Enter']],
])(
  'binding %s (shared: %s) takes it from other inputs, but not from one that had a key in common',
  (control, shares, expected) => {
    const button = (name, ...keys) => ({ name, kind: 'button', keys });
    const inputs = {
      a: button('Fire', 'Space', 'KeyZ'),
      b: button('Pause', 'KeyP'),
      c: button('Choose', 'KeyZ', 'Enter'),
    };
    const nodes = { begin: 'event/on-start', bind: ['input/rebind', { action: 'a', shares }] };
    const { game } = start({ settings: { inputs }, game: { nodes, wires: ['begin.started bind.listen'] } });
    game.step({ actions: [], control });
    expect([0, 1, 2].map((action) => game.input.bindings.controlsOf(action, 0, 1).join(' '))).toEqual(expected);
  },
);
