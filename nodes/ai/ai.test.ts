import { expect, onTestFinished, test, vi } from 'vitest';
import { levelOf, play, solid, steered, thrown } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { placed, PLAYER, PRESS, problemsOf } from '../../compiler/testing/sketch.ts';
import { Navigator } from './navigator.ts';
import { Search } from './search.ts';

const enemy = (type, set, logs, nodes, wires) => ({ nodes: { ai: [type, set], ...nodes }, logs, wires });
const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const LEGS = { legs: 'movement/platformer' };
const MAZE = ['e #    ', '  # ## ', '  #  #p', '     ##'];

test('a patrolling Platformer falls, and then turns at a ledge and at a wall', () => {
  const game = play(['    e', '', '        #', '  #######'], { enemy: enemy('ai/patrol', {}, 'ai.turned', LEGS) });
  const way = game.trace(600, {}, (now) => now.at('enemy')).slice(60);
  const across = way.map(([x]) => x);
  expect(new Set(way.map(([, y]) => Math.round(y)))).toEqual(new Set([40]));
  expect([Math.min(...across) > 32, Math.min(...across) < 41, Math.max(...across)]).toEqual([
    true,
    true,
    expect.closeTo(120),
  ]);
  expect(game.lines.length).toBeGreaterThan(4);
});

test('a patrol walks over slopes, and off a ledge only if it is told to', () => {
  const map = ['   /#\\ e', ' #######'];
  const over = play(map, { enemy: enemy('ai/patrol', {}, 'ai.turned', LEGS) }).until(({ lines }) => lines.length > 0);
  expect(over.at('enemy')[0]).toBeLessThan(25);
  expect(
    play(map, { enemy: enemy('ai/patrol', { turnsAtLedges: false }, '', LEGS) })
      .step(200)
      .at('enemy')[1],
  ).toBeGreaterThan(100);
});

test('a patrol with no mover gets one, and keeps within its distance', () => {
  const heights = play(['e'], { enemy: enemy('ai/patrol', { direction: 'up', distance: 30 }) }).trace(
    400,
    {},
    (game) => game.at('enemy')[1] - 8,
  );
  expect([Math.min(...heights), Math.max(...heights)].map((y) => Math.round(y / 3) * 3)).toEqual([-30, 30]);
});

test('Chase begins in range, and stops as near as it should', () => {
  const objects = { enemy: enemy('ai/chase', { range: 100, stopAt: 20 }, 'ai.began ai.caught'), player: PLAYER };
  expect(play(['e       p'], objects).step(60).at('enemy')).toEqual([8, 8]);
  const game = play(['e     p'], objects).step(200);
  expect([game.at('enemy')[0], game.lines]).toEqual([expect.closeTo(84, -0.4), ['began', 'caught']]);
});

test('a crowd that begins on one spot chases without piling up', () => {
  const gapsWith = (spacing) => {
    const game = play(
      [],
      { enemy: enemy('ai/chase', { spacing }), player: PLAYER },
      { instances: [...Array(12).fill(placed('enemy')), placed('player', 200, 100)] },
    ).step(400);
    const places = Array.from({ length: 12 }, (_, row) => game.at('enemy', row));
    expect(Math.max(...places.map((place) => apart(place, [200, 100])))).toBeLessThan(40);
    return Math.min(...places.flatMap((place, n) => places.slice(n + 1).map((other) => apart(place, other))));
  };
  expect([gapsWith(16) > 6, gapsWith(0)]).toEqual([true, 0]);
});

test('Chase finds its way round walls by a flow field', () => {
  const caught = (aroundWalls) =>
    play(MAZE, { enemy: enemy('ai/chase', { aroundWalls }, 'ai.caught'), player: PLAYER }).step(400).lines;
  expect([caught(true), caught(false)]).toEqual([['caught'], []]);
});

test('Chase makes a Projectile home', () => {
  const missile = enemy('ai/chase', {}, 'touch.began', {
    fly: ['movement/projectile', { speed: 100 }],
    touch: 'physics/on-touch',
  });
  expect(
    play([], { missile, player: PLAYER }, { instances: [placed('missile'), placed('player', -50, 150)] }).step(200)
      .lines,
  ).toEqual(['began']);
});

test('Flee runs until it is out of range', () => {
  const game = play(['p e'], { enemy: enemy('ai/flee', {}, 'ai.began ai.escaped'), player: PLAYER }).step(200);
  expect([game.at('enemy')[0] > 88, game.at('enemy')[0] < 120, game.lines]).toEqual([true, true, ['began', 'escaped']]);
});

