import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelOf, play, solid, steered, thrown } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { placed, problemsOf, say, start } from '../../compiler/testing/sketch.ts';
import { FrameClock } from '../../runtime/frame-clock.ts';

const DIAMOND = [
  [0, -6],
  [6, 0],
  [0, 6],
  [-6, 0],
];
const SHAPES = [
  { shape: 'box', size: [9, 5] },
  { shape: 'circle', size: [8, 8] },
  { shape: 'polygon', points: DIAMOND },
];

/** Keeps what a node says of its last event in the game's variables. */
function noting(node, event) {
  const kinds = { side: '', normal: [0, 0], speed: 0, at: [0, 0] };
  const names = Object.keys(kinds);
  return {
    variables: kinds,
    nodes: Object.fromEntries(names.map((name) => [name, ['variable/set', { variable: `game.${name}` }]])),
    wires: names.map((name) => `${node}.${event} ${name}.do, ${node}.${name} ${name}.value`),
  };
}

test.each(['solid', 'sensor'])(
  'a 2 px bullet at 5,000 px/s hits a 4 px %s once, on the near side, through a 5 s stall',
  (kind) => {
    const { variables, nodes, wires } = noting('touch', 'began');
    const bullet = {
      nodes: {
        ...nodes,
        body: ['physics/body', { size: [2, 2] }],
        fly: ['movement/projectile', { speed: 5000 }],
        touch: 'physics/on-touch',
      },
      wires,
      logs: 'touch.began',
    };
    for (let x = 900; x < 990; x += 7) {
      const game = play(
        [],
        { bullet, wall: solid({ kind, size: [4, 100] }) },
        { variables, instances: [placed('bullet', 0, 50), placed('wall', x, 50)] },
      );
      const clock = new FrameClock(60);
      for (let frame = 0; frame < 40; frame++) game.step(clock.advance(frame === 5 ? 5000 : 1000 / 60));
      expect(game.lines).toEqual(['began']);
      expect(game.variables).toEqual({
        side: 'right',
        normal: { x: -1, y: 0 },
        speed: expect.closeTo(5000),
        at: { x: expect.closeTo(x - 2), y: 50 },
      });
      expect(game.count('bullet')).toBe(kind === 'solid' ? 0 : 1);
    }
  },
);

test('two fast bodies that cross between two ticks touch', () => {
  const small = { body: ['physics/body', { size: [2, 2] }] };
  const objects = {
    a: thrown([6000, 0], { nodes: { ...small, touch: 'physics/on-touch' }, logs: 'touch.began touch.ended' }),
    b: thrown([0, 6000], { nodes: small }),
  };
  const linesWith = (y) => play([], objects, { instances: [placed('a', 0, 50), placed('b', 50, y)] }).step(3).lines;
  expect(linesWith(0)).toEqual(['began', 'ended']);
  expect(linesWith(20)).toEqual([]);
});

test('walking over 50 tiles is one touch that begins and does not end', () => {
  const hero = steered(
    'movement/platformer',
    {},
    {
      nodes: { tiles: 'tile/on-touch', body: 'physics/body' },
      logs: 'tiles.began tiles.ended body.hit legs.fell legs.landed',
    },
  );
  const game = play(['h', '#'.repeat(52)], { hero }).until((now) => now.at('hero')[0] > 51 * 16, { x: 1 });
  expect(game.lines).toEqual(['began']);
});

test.each(SHAPES)('a $shape slides over the joints of tiles and of solid Bodies without catching', (shape) => {
  const ball = thrown([200, 0], {
    nodes: { body: ['physics/body', { ...shape, gravity: 900 }] },
    logs: 'body.hitWall',
  });
  const game = play(['b', `${'#'.repeat(10)}${'w'.repeat(10)}${'#'.repeat(10)}`], { ball, wall: solid() }).step(120);
  expect([game.at('ball')[0], game.lines]).toEqual([expect.closeTo(408), []]);
});

