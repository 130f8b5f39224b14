// Asking what lies along a line.
import { cos, type Game, type Handle, NONE, Probe, RADIANS_PER_DEGREE, Strike, sin } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { group, running } from '../engine-ports.ts';
import { boolean, flow, instance, number, vector } from '../ports.ts';

const PIXELS_PER_STEP = 16;

const probe = new Probe();
const strike = new Strike();

const from = { ...vector(0, 0, { unit: 'px' }), self: 'position' } as const;

export const castRay = defineNode({
  id: 'physics/cast-ray',
  kind: 'action',
  title: 'Cast Ray',
  summary: 'Finds the first solid along a line, or the first instance of an object or with a tag.',
  keywords: ['raycast', 'laser', 'hitscan', 'probe', 'line', 'beam', 'sensor'],
  inputs: {
    do: flow(),
    from,
    angle: { ...number(0, { unit: '°', summary: '0 is to the right, and 90 down.' }), self: 'angle' },
    length: number(200, { unit: 'px', min: 0 }),
    alsoHits: group({
      none: 'nothing',
      needs: 'physics/body',
      summary: 'These stop it too, although they are not solid.',
    }),
    width: number(0, { unit: 'px', min: 0, advanced: true }),
    oneWay: boolean(false, { advanced: true, summary: 'One-way platforms stop it from above.' }),
  },
  outputs: {
    hit: flow(),
    missed: flow(),
    at: vector(0, 0, { unit: 'px', summary: 'Where it ends, whether it hit or not.' }),
    other: instance({ summary: 'Nobody, if it hit a tile.' }),
    normal: vector(0, 0, { advanced: true, summary: 'The way that the surface faces, 1 long.' }),
    distance: number(0, { unit: 'px', advanced: true }),
  },
  do({ inputs, outputs, game, self, node }) {
    const { from: start, angle, length, alsoHits } = inputs;
    const x = cos(angle * RADIANS_PER_DEGREE) * length;
    const y = sin(angle * RADIANS_PER_DEGREE) * length;
    if (!Number.isFinite(start.x + start.y + x + y + inputs.width)) {
      game.refuse(node, 'the ray');
      return 'missed';
    }
    probe.aim(game, self).hull.setCircle(start.x, start.y, Math.max(0, inputs.width) / 2);
    probe.standsOnOneWay = inputs.oneWay;
    const hit =
      alsoHits === NONE ? game.solids.sweep(probe, x, y, strike) : game.solids.sweepFor(alsoHits, probe, x, y, strike);
    const share = hit ? strike.time : 1;
    outputs.at.x = start.x + x * share;
    outputs.at.y = start.y + y * share;
    outputs.distance = Math.abs(length) * share;
    game.budget.charge(Math.min(outputs.distance, 1000 * PIXELS_PER_STEP), PIXELS_PER_STEP);
    if (!hit) return 'missed';
    outputs.other = strike.other;
    outputs.normal.x = strike.normalX + 0;
    outputs.normal.y = strike.normalY + 0;
    return 'hit';
  },
});

function isClear(fromX: number, fromY: number, toX: number, toY: number, self: Handle, game: Game): boolean {
  probe.aim(game, self).hull.setCircle(fromX, fromY, 0);
  return !game.solids.sweep(probe, toX - fromX, toY - fromY, strike);
}

export const lineOfSight = defineNode({
  id: 'physics/line-of-sight',
  kind: 'value',
  title: 'Line Of Sight',
  summary: 'Whether no solid lies between two points.',
  keywords: ['visible', 'blocked', 'clear', 'wall', 'ray', 'los'],
  inputs: { from, to: vector(0, 0, { unit: 'px' }), self: running() },
  outputs: { clear: boolean() },
  args: ['from', 'to', 'self', 'game'],
  compute: isClear,
});

export const solidAt = defineNode({
  id: 'physics/solid-at',
  kind: 'value',
  title: 'Solid At',
  summary: "Whether a point is in a solid tile or in another instance's solid Body.",
  keywords: ['wall', 'free', 'blocked', 'place meeting', 'occupied', 'build'],
  inputs: {
    point: from,
    radius: number(0, { unit: 'px', min: 0, summary: 'How much room it needs.' }),
    self: running(),
  },
  outputs: { solid: boolean() },
  args: ['point', 'radius', 'self', 'game'],
  compute(x, y, radius, self, game) {
    // A point on the seam of two tiles is in the wall, although it is in neither.
    probe.aim(game, self).hull.setCircle(x, y, Math.max(0.001, radius));
    return game.solids.overlap(probe) !== undefined;
  },
});