test('Wander strolls and rests within its radius', () => {
  const game = play(['e'], { enemy: enemy('ai/wander', { radius: 40, rest: 0.2 }, 'ai.arrived') });
  const farthest = Math.max(...game.trace(3000, {}, (now) => apart(now.at('enemy'), [8, 8])));
  expect([farthest > 30, farthest < 43, game.lines.length > 20]).toEqual([true, true, true]);
});

test('Can See spots one who steps out from behind a wall, and loses one who goes out of range', () => {
  const objects = {
    guard: enemy('ai/can-see', { range: 100 }, 'ai.spotted ai.lost'),
    player: steered('movement/top-down'),
  };
  const game = play(['g # p'], objects).step(10);
  expect(game.lines).toEqual([]);
  expect(game.step(20, { y: 1 }).lines).toEqual(['spotted']);
  expect(game.step(60, { y: 1 }).lines).toEqual(['spotted', 'lost']);
});

test('Can See keeps to its field of view', () => {
  const sees = (map) =>
    play(map, { guard: enemy('ai/can-see', { fieldOfView: 90 }), player: PLAYER })
      .step()
      .read('guard', 'ai.outputs.sees');
  expect([sees(['g p']), sees(['p g']), sees(['g', '', ' p'])]).toEqual([true, false, false]);
});

test('Aim At turns at its speed, and can aim ahead so that a shot hits', () => {
  const game = play(['t', '', 'p'], { turret: enemy('ai/aim-at', { turnSpeed: 60 }, 'ai.lockedOn'), player: PLAYER });
  expect([game.step(30).read('turret', 'angle'), game.step(90).read('turret', 'angle'), game.lines]).toEqual([
    ...near([30, 90]),
    ['lockedOn'],
  ]);
  const hits = (shotSpeed) => {
    const turret = enemy('ai/aim-at', { nearest: 'duck', turnSpeed: 0, shotSpeed }, '', {
      gun: ['play/weapon', { bullet: 'shot' }],
    });
    const duck = thrown([100, 0], { nodes: { touch: 'physics/on-touch' }, logs: 'touch.began' });
    return play([], { turret, duck, shot: {} }, { instances: [placed('turret'), placed('duck', 0, 200)] }).step(120)
      .lines.length;
  };
  expect([hits(300) > 3, hits(0)]).toEqual([true, 0]);
});

test('Aim At turns to a point that is typed in, and then needs no player', () => {
  const sketch = [['e'], { enemy: enemy('ai/aim-at', { point: [8, 100] }) }];
  expect([
    problemsOf(levelOf(...sketch)),
    play(...sketch)
      .step(30)
      .read('enemy', 'angle'),
  ]).toEqual([[], 90]);
});

test('Nearest With Tag finds the nearest other within range', () => {
  const seeker = (range) => ({
    tags: ['water'],
    nodes: {
      start: 'event/on-start',
      ai: ['ai/nearest', { tag: 'water', range }],
      set: ['variable/set', { variable: 'game.at' }],
    },
    wires: ['start.started set.do, ai.position set.value'],
  });
  const found = (range) =>
    play(['w  ds w'], { seeker: seeker(range), well: { tags: ['water'] }, dry: {} }, { variables: { at: [0, 0] } })
      .variables.at.x;
  expect([found(0), found(20)]).toEqual([104, 72]);
});

test('Weighted Choice goes by the weights', () => {
  const linesOf = (set) =>
    play(
      [],
      {},
      {
        game: {
          nodes: { tick: 'event/on-tick', ai: ['ai/weighted-choice', set] },
          wires: ['tick.tick ai.do'],
          logs: 'ai.a ai.b ai.c ai.none',
        },
      },
    ).step(2000).lines;
  const shares = (set, lines = linesOf(set)) =>
    ['a', 'b', 'c', 'none'].map((way) => lines.filter((line) => line === way).length / lines.length);
  expect(shares({ a: 1, b: 0, c: 3 })).toEqual([expect.closeTo(0.25, 1), 0, expect.closeTo(0.75, 1), 0]);
  expect(shares({ a: 1, b: 2, picks: 'the heaviest' })).toEqual([0, 1, 0, 0]);
  expect(shares({ a: 0, b: 0 })).toEqual([0, 0, 0, 1]);
});

