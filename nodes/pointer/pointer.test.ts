import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { levelOf, play } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { PRESS, placed, problemsOf, start } from '../../compiler/testing/sketch.ts';

const at = (x, y, down = 0) => ({ pointer: [x, y, down] });
const click = (game, x, y) =>
  game
    .step(1, at(x, y))
    .step(1, at(x, y, 1))
    .step(1, at(x, y));
const drag = (game, from, to) =>
  game
    .step(2, at(...from))
    .step(1, at(...from, 1))
    .step(2, at(...to, 1))
    .step(1, at(...to));
const clickable = (logs, sprite) => ({
  nodes: { sprite: ['look/sprite', sprite], click: 'pointer/on-click', hover: 'pointer/on-hover' },
  logs,
});

test('a click is a press and a release on the instance, and hovering begins and ends once', () => {
  const game = play(
    [],
    { button: clickable('click.pressed click.clicked click.released click.elsewhere hover.entered hover.left') },
    { instances: [placed('button', 100, 100)] },
  );
  expect(click(game, 100, 100).lines).toEqual(['entered', 'pressed', 'released', 'clicked']);
  expect(drag(game, [101, 100], [200, 100]).lines.slice(4)).toEqual(['pressed', 'left', 'released']);
  expect(click(game, 200, 100).lines.slice(7)).toEqual(['elsewhere']);
});

test('one whose On Click is switched off, or outside its states, lets the click through', () => {
  const states = { shut: ['state/state', { first: true }], open: 'state/state' };
  for (const set of [{ enabled: false }, { states: ['open'] }]) {
    const front = {
      nodes: { ...states, sprite: ['look/sprite', { order: 1 }], click: ['pointer/on-click', set] },
      logs: 'click.pressed click.elsewhere',
    };
    const game = play(
      [],
      { back: clickable('click.clicked'), front },
      { instances: [placed('back', 100, 100), placed('front', 100, 100)] },
    );
    expect(click(click(game, 100, 100), 9, 9).lines).toEqual(['clicked']);
  }
});

test('hovered and held say how things stand', () => {
  const game = play(['b'], { button: clickable('') });
  const flags = (input) =>
    ['hover.outputs.hovered', 'click.outputs.held'].map((key) => game.step(1, input).read('button', key));
  expect([at(8, 8), at(8, 8, 1), at(99, 8, 1), at(99, 8)].map(flags)).toEqual([
    [true, false],
    [true, true],
    [false, true],
    [false, false],
  ]);
});

test('before the pointer has moved, it hovers over nothing', () => {
  expect(play(['b'], { button: clickable('hover.entered') }).step(5).lines).toEqual([]);
});

test('a clear pixel of the front picture lets the click through to the one behind', () => {
  // Two frames of two pixels. The first is clear on its right, and the second on its left.
  const data = Uint8Array.from([255, 0, 0, 255].flatMap((alpha) => [9, 9, 9, alpha]));
  const more = {
    settings: { assets: { half: { name: 'half', kind: 'image', file: 'assets/half.png', grid: [2, 1] } } },
    files: { 'assets/half.png': encode({ width: 4, height: 1, data }) },
  };
  const heard = (set, angle) => {
    const objects = {
      back: clickable('click.clicked'),
      front: clickable('click.pressed', { image: 'half', scale: [8, 8], order: 1, fps: 0, ...set }),
    };
    const game = play([], objects, {
      ...more,
      instances: [placed('back', 100, 100), placed('front', 100, 100, { angle })],
    });
    return click(click(game, 96, 100), 104, 100).lines.map((line) => (line === 'pressed' ? 'front' : 'back'));
  };
  expect(heard({})).toEqual(['front', 'back']);
  expect([heard({ startFrame: 1 }), heard({ flipX: true }), heard({}, 180)]).toEqual(Array(3).fill(['back', 'front']));
});

test('a layer is picked through its own parallax, and before those behind it', () => {
  const layers = { far: { name: 'Far', parallax: 0.5 }, near: { name: 'Near', order: 1 } };
  const objects = {
    cloud: clickable('click.pressed', { order: 5 }),
    door: clickable('click.clicked'),
    eye: { nodes: { camera: ['look/camera', { stayInScene: false }] } },
  };
  const instances = {
    a: placed('cloud', 200, 100, { layer: 'far' }),
    b: placed('door', 310, 100, { layer: 'near' }),
    c: placed('eye', 440, 135, { layer: 'near' }),
  };
  const game = play([], objects, { scenes: { level: { layers, instances } } });
  expect(click(click(game, 95, 100), 105, 100).lines).toEqual(['pressed', 'clicked']);
});

const table = (set, zone) =>
  play(
    [],
    {
      card: { nodes: { sprite: 'look/sprite', drag: ['pointer/draggable', set] }, logs: 'drag.dropped' },
      slot: {
        nodes: { sprite: ['look/sprite', { scale: [3, 3], order: -1 }], zone: ['pointer/drop-zone', zone] },
        logs: 'zone.received zone.refused zone.removed',
      },
    },
    { instances: [placed('card', 50, 50), placed('card', 100, 50), placed('slot', 200, 200)] },
  );

