// Follow Path along another object's Curve, its progress, and its warnings.
import { expect, test } from 'vitest';
import { play } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { PRESS, placed, problemsOf } from '../../compiler/testing/sketch.ts';

const POINTS = [
  [60, 0],
  [60, 60],
];
const road = (set, nodes, wires) => ({
  nodes: { curve: ['picture/curve', { points: POINTS, curved: false, ...set }], ...nodes },
  wires,
});
const walker = (set) => ({
  nodes: { path: ['movement/follow-path', { along: 'road', repeat: 'once', ...set }] },
  logs: 'path.arrived',
});
const walking = (lane, set, roads = [placed('road', 100, 50)]) =>
  play([], { road: lane, walker: walker(set) }, { instances: [placed('walker', 300, 200), ...roads] });

test('it is put at the start of the Curve, and walks it where it lies', () => {
  const game = walking(road());
  const facts = (ticks) => [...game.step(ticks).at('walker'), game.read('walker', 'path.outputs.progress')];
  expect([30, 60, 60].map(facts)).toEqual(
    [
      [130, 50, 0.25],
      [160, 80, 0.75],
      [160, 110, 1],
    ].map((one) => near(one)),
  );
  expect(game.told).toEqual(['120 arrived']);
});

test("it goes by the Curve's offset and its instance's angle", () => {
  const game = walking(road({ offset: [10, 0] }), {}, [placed('road', 100, 50, { angle: 90 })]);
  expect(game.step(130).at('walker')).toEqual(near([40, 120]));
});

test('it bends as the Curve does, whatever its own setting', () => {
  const xs = walking(road({ curved: true })).trace(130, {}, (game) => game.at('walker')[0]);
  expect(Math.max(...xs)).toBeGreaterThan(162);
});

test('of several Curves it takes the one that begins nearest, with the points of that instance', () => {
  const roads = [placed('road', 0, 0), placed('road', 250, 200, { set: { 'curve.points': [[0, -30]] } })];
  expect(walking(road(), {}, roads).step(60).at('walker')).toEqual(near([250, 170]));
});

test.each([true, false])('a loop comes round by the start of a Curve whose closed is %s', (closed) => {
  const game = walking(
    road({
      points: [
        [30, 0],
        [30, 40],
      ],
      closed,
    }),
    { repeat: 'loop' },
  );
  expect(game.step(130).at('walker')).toEqual(near([110, 50]));
});

test('it waits where it is while there is no Curve', () => {
  expect(walking(road(), {}, []).step(9).at('walker')).toEqual([300, 200]);
  const game = walking(road({}, { key: PRESS, end: 'instance/destroy' }, ['key.pressed end.do']))
    .step(9)
    .tap();
  const stopped = game.at('walker');
  expect([game.step(30).at('walker'), game.lines]).toEqual([stopped, []]);
});

test('progress on its own path falls again on the way back', () => {
  const game = play(['w'], { walker: { nodes: { path: ['movement/follow-path', { path: POINTS }] } } });
  expect([60, 60, 30].map((ticks) => game.step(ticks).read('walker', 'path.outputs.progress'))).toEqual(
    near([0.5, 1, 0.75]),
  );
});

const warningsOf = (sketch) => problemsOf(sketch).map(({ message }) => message);
const off = (nodes, wires) => ({ nodes: { path: ['movement/follow-path', { enabled: false }], ...nodes }, wires });

test('a Follow Path that is off for ever, or goes along what has no Curve, is warned of', () => {
  expect(warningsOf({ objects: { walker: off() } })).toEqual([expect.stringContaining('nothing switches it on')]);
  expect(warningsOf({ objects: { walker: { nodes: walker().nodes }, road: {} } })).toEqual([
    'walker › Follow Path goes along road, which has no Curve. Give it one.',
  ]);
});

test.each([
  ['a wire', { objects: { walker: off({ key: PRESS }, ['key.held path.enabled']) } }],
  [
    'a node',
    {
      objects: {
        walker: off({ key: PRESS, on: ['instance/set-setting', { setting: 'path.enabled', value: true }] }, [
          'key.pressed on.do',
        ]),
      },
    },
  ],
  [
    'a placed instance',
    {
      objects: { walker: off() },
      scenes: { level: { instances: { a: placed('walker', 0, 0, { set: { 'path.enabled': true } }) } } },
    },
  ],
  ['a variant', { objects: { walker: off(), runner: { base: 'walker', set: { 'path.enabled': true } } } }],
  [
    'a script',
    {
      objects: { walker: off({ key: PRESS, go: ['script/script', { script: 'go' }] }, ['key.pressed go.do']) },
      scripts: {
        go: `export default defineNode({ kind: 'action', inputs: { do: flow() }, do({ game, self }) { game.set(self, fields.walker.FollowPath.enabled, true); } });`,
      },
    },
  ],
])('one that %s switches on is not', (_, sketch) => {
  expect(warningsOf(sketch)).toEqual([]);
});
