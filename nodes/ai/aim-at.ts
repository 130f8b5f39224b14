// The Aim At part.
import { angleOf, clamp, type Game, NOBODY, Sighting, turnBetween } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { prefers, SEEKING } from '../engine-ports.ts';
import { boolean, flow, instance, number, vector } from '../ports.ts';

/** Degrees off at which it counts as on target. */
const CLOSE = 3;

const quarry = new Sighting('hunts');

/** Moves `quarry` to where a shot of this speed would meet it, if one can. */
function lead(fromX: number, fromY: number, speed: number, { instances }: Game): void {
  const { velocity } = instances.runningTable(quarry.handle);
  const vx = velocity.x.data[instances.rowOf(quarry.handle)];
  const vy = velocity.y.data[instances.rowOf(quarry.handle)];
  const away = (quarry.x - fromX) * vx + (quarry.y - fromY) * vy;
  const squared = quarry.distance * quarry.distance;
  const seconds = squared / (Math.sqrt(away * away + (speed * speed - vx * vx - vy * vy) * squared) - away);
  if (!(seconds > 0 && seconds < Infinity)) return;
  quarry.x += vx * seconds;
  quarry.y += vy * seconds;
}

export const aimAt = defineNode({
  id: 'ai/aim-at',
  kind: 'part',
  title: 'Aim At',
  summary: 'Turns the instance towards another, or towards a point.',
  keywords: ['look at', 'face', 'turret', 'track', 'rotate towards', 'tower', 'point at', 'mouse aim', 'twin stick'],
  subtitle: 'nearest',
  graphs: ['object'],
  motion: 'adjuster',
  inputs: {
    ...SEEKING,
    point: vector(0, 0, {
      unit: 'px',
      summary: 'If this is set or wired, it aims at this and at no instance.',
    }),
    range: number(0, { unit: 'px', min: 0, summary: '0 has no limit.' }),
    prefers,
    turnSpeed: number(360, { unit: '°/s', min: 0, summary: '0 turns at once.' }),
    shotSpeed: number(0, {
      unit: 'px/s',
      min: 0,
      advanced: true,
      summary: 'Above 0, it aims ahead, to where such a shot would meet its target.',
    }),
  },
  outputs: {
    lockedOn: flow({ summary: 'Fires when it has come to face its target.' }),
    onTarget: boolean(false, { summary: "Wire it to a Weapon's trigger." }),
    aimsAt: instance({ advanced: true, summary: 'The instance that it aims at.' }),
  },
  state: { hasTurned: false },
  install: ({ table, active, state }) => void table.turners.push([active, state.hasTurned]),
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const isWired = part.wired.includes('point');
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const ticks = table.thought?.data[row] ?? 1;
        if (ticks === 0) continue;
        const x = table.position.x.data[row];
        const y = table.position.y.data[row];
        const atPoint = isWired || inputs.point.x.data[row] !== 0 || inputs.point.y.data[row] !== 0;
        const aims =
          active.data[row] !== 0 &&
          (atPoint || quarry.find(game, part, row, inputs.range.data[row], inputs.prefers.data[row]));
        const was = outputs.onTarget.data[row] !== 0;
        outputs.aimsAt.data[row] = aims && !atPoint ? quarry.handle : NOBODY;
        outputs.onTarget.data[row] = 0;
        if (aims || table.angle.data[row] === 0) state.hasTurned.data[row] = Number(aims);
        if (!aims) continue;
        if (!atPoint && inputs.shotSpeed.data[row] > 0) lead(x, y, inputs.shotSpeed.data[row], game);
        const wanted = atPoint
          ? angleOf(inputs.point.x.data[row] - x, inputs.point.y.data[row] - y)
          : angleOf(quarry.x - x, quarry.y - y);
        const off = turnBetween(table.angle.data[row], wanted) || 0;
        const most = inputs.turnSpeed.data[row] * game.delta * ticks || Infinity;
        table.angle.data[row] += clamp(off, -most, most);
        if (Math.abs(off) > most + CLOSE) continue;
        outputs.onTarget.data[row] = 1;
        if (!was) outputs.lockedOn.raise(row);
      }
    },
  },
});
