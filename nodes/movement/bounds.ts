// The parts that act at the edges of the scene or of the view: Keep In Bounds, Wrap and Despawn Off-screen.
import {
  AT_CEILING,
  AT_LEFT,
  AT_RIGHT,
  Box,
  type Game,
  Impact,
  type InstanceTable,
  measureInstance,
  NOBODY,
  ON_FLOOR,
  Region,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, IMPACT } from '../engine-ports.ts';
import { boolean, choice, flow, number } from '../ports.ts';

const AREAS = ['scene', 'view'] as const;
const EDGES = ['all', 'left and right', 'top and bottom', 'all but bottom'] as const;

const box = new Box();
const area = new Region();
const impact = new Impact();

function measureArea({ scenes, description }: Game, layer: number, which: (typeof AREAS)[number]): void {
  const { width, height } = description.scenes[scenes.sceneOf(layer)] ?? description;
  if (which === 'scene') area.set(0, 0, width, height);
  else
    area.set(
      scenes.fromView(layer, 0, 0),
      scenes.fromView(layer, 1, 0),
      scenes.fromView(layer, 0, description.width),
      scenes.fromView(layer, 1, description.height),
    );
}

/** Sets `box` and `area` for a row. The area is measured again only where the layer changes. */
function measure(game: Game, table: InstanceTable, row: number, which: (typeof AREAS)[number]): void {
  if (row === table.first || table.layer.data[row] !== table.layer.data[row - 1])
    measureArea(game, table.layer.data[row], which);
  measureInstance(game, table, row, box);
}

const AT_EDGES = { kind: 'part', graphs: ['object'], single: true, motion: 'adjuster' } as const;

const KEEP = {
  inputs: {
    area: fixed(choice(AREAS)),
    edges: fixed(choice(EDGES)),
    margin: number(0, { unit: 'px', advanced: true, summary: 'How far inside the edges it must stay.' }),
  },
  outputs: { hitEdge: flow({ summary: 'Fires when it comes to an edge.' }), ...IMPACT },
  /** The sides on which it was held in the last tick. */
  state: { held: 0 },
};

/** Pushes it back by `depth` along a normal. Returns the side. */
function holdBack(
  { table, outputs, state }: PartOf<typeof KEEP>,
  row: number,
  game: Game,
  x: number,
  y: number,
  depth: number,
): number {
  const { position, velocity } = table;
  const body = game.components.bodiesOf(table).at(0);
  const side = y < 0 ? ON_FLOOR : y > 0 ? AT_CEILING : x > 0 ? AT_LEFT : AT_RIGHT;
  const into = Math.max(0, -(velocity.x.data[row] * x + velocity.y.data[row] * y));
  const back = body?.bounce?.active.data[row] ? into * body.bounce.share(row, x, y) : 0;
  position.x.data[row] += x * depth;
  position.y.data[row] += y * depth;
  velocity.x.data[row] += x * (into + back);
  velocity.y.data[row] += y * (into + back);
  impact.set(x, y, into, box.x + x * (depth - box.halfWidth), box.y + y * (depth - box.halfHeight));
  if (body) body.blocked.data[row] |= side;
  if (back > 0) body?.bounce?.bounced(row, impact, NOBODY);
  if (!(state.held.data[row] & side)) outputs.hitEdge.report(row, NOBODY, impact);
  return side;
}

/** For instances that share a box: the first row from this one on that is at an edge of `area`, was, or is on another layer. */
function skipInside({ table, inputs, state }: PartOf<typeof KEEP>, first: number, shared: Box): number {
  const xs = table.position.x.data;
  const ys = table.position.y.data;
  const layers = table.layer.data;
  const margins = inputs.margin.data;
  const held = state.held.data;
  const { x: offsetX, y: offsetY, halfWidth, halfHeight } = shared;
  const { left, top, right, bottom } = area;
  let row = first;
  for (const rows = table.started, home = layers[first - 1]; row < rows && layers[row] === home; row++) {
    const x = xs[row] + offsetX;
    const y = ys[row] + offsetY;
    const across = halfWidth + margins[row];
    const down = halfHeight + margins[row];
    if (held[row] !== 0 || x - across < left || x + across > right || y - down < top || y + down > bottom) break;
  }
  return row;
}

