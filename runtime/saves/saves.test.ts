// Saving and loading, within one build and from one to the next.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTING_SCRIPT } from '../../compiler/testing/plain-evaluator.ts';
import { randomGraphs, SHARED_VARIABLES } from '../../compiler/testing/random-graphs.ts';
import { after, PRESS, placed, say, start } from '../../compiler/testing/sketch.ts';
import { Recorder } from '../debug/recorder.ts';
import { playReplay } from '../replay.ts';
import { Codec } from './codec.ts';
import { migrate } from './migrate.ts';
import { formatSave, parseSave, saveWorld } from './save.ts';

/** Saves a running sketch, and loads that into another. */
function carry(from, sketch) {
  const into = start(sketch, { seed: 99 });
  into.messages.length = 0;
  return Object.assign(into, { notes: migrate(into.game, parseSave(formatSave(from.game, true)), true) });
}

test('any data survives a save, -0, NaN and the infinities included', () => {
  const codec = new Codec(start({}).game.description, []);
  const odd = fc.constantFrom(-0, NaN, Infinity, -Infinity, undefined, 'NaN', { $: 'NaN' }, { $: { $: -0 } });
  const { data } = fc.letrec((self) => ({
    data: fc.oneof(
      { depthSize: 'small' },
      odd,
      fc.double(),
      fc.string(),
      fc.array(self('data')),
      fc.dictionary(fc.constantFrom('a', '$'), self('data'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(data, (value) => {
      expect(codec.read('data', JSON.parse(JSON.stringify([codec.write('data', value)]))[0])).toEqual(value);
    }),
    { seed: 1 },
  );
});

test('a random graph goes on from a save as it would have, also in a build whose every index has moved', () => {
  const instances = { first: placed('thing'), second: placed('thing') };
  const sketchOf = (graph, more) => ({
    objects: { thing: graph, ...more },
    scenes: { level: { instances } },
    variables: SHARED_VARIABLES,
    scripts: { counting: COUNTING_SCRIPT },
  });
  fc.assert(
    fc.property(randomGraphs, fc.nat(5), (graph, pause) => {
      const straight = start(sketchOf(graph)).step(pause);
      const same = carry(straight, sketchOf(graph));
      const edited = carry(
        straight,
        sketchOf(
          { ...graph, nodes: { ...graph.nodes, a: 'look/sprite' } },
          { aardvark: { nodes: { wait: 'flow/wait' } } },
        ),
      );
      straight.messages.length = 0;
      expect(same.step(6).report.hash).toBe(straight.step(6).report.hash);
      expect([edited.notes, edited.step(6).lines, edited.variables]).toEqual([[], straight.lines, straight.variables]);
    }),
    { seed: 20261225, numRuns: 100 },
  );
});

/** The button saves, and moving loads. */
const QUICK = {
  variables: { best: { type: 'number', resets: 'never' }, ticks: 0 },
  objects: {
    ship: {
      nodes: {
        gun: ['instance/child', { object: 'gun', offset: [5, 0] }],
        every: ['time/every', { seconds: 0.7, atOnce: true }],
        spot: 'random/point',
        fly: ['time/tween', { seconds: 0.6 }],
      },
      wires: ['every.fired fly.do, spot.result fly.to'],
    },
    gun: {},
  },
  scenes: { level: { instances: { a: placed('ship') } } },
  game: {
    nodes: {
      ...{
        key: PRESS,
        save: 'save/save',
        move: ['input/action', { action: 'move' }],
        load: 'save/load',
        none: say('empty'),
      },
      ...{
        tick: 'event/on-tick',
        a: ['variable/add', { variable: 'best' }],
        b: ['variable/add', { variable: 'ticks' }],
      },
    },
    wires: ['key.pressed save.do, move.pressed load.do, load.empty none.do, tick.tick a.do, a.then b.do'],
  },
};

test('save, play on, load and run 120 ticks is the same as 120 ticks straight from the save', () => {
  const saved = () => start(QUICK).step(50).step(1, { press: true });
  const play = (game) => {
    const { tables } = saveWorld(game.game, false);
    delete tables['game.game'].columns['variable.best'];
    return tables;
  };
  const [straight, loaded] = [saved().step(120), saved().step(77).step(121, { x: 1 })];
  expect(play(loaded)).toEqual(play(straight));
  expect(loaded.read('gun', 'position.x')).toBe(loaded.read('ship', 'position.x') + 5);
  // The key that loaded is still held, and does not load again. A saved variable is not turned back.
  expect(loaded.variables).toEqual({ ticks: 171, best: 249 });
});

test('a slot leaves through the outbox, and the next game can load it', () => {
  const { text } = start(QUICK)
    .step(9)
    .tap()
    .messages.find(({ kind }) => kind === 'slot');
  expect(start(QUICK, { slots: { quick: text } }).step(1, { x: 1 }).variables.ticks).toBe(10);
  expect(start(QUICK).step(1, { x: 1 }).lines).toEqual(['empty']);
});

test.each([
  [(text) => text.slice(0, -9), 'it is not a whole save'],
  [(text) => text.replace('"count":1', '"count":9'), 'it has been changed or damaged since it was saved'],
  [(text) => text.replace('"format":1', '"format":2'), 'it was saved by a newer Wirecade'],
  [() => '[]', 'it is not a save'],
  [() => formatSave(start({ scenes: { other: {} } }).game, false), 'it is from another game'],
])('a bad save is refused with its cause, and the game goes on (%#)', (spoil, cause) => {
  const game = start(QUICK, { slots: { quick: spoil(formatSave(start(QUICK).game, false)) } })
    .step(5)
    .step(5, { x: 1 });
  expect([game.lines, game.variables.ticks]).toEqual([[`The slot "quick" cannot be loaded: ${cause}.`], 10]);
});

test('a replay holds the slots that it loads, and plays to the same world', () => {
  const header = {
    seed: 4,
    variables: { best: 30 },
    slots: { quick: formatSave(start(QUICK).step(7).game, false), unused: 'long' },
  };
  const { game } = start(QUICK, header);
  const recorder = new Recorder(game, header);
  for (let tick = 0; tick < 20; tick++) {
    const record = { actions: [Number(tick % 6 === 2), 0, Number(tick === 10), 0] };
    recorder.note(record);
    game.step(record);
  }
  const replay = JSON.parse(JSON.stringify(recorder.replay()));
  expect(replay.slots).toEqual({ ...header.slots, unused: '' });
  const again = start(QUICK, replay).game;
  expect([playReplay(again, replay), saveWorld(again, false)]).toEqual([[], saveWorld(game, false)]);
});

const hero = (more) => ({
  variables: { lives: 3 },
  nodes: { body: ['physics/body', { gravity: 60 }], start: 'event/on-start', wait: after(30), log: say('woke') },
  wires: ['start.started wait.do, wait.done log.do'],
  ...more,
});
const LEVEL = {
  level: {
    instances: { a: placed('hero'), b: placed('hero', 0, 0, { set: { 'body.gravity': 6 } }), c: placed('coin') },
  },
};
const BEFORE = { objects: { hero: hero(), coin: {} }, scenes: LEVEL };

test('a changed setting reaches a loaded save, except where an instance had its own, and new parts start', () => {
  const nodes = {
    ...hero().nodes,
    body: ['physics/body', { gravity: 600 }],
    task: 'task/task',
    hello: say('task'),
    idle: 'state/state',
  };
  const edited = hero({ nodes, variables: { lives: 5, fuel: 8 }, wires: [...hero().wires, 'task.started hello.do'] });
  const game = carry(start(BEFORE).step(10), { ...BEFORE, objects: { hero: edited, coin: {} } }).step(20);
  const facts = ['body.inputs.gravity', 'variable.lives', 'variable.fuel', 'idle.outputs.active'].map((key) =>
    game.all('hero', key),
  );
  expect(facts).toEqual([
    [600, 6],
    [3, 3],
    [8, 8],
    [true, true],
  ]);
  expect(game.told).toEqual(['11 task', '11 task', '30 woke', '30 woke']);
});

test('what is gone from the game is dropped from a save and told, and the rest goes on', () => {
  const edited = hero({ nodes: { body: hero().nodes.body }, wires: [], variables: { lives: 'many' } });
  const game = carry(start(BEFORE).step(10), { objects: { hero: edited }, scenes: { level: {} } });
  expect(game.notes).toEqual([
    'The variable lives has another type now, so it begins afresh.',
    'An object is no longer in the game, so 1 of its instances is left out.',
    '2 of the waiting flows are cancelled, because nodes are gone.',
  ]);
  expect([game.step(50).lines, game.report.objects, game.read('hero', 'variable.lives')]).toEqual([
    [],
    { hero: 2 },
    'many',
  ]);
});

test.each([
  ['its state', { other: ['state/state', { name: 'Other', scene: 'second' }] }, LEVEL, 'Other'],
  ['its scene', { playing: ['state/state', { name: 'Playing', scene: 'second' }] }, {}, 'Playing'],
])(
  'a save that has lost %s goes on in a state that the game has, with its variables',
  (_what, nodes, scenes, state) => {
    const counting = { playing: ['state/state', { scene: 'level' }], add: ['variable/add', { variable: 'score' }] };
    const saved = start({
      ...BEFORE,
      variables: { score: 0 },
      game: { nodes: counting, wires: ['playing.update add.do'] },
    }).step(10);
    const game = carry(saved, {
      ...BEFORE,
      variables: { score: 0 },
      scenes: { ...scenes, second: { instances: { a: placed('coin') } } },
      game: { nodes },
    });
    expect(game.notes).toHaveLength(1);
    expect(game.step(2).report).toMatchObject({
      state,
      scene: 'second',
      objects: { hero: 0, coin: 1 },
      variables: { score: 10 },
    });
  },
);

test('only what differs from the defaults is remembered, and nonsense in it is passed over', () => {
  const nodes = {
    key: PRESS,
    louder: ['variable/add', { variable: 'option:music', amount: 0.3 }],
    next: ['variable/toggle', { variable: 'option:scaling' }],
  };
  const sketch = {
    settings: { options: { music: { value: 0.5 }, hard: { name: 'Hard', type: 'boolean' } } },
    game: { nodes, wires: ['key.pressed louder.do, louder.then next.do'] },
  };
  const profiles = start(sketch)
    .tap()
    .tap()
    .messages.map(({ profile }) => profile);
  expect(profiles).toEqual([
    { options: { music: 0.8, scaling: 'whole pixels' } },
    { options: { music: 1, scaling: 'fill' } },
  ]);
  const { options } = start(sketch, {
    options: { Hard: true, music: 'loud', gone: 1, scaling: 'fill' },
    controls: { 'press.keys.1': 7 },
  }).report;
  expect(options).toEqual({ Volume: 1, 'Music volume': 0.5, 'Effects volume': 1, Scaling: 'fill', Hard: true });
});

const stateOf = (name, more) => ['state/state', { name, ...more }];
const ONE_THING = { instances: { a: placed('thing', 300, 300) } };

test('a save from a pause keeps its level when the pause is gone, and runs when all states are', () => {
  const sketchOf = (pause) => ({
    objects: { thing: {} },
    scenes: { level: ONE_THING, [pause]: {}, title: {} },
    game: {
      nodes: {
        ...{
          title: stateOf('Title', { scene: 'title', first: true }),
          playing: stateOf('Playing', { scene: 'level' }),
        },
        ...{ [pause]: stateOf('Paused', { scene: pause }), key: PRESS, push: ['state/push', { state: pause }] },
      },
      wires: ['key.pressed push.do'],
    },
  });
  const paused = start(sketchOf('old'), { state: 'playing' }).tap();
  for (const [sketch, state] of [
    [sketchOf('new'), 'Playing'],
    [{ ...sketchOf('old'), game: {} }, null],
  ]) {
    const { report, game } = carry(paused, sketch).step(2);
    expect([report.state, report.scene, game.clock.paused]).toEqual([state, 'level', false]);
  }
});

test("a save takes up a new HUD and another child, and drops a Tween's hold on another field", () => {
  const sketchOf = (hud, object, property, to) => {
    const nodes = {
      child: ['instance/child', { object }],
      begin: 'event/on-start',
      tween: ['time/tween', { property, to }],
    };
    return {
      objects: { thing: { nodes, wires: ['begin.started tween.do'] }, gun: {}, laser: {}, bar: {} },
      scenes: { level: ONE_THING, hud: { instances: { a: placed('bar') } } },
      game: { nodes: { playing: stateOf('Playing', { scene: 'level', hud }) } },
    };
  };
  const loaded = carry(
    start(sketchOf(null, 'gun', 'angle', 90)).step(3),
    sketchOf('hud', 'laser', 'position', [0, 0]),
  ).step(2);
  expect([loaded.report.objects, loaded.read('thing', 'position.x')]).toEqual([
    { thing: 1, gun: 0, laser: 1, bar: 1 },
    300,
  ]);
});

test('a loop that ran away and was mended since runs after loading', () => {
  const sketchOf = (times) => ({
    game: {
      nodes: { key: PRESS, loop: ['flow/repeat', { times }], log: say('done') },
      wires: ['key.pressed loop.do, loop.done log.do'],
    },
  });
  expect(carry(start(sketchOf(1e9)).tap(), sketchOf(3)).tap().lines).toEqual(['done']);
});

test("stored values keep to this build's limits and choices, and an option is no variable", () => {
  const variables = { k3f9x2: { name: 'music', type: 'number', value: 7, resets: 'never' } };
  const { report } = start({ variables }, { options: { music: -5, volume: 'NaN', scaling: 'bogus' } });
  expect(report).toMatchObject({ variables: { music: 7 }, options: { 'Music volume': 0, Volume: 1, Scaling: 'fit' } });
  const limited = { variables: { lives: { type: 'number', max: 3 } } };
  expect(carry(start({ variables: { lives: 9 } }), limited).variables).toEqual({ lives: 3 });
});

test("what was once an instance's own, and no longer can be, does not pass to the next that takes its row", () => {
  const sketchWith = (gravity, set) => ({
    objects: {
      rock: {
        nodes: {
          body: ['physics/body', { gravity }],
          key: PRESS,
          renew: ['instance/spawn', { object: 'rock' }],
          end: 'instance/destroy',
        },
        wires: ['key.pressed renew.do, renew.then end.do'],
      },
    },
    scenes: {
      level: { instances: Object.fromEntries([1, 2, 3].map((n) => [`i${n}`, placed('rock', n, 0, { set })])) },
    },
  });
  const loaded = carry(start(sketchWith(0, { 'body.gravity': 7 })), sketchWith(3));
  const [table] = loaded.game.instances.objects;
  const first = table.id.data[0];
  loaded.tap().step().tap();
  expect(table.id.data[0]).not.toBe(first);
  expect(Array.from({ length: table.count }, (_, row) => table.read('body.inputs.gravity', row))).toEqual([3, 3, 3]);
});
