import { expect, test } from 'vitest';
import { after, PRESS, placed, say, start } from '../../compiler/testing/sketch.ts';

const state = (name, more) => ['state/state', { name, ...more }];
const holding = (...objects) => ({
  instances: Object.fromEntries(objects.map((object, n) => [`i${n}`, placed(object, n * 100)])),
});

/** The button pushes Paused over Playing, and pops it again. */
function pausable({ nodes = {}, wires = [], level = {}, menu = {}, ...rest }) {
  return start({
    game: {
      nodes: {
        playing: state('Playing', { scene: 'level', first: true, hud: rest.scenes?.hud && 'hud' }),
        paused: state('Paused', { scene: 'menu' }),
        ...{
          pause: ['input/action', { action: 'press', states: ['playing'] }],
          push: ['state/push', { state: 'paused' }],
        },
        ...{ resume: ['input/action', { action: 'press', states: ['paused'] }], pop: 'state/pop' },
        ...nodes,
      },
      wires: ['pause.pressed push.do, resume.pressed pop.do', ...wires],
    },
    ...rest,
    scenes: { level, menu, ...rest.scenes },
  });
}

const SLIDER = {
  nodes: {
    start: 'event/on-start',
    slide: ['time/tween', { to: [0, 600], relative: true, seconds: 10, easing: 'linear' }],
  },
  wires: ['start.started slide.do'],
};

test('in a pause the menu tween moves and the game tween does not, though both are of one object', () => {
  const game = pausable({ objects: { slider: SLIDER }, level: holding('slider'), menu: holding('slider') })
    .step(9)
    .tap();
  expect(game.report).toMatchObject({ state: 'Paused', scene: 'level', objects: { slider: 2 } });
  const heights = () => game.all('slider', 'position.y').map(Math.round);
  expect(heights()).toEqual([10, 0]);
  expect(game.step(20) && heights()).toEqual([10, 20]);
  expect(game.tap().step(4) && heights()).toEqual([15]);
});

test('a pause stops bodies, ticks, timers and states, and the game goes on as if there had been none', () => {
  const mover = {
    variables: { ticks: 0, fired: 0 },
    nodes: {
      ...{
        start: 'event/on-start',
        push: ['instance/set-velocity', { value: [60, 0] }],
        body: ['physics/body', { gravity: 90 }],
      },
      ...{ tick: 'event/on-tick', count: ['variable/add', { variable: 'ticks' }], calm: state('Calm') },
      ...{ every: ['time/every', { seconds: 0.1 }], note: ['variable/add', { variable: 'fired' }] },
    },
    wires: ['start.started push.do, tick.tick count.do, every.fired note.do'],
  };
  const facts = (game) =>
    ['position.x', 'position.y', 'variable.ticks', 'variable.fired', 'calm.outputs.time'].map((key) =>
      game.read('mover', key),
    );
  const make = () => pausable({ objects: { mover }, level: holding('mover') });
  expect(facts(make().step(9).tap().step(100).tap().step(19))).toEqual(facts(make().step(30)));
});

test('a touch lasts through a pause, and instances of different scenes do not touch', () => {
  const nodes = { touch: 'physics/on-touch', began: say('began'), ended: say('ended') };
  const box = { nodes, wires: ['touch.began began.do, touch.ended ended.do'] };
  const pair = { instances: { a: placed('box'), b: placed('box', 4) } };
  const game = pausable({ objects: { box }, level: pair, menu: holding('box'), scenes: { hud: holding('box') } });
  expect(game.step(3).tap().step(3).tap().step(3).lines).toEqual(['began', 'began']);
});

test('push and pop tell the state beneath, and hold its waits, while the pushed state has its own', () => {
  const nodes = {
    own: after(10),
    menuWait: after(2),
    ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((id) => [id, say(id)])),
  };
  const wires = [
    'playing.enter own.do, own.done a.do, playing.paused b.do, playing.resumed c.do, paused.exit d.do, paused.enter menuWait.do, menuWait.done e.do',
  ];
  expect(pausable({ nodes, wires }).tap().step(18).tap().step(20).told).toEqual(['2 b', '4 e', '22 d', '22 c', '30 a']);
});

test("in the game's graph, a pause holds the timers that are not the pushed state's or on the UI clock", () => {
  const every = (more) => ['time/every', { seconds: 0.1, ...more }];
  const nodes = {
    x: every(),
    y: every({ states: ['paused'] }),
    z: every({ uiClock: true }),
    a: say('game'),
    b: say('menu'),
    c: say('ui'),
  };
  const game = pausable({ nodes, wires: ['x.fired a.do, y.fired b.do, z.fired c.do'] });
  expect(game.tap().step(8).told).toEqual(['6 ui', '7 menu']);
});

