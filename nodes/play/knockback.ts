// The Knockback part.
import { lengthOf } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { boolean, flow, number, vector } from '../ports.ts';
import { Vitals } from './vitals.ts';

const KNOCKBACK = {
  inputs: {
    distance: number(24, { unit: 'px', min: 0 }),
    seconds: number(0.25, { unit: 's', min: 0, summary: 'It cannot be steered meanwhile.' }),
    hop: number(140, { unit: 'px/s', min: 0, advanced: true, summary: 'How fast a Platformer is thrown upwards.' }),
    push: flow({ advanced: true, summary: 'Knocks it back without a hit.' }),
    direction: vector(-1, 0, { advanced: true, summary: 'For push.' }),
  },
  outputs: {
    knocked: flow(),
    recovered: flow({ advanced: true, summary: 'Fires when it can be steered again.' }),
    reeling: boolean(false, { advanced: true }),
  },
  /** `was` is its velocity before the blow, which a Projectile takes up again. */
  state: { x: 0, y: 0, left: 0, isNew: false, wasX: 0, wasY: 0 },
};

function knock(
  { table, active, inputs, outputs, state }: PartOf<typeof KNOCKBACK>,
  row: number,
  x: number,
  y: number,
): void {
  const length = lengthOf(x, y);
  if (active.data[row] === 0 || !(length > 0)) return;
  state.x.data[row] = table.steering?.sideways ? Math.sign(x) : x / length;
  state.y.data[row] = y / length;
  state.left.data[row] = inputs.seconds.data[row];
  if (outputs.reeling.data[row] === 0) {
    state.wasX.data[row] = table.velocity.x.data[row];
    state.wasY.data[row] = table.velocity.y.data[row];
  }
  state.isNew.data[row] = outputs.reeling.data[row] = 1;
  outputs.knocked.raise(row);
}

export const knockback = defineNode({
  id: 'play/knockback',
  kind: 'part',
  title: 'Knockback',
  summary: 'Throws the instance back, away from whatever hurts it.',
  keywords: ['recoil', 'push', 'stun', 'stagger', 'hit reaction', 'shove'],
  graphs: ['object'],
  needs: ['physics/body', 'play/health'],
  single: true,
  motion: 'adjuster',
  // It overrules the mover.
  order: 2,
  ...KNOCKBACK,
  install(part, game) {
    part.table.reeling = part.outputs.reeling;
    const own = game.service(Vitals).of(part.table);
    own.knock = (row, blow) => knock(part, row, blow.normalX, blow.normalY);
    own.steady = (row) => void (part.outputs.reeling.data[row] = 0);
  },
  loops: {
    steer(part, { delta, components }) {
      const { table, inputs, outputs, state } = part;
      const { velocity } = table;
      const walks = table.steering?.sideways === true;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (inputs.push.data[row] !== 0) knock(part, row, inputs.direction.x.data[row], inputs.direction.y.data[row]);
        if (outputs.reeling.data[row] === 0) continue;
        // It slows evenly to a stop, so what is left to go is the square of the share of the time that is left.
        const seconds = inputs.seconds.data[row];
        const before = seconds > 0 ? Math.min(1, state.left.data[row] / seconds) : state.isNew.data[row];
        const after = seconds > 0 ? Math.max(0, before - delta / seconds) : 0;
        const speed = (inputs.distance.data[row] * (before * before - after * after)) / delta;
        velocity.x.data[row] = state.x.data[row] * speed;
        if (!walks) velocity.y.data[row] = state.y.data[row] * speed;
        else if (state.isNew.data[row] !== 0 && state.y.data[row] < Math.sqrt(0.5))
          velocity.y.data[row] = -inputs.hop.data[row];
        state.left.data[row] = after * seconds;
        state.isNew.data[row] = 0;
        if (before > 0) continue;
        outputs.reeling.data[row] = 0;
        outputs.recovered.raise(row);
        if (!components.bodiesOf(table)[0].sticky?.active.data[row]) continue;
        velocity.x.data[row] = state.wasX.data[row];
        velocity.y.data[row] = state.wasY.data[row];
      }
    },
  },
});
