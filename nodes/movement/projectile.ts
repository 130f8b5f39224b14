// The Projectile part: flying straight on until something ends it.
import {
  ANY_SIDE,
  angleOf,
  clamp,
  Bearing,
  type Game,
  gapTo,
  lengthOf,
  NONE,
  RADIANS_PER_DEGREE,
  type Steering,
  turnBetween,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { boolean, choice, flow, number } from '../ports.ts';

const PROJECTILE = {
  inputs: {
    launch: flow({ summary: 'If this is wired, it waits for it.' }),
    speed: number(300, { unit: 'px/s', min: 0, summary: 'One that was spawned with a velocity keeps that.' }),
    direction: number(0, { unit: '°', summary: "Added to the instance's angle. 0 is to the right, and -90 up." }),
    lifetime: number(5, { unit: 's', min: 0, summary: 'It is destroyed after this long. 0 is for ever.' }),
    atSolid: choice(['destroy', 'stick'], { advanced: true, summary: 'With a Bounce part, it bounces instead.' }),
    range: number(0, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: 'It is destroyed after this far. 0 has no limit.',
    }),
    acceleration: number(0, { unit: 'px/s²', advanced: true, summary: 'Along its way. Below 0, it slows.' }),
    turnSpeed: number(180, {
      unit: '°/s',
      min: 0,
      advanced: true,
      summary: 'How tightly it homes, if a Chase steers it.',
    }),
    turns: boolean(true, { advanced: true, summary: 'The instance turns to face the way that it flies.' }),
    stop: flow({ advanced: true, summary: 'It waits for launch again.' }),
  },
  outputs: {
    launched: flow({ advanced: true }),
    hitSolid: flow(),
    expired: flow({ advanced: true, summary: 'Fires at the end of its lifetime or its range.' }),
    waiting: boolean(true, { advanced: true, summary: 'It has not been launched.' }),
  },
  state: { age: 0, travelled: 0, isOver: false, wasStopped: false, isInMaker: true, facedX: 0, facedY: 0 },
};

type Projectile = PartOf<typeof PROJECTILE>;

const bearing = new Bearing();

function aim({ table: { velocity } }: Projectile, row: number, degrees: number, speed: number): void {
  bearing.along(degrees * RADIANS_PER_DEGREE);
  velocity.x.data[row] = bearing.x * speed;
  velocity.y.data[row] = bearing.y * speed;
}

function obey(part: Projectile, row: number, waitsForLaunch: boolean): void {
  const { table, inputs, outputs, state } = part;
  const { velocity } = table;
  if (inputs.stop.data[row] > inputs.launch.data[row]) {
    velocity.x.data[row] = velocity.y.data[row] = 0;
    outputs.waiting.data[row] = state.wasStopped.data[row] = 1;
  } else if (
    outputs.waiting.data[row] !== 0 &&
    (waitsForLaunch ? inputs.launch.data[row] !== 0 : state.wasStopped.data[row] === 0)
  ) {
    if (waitsForLaunch || (velocity.x.data[row] === 0 && velocity.y.data[row] === 0))
      aim(part, row, table.angle.data[row] + inputs.direction.data[row], inputs.speed.data[row]);
    outputs.waiting.data[row] = state.age.data[row] = state.travelled.data[row] = state.isOver.data[row] = 0;
    outputs.launched.raise(row);
  }
}

function fly(part: Projectile, row: number, game: Game): void {
  const { table, inputs } = part;
  const { rank, way } = table.steering as Steering;
  const isSteered = rank.data[row] !== 0 && (way.x.data[row] !== 0 || way.y.data[row] !== 0);
  if (!isSteered && inputs.acceleration.data[row] === 0) return;
  const { delta } = game;
  const x = table.velocity.x.data[row];
  const y = table.velocity.y.data[row];
  const angle = x === 0 && y === 0 ? table.angle.data[row] + inputs.direction.data[row] : angleOf(x, y);
  const most = inputs.turnSpeed.data[row] * delta;
  const turn = isSteered ? clamp(turnBetween(angle, angleOf(way.x.data[row], way.y.data[row])), -most, most) : 0;
  aim(part, row, angle + turn, Math.max(0, lengthOf(x, y) + inputs.acceleration.data[row] * delta));
}

function leaveMaker({ table, state }: Projectile, row: number, game: Game): void {
  const maker = table.trackMaker().data[row];
  state.isInMaker.data[row] = Number(game.instances.rowOf(maker) !== NONE && gapTo(game, table, row, maker) < 0);
}

function settle({ table, active, inputs, outputs, state }: Projectile, { components, events, delta }: Game): void {
  const { blocked, bounce } = components.bodiesOf(table)[0];
  for (let row = table.first, rows = table.started; row < rows; row++) {
    if (active.data[row] === 0 || outputs.waiting.data[row] !== 0) continue;
    const x = table.velocity.x.data[row];
    const y = table.velocity.y.data[row];
    if (
      inputs.turns.data[row] !== 0 &&
      (x !== state.facedX.data[row] || y !== state.facedY.data[row]) &&
      (x !== 0 || y !== 0)
    ) {
      table.angle.data[row] = angleOf(x, y) - inputs.direction.data[row];
      state.facedX.data[row] = x;
      state.facedY.data[row] = y;
    }
    if (blocked.data[row] & ANY_SIDE && !bounce?.active.data[row] && state.isOver.data[row] === 0) {
      state.isOver.data[row] = 1;
      outputs.hitSolid.raise(row);
      if (inputs.atSolid.data[row] === 'destroy') events.doom(table.id.data[row]);
    }
    const lifetime = inputs.lifetime.data[row];
    const range = inputs.range.data[row];
    const age = (state.age.data[row] += delta);
    if (
      !(lifetime > 0 && age >= lifetime - 1e-9) &&
      !(range > 0 && (state.travelled.data[row] += lengthOf(x, y) * delta) >= range)
    )
      continue;
    outputs.expired.raise(row);
    events.doom(table.id.data[row]);
  }
}

export const projectile = defineNode({
  id: 'movement/projectile',
  kind: 'part',
  title: 'Projectile',
  summary: 'Flies the way that it faces, until it hits a solid or its time is up. Give its Body gravity for an arc.',
  keywords: ['bullet', 'shot', 'missile', 'arrow', 'ball', 'serve', 'homing', 'fly', 'launch'],
  setups: { 'moving left, as scenery of an endless runner': { speed: 90, direction: 180, turns: false, lifetime: 10 } },
  graphs: ['object'],
  needs: ['physics/body'],
  single: true,
  motion: 'mover',
  // After a Smooth Follow that holds it until it is launched.
  order: 1,
  ...PROJECTILE,
  install({ table, active, state }, game) {
    table.trackSteering().slack = 8;
    table.trackSteering().movers.push(active);
    table.trackMaker();
    table.trackMotion();
    game.components.sticky.push({ table, active, isInMaker: state.isInMaker });
  },
  loops: {
    steer(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const waitsForLaunch = part.wired.includes('launch');
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        if (outputs.waiting.data[row] !== 0 || inputs.stop.data[row] !== 0) obey(part, row, waitsForLaunch);
        if (state.isInMaker.data[row] !== 0) leaveMaker(part, row, game);
        if (outputs.waiting.data[row] !== 0) continue;
        if (state.isOver.data[row] === 0) fly(part, row, game);
        else table.motion?.guide(row, table.position.x.data[row], table.position.y.data[row]);
      }
    },
    settle,
  },
});