test('Go To State leaves every pushed state from the top down', () => {
  const nodes = {
    later: after(3),
    again: ['state/go-to', { state: 'playing' }],
    a: say('paused'),
    b: say('playing'),
    c: say('resumed'),
  };
  const wires = [
    'paused.enter later.do, later.done again.do, paused.exit a.do, playing.exit b.do, playing.resumed c.do',
  ];
  const game = pausable({ nodes, wires, objects: { thing: {} }, level: holding('thing'), menu: holding('thing') })
    .tap()
    .step(5);
  expect([game.lines, game.report.state, game.report.objects, game.game.clock.paused]).toEqual([
    ['paused', 'playing'],
    'Playing',
    { thing: 1 },
    false,
  ]);
});

test('what a paused instance spawns on a message is paused too, and stays when the menu goes', () => {
  const nest = {
    nodes: { hear: ['message/on', { message: 'go' }], spawn: ['instance/spawn', { object: 'slider' }] },
    wires: ['hear.received spawn.do'],
  };
  const game = pausable({
    ...{ settings: { messages: { go: { name: 'go' } } }, objects: { nest, slider: SLIDER }, level: holding('nest') },
    ...{ nodes: { send: ['message/send', { message: 'go' }] }, wires: ['paused.enter send.do'] },
  });
  expect(game.tap().step(10).all('slider', 'position.y')).toEqual([0]);
  expect(game.tap().step(4).all('slider', 'position.y')).toEqual([expect.closeTo(5)]);
});

/** The button goes to the next of three levels. */
function levels({ next = {}, nodes = {}, wires = [], scenes = {}, ...rest }) {
  return start({
    settings: { levels: ['one', 'two', 'three'] },
    game: {
      nodes: {
        playing: state('Playing', { scene: 'one', hud: 'hud', first: true }),
        key: PRESS,
        next: ['state/next-scene', next],
        ...nodes,
      },
      wires: ['key.pressed next.do', ...wires],
    },
    scenes: { one: {}, two: {}, three: {}, hud: {}, ...scenes },
    ...rest,
  });
}

test('Next Scene goes through the levels under one HUD, and says when none is left', () => {
  const hud = {
    variables: { ticks: 0 },
    nodes: { tick: 'event/on-tick', add: ['variable/add', { variable: 'ticks' }] },
    wires: ['tick.tick add.do'],
  };
  const game = levels({ scenes: { hud }, nodes: { end: say('end') }, wires: ['next.noneLeft end.do'] });
  expect([1, 2, 3].map(() => game.tap().report.scene)).toEqual(['two', 'three', 'three']);
  expect([game.lines, game.variables]).toEqual([['end'], { ticks: 6 }]);
});

test('a scene that is left from inside a repeating timer stops it, and a kept object still reacts', () => {
  const one = {
    instances: { a: placed('hero', 1, 1) },
    nodes: {
      every: ['time/every', { seconds: 2 / 60 }],
      tock: say('tock'),
      leave: 'state/next-scene',
      wait: after(3),
      late: say('late'),
    },
    wires: ['every.fired tock.do, tock.then leave.do, leave.then wait.do, wait.done late.do'],
  };
  const hero = {
    nodes: {
      keep: 'state/keep',
      move: ['input/action', { action: 'move' }],
      log: say('reacts'),
      start: 'event/on-start',
      wait: after(8),
      done: say('waited'),
    },
    wires: ['move.pressed log.do, start.started wait.do, wait.done done.do'],
  };
  const game = levels({ objects: { hero }, scenes: { one } }).step(10).step(1, { x: 1 }).step(10);
  expect([game.told, game.report.scene]).toEqual([['2 tock', '8 waited', '11 reacts'], 'two']);
});