const seeker = (set, nodes) => enemy('ai/pathfind-to', { nearest: 'player', ...set }, 'ai.arrived ai.failed', nodes);

test.each([
  ['is walled in', ['e #p', '  ##'], {}],
  ['is in a wall', ['e ##', '  ##'], { nearest: null, to: [56, 8] }],
  ['is outside the scene', ['e '], { nearest: null, to: [-500, 8] }],
  ['does not exist', ['e '], {}],
  ['lies behind a solid Body', ['e w p'], {}],
])('a goal that %s fires failed, once', (_how, map, set) => {
  expect(play(map, { enemy: seeker(set), player: PLAYER, wall: solid() }).step(120).lines).toEqual(['failed']);
});

test('a solid goal is reached by standing beside it, and not behind a fence that is near it', () => {
  const game = play(['e# w', ' #', ''], { enemy: seeker({ nearest: 'well', within: 24 }), well: solid() }).step(200);
  expect([game.lines, apart(game.at('enemy'), game.at('well')) < 25]).toEqual([['arrived'], true]);
});

test('a point in a wall is reached if it is enough to be near it', () => {
  const game = play(['e   #'], { enemy: seeker({ nearest: null, to: [72, 8], within: 20 }) }).step(200);
  expect([game.lines, apart(game.at('enemy'), [72, 8]) <= 20]).toEqual([['arrived'], true]);
});

test('a Body that is wider than a gap takes the long way', () => {
  const map = ['    #     ', '  e     p ', '    #     ', '    #     ', '          ', '          '];
  const lowest = (size) => {
    const game = play(map, { enemy: seeker({}, { body: ['physics/body', { size: [size, size] }] }), player: {} });
    const way = game.trace(300, {}, (now) => now.at('enemy')[1]);
    expect(game.lines).toEqual(['arrived']);
    return Math.max(...way);
  };
  expect([lowest(12) < 30, lowest(22) > 70]).toEqual([true, true]);
});

test('a way that closes is given up for another', () => {
  const mason = { nodes: { press: PRESS, put: ['tile/set', { frame: 0 }] }, wires: ['press.pressed put.do'] };
  const running = play(['e    m   p', ' ######## ', '          '], { enemy: seeker(), player: {}, mason })
    .step(10)
    .tap();
  expect([running.step(400).lines, running.at('enemy')]).toEqual([
    ['arrived'],
    [expect.closeTo(152, 0), expect.closeTo(8, 0)],
  ]);
});

test('searches keep within the budget of steps, and each is done in the end', () => {
  const map = ['eeeeeeeeee', ...Array(10).fill(['######### ', '', ' #########', '']).flat(), 'p'];
  const game = play(map, { enemy: seeker(), player: {} }, { settings: { aiSteps: 100 } });
  const navigator = game.game.service(Navigator);
  const planned = () => game.all('enemy', 'ai.outputs.path').filter(({ length }) => length > 0).length;
  expect([game.step() && planned(), navigator.search.steps]).toEqual([0, 100]);
  expect(game.step(10) && planned()).toBeLessThan(5);
  expect(game.step(40) && planned()).toBe(10);
});

const STATES = { calm: ['state/state', { first: true }], angry: 'state/state' };

test.each([
  ['two drivers', { a: 'ai/patrol', b: 'ai/chase' }, [], 'and Patrol both move thing at once'],
  ['two movers', { a: 'movement/platformer', b: 'movement/top-down' }, [], 'and Platformer both move'],
  [
    'drivers that share a state',
    { ...STATES, a: ['ai/patrol', { states: ['calm'] }], b: ['ai/chase', { states: ['calm', 'angry'] }] },
    [],
    'both move',
  ],
  [
    'a driver and an input',
    { a: ['input/action', { action: 'move' }], legs: 'movement/top-down', b: 'ai/wander' },
    ['a.direction legs.move'],
    'both steer',
  ],
])('the checker names %s', (_what, nodes, wires, text) => {
  expect(problemsOf(levelOf([], { thing: { nodes, wires }, player: PLAYER }))).toMatchObject([
    { code: 'two-drivers', node: 'b', message: expect.stringContaining(text) },
  ]);
});

