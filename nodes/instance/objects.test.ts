import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESS, placed, problemsOf, say, sheetWith, start } from '../../compiler/testing/sketch.ts';

const level = (...instances) => ({
  level: { instances: Object.fromEntries(instances.map((instance, n) => [`i${n}`, instance])) },
});
const settings = { tags: { foe: { name: 'foe' }, lit: { name: 'lit' } } };

const ENEMIES = {
  enemy: {
    tags: ['foe'],
    variables: { health: 3 },
    nodes: {
      ...{ start: 'event/on-start', get: ['variable/get', { variable: 'health' }], log: say(), body: 'physics/body' },
      ...{ calm: ['state/state', { first: true }], cross: 'state/state', rage: say('cross') },
    },
    wires: ['start.started log.do, get.value log.text, cross.enter rage.do'],
  },
  tank: { base: 'enemy', set: { health: 9, 'body.gravity': 60 } },
  ace: { base: 'tank', nodes: { own: 'event/on-start', brag: say('ace') }, wires: ['own.started brag.do'] },
};

test("an object has its base's nodes and variables, with its own values and nodes, at any remove", () => {
  const game = start({ settings, objects: ENEMIES });
  expect(game.lines.toSorted((a, b) => a.localeCompare(b))).toEqual(['3', '9', '9', 'ace']);
  expect(['enemy', 'ace'].map((object) => game.step().read(object, 'velocity.y'))).toEqual([0, 2]);
});

test("a base stands for its variants: in groups, in another graph's variables and in its states", () => {
  const nodes = {
    ...{ key: PRESS, all: ['instance/all', { object: 'tank' }], each: ['flow/for-each', { type: 'instance' }] },
    ...{
      hit: ['variable/add', { variable: 'enemy.health', amount: -1 }],
      anger: ['state/go-to', { state: 'enemy.cross' }],
    },
    ...{ count: ['instance/count', { object: 'foe' }], log: say() },
  };
  const wires = [
    'key.pressed each.do, all.instances each.list, each.each hit.do, each.item hit.target, hit.then anger.do, each.item anger.target, each.done log.do, count.count log.text',
  ];
  const game = start({ settings, objects: ENEMIES, game: { nodes, wires } }).tap();
  expect(['enemy', 'tank', 'ace'].map((object) => game.read(object, 'variable.health'))).toEqual([3, 8, 8]);
  expect(game.lines.slice(4)).toEqual(['3', 'cross', 'cross']);
});

test('a variant wires an inherited part through a linked copy, and its value wins over the wire of its base', () => {
  const pull = (b) => ['math/add', { b }];
  const objects = {
    base: { nodes: { body: 'physics/body', weak: pull(60) }, wires: ['weak.result body.gravity'] },
    heavy: {
      base: 'base',
      nodes: { copy: { type: 'physics/body', copyOf: 'body' }, strong: pull(600) },
      wires: ['strong.result copy.gravity'],
    },
  };
  const game = start({ objects }).step();
  expect(['base', 'heavy'].map((object) => game.read(object, 'velocity.y'))).toEqual([1, 10]);
});

test("a base's problem is told once, and a circle of bases or of children is refused with its path", () => {
  const broken = { base: { nodes: { sprite: ['look/sprite', { opacity: 'half' }] } }, variant: { base: 'base' } };
  expect(problemsOf({ objects: broken })).toMatchObject([{ file: 'objects/base.graph.json' }]);
  expect(problemsOf({ objects: { a: { base: 'b' }, b: { base: 'a' } } })[0].message).toContain('a → b → a');
  const child = (object) => ({ nodes: { child: ['instance/child', { object }] } });
  expect(problemsOf({ objects: { a: child('b'), b: child('a') } })).toMatchObject([
    { code: 'cycle', node: 'child', message: expect.stringContaining('a → b → a') },
  ]);
});

test('a tag that is added or removed while two touch begins or ends the touch', () => {
  const lamp = {
    nodes: {
      key: PRESS,
      on: ['instance/add-tag', { tag: 'lit' }],
      off: ['instance/remove-tag', { tag: 'lit' }],
      body: 'physics/body',
    },
    wires: ['key.pressed on.do, key.released off.do'],
  };
  const moth = {
    nodes: { touch: ['physics/on-touch', { with: 'lit' }], a: say('began'), b: say('ended') },
    wires: ['touch.began a.do, touch.ended b.do'],
  };
  expect(start({ settings, objects: { lamp, moth } }).step(2).step(3, { press: true }).step(2).told).toEqual([
    '3 began',
    '6 ended',
  ]);
});