test('no shape at any speed gets into a wall, a slope or a solid Body, or out of the room', () => {
  const ROOM = ['#########', '#       #', '# b  w  #', '#   #   #', '#\\  _  /#', '#########'];
  const speed = fc.integer({ min: -20_000, max: 20_000 });
  fc.assert(
    fc.property(
      fc.constantFrom(...SHAPES),
      fc.constantFrom(...SHAPES),
      speed,
      speed,
      fc.constantFrom(0, 1),
      (shape, other, x, y, bounciness) => {
        const nodes = {
          body: ['physics/body', { ...shape, gravity: 600 }],
          bounce: ['movement/bounce', { bounciness }],
          in: ['physics/solid-at', { radius: 2.4 }],
          tick: 'event/on-tick',
          if: 'flow/if',
        };
        const game = play(ROOM, {
          ball: thrown([x, y], { nodes, wires: ['tick.tick if.do, in.solid if.condition'], logs: 'if.yes' }),
          wall: solid(other),
        });
        for (const [atX, atY] of game.trace(40, {}, (now) => now.at('ball')))
          expect([Math.abs(atX - 72) < 56, Math.abs(atY - 48) < 32]).toEqual([true, true]);
        expect(game.lines).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('a hit tells the side, the normal and the speed of the impact', () => {
  const { variables, nodes, wires } = noting('body', 'hit');
  const ball = thrown([0, 120], { nodes: { ...nodes, body: ['physics/body', SHAPES[1]] }, wires, logs: 'body.hit' });
  const game = play(['b', '', '/'], { ball }, { variables }).until(({ lines }) => lines.length > 0);
  expect(game.variables).toMatchObject({
    side: 'bottom',
    normal: { x: expect.closeTo(-Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) },
    speed: expect.closeTo(120 * Math.SQRT1_2),
  });
  expect(game.variables.at.x + game.variables.at.y).toBeCloseTo(48);
});

test.each([
  ['nothing special', {}, {}, 24],
  ['a tag that it passes through', { passesThrough: 'water' }, {}, 68],
  ['a wall for another tag', {}, { solidFor: 'water' }, 68],
  ['a wall for its own object', {}, { solidFor: 'ghost' }, 24],
  ['not stopping at solids', { stopsAtSolids: false }, {}, 68],
])('with %s, a body comes to the place that it should', (_what, own, other, x) => {
  const objects = {
    ghost: thrown([60, 0], { nodes: { body: ['physics/body', own] } }),
    wall: { ...solid(other), tags: ['water'] },
  };
  expect(play(['g w'], objects).step(60).at('ghost')).toEqual(near([x, 8]));
});

test('On Touch can be limited to a side', () => {
  const sides = ['top', 'bottom', 'left', 'right'];
  const nodes = Object.fromEntries(
    sides.flatMap((side) => [
      [side, ['physics/on-touch', { side }]],
      [`say-${side}`, say(side)],
    ]),
  );
  const target = { nodes, wires: sides.map((side) => `${side}.began say-${side}.do`) };
  expect(play(['  d', '', 'r t'], { target, down: thrown([0, 120]), right: thrown([30, 0]) }).step(60).lines).toEqual([
    'top',
    'left',
  ]);
});

test('circles touch by their rims, and not by their boxes', () => {
  const round = { body: ['physics/body', { shape: 'circle' }] };
  const objects = { a: { nodes: { ...round, touch: 'physics/on-touch' }, logs: 'touch.began' }, b: { nodes: round } };
  const linesAt = (place) => play([], objects, { instances: [placed('a'), placed('b', place, place)] }).step().lines;
  expect([linesAt(11), linesAt(12)]).toEqual([['began'], []]);
});

test.each(['movement/platformer', 'movement/top-down'])(
  'a %s that begins deep in a wall comes out by the shortest way',
  (type) => {
    const map = ['', '#####', '#####', '#####', '#####', '#####'];
    expect(
      play(map, { hero: steered(type) }, { instances: [placed('hero', 40, 36)] })
        .step()
        .at('hero'),
    ).toEqual(near([40, 8]));
    expect(
      play(
        map.map(() => '     '),
        { hero: steered(type), wall: solid({ size: [80, 80] }) },
        { instances: [placed('hero', 40, 36), placed('wall', 40, 56)] },
      )
        .step()
        .at('hero'),
    ).toEqual(near([40, 8]));
  },
);

test('a baked solid that a flow moves stops others where it now is', () => {
  const mover = {
    nodes: {
      start: 'event/on-start',
      find: ['ai/nearest', { tag: 'wall' }],
      put: ['instance/set-position', { value: [200, 8] }],
    },
    wires: ['start.started put.do, find.instance put.target'],
  };
  const game = play(['b w m'], { ball: thrown([600, 0]), wall: solid(), mover });
  expect(game.game.description.scenes[0].scenery.items).toHaveLength(1);
  expect(game.step(60).at('ball')).toEqual(near([184, 8]));
});

test.each([
  [
    'concave',
    [
      [-8, -8],
      [8, -8],
      [8, 8],
      [0, 0],
      [-8, 8],
    ],
    'is concave',
    24,
  ],
  [
    'flat',
    [
      [-4, 0],
      [0, 0],
      [4, 0],
    ],
    'has no area',
    24,
  ],
])('a %s polygon is named, and mended', (_what, points, text, y) => {
  const args = [
    ['b', '', '#'],
    { ball: { nodes: { body: ['physics/body', { shape: 'polygon', points, gravity: 900 }] } } },
  ];
  expect(problemsOf(levelOf(...args))).toMatchObject([
    { severity: 'warning', code: 'bad-shape', node: 'body', message: expect.stringContaining(text) },
  ]);
  expect(
    play(...args)
      .step(60)
      .at('ball'),
  ).toEqual(near([8, y]));
});

test('a Body whose Sprite is scaled to nothing still stops at a joint between tiles', () => {
  const nodes = { sprite: ['look/sprite', { scale: [0, 0] }], body: ['physics/body', { gravity: 900 }] };
  expect(
    play(['', '', '##'], { dot: { nodes } }, { instances: [placed('dot', 16, 0)] })
      .step(60)
      .at('dot')[1],
  ).toBeCloseTo(32, 0);
});

test('a frame whose outline or hit box has no area is named', () => {
  const sketch = levelOf([], {});
  sketch.settings.assets.tiles.frames = {
    1: {
      outline: [
        [0, 0],
        [4, 4],
      ],
    },
    2: { hitBox: [0, 0, 0, 16] },
  };
  expect(problemsOf(sketch).map(({ message }) => message)).toEqual([
    expect.stringContaining('frame 1: its outline has no area'),
    expect.stringContaining('frame 2: its hit box has no area'),
  ]);
});

test('the quick ways of moving a box agree with the general one', () => {
  const map = [
    '####################',
    '#s   s    s   s    #',
    '#  ###  #   ## #   #',
    '# s   #   s     s  #',
    '### ##### ### ######',
    '#   s   #    s     #',
    '####################',
  ];
  const nodes = {
    legs: 'movement/platformer',
    body: ['physics/body', { size: [12, 14] }],
    walk: ['ai/patrol', { turnsAtLedges: false, pace: 0.9 }],
  };
  const logs = 'body.hit legs.landed legs.fell walk.turned';
  const run = (more, instances) => {
    const game = play(map, { slime: { nodes: { ...nodes, ...more }, logs }, wall: solid() }, { instances }).step(600);
    return [game.all('slime', 'position.x').map((x) => x.toFixed(6)), game.told.sort()];
  };
  // A solid Body anywhere rules out the crowd's loop, and a watcher of tiles both quick ways.
  const general = run({ watch: 'tile/on-touch' }, []);
  expect([run({}, []), run({}, [placed('wall', -500, -500)])]).toEqual([general, general]);
  expect(general[1].length).toBeGreaterThan(100);
});

test('a fast Body that begins inside another touches it on its way through, and not on its way out', () => {
  const heard = (x) => {
    const pellet = thrown([3000, 0], {
      nodes: { body: ['physics/body', { size: [2, 2] }], touch: 'physics/on-touch' },
      logs: 'touch.began touch.ended',
    });
    const instances = [placed('pellet', x), placed('post')];
    return play([], { pellet, post: { nodes: { body: 'physics/body' } } }, { instances }).step(5).lines;
  };
  expect([heard(-5), heard(5)]).toEqual([['began', 'ended'], []]);
});

test.each([3, 7, 12])(
  'on the seam of two of %i solids that are not scenery, a Body always hits the same one',
  (count) => {
    const objects = {
      brick: {
        nodes: {
          body: ['physics/body', { kind: 'solid', size: [16, 16] }],
          still: ['movement/projectile', { speed: 0 }],
        },
      },
      ball: {
        nodes: { body: ['physics/body', { size: [14, 14], gravity: 900 }], say: say('{other.x}') },
        wires: ['body.hit say.do'],
      },
    };
    const bricks = Array.from({ length: count }, (_, n) => [`b${10 + n}`, placed('brick', 16 * n + 8, 100)]);
    const instances = { ...Object.fromEntries(bricks), ball: placed('ball', 16 * count - 16, 70) };
    expect(start({ objects, scenes: { level: { instances } } }).step(30).lines).toEqual([
      String(16 * count - (count > 8 ? 8 : 24)),
    ]);
  },
);