test('a Draggable keeps the grip by which it was taken, and stays where it is let go', () => {
  const game = drag(table(), [55, 45], [155, 95]).step(20, at(0, 0));
  expect([game.at('card'), game.at('card', 1), game.lines]).toEqual([near([150, 100]), [100, 50], ['dropped']]);
});

test('a Drop Zone snaps one in, refuses a second, which returns, and tells when the first leaves', () => {
  const game = drag(drag(table({ returns: true }), [50, 50], [190, 210]).step(30), [100, 50], [215, 185]).step(30);
  expect([game.at('card'), game.at('card', 1), game.lines]).toEqual([
    [200, 200],
    [100, 50],
    ['dropped', 'received', 'dropped', 'refused'],
  ]);
  expect(drag(drag(table(), [50, 50], [190, 210]).step(30), [200, 200], [20, 20]).lines.at(-1)).toBe('removed');
});

const sorter = (cardNodes, slotNodes, instances = [placed('card', 50, 50)], wires = []) =>
  play(
    [],
    {
      card: { nodes: { sprite: 'look/sprite', drag: 'pointer/draggable', ...cardNodes }, wires },
      slot: {
        nodes: { sprite: ['look/sprite', { scale: [3, 3], order: -1 }], zone: 'pointer/drop-zone', ...slotNodes },
        logs: 'zone.received zone.refused zone.removed',
      },
    },
    { instances: [...instances, placed('slot', 200, 200)] },
  );

const MOVE_TO = ['movement/move-to', { to: [450, 50] }];
const PATH = ['movement/follow-path', { path: [[400, 0]] }];
const PATROL = ['ai/patrol', { direction: 'right' }];
const PROJECTILE = ['movement/projectile', { speed: 60 }];

test.each([MOVE_TO, PATH, PATROL, PROJECTILE])(
  'a Draggable with a %s goes on when it is dropped on nothing',
  (type, set) => {
    expect(
      drag(sorter({ go: [type, set] }), [50, 50], [100, 100])
        .step(60)
        .at('card')[0],
    ).toBeGreaterThan(135);
  },
);

test.each([MOVE_TO, PATH, PATROL])('a Drop Zone tells of one that a %s takes out of it', (type, set) => {
  const game = drag(sorter({ go: [type, set] }), [50, 50], [190, 210]).step(120);
  expect([game.lines, game.read('slot', 'zone.outputs.count')]).toEqual([['received', 'removed'], 0]);
});

test('cards that are zones too stack, and none goes into one that it holds', () => {
  const card = {
    nodes: { sprite: 'look/sprite', drag: 'pointer/draggable', zone: ['pointer/drop-zone', { snaps: false }] },
    logs: 'zone.received zone.removed',
  };
  const game = play([], { card }, { instances: [placed('card', 50, 50), placed('card', 54, 54)] });
  expect(drag(game, [60, 60], [160, 60]).step(30).lines).toEqual([]);
  drag(drag(game, [154, 54], [54, 54]).step(30), [44, 44], [144, 144]).step(120);
  expect([game.lines, game.at('card'), game.at('card', 1)]).toEqual([['received'], near([150, 150]), near([154, 154])]);
});

test('a Drop Zone that moves takes along what it holds', () => {
  const game = drag(sorter({}, { path: ['movement/follow-path', { speed: 30 }] }), [50, 50], [200, 210]).step(100);
  expect([game.at('card'), game.at('slot')[0] > 240, game.lines]).toEqual([near(game.at('slot')), true, ['received']]);
});

test('a Drop Zone counts one that begins in it, until a flow puts that elsewhere', () => {
  const nodes = { press: PRESS, put: ['instance/set-position', { value: [20, 20] }] };
  const game = sorter(nodes, {}, [placed('card', 195, 205), placed('card', 50, 50)], ['press.pressed put.do']);
  expect([drag(game, [50, 50], [215, 185]).at('card'), game.lines]).toEqual([
    [195, 205],
    ['received', 'refused'],
  ]);
  expect([game.tap().step(30).at('card'), game.lines.at(-1)]).toEqual([[20, 20], 'removed']);
});

test('a drag is no click, but a press that hardly moves is', () => {
  const card = { nodes: { ...clickable().nodes, drag: 'pointer/draggable' }, logs: 'click.clicked' };
  const game = play([], { card }, { instances: [placed('card', 50, 50)] });
  expect(drag(game, [50, 50], [150, 50]).step(2).lines).toEqual([]);
  expect(drag(game, [150, 50], [152, 50]).lines).toEqual(['clicked']);
});

test('a sling hangs still, is pulled no further than its range, and flies the other way', () => {
  const nodes = { body: ['physics/body', { gravity: 600 }], drag: ['pointer/draggable', { sling: 10, range: 30 }] };
  const game = play([], { stone: { nodes, logs: 'drag.launched' } }, { instances: [placed('stone', 100, 100)] });
  expect(game.step(30).at('stone')).toEqual([100, 100]);
  drag(game, [100, 100], [20, 100]);
  expect([game.at('stone'), game.read('stone', 'velocity.x'), game.lines]).toEqual([
    near([70, 100]),
    expect.closeTo(300),
    ['launched'],
  ]);
  expect(game.step(30).at('stone')[0]).toBeCloseTo(220);
});

