import { expect, test } from 'vitest';
import { play, solid, steered } from '../../compiler/testing/level.ts';
import { placed, PRESS, sheetWith } from '../../compiler/testing/sketch.ts';

const hero = (set, more) => steered('movement/platformer', set, { logs: 'legs.jumped legs.landed legs.fell', ...more });
const lift = (path, speed, body) =>
  solid({ size: [600, 8], ...body }, { path: ['movement/follow-path', { path, speed }] });
const grounded = (game) => game.read('hero', 'legs.outputs.grounded');
const height = (game) => game.at('hero')[1];
const FLOOR = '#'.repeat(60);

test.each([
  ['rising', [[0, -200]], 'solid'],
  ['sinking', [[0, 200]], 'solid'],
  ['rising one-way', [[0, -200]], 'one-way'],
  ['turning', [[0, -30]], 'solid'],
  ['turning one-way', [[0, 30]], 'one-way'],
])('on a %s lift it runs at full speed, and is grounded in every tick', (_how, path, kind) => {
  for (const speed of [20, 60, 150, 400]) {
    const instances = [placed('lift', 300, 220), placed('hero', 20, 208)];
    const game = play([], { hero: hero({ timeToSpeed: 0 }), lift: lift(path, speed, { kind }) }, { instances });
    for (let tick = 1; tick <= 120; tick++) {
      game.step(1, { x: 1 });
      expect([grounded(game), ...game.at('hero')]).toEqual([
        true,
        expect.closeTo(20 + (160 * tick) / 60),
        expect.closeTo(game.at('lift')[1] - 12),
      ]);
    }
    expect(game.lines).toEqual([]);
  }
});

test('a lift that goes sideways carries it, and a wall sweeps it off', () => {
  const instances = [placed('lift', 8, 20), placed('hero', 8, 8)];
  const game = play(['    #'], { hero: hero(), lift: lift([[200, 0]], 60, { size: [32, 8] }) }, { instances });
  expect(game.step(30).at('hero')).toEqual([expect.closeTo(38), 8]);
  expect(game.step(60).at('hero')[0]).toBeCloseTo(56);
  expect(game.lines).toEqual(['fell']);
});

test('a lift that presses it into the ceiling crushes it', () => {
  const instances = [placed('lift', 24, 52, {})];
  const game = play(
    ['###', '', ' h'],
    { hero: hero({}, { nodes: { body: 'physics/body' }, logs: 'body.crushed' }), lift: lift([[0, -40]], 60) },
    { instances },
  );
  expect(game.step(15).lines).toEqual([]);
  expect(game.step(3).lines).toContain('crushed');
});

test.each([
  ['tiles', [' h', FLOOR], []],
  ['one-way tiles', [' h', '---'], []],
  ['a solid Body', [' h'], [placed('block', 24, 24)]],
])('placed flush with %s, it neither falls nor lands, and can jump at once', (_what, map, instances) => {
  const start = () => play(map, { hero: hero(), block: solid() }, { instances });
  const game = start();
  expect(grounded(game)).toBe(true);
  expect(new Set(game.trace(30, {}, (now) => `${grounded(now)} ${height(now)}`))).toEqual(new Set(['true 8']));
  expect(game.lines).toEqual([]);
  expect(start().step(1, { press: true }).lines).toEqual(['jumped']);
});

test('a one-way platform at any height gives no lift, and holds whoever gets above it', () => {
  const jumper = hero({ jumpHeight: 120 });
  const arcUnder = (instances) =>
    play(['h', '#'], { hero: jumper, plank: solid({ kind: 'one-way', size: [32, 4] }) }, { instances }).trace(
      100,
      { press: true },
      (game) => 8 - height(game),
    );
  const free = arcUnder([]);
  const peak = Math.max(...free);
  const rising = free.indexOf(peak) + 1;
  for (let above = 1; above <= 200; above++) {
    const arc = arcUnder([placed('plank', 8, 16 - above + 2)]);
    expect(arc.slice(0, rising), `at ${above}`).toEqual(free.slice(0, rising).map((y) => expect.closeTo(y, 6)));
    expect([Math.max(...arc), arc.at(-1)], `at ${above}`).toEqual([
      expect.closeTo(peak),
      expect.closeTo(above <= peak + 1e-6 ? above : 0),
    ]);
  }
});

test('a one-way tile holds a jump of any height that clears it', () => {
  for (let jumpHeight = 1; jumpHeight <= 200; jumpHeight++) {
    const arc = play(['-', '', '', 'h', '#'], { hero: hero({ jumpHeight }) }).trace(
      90,
      { press: true },
      (game) => 56 - height(game),
    );
    expect(Math.max(...arc)).toBeCloseTo(jumpHeight, 1);
    expect(arc.at(-1), `with ${jumpHeight}`).toBeCloseTo(jumpHeight >= 64 ? 64 : 0);
  }
});

test('down and jump drop it through a one-way platform, but not through a floor', () => {
  const game = play(['h', '-', '', '', '#'], { hero: hero() }).step(1, { y: 1, press: true }).step(40);
  expect([height(game), game.lines]).toEqual([expect.closeTo(56), ['fell', 'landed']]);
  expect(game.step(1, { y: 1, press: true }).lines.at(-1)).toBe('jumped');
});

