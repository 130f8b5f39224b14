import { expect, test } from 'vitest';
import { play, solid, thrown } from '../../compiler/testing/level.ts';
import { placed, PLAYER } from '../../compiler/testing/sketch.ts';

test.each([
  ['solid', 20],
  ['solid', 90],
  ['one-way', 60],
])('a patrol stays on a %s lift that rises and sinks at %i px/s', (kind, speed) => {
  const lift = solid({ kind, size: [48, 8] }, { path: ['movement/follow-path', { path: [[0, -100]], speed }] });
  const enemy = { nodes: { legs: 'movement/platformer', patrol: 'ai/patrol' }, logs: 'legs.fell patrol.turned' };
  const instances = [placed('enemy', 88, 172), placed('lift', 88, 184)];
  expect(new Set(play([], { enemy, lift }, { instances }).step(400).lines)).toEqual(new Set(['turned']));
});

test.each([
  ['left', -80, 0],
  ['right', 80, 0],
  ['up', 0, -80],
  ['down', 0, 80],
])('a guard who patrols %s sees ahead, and not behind', (direction, x, y) => {
  const guard = { nodes: { patrol: ['ai/patrol', { direction }], sight: ['ai/can-see', { fieldOfView: 90 }] } };
  const sees = (way) =>
    play(
      [],
      { guard, hero: PLAYER },
      { instances: [placed('guard', 200, 130), placed('hero', 200 + way * x, 130 + way * y)] },
    )
      .step(10)
      .read('guard', 'sight.outputs.sees');
  expect([sees(1), sees(-1)]).toEqual([true, false]);
});

test('a camera that is placed at an angle looks that way as it slides along its rail', () => {
  const eye = { nodes: { rail: 'movement/follow-path', sight: ['ai/can-see', { fieldOfView: 90 }] } };
  const instances = [{ ...placed('eye', 200, 50), angle: 90 }, placed('hero', 200, 130)];
  expect(play([], { eye, hero: PLAYER }, { instances }).step(10).read('eye', 'sight.outputs.sees')).toBe(true);
});

test.each([8, 16, 24])('chasers who keep %i px apart all get through a door that is just their size', (spacing) => {
  const map = Array.from(
    { length: 12 },
    (_, row) =>
      `${row === 2 ? '  p' : '   '}       ${row === 8 ? ' ' : '#'}     ${row === 2 ? 'eeeeeeee' : '        '}`,
  );
  const enemy = { nodes: { chase: ['ai/chase', { aroundWalls: true, spacing }] } };
  const places = play(map, { enemy, player: PLAYER }).step(900).all('enemy', 'position.x');
  expect([places.length, places.filter((x) => x > 152)]).toEqual([8, []]);
});

test.each([
  ['movement/car', 100],
  ['movement/car', 220],
  ['movement/car', 400],
  ['movement/thrust', 240],
])('a %s with a top speed of %i laps a small curved track', (type, maxSpeed) => {
  const path = [
    [300, 0],
    [300, 200],
    [0, 200],
  ];
  const racer = {
    nodes: { legs: [type, { maxSpeed }], path: ['movement/follow-path', { path, repeat: 'loop', curved: true }] },
    logs: 'path.arrived',
  };
  expect(play(['r'], { racer }).step(3600).lines.length).toBeGreaterThanOrEqual(4);
});

test.each(['movement/car', 'movement/thrust'])('a %s comes to rest near where it is sent', (type) => {
  for (const to of [
    [400, 8],
    [-150, 200],
    [8, 60],
    [900, -300],
  ]) {
    const racer = { nodes: { legs: type, go: ['movement/move-to', { to }] }, logs: 'go.arrived go.failed' };
    const game = play(['r'], { racer }).step(1500);
    expect([game.lines, Math.hypot(game.at('racer')[0] - to[0], game.at('racer')[1] - to[1]) < 32]).toEqual([
      ['arrived'],
      true,
    ]);
  }
});

test('a Car that turns slowly is given the time to come round', () => {
  const racer = {
    nodes: { legs: ['movement/car', { turnSpeed: 80 }], go: ['movement/move-to', { to: [-150, 8] }] },
    logs: 'go.arrived go.failed',
  };
  expect(play(['r'], { racer }).step(900).lines).toEqual(['arrived']);
});

test.each([
  ['ai/patrol', {}],
  ['movement/move-to', { to: [9000, 8] }],
])('a Thrust that %s keeps on a straight course lights its engine once', (type, set) => {
  const ship = { nodes: { legs: 'movement/thrust', driver: [type, set] }, logs: 'legs.ignited' };
  expect(play(['s'], { ship }).step(600).lines).toEqual(['ignited']);
});

test('a Thrust catches one who flees more slowly', () => {
  const ship = {
    nodes: { legs: 'movement/thrust', chase: ['ai/chase', { nearest: 'prey', stopAt: 8 }] },
    logs: 'chase.caught',
  };
  expect(play(['s      p'], { ship, prey: thrown([100, 0]) }).step(400).lines).toContain('caught');
});