test('drivers in different states are no problem, and take over from each other', () => {
  const nodes = {
    ...STATES,
    walk: ['ai/patrol', { states: ['calm'], direction: 'right' }],
    hunt: ['ai/chase', { states: ['angry'] }],
    see: ['ai/can-see', { range: 40 }],
    go: ['state/go-to', { state: 'angry' }],
  };
  const args = [
    ['e', '', '     p'],
    { enemy: { nodes, wires: ['see.spotted go.do'], logs: 'hunt.caught' }, player: PLAYER },
  ];
  expect(problemsOf(levelOf(...args))).toEqual([]);
  expect(play(...args).step(200).lines).toEqual(['caught']);
});

test('a part that goes by the players is named where there are none', () => {
  const problems = (set) => problemsOf(levelOf([], { enemy: enemy('ai/chase', set), post: {} }));
  expect([problems({}), problems({ nearest: 'post' })]).toMatchObject([[{ code: 'no-players', node: 'ai' }], []]);
});

test('a Platformer that stands on an edge of Keep In Bounds finds no ledge there', () => {
  const slime = enemy('ai/patrol', {}, 'ai.turned', { ...LEGS, keep: 'movement/keep-in-bounds' });
  const game = play([], { slime }, { instances: [placed('slime', 200, 262)] }).step(120);
  expect([game.lines, game.at('slime')[0] < 100]).toEqual([[], true]);
});

test.each([
  ['is solid', {}, { body: ['physics/body', { kind: 'solid' }] }],
  ['is taller than it', { ...LEGS, body: ['physics/body', { size: [12, 8] }] }, {}],
])('Chase catches one who %s', (_how, own, theirs) => {
  const objects = { enemy: enemy('ai/chase', {}, 'ai.caught', own), player: { nodes: { ...PLAYER.nodes, ...theirs } } };
  expect(play(['e     p', '#######'], objects).step(300).lines).toEqual(['caught']);
});

test.each([8, -8])('a Body that is offset by %i finds its way through a door', (y) => {
  const body = ['physics/body', { size: [10, 10], offset: [0, y] }];
  const map = ['    #    ', ' e  #  p ', '    #    ', '    #    ', '         ', '    #    '];
  const game = play(map, {
    enemy: enemy('ai/pathfind-to', { to: [120, 24] }, 'ai.arrived ai.failed', { body }),
    player: PLAYER,
  });
  expect([game.step(300).lines, game.at('enemy')]).toEqual([['arrived'], near([120, 24], 0)]);
  const chase = enemy('ai/chase', { aroundWalls: true }, 'ai.caught', { body });
  expect(play(map, { enemy: chase, player: PLAYER }).step(400).lines).toEqual(['caught']);
});

test('Pathfind To sets out again when the instance that it has come to moves on', () => {
  const follower = enemy('ai/pathfind-to', { nearest: 'hero' }, 'ai.arrived');
  const game = play(['e  h          '], { enemy: follower, hero: steered('movement/top-down') }).step(90);
  expect(game.lines).toEqual(['arrived']);
  expect(apart(game.step(50, { x: 1 }).step(120).at('enemy'), game.at('hero'))).toBeLessThan(9);
});

test('Pathfind To fails only once for a wired target that is nobody', () => {
  const guard = enemy('ai/pathfind-to', {}, 'ai.failed', { see: ['ai/can-see', { range: 20 }] }, [
    'see.seen ai.target',
  ]);
  expect(play(['g         p'], { guard, player: PLAYER }).step(60).lines).toEqual(['failed']);
});

test('a solid that goes to and fro neither breaks the budget of steps nor keeps a search from ending', () => {
  const map = Array.from({ length: 50 }, (_, row) => (row === 0 ? 'p' : row === 49 ? 'e'.padStart(50) : ''));
  const lift = solid({}, { path: ['movement/follow-path', { speed: 120, pause: 0.3 }] });
  const objects = { player: PLAYER, enemy: enemy('ai/chase', { aroundWalls: true }), lift };
  const game = play(map, objects, { instances: [placed('lift', 300, 300)], settings: { aiSteps: 200 } });
  const run = Object.getOwnPropertyDescriptor(Search.prototype, 'run').value;
  const taken = Array(150).fill(0);
  const spy = vi.spyOn(Search.prototype, 'run').mockImplementation(function (...args) {
    const before = this.steps;
    run.apply(this, args);
    taken[game.game.tick - 1] += this.steps - before;
  });
  onTestFinished(() => spy.mockRestore());
  game.step(150);
  expect([Math.max(...taken), taken.filter(Boolean).length > 20, game.read('enemy', 'ai.state.hasPoint')]).toEqual([
    200,
    true,
    true,
  ]);
});