test.each([60, 160, 400])('at %i px/s it crosses a hill at full speed, and never leaves the ground', (speed) => {
  const game = play(['', '      /##\\', ' h   /####\\', FLOOR], { hero: hero({ speed, timeToSpeed: 0 }) });
  const ticks = (200 * 60) / speed;
  const way = game.trace(ticks, { x: 1 }, (now) => [grounded(now), height(now)]);
  expect(way.every(([stands]) => stands)).toBe(true);
  expect(Math.min(...way.map(([, y]) => y))).toBeCloseTo(8);
  expect([game.at('hero'), game.lines]).toEqual([[expect.closeTo(224), expect.closeTo(40)], []]);
});

test('it stands still on a slope, and a slope that is too steep is a wall', () => {
  const map = ['', ' h /#', FLOOR];
  const game = play(map, { hero: hero({ timeToSpeed: 0 }) }).step(9, { x: 1 });
  const place = game.at('hero');
  expect(place[1]).toBeCloseTo(16);
  expect(game.step(60).at('hero')).toEqual(place.map((value) => expect.closeTo(value, 6)));
  expect(
    play(map, { hero: hero({ maxSlope: 30 }) })
      .step(60, { x: 1 })
      .at('hero'),
  ).toEqual([expect.closeTo(40), expect.closeTo(24)]);
});

test('it climbs a ladder, stands on its top, and climbs down again', () => {
  const game = play(['', '#=#', ' =', 'h=', '###'], { hero: hero() }).step(6, { x: 1 }).step(15, { y: -1 });
  const held = game.at('hero');
  expect(game.step(20).at('hero')).toEqual(held);
  expect(game.read('hero', 'legs.outputs.climbing')).toBe(true);
  expect(game.step(60, { y: -1 }).at('hero')).toEqual([expect.closeTo(24), expect.closeTo(8)]);
  expect(grounded(game)).toBe(true);
  expect(height(game.step(60, { y: 1 }))).toBeCloseTo(56);
  expect([grounded(game), game.read('hero', 'legs.outputs.climbing')]).toEqual([true, false]);
});

test('it slides slowly down a wall that it leans on, and jumps away from it', () => {
  const shaft = [' h#', ...Array(20).fill('  #')];
  const game = play(shaft, { hero: hero({ wallJumps: true }) }).step(40, { x: 1 });
  const before = height(game);
  expect(height(game.step(1, { x: 1 })) - before).toBeCloseTo(1);
  const [x, y] = game.step(8, { x: 1, press: true }).at('hero');
  expect([x < 8, y < before - 20, game.lines]).toEqual([true, true, ['jumped']]);
  expect(play(shaft, { hero: hero() }).step(20, { x: 1 }).step(8, { x: 1, press: true }).lines).toEqual([]);
});

test('a bounce throws it up by its own height', () => {
  const nodes = { press: PRESS, legs: ['movement/platformer', { bounceHeight: 30 }] };
  const game = play(['h', '#'], { hero: { nodes, wires: ['press.pressed legs.bounce'] } });
  expect(8 - Math.min(...game.trace(60, { press: true }, height))).toBeCloseTo(30, 0);
});

test('on a ladder its Sprite plays climb, and holds that while it hangs', () => {
  const more = { nodes: { sprite: ['look/sprite', { image: 'sheet' }] }, wires: ['legs.velocity sprite.animateBy'] };
  const game = play(
    ['=', '=', '=', '=', '#'],
    { hero: hero({}, more) },
    { ...sheetWith({ animations: [{ name: 'climb', frames: [2, 3], fps: 20 }] }), instances: [placed('hero', 8, 60)] },
  );
  const shown = (input) => new Set(game.trace(12, input, (now) => now.read('hero', 'sprite.outputs.frame')));
  expect([shown({ y: -1 }), shown({}).size]).toEqual([new Set([2, 3]), 1]);
});

test('a baked one-way platform that another tweens takes its rider along', () => {
  const nodes = {
    press: PRESS,
    find: ['ai/nearest', { tag: 'ledge' }],
    tween: ['time/tween', { to: [0, -48], relative: true }],
  };
  const button = { nodes, wires: ['press.pressed tween.do, find.instance tween.target'] };
  const rider = { nodes: { legs: 'movement/platformer' } };
  const game = play(['r b', 'l'], { rider, ledge: solid({ kind: 'one-way' }), button })
    .step(10)
    .tap()
    .step(90);
  expect([game.at('ledge')[1], game.at('rider')[1]]).toEqual([expect.closeTo(-24), expect.closeTo(-40)]);
});

test('it drops through a one-way lift that is going down', () => {
  const instances = [placed('lift', 50, 32), placed('hero', 50, 20)];
  const game = play([], { hero: hero(), lift: lift([[0, 200]], 60, { kind: 'one-way' }) }, { instances }).step(20);
  game.step(2, { y: 1, press: true }).step(30);
  expect(height(game)).toBeGreaterThan(game.at('lift')[1] + 20);
});

test('it stands on top of a ladder that is a Body, and climbs down again', () => {
  const objects = { hero: hero(), ladder: solid({ kind: 'ladder', size: [16, 48] }) };
  const game = play(['', '', '', '', '', ' h', FLOOR], objects, { instances: [placed('ladder', 24, 72)] });
  expect([height(game.step(90, { y: -1 }).step(30)), grounded(game)]).toEqual([expect.closeTo(40), true]);
  expect(height(game.step(90, { y: 1 }))).toBeCloseTo(88);
});
