// The Can See part.
import {
  angleOf,
  type Game,
  type Handle,
  lengthOf,
  mirrorOf,
  NOBODY,
  orPlayers,
  Probe,
  Strike,
  turnBetween,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { groupOrPlayers } from '../engine-ports.ts';
import { boolean, flow, instance, number, vector } from '../ports.ts';
import { Effort, ORDERS, turnOf } from './effort.ts';

const PIXELS_PER_STEP = 16;
const INSTANCES_PER_STEP = 16;

const CAN_SEE = {
  inputs: {
    who: groupOrPlayers('Whom it looks out for.'),
    range: number(120, { unit: 'px', min: 0, summary: '0 has no limit.' }),
    fieldOfView: number(360, {
      unit: '°',
      min: 0,
      max: 360,
      summary: 'Around its angle, or if that is 0, the way that it last went.',
    }),
    memory: number(0, { unit: 's', min: 0, advanced: true, summary: 'How long it goes on seeing one who has hidden.' }),
  },
  outputs: {
    spotted: flow({ summary: 'Fires when it sees someone, having seen nobody.' }),
    lost: flow({ summary: 'Fires when it sees nobody any more.' }),
    sees: boolean(),
    seen: instance({ summary: 'The nearest that it sees.' }),
    lastSeenAt: vector(0, 0, { unit: 'px', advanced: true }),
  },
  /** (wayX, wayY) is the way that it last went. */
  state: { hiddenFor: 0, wayX: 0, wayY: 0 },
};

type CanSee = PartOf<typeof CAN_SEE>;

const probe = new Probe();
const strike = new Strike();

function facingOf({ table, state }: CanSee, row: number, { components }: Game): number {
  const angle = table.angle.data[row];
  const x = state.wayX.data[row];
  const y = state.wayY.data[row];
  if (angle === 0 && (x !== 0 || y !== 0) && !table.isTurned(row)) return angleOf(x, y);
  const sprite = components.spritesOf(table).at(0);
  return angle + (sprite && mirrorOf(sprite, row) < 0 ? 180 : 0);
}

/** Being carried, pushed or knocked back is not going anywhere. */
function noteWay({ table, uniform, inputs, state }: CanSee): void {
  const { steering, motion } = table;
  const own = steering ? table.velocity : motion?.step;
  if (!own || (uniform.includes('fieldOfView') && inputs.fieldOfView.initial >= 360)) return;
  for (let row = table.first, rows = table.started; row < rows; row++) {
    const way = steering && steering.rank.data[row] !== 0 ? steering.way : own;
    const x = way.x.data[row];
    const y = steering?.sideways ? 0 : way.y.data[row];
    if ((x === 0 && y === 0) || table.reeling?.data[row]) continue;
    state.wayX.data[row] = x;
    state.wayY.data[row] = y;
  }
}

function nearestSeen(part: CanSee, row: number, game: Game, effort: Effort): Handle {
  const { table, config, inputs } = part;
  const x = table.position.x.data[row];
  const y = table.position.y.data[row];
  const fieldOfView = inputs.fieldOfView.data[row];
  const facing = fieldOfView < 360 ? facingOf(part, row, game) : 0;
  let least = inputs.range.data[row] || Infinity;
  let nearest = NOBODY;
  probe.aim(game, table.id.data[row]).hull.setCircle(x, y, 0);
  for (const { table: others, tagged } of game.groups.membersOf(orPlayers(config.who))) {
    effort.left -= Math.ceil(others.count / INSTANCES_PER_STEP);
    for (let other = 0; other < others.count; other++) {
      const across = others.position.x.data[other] - x;
      const down = others.position.y.data[other] - y;
      const distance = lengthOf(across, down);
      const handle = others.id.data[other];
      if (!(distance <= least) || handle < 0 || handle === probe.self || tagged?.data[other] === 0) continue;
      if (others.down?.data[other] || game.scenes.sceneOf(others.layer.data[other]) !== probe.scene) continue;
      if (fieldOfView < 360 && Math.abs(turnBetween(facing, angleOf(across, down))) > fieldOfView / 2) continue;
      effort.left -= Math.ceil(distance / PIXELS_PER_STEP);
      probe.except = handle;
      if (game.solids.sweep(probe, across, down, strike)) continue;
      least = distance;
      nearest = handle;
    }
  }
  return nearest;
}

function look(part: CanSee, row: number, game: Game, effort: Effort): void {
  const { active, inputs, outputs, state } = part;
  const { instances } = game;
  const isOn = active.data[row] !== 0;
  const seen = isOn ? nearestSeen(part, row, game, effort) : NOBODY;
  if (seen !== NOBODY) {
    const { position } = instances.runningTable(seen);
    outputs.lastSeenAt.x.data[row] = position.x.data[instances.rowOf(seen)];
    outputs.lastSeenAt.y.data[row] = position.y.data[instances.rowOf(seen)];
    state.hiddenFor.data[row] = 0;
  } else if (
    isOn &&
    state.hiddenFor.data[row] < inputs.memory.data[row] &&
    instances.rowOf(outputs.seen.data[row]) >= 0
  )
    return;
  if (isOn && (seen === NOBODY) !== (outputs.sees.data[row] === 0))
    (seen === NOBODY ? outputs.lost : outputs.spotted).raise(row);
  outputs.sees.data[row] = Number(seen !== NOBODY);
  outputs.seen.data[row] = seen;
}

export const canSee = defineNode({
  id: 'ai/can-see',
  kind: 'part',
  title: 'Can See',
  summary: 'Watches for others who are in range, in its field of view and behind no solid.',
  keywords: ['line of sight', 'vision', 'detect', 'spot', 'guard', 'stealth', 'cone', 'notice', 'aggro'],
  subtitle: 'who',
  graphs: ['object'],
  order: ORDERS.sight,
  ...CAN_SEE,
  install(part, game) {
    game.service(Effort);
    turnOf(part, game);
  },
  loops: {
    decide(part, game) {
      const { table, state } = part;
      const effort = game.service(Effort);
      const turn = turnOf(part, game).data;
      const count = table.started - table.first;
      for (let row = table.first; row < table.started; row++) state.hiddenFor.data[row] += game.delta;
      // They take turns, within half of what is left. One always looks, so that none waits for ever.
      for (let looked = 0, spare = effort.left / 2; looked < count && (looked === 0 || effort.left > spare); looked++) {
        turn[0] = (turn[0] + 1) % count;
        if (table.thought?.data[table.first + turn[0]] !== 0) look(part, table.first + turn[0], game, effort);
      }
    },
    settle: noteWay,
  },
});
