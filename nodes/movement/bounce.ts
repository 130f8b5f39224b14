// The Bounce part.
import {
  Box,
  clamp,
  cos,
  type Game,
  type Handle,
  type Impact,
  lengthOf,
  measureInstance,
  NONE,
  RADIANS_PER_DEGREE,
  sin,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, group, IMPACT, ofEvent } from '../engine-ports.ts';
import { choice, flow, instance, number } from '../ports.ts';

/** Pixels a second. One that gains with every bounce would otherwise outgrow what numbers can hold. */
const FASTEST = 100_000;

const BOUNCE = {
  inputs: {
    bounciness: number(1, { min: 0, summary: 'The share of its speed that it keeps. Above 1, it gets faster.' }),
    off: choice(['everything', 'walls', 'floors'], { advanced: true }),
    aimedBy: fixed(
      group({
        none: 'nothing',
        summary: 'A paddle: the further from its middle the hit, the further that way the bounce.',
      }),
    ),
    maxAim: number(60, {
      unit: '°',
      min: 0,
      max: 89,
      advanced: true,
      summary: "How far from straight it leaves the paddle's end.",
    }),
    leastAngle: number(0, {
      unit: '°',
      min: 0,
      max: 45,
      advanced: true,
      summary: 'It never leaves flatter or steeper than this, so it cannot get stuck between two walls.',
    }),
    maxSpeed: number(0, { unit: 'px/s', min: 0, advanced: true, summary: '0 has no limit.' }),
  },
  outputs: {
    bounced: flow(),
    other: ofEvent('other', instance({ advanced: true, summary: 'Nobody, if it was a tile or an edge.' })),
    ...IMPACT,
  },
  state: {},
};

type Bounce = PartOf<typeof BOUNCE>;

const paddle = new Box();
/** 1 long. */
const way = { x: 0.5, y: 0.5 };

/** Off the paddle's longer side, even at a corner. */
function aimOff({ table, inputs }: Bounce, row: number, other: Handle, game: Game): void {
  measureInstance(game, game.instances.runningTable(other), game.instances.rowOf(other), paddle);
  const across = table.position.x.data[row] - paddle.x;
  const down = table.position.y.data[row] - paddle.y;
  const lies = paddle.halfWidth >= paddle.halfHeight;
  const aside = clamp(lies ? across / paddle.halfWidth : down / paddle.halfHeight, -1, 1) || 0;
  const turn = aside * inputs.maxAim.data[row] * RADIANS_PER_DEGREE;
  way.x = lies ? sin(turn) : cos(turn) * (across < 0 ? -1 : 1);
  way.y = lies ? cos(turn) * (down > 0 ? 1 : -1) : sin(turn);
}

function keepOffAxes(degrees: number): void {
  const least = sin(degrees * RADIANS_PER_DEGREE);
  if (Math.min(Math.abs(way.x), Math.abs(way.y)) >= least) return;
  const most = Math.sqrt(1 - least * least);
  const isFlat = Math.abs(way.y) < least;
  way.x = (way.x < 0 ? -1 : 1) * (isFlat ? most : least);
  way.y = (way.y < 0 ? -1 : 1) * (isFlat ? least : most);
}

function bounced(part: Bounce, row: number, impact: Impact, other: Handle, game: Game): void {
  const { table, config, inputs, outputs } = part;
  const { x, y } = table.velocity;
  const isAimed = config.aimedBy !== NONE && game.groups.has(config.aimedBy, other);
  outputs.bounced.report(row, other, impact);
  const length = lengthOf(x.data[row], y.data[row]);
  const speed = Math.min(length, inputs.maxSpeed.data[row] > 0 ? inputs.maxSpeed.data[row] : FASTEST);
  if (!isAimed && inputs.leastAngle.data[row] <= 0 && speed === length) return;
  way.x = x.data[row] / length;
  way.y = y.data[row] / length;
  if (isAimed) aimOff(part, row, other, game);
  if (inputs.leastAngle.data[row] > 0) keepOffAxes(inputs.leastAngle.data[row]);
  // A way that leads back into the surface is not taken.
  const leaves = way.x * impact.normalX + way.y * impact.normalY > 0;
  x.data[row] = leaves ? way.x * speed : (x.data[row] * speed) / length || 0;
  y.data[row] = leaves ? way.y * speed : (y.data[row] * speed) / length || 0;
}

export const bounce = defineNode({
  id: 'movement/bounce',
  kind: 'part',
  title: 'Bounce',
  summary: 'Its Body bounces off solids, and off the edges if it has Keep In Bounds.',
  keywords: ['ball', 'rebound', 'reflect', 'pong', 'breakout', 'elastic', 'ricochet', 'restitution'],
  graphs: ['object'],
  needs: ['physics/body'],
  acts: true,
  single: true,
  ...BOUNCE,
  install(part, game) {
    const { table, active, inputs } = part;
    game.components.bounces.push({
      table,
      active,
      share(row, normalX, normalY) {
        const off = inputs.off.data[row];
        return off === 'everything' || (off === 'walls') === Math.abs(normalX) > Math.abs(normalY)
          ? inputs.bounciness.data[row]
          : 0;
      },
      bounced: (row, impact, other) => bounced(part, row, impact, other, game),
    });
  },
});