test('an On Click with nothing to click on is named', () => {
  const button = { nodes: { text: 'look/text', click: 'pointer/on-click' } };
  expect(problemsOf(levelOf([], { button }))).toMatchObject([{ code: 'nothing-to-pick', node: 'click' }]);
});

test('what is let go during a pause stays where the pause found it', () => {
  const press = (state) => ['input/action', { action: 'press', states: [state] }];
  const nodes = {
    playing: ['state/state', { first: true }],
    paused: 'state/state',
    a: press('playing'),
    b: press('paused'),
    push: ['state/push', { state: 'paused' }],
    pop: 'state/pop',
  };
  const card = { nodes: { sprite: 'look/sprite', drag: 'pointer/draggable' }, logs: 'drag.dropped' };
  const game = play(
    [],
    { card },
    { game: { nodes, wires: ['a.pressed push.do, b.pressed pop.do'] }, instances: [placed('card', 100, 100)] },
  );
  game
    .step(2, at(100, 100))
    .step(2, at(100, 100, 1))
    .step(3, { ...at(110, 100, 1), press: true });
  game.step(3, at(400, 200)).step(4, { ...at(400, 200), press: true });
  expect([game.at('card'), game.lines]).toEqual([[110, 100], ['dropped']]);
});

test('through parallax and sorting by y, the pointer picks the frontmost opaque pixel, as a scan of every sprite does', () => {
  const SIZE = 8;
  const SCALE = 4;
  const LAYERS = {
    back: { order: 0, parallax: 0.5 },
    main: { order: 1, ySort: true },
    front: { order: 2, parallax: 0 },
  };
  const EYE = [260, 150];
  const within = (min, max) => fc.integer({ min, max });
  const sprites = fc.uniqueArray(
    fc.record({
      object: fc.constantFrom('baked', 'loose'),
      layer: fc.constantFrom(...Object.keys(LAYERS)),
      x: within(200, 280),
      y: within(100, 180),
      flipX: fc.boolean(),
    }),
    { minLength: 15, selector: ({ y }) => y },
  );
  const masks = fc.array(fc.boolean(), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
  const pointers = fc.array(fc.tuple(within(180, 280), within(90, 180)), { minLength: 40 });
  let hits = 0;
  fc.assert(
    fc.property(sprites, masks, pointers, (all, mask, spots) => {
      const nodes = { sprite: ['look/sprite', { image: 'mask', scale: [SCALE, SCALE] }], click: 'pointer/on-click' };
      const eye = { nodes: { camera: ['look/camera', { stayInScene: false }] } };
      const instances = all.map(({ object, layer, x, y, flipX }, order) =>
        placed(object, x, y, { layer, set: { 'sprite.flipX': flipX, 'sprite.order': order } }),
      );
      const layers = Object.fromEntries(Object.entries(LAYERS).map(([name, layer]) => [name, { name, ...layer }]));
      const data = Uint8Array.from(mask.flatMap((isOpaque) => [0, 0, 0, isOpaque ? 255 : 0]));
      const { game } = start({
        objects: { baked: { nodes }, loose: { nodes: { ...nodes, wrap: 'movement/wrap' } }, eye },
        scenes: {
          level: {
            layers,
            instances: { ...Object.fromEntries(instances.entries()), eye: placed('eye', ...EYE, { layer: 'main' }) },
          },
        },
        settings: { assets: { mask: { name: 'mask', kind: 'image', file: 'assets/mask.png' } } },
        files: { 'assets/mask.png': encode({ width: SIZE, height: SIZE, data }) },
      }).step();
      const among = game.instances.objects
        .filter(({ graph }) => graph.id !== 'eye')
        .map((table) => ({ table, by: 'picture' }));
      const fromBack = all.toSorted(
        (a, b) => LAYERS[a.layer].order - LAYERS[b.layer].order || (a.layer === 'main' ? a.y - b.y : 0),
      );
      for (const [across, down] of spots.map((spot) => spot.map((place) => place + 0.25))) {
        const front = fromBack.findLast(({ layer, x, y, flipX }) => {
          const { parallax = 1 } = LAYERS[layer];
          const column = Math.floor(((across + (EYE[0] - 240) * parallax - x) / SCALE) * (flipX ? -1 : 1) + SIZE / 2);
          const row = Math.floor((down + (EYE[1] - 135) * parallax - y) / SCALE + SIZE / 2);
          return column >= 0 && column < SIZE && mask[row * SIZE + column];
        });
        const found = game.picker.onScreen(among, across, down);
        hits += Number(front !== undefined);
        expect(
          found ? game.instances.runningTable(found).position.y.data[game.instances.rowOf(found)] : undefined,
        ).toBe(front?.y);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(hits).toBeGreaterThan(300);
});