test('a kept object brings its children and its variables, takes the place of its placed twin, and ends with its state', () => {
  const hero = {
    variables: { ticks: 0 },
    nodes: {
      keep: ['state/keep', { states: ['game.playing'] }],
      hat: ['instance/child', { object: 'hat' }],
      tick: 'event/on-tick',
      add: ['variable/add', { variable: 'ticks' }],
    },
    wires: ['tick.tick add.do'],
  };
  const game = levels({
    objects: { hero, hat: {} },
    scenes: { one: holding('hero'), two: { instances: { a: placed('hero', 70, 80) } }, title: {} },
    ...{
      nodes: { title: state('Title', { scene: 'title' }), quit: ['state/go-to', { state: 'title' }] },
      wires: ['next.noneLeft quit.do'],
    },
  }).tap();
  expect([game.report.objects, game.read('hero', 'variable.ticks'), game.read('hat', 'position.x')]).toEqual([
    { hero: 1, hat: 1 },
    2,
    70,
  ]);
  expect(game.tap().tap().report).toMatchObject({ scene: 'title', objects: { hero: 0, hat: 0 } });
  expect(game.game.scenes.loaded).toHaveLength(1);
});

test('a fade darkens, changes the scene at its darkest however often it is asked for, and clears', () => {
  const game = levels({
    next: { fade: 8 / 60 },
    nodes: { tick: 'event/on-tick', gate: 'flow/if' },
    wires: ['tick.tick gate.do, key.held gate.condition, gate.yes next.do'],
  });
  const seen = Array.from({ length: 10 }, (_, n) => {
    game.step(1, { press: n < 4 });
    return `${game.report.scene} ${game.game.director.fade.opacity.data[0].toFixed(2)}`;
  });
  expect(seen.join()).toBe('one 0.00,one 0.25,one 0.50,one 0.75,two 1.00,two 0.75,two 0.50,two 0.25,two 0.00,two 0.00');
});

test('each variable resets when it says', () => {
  const names = ['level', 'game', 'saved'];
  const variables = {
    level: { type: 'number', resets: 'level' },
    game: { type: 'number' },
    saved: { type: 'number', resets: 'never' },
  };
  const adders = Object.fromEntries(names.map((name) => [name, ['variable/add', { variable: name }]]));
  const nodes = { ...adders, move: ['input/action', { action: 'move' }], restart: 'state/restart-game' };
  const game = levels({
    variables,
    nodes,
    wires: [...names.map((name) => `move.pressed ${name}.do`), 'next.noneLeft restart.do'],
  });
  expect(game.step(1, { x: 1 }).variables).toEqual({ level: 1, game: 1, saved: 1 });
  expect(game.tap().variables).toEqual({ level: 0, game: 1, saved: 1 });
  expect(game.tap().tap().report).toMatchObject({ scene: 'one', variables: { level: 0, game: 0, saved: 1 } });
});

test('leaving a scene, and ending the game, give back the memory of the world', () => {
  const crowded = {
    nodes: {
      start: 'event/on-start',
      many: ['flow/repeat', { times: 5000 }],
      spawn: ['instance/spawn', { object: 'thing' }],
    },
    wires: ['start.started many.do, many.each spawn.do'],
  };
  const game = levels({
    objects: { thing: { nodes: { sprite: 'look/sprite' } } },
    scenes: { one: crowded, three: crowded },
    nodes: { end: 'state/end-game' },
    wires: ['next.noneLeft end.do'],
  });
  const bytes = () => game.game.kernel.accounts.world;
  const full = bytes();
  expect(game.tap() && bytes()).toBeLessThan(full / 5);
  expect(game.tap() && bytes()).toBeGreaterThan(full / 2);
  expect(game.tap().step(5) && bytes()).toBeLessThan(full / 5);
  expect([game.game.director.ended, game.report]).toMatchObject([true, { scene: null, objects: { thing: 0 } }]);
});

test('an object has a machine for each name, and each can be pushed and popped', () => {
  const nodes = {
    ...{
      walk: state('Walk', { first: true }),
      stunned: state('Stunned'),
      calm: state('Calm', { machine: 'mood', first: true }),
      cross: state('Cross', { machine: 'mood' }),
    },
    ...{
      key: PRESS,
      stun: ['state/push', { state: 'stunned' }],
      anger: ['state/go-to', { state: 'cross' }],
      wait: after(3),
      pop: 'state/pop',
    },
  };
  const game = start({
    objects: {
      bee: { nodes, wires: ['key.pressed stun.do, stun.then anger.do, stunned.enter wait.do, wait.done pop.do'] },
    },
  });
  const active = () => ['walk', 'stunned', 'calm', 'cross'].filter((id) => game.read('bee', `${id}.outputs.active`));
  expect(active()).toEqual(['walk', 'calm']);
  expect(game.tap() && active()).toEqual(['stunned', 'cross']);
  expect(game.step(4) && active()).toEqual(['walk', 'cross']);
});