test('of several Bodies one moves, each can be asked about by name, and two that touch at once are one touch', () => {
  const knight = {
    nodes: {
      ...{
        body: ['physics/body', { size: [10, 10] }],
        sword: ['physics/body', { name: 'sword', size: [20, 2], offset: [15, 0] }],
      },
      ...{ start: 'event/on-start', walk: ['instance/set-velocity', { value: [60, 0] }] },
      ...{
        any: 'physics/on-touch',
        a: say('any'),
        cut: ['physics/on-touch', { body: 'sword' }],
        b: say('cut'),
        c: say('cut over'),
      },
    },
    wires: ['start.started walk.do, any.began a.do, cut.began b.do, cut.ended c.do'],
  };
  const game = start({
    objects: { knight, post: { nodes: { body: ['physics/body', { size: [2, 2] }] } } },
    scenes: level(placed('knight'), placed('post', 30.5)),
  });
  expect([game.step(35).told, game.read('knight', 'position.x')]).toEqual([
    ['5 any', '5 cut', '27 cut over'],
    expect.closeTo(35),
  ]);
  expect(problemsOf({ objects: { twin: { nodes: { a: 'physics/body', b: 'physics/body' } } } })).toMatchObject([
    { code: 'duplicate-part' },
  ]);
});

test('a Body of no size takes the hit box of the frame that shows, mirrored with it', () => {
  const sheet = sheetWith({ hitBox: [3, 0, 2, 8], frames: { 2: { hitBox: [3, 0, 20, 8] } } });
  const ticksOf = (flipX, x) => {
    const fist = {
      nodes: { sprite: ['look/sprite', { image: 'sheet', fps: 60, flipX }], touch: 'physics/on-touch', log: say('') },
      wires: ['touch.touching log.do'],
    };
    const objects = { fist, post: { nodes: { body: ['physics/body', { size: [2, 2] }] } } };
    return start({ ...sheet, objects, scenes: level(placed('fist'), placed('post', x)) })
      .step(8)
      .messages.map(({ tick }) => tick);
  };
  expect([ticksOf(false, 15), ticksOf(true, 15), ticksOf(true, -15)]).toEqual([[3, 7], [], [3, 7]]);
});

const TANK = {
  tank: {
    nodes: {
      ...{
        turret: ['instance/child', { object: 'turret', offset: [10, 0], 'variable:ammo': 5 }],
        key: PRESS,
        log: say('lost'),
      },
      ...{
        move: ['input/action', { action: 'move' }],
        turn: ['instance/turn-by', { by: 90 }],
        drive: ['instance/move-by', { by: [100, 0] }],
        destroy: 'instance/destroy',
      },
    },
    wires: ['move.pressed turn.do, turn.then drive.do, key.pressed destroy.do, turret.lost log.do'],
  },
  turret: {
    variables: { ammo: { type: 'number', exposed: true } },
    nodes: { flag: ['instance/child', { object: 'flag', offset: [5, 0] }] },
  },
  flag: {},
};

test('children come with their parent, get its values, follow it in the same tick, and go with it', () => {
  const game = start({ objects: TANK, scenes: level(placed('tank', 20, 30)) });
  const flag = () => ['position.x', 'position.y', 'angle'].map((key) => Math.round(game.read('flag', key)));
  expect([flag(), game.read('turret', 'variable.ammo')]).toEqual([[35, 30, 0], 5]);
  expect(game.step(1, { x: 1 }) && flag()).toEqual([120, 45, 90]);
  expect(game.step(1, { press: true }).report.objects).toEqual({ tank: 0, turret: 0, flag: 0 });
});

test('a child can turn by itself, and its parent hears when it is destroyed', () => {
  const nodes = {
    start: 'event/on-start',
    aim: ['instance/set-angle', { value: 30 }],
    wait: ['flow/wait', { seconds: 0.05 }],
    destroy: 'instance/destroy',
  };
  const turret = { ...TANK.turret, nodes, wires: ['start.started aim.do, aim.then wait.do, wait.done destroy.do'] };
  const game = start({ objects: { ...TANK, turret }, scenes: level(placed('tank')) }).step(1, { x: 1 });
  expect(game.read('turret', 'angle')).toBe(120);
  expect(game.step(4).lines).toEqual(['lost']);
});

