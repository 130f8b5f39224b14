// Rays, touches and picking, held against plain geometry that looks at every shape.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../../compiler/testing/level.ts';
import { placed } from '../../compiler/testing/sketch.ts';
import { Probe, Strike } from './solids.ts';

/** Off the whole pixels, so that nothing grazes exactly. */
const place = (most, nudge) => fc.nat(most * 7).map((sevenths) => sevenths / 7 + nudge);
const point = (nudge) => fc.tuple(place(200, nudge), place(200, nudge * Math.SQRT2));
const figure = fc.record({
  object: fc.constantFrom('baked', 'loose'),
  shape: fc.constantFrom('box', 'circle', 'polygon'),
  at: point(0),
  size: fc.tuple(fc.integer({ min: 2, max: 60 }), fc.integer({ min: 2, max: 60 })),
  angle: fc.oneof(fc.constant(0), fc.nat(359)),
});
const figures = fc.array(figure, { minLength: 1, maxLength: 40, size: 'max' });
const maps = fc.array(
  fc.string({ unit: fc.constantFrom(...'          #/\\_-~'.split('')), minLength: 12, maxLength: 12 }),
  { minLength: 12, maxLength: 12 },
);

const rectangle = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const triangle = ([width, height]) => [
  [0, -height / 2],
  [width / 2, height / 2],
  [-width / 2, height / 2],
];
const TILES = {
  '#': rectangle(0, 0, 16, 16),
  _: rectangle(0, 8, 16, 16),
  '/': [
    [0, 16],
    [16, 0],
    [16, 16],
  ],
  '\\': [
    [0, 0],
    [16, 16],
    [0, 16],
  ],
};

/** The oracle's own shapes: corners in the scene, or a centre with a radius. */
function shapeOf({ shape, at: [x, y], size, angle }) {
  if (shape === 'circle') return { corners: [[x, y]], radius: Math.min(...size) / 2 };
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const own = shape === 'box' ? rectangle(-size[0] / 2, -size[1] / 2, size[0] / 2, size[1] / 2) : triangle(size);
  return {
    corners: own.map(([across, down]) => [x + across * cos - down * sin, y + across * sin + down * cos]),
    radius: 0,
  };
}

const tilesOf = (map) =>
  map.flatMap((line, row) =>
    line
      .split('')
      .flatMap((sign, column) =>
        TILES[sign] ? { corners: TILES[sign].map(([x, y]) => [x + column * 16, y + row * 16]), radius: 0 } : [],
      ),
  );
const edgesOf = ({ corners }) => corners.map((corner, n) => [corner, corners[(n + 1) % corners.length]]);
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

function holds(shape, at) {
  if (shape.radius > 0) return Math.hypot(...minus(at, shape.corners[0])) < shape.radius;
  return edgesOf(shape).every(([a, b]) => cross(minus(b, a), minus(at, a)) > 0);
}

/** The share of the way at which a line first crosses a shape's rim. */
function crossing(shape, from, to) {
  const way = minus(to, from);
  const away = minus(from, shape.corners[0]);
  const root = Math.sqrt(
    dot(away, way) * dot(away, way) - dot(way, way) * (dot(away, away) - shape.radius * shape.radius),
  );
  const shares =
    shape.radius > 0
      ? [(-dot(away, way) - root) / dot(way, way)]
      : edgesOf(shape).map(([a, b]) => {
          const along = cross(minus(a, from), way) / cross(way, minus(b, a));
          return along >= 0 && along <= 1 ? cross(minus(a, from), minus(b, a)) / cross(way, minus(b, a)) : NaN;
        });
  return Math.min(...shares.filter((share) => share >= 0 && share <= 1));
}

const reaches = (a, b) =>
  holds(b, a.corners[0]) || (a.radius === 0 && edgesOf(a).some(([from, to]) => crossing(b, from, to) <= 1));
const overlap = (a, b) =>
  a.radius * b.radius > 0 ? holds({ ...b, radius: a.radius + b.radius }, a.corners[0]) : reaches(a, b) || reaches(b, a);