export const keepInBounds = defineNode({
  ...AT_EDGES,
  id: 'movement/keep-in-bounds',
  title: 'Keep In Bounds',
  summary: 'Stops the instance at the edges of the scene or of the view. With a Bounce part, it bounces off them.',
  keywords: ['clamp', 'stay on screen', 'bound to layout', 'edge', 'limit', 'border'],
  // Before the mover looks at what stopped it.
  order: -1,
  ...KEEP,
  loops: {
    settle(part, game) {
      const { table, active, config, inputs, state } = part;
      const sides = config.edges !== 'top and bottom';
      const top = config.edges !== 'left and right';
      const bottom = top && config.edges !== 'all but bottom';
      const body = game.components.bodiesOf(table).at(0);
      const shared = body?.isAlwaysBox ? body.fixedBox : undefined;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (shared && row > table.first) row = skipInside(part, row, shared);
        if (row === rows) break;
        measure(game, table, row, config.area);
        if (active.data[row] === 0) continue;
        const across = box.halfWidth + inputs.margin.data[row];
        const down = box.halfHeight + inputs.margin.data[row];
        let held = 0;
        if (sides && box.x - across < area.left) held = holdBack(part, row, game, 1, 0, area.left - box.x + across);
        else if (sides && box.x + across > area.right)
          held = holdBack(part, row, game, -1, 0, box.x + across - area.right);
        if (bottom && box.y + down > area.bottom) held |= holdBack(part, row, game, 0, -1, box.y + down - area.bottom);
        else if (top && box.y - down < area.top) held |= holdBack(part, row, game, 0, 1, area.top - box.y + down);
        state.held.data[row] = held;
      }
    },
  },
});

/** How far to shift something that has left a range altogether, so that it comes in at the other end. */
function wrapping(centre: number, half: number, from: number, to: number): number {
  const span = to - from + 2 * half;
  return Math.abs(centre - (from + to) / 2) > span / 2 ? -span * Math.floor((centre - from + half) / span) || 0 : 0;
}

export const wrap = defineNode({
  ...AT_EDGES,
  id: 'movement/wrap',
  title: 'Wrap',
  summary: 'An instance that leaves by one edge comes in by the opposite one.',
  keywords: ['asteroids', 'screen wrap', 'loop', 'edge', 'tunnel', 'torus'],
  inputs: { area: fixed(choice(AREAS)), edges: fixed(choice(['all', 'left and right', 'top and bottom'])) },
  outputs: { wrapped: flow() },
  loops: {
    settle({ table, active, config, outputs }, game) {
      for (let row = table.first, rows = table.started; row < rows; row++) {
        measure(game, table, row, config.area);
        const x = config.edges === 'top and bottom' ? 0 : wrapping(box.x, box.halfWidth, area.left, area.right);
        const y = config.edges === 'left and right' ? 0 : wrapping(box.y, box.halfHeight, area.top, area.bottom);
        if (active.data[row] === 0 || (x === 0 && y === 0)) continue;
        table.position.x.data[row] += x;
        table.position.y.data[row] += y;
        outputs.wrapped.raise(row);
      }
    },
  },
});

/** How far `box` lies outside `area`. */
function gapToArea(): number {
  return Math.max(
    area.left - box.x - box.halfWidth,
    box.x - box.halfWidth - area.right,
    area.top - box.y - box.halfHeight,
    box.y - box.halfHeight - area.bottom,
  );
}

export const despawn = defineNode({
  ...AT_EDGES,
  id: 'movement/despawn-off-screen',
  title: 'Despawn Off-screen',
  summary:
    'Destroys the instance once it has been in view and left it. One that was never seen goes when it heads out of the scene.',
  keywords: ['off-screen', 'destroy outside', 'clean up', 'leave', 'out of bounds', 'remove', 'fall off'],
  inputs: {
    area: fixed({ ...choice(AREAS), default: 'view' }),
    margin: number(16, { unit: 'px', summary: 'How far outside it must be.' }),
    destroys: boolean(true, { advanced: true, summary: 'Otherwise it only fires left.' }),
  },
  outputs: {
    left: flow({ summary: 'Fires when it has gone outside.' }),
    entered: flow({ advanced: true }),
    inside: boolean(false, { advanced: true }),
  },
  /** `gap` is how far outside the scene it was, while it has never been inside the area. */
  state: { gap: Infinity, wasInside: false },
  loops: {
    settle({ table, active, config, inputs, outputs, state }, game) {
      for (let row = table.first, rows = table.started; row < rows; row++) {
        measure(game, table, row, config.area);
        if (active.data[row] === 0) continue;
        const margin = inputs.margin.data[row];
        const was = outputs.inside.data[row] !== 0;
        const inside = gapToArea() <= (was ? margin : Math.min(0, margin));
        let leaves = was && !inside;
        if (inside && !was) outputs.entered.raise(row);
        outputs.inside.data[row] = Number(inside);
        if (inside) state.wasInside.data[row] = 1;
        if (state.wasInside.data[row] === 0) {
          measureArea(game, table.layer.data[row], 'scene');
          const gap = gapToArea();
          leaves = gap > margin && gap > state.gap.data[row];
          state.gap.data[row] = gap;
          state.wasInside.data[row] = Number(leaves);
          measureArea(game, table.layer.data[row], config.area);
        }
        if (!leaves) continue;
        outputs.left.raise(row);
        if (inputs.destroys.data[row] !== 0) game.events.doom(table.id.data[row]);
      }
    },
  },
});