test('Attach keeps an instance where it is, Detach lets it go, and a circle is refused', () => {
  const nodes = {
    key: PRESS,
    find: ['instance/find', { object: 'cart' }],
    attach: 'instance/attach',
    detach: 'instance/detach',
  };
  const rider = { nodes, wires: ['key.pressed attach.do, find.first attach.parent, key.released detach.do'] };
  const cart = {
    nodes: { tick: 'event/on-tick', roll: ['instance/move-by', { by: [1, 0] }] },
    wires: ['tick.tick roll.do'],
  };
  const game = start({ objects: { cart, rider }, scenes: level(placed('cart'), placed('rider', 50)) });
  expect(game.step(6, { press: true }).step(9).read('rider', 'position.x')).toBe(55);
  const both = start({ objects: { cart: rider }, scenes: level(placed('cart'), placed('cart', 9)) }).step(3, {
    press: true,
  });
  expect(both.lines).toEqual([expect.stringContaining('cart › Attach cannot attach an instance to itself')]);
});

test('Find Instances agrees with a plain search', () => {
  const things = fc.array(
    fc.record({ x: fc.integer({ min: -50, max: 50 }), y: fc.integer({ min: -50, max: 50 }), health: fc.nat(9) }),
    { maxLength: 12 },
  );
  const sorts = {
    nearest: ({ x, y }) => x * x + y * y,
    farthest: ({ x, y }) => -x * x - y * y,
    lowest: ({ health }) => health,
    highest: ({ health }) => -health,
  };
  fc.assert(
    fc.property(
      things,
      fc.nat(70),
      fc.nat(9),
      fc.constantFrom(...Object.keys(sorts)),
      fc.nat(4),
      (all, radius, value, sort, atMost) => {
        const nodes = {
          ...{
            start: 'event/on-start',
            find: [
              'instance/find',
              { object: 'thing', radius, sort, variable: 'thing.health', is: 'at least', value, atMost },
            ],
          },
          ...{
            each: ['flow/for-each', { type: 'instance' }],
            get: ['variable/get', { variable: 'thing.serial' }],
            log: say(),
          },
        };
        const { lines } = start({
          objects: { thing: { variables: { health: 0, serial: 0 } } },
          scenes: {
            level: {
              instances: Object.fromEntries(
                all.map(({ x, y, health }, serial) => [
                  `i${serial + 10}`,
                  placed('thing', x, y, { set: { health, serial } }),
                ]),
              ),
            },
          },
          game: {
            nodes,
            wires: [
              'start.started each.do, find.instances each.list, each.each log.do, each.item get.target, get.value log.text',
            ],
          },
        });
        const expected = all
          .filter(({ x, y, health }) => health >= value && (radius === 0 || x * x + y * y <= radius * radius))
          .sort((a, b) => sorts[sort](a) - sorts[sort](b));
        expect(lines).toEqual(expected.slice(0, atMost || undefined).map((thing) => String(all.indexOf(thing))));
      },
    ),
    { seed: 3, numRuns: 80 },
  );
});

test('Instance At gives the frontmost, and the Pointer gives the world through the camera', () => {
  const card = { variables: { label: '' }, nodes: { sprite: 'look/sprite' } };
  const layers = { back: { name: 'Back', order: 0 }, front: { name: 'Front', order: 1 } };
  const at = (x, label, layer) => placed('card', x, 500, { layer, set: { label } });
  const instances = { a: at(510, 'top', 'front'), b: at(504, 'under', 'back'), eye: placed('eye', 500, 500) };
  const nodes = {
    pointer: 'input/pointer',
    pick: ['instance/at', { object: 'card' }],
    get: ['variable/get', { variable: 'card.label' }],
    log: say(),
  };
  const run = start({
    objects: { card, eye: { nodes: { camera: ['look/camera', { zoom: 2 }] } } },
    scenes: { level: { size: [1000, 1000], layers, instances } },
    game: {
      nodes,
      wires: ['pointer.pressed log.do, pointer.world pick.point, pick.instance get.target, get.value log.text'],
    },
  });
  for (const x of [250, 236, 300]) for (const down of [1, 0]) run.game.step({ actions: [], pointer: [x, 135, down] });
  expect(run.step().lines).toEqual(['top', 'under', '']);
});