/** Each is in front of those before it. */
function scatter(all, kind, { map = [], nodes, eye = { at: [0, 0] }, ...graph } = {}) {
  const parts = { body: ['physics/body', { kind, turns: true }], sprite: 'look/sprite', ...nodes };
  const objects = {
    baked: { ...graph, nodes: parts },
    loose: { ...graph, nodes: { ...parts, stirs: ['movement/wrap', { enabled: false }] } },
    eye: { nodes: { camera: ['look/camera', { zoom: eye.zoom, stayInScene: false }] } },
  };
  const instances = all.map(({ object, shape, at, size, angle }, order) =>
    placed(object, ...at, {
      angle,
      set: { 'body.shape': shape, 'body.size': size, 'body.points': triangle(size), 'sprite.order': order },
    }),
  );
  const running = play(map, objects, { instances: [...instances, placed('eye', ...eye.at)] });
  const rows = { baked: 0, loose: 0 };
  expect(running.game.description.scenes[0].scenery?.items ?? []).toHaveLength(running.count('baked'));
  return { game: running.game, running, handles: all.map(({ object }) => running.read(object, 'id', rows[object]++)) };
}

test('a ray ends where it first crosses any tile or Body, by the tree and the grid as by a scan', () => {
  const rays = fc.array(fc.tuple(point(0.013), point(0.031)), { minLength: 20 });
  let hits = 0;
  fc.assert(
    fc.property(figures, maps, rays, (all, map, lines) => {
      const { game } = scatter(all, 'solid', { map });
      const shapes = [...all.map(shapeOf), ...tilesOf(map)];
      const [probe, strike] = [Object.assign(new Probe(), { scene: 0 }), new Strike()];
      for (const [n, [from, to]] of lines.entries()) {
        if (n === 10) game.solids.bodies.hold('still');
        probe.hull.setCircle(...from, 0);
        const expected = Math.min(
          ...shapes.filter((shape) => !holds(shape, from)).map((shape) => crossing(shape, from, to)),
        );
        hits += Number(expected <= 1);
        expect(game.solids.sweep(probe, ...minus(to, from), strike) ? strike.time : Infinity).toBeCloseTo(expected, 5);
      }
    }),
    { seed: 1 },
  );
  expect(hits).toBeGreaterThan(1000);
});

test('the touches among baked and loose Bodies are those that comparing every pair finds', () => {
  const nodes = { touch: 'physics/on-touch', count: ['variable/add', { variable: 'touches' }] };
  const shapes = fc
    .array(figure, { minLength: 2, maxLength: 40, size: 'max' })
    .map((all) => all.map((one, n) => ({ ...one, at: one.at.map((value) => value + n * 0.0031) })));
  fc.assert(
    fc.property(shapes, (all) => {
      const { running } = scatter(all, 'sensor', { nodes, wires: ['touch.began count.do'], variables: { touches: 0 } });
      const counts = (object) =>
        all
          .filter((one) => one.object === object)
          .map((one) => all.filter((other) => other !== one && overlap(shapeOf(one), shapeOf(other))).length);
      running.step();
      for (const object of ['baked', 'loose']) expect(running.all(object, 'variable.touches')).toEqual(counts(object));
    }),
    { seed: 1 },
  );
});

test('through any camera, the pointer picks the frontmost shape that holds it', () => {
  const view = fc.record({ at: point(0), zoom: fc.constantFrom(0.5, 1, 1.7, 4) });
  const pointers = fc.array(fc.tuple(fc.integer({ min: 140, max: 340 }), fc.integer({ min: 35, max: 235 })), {
    minLength: 30,
  });
  let hits = 0;
  fc.assert(
    fc.property(figures, view, pointers, (all, { at, zoom }, spots) => {
      const { game, handles } = scatter(all, 'sensor', { eye: { at, zoom } });
      const among = game.instances.objects
        .filter(({ graph }) => graph.id !== 'eye')
        .map((table) => ({ table, by: 'body' }));
      for (const [x, y] of spots.map((spot) => spot.map((value) => value + 0.013))) {
        const front = all.findLastIndex((one) =>
          holds(shapeOf(one), [at[0] + (x - 240) / zoom, at[1] + (y - 135) / zoom]),
        );
        hits += Number(front >= 0);
        expect(game.picker.onScreen(among, x, y)).toBe(handles[front] ?? 0);
      }
    }),
    { seed: 1 },
  );
  expect(hits).toBeGreaterThan(200);
});