test.each([
  ['Set Position', { bad: 'instance/set-position' }, 'start.started bad.do, nan.result bad.value'],
  ['Add Impulse', { bad: 'instance/add-impulse' }, 'start.started bad.do, nan.result bad.by'],
  ['Tween position', { bad: 'time/tween' }, 'start.started bad.do, nan.result bad.to'],
  ['Spawn thing', { bad: ['instance/spawn', { object: 'thing' }] }, 'start.started bad.do, nan.result bad.offset'],
  ['Body', { bad: 'physics/body' }, 'zero.result bad.gravity'],
  ['Platformer', { bad: ['movement/platformer', { maxFallSpeed: 0 }] }, 'zero.result bad.speed'],
])('%s, given NaN, is named once, and the instance stays where it was', (name, nodes, wires) => {
  const made = { start: 'event/on-tick', zero: ['math/divide', { b: 0 }], nan: 'vector/make', ...nodes };
  const thing = { nodes: made, wires: ['zero.result nan.x', wires.replace('start.started', 'start.tick')] };
  const game = start({ objects: { thing }, scenes: level(placed('thing', 5, 0)) }).step(5);
  expect(game.lines).toEqual([expect.stringMatching(`^thing › ${name} got a value for .* that is not a number`)]);
  expect(game.all('thing', 'position.x')).toEqual([5]);
});

test("a variant's value takes the place of its base's wire", () => {
  const base = { nodes: { body: 'physics/body', sum: ['math/add', { b: 60 }] }, wires: ['sum.result body.gravity'] };
  const game = start({ objects: { base, heavy: { base: 'base', set: { 'body.gravity': 600 } } } }).step();
  expect(['base', 'heavy'].map((object) => game.read(object, 'velocity.y'))).toEqual([1, 10]);
});

test('a Child comes and goes with its state, and is not called lost for that', () => {
  const nodes = {
    ...{
      calm: ['state/state', { first: true }],
      cross: 'state/state',
      key: PRESS,
      go: ['state/go-to', { state: 'cross' }],
      log: say(),
    },
    gun: ['instance/child', { object: 'gun', states: ['cross'] }],
    shield: ['instance/child', { object: 'shield', states: ['calm'] }],
  };
  const objects = { boss: { nodes, wires: ['key.pressed go.do, shield.lost log.do'] }, gun: {}, shield: {} };
  const game = start({ objects, scenes: level(placed('boss')) });
  expect(game.step(2).report.objects).toEqual({ boss: 1, gun: 0, shield: 1 });
  expect([game.tap().step(2).report.objects, game.lines]).toEqual([{ boss: 1, gun: 1, shield: 0 }, []]);
});

test('a chain that grows from its top is cut at the limit, and its Attach is named', () => {
  const nodes = {
    ...{ begin: 'event/on-start', loop: ['flow/repeat', { times: 40 }], spawn: ['instance/spawn', { object: 'link' }] },
    ...{
      get: ['variable/get', { variable: 'head' }],
      set: ['variable/set', { variable: 'head' }],
      attach: 'instance/attach',
    },
  };
  const wires = [
    'begin.started loop.do, loop.each spawn.do, spawn.then attach.do, attach.then set.do',
    'spawn.instance attach.parent, get.value attach.target, spawn.instance set.value',
  ];
  const game = start({
    variables: { head: { type: 'instance' } },
    objects: { link: {} },
    scenes: level(),
    game: { nodes, wires },
  });
  expect(game.step().lines).toEqual(['Game › Attach cannot attach more than 16 deep.']);
  expect(game.all('link', 'parent').filter(Boolean)).toHaveLength(16);
});

test('a name that nothing has is a warning that says what there is', () => {
  const nodes = {
    sprite: ['look/sprite', { image: 'sheet', animation: 'Run' }],
    gun: ['instance/child', { object: 'gun', point: 'hand' }],
  };
  const art = sheetWith({ points: { hand: [1, 1] }, animations: [{ name: 'run', frames: [0], fps: 1 }] });
  expect(problemsOf({ ...art, objects: { hero: { nodes }, gun: {} } })).toMatchObject([
    {
      severity: 'warning',
      node: 'sprite',
      message: expect.stringMatching(/"Run", but no animation has that name. Try run\.$/),
    },
  ]);
});
