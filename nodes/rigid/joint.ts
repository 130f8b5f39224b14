// The Joint part: ties a Rigid Body to another instance, or to a point of the scene.
import type {
  ImpulseJoint,
  JointData,
  RigidBody,
  UnitImpulseJoint,
  World,
} from '@dimforge/rapier2d-deterministic-compat';
import {
  cos,
  type Game,
  lengthOf,
  NOBODY,
  NONE,
  RADIANS_PER_DEGREE,
  Sighting,
  sin,
  type Vector,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { SEEKING } from '../engine-ports.ts';
import { boolean, choice, flow, number, vector } from '../ports.ts';
import { mix } from './colliders.ts';
import { rapier } from './engine.ts';
import { Simulation } from './simulation.ts';

const KINDS = ['hinge', 'weld', 'rope', 'spring', 'slider'] as const;

const JOINT = {
  inputs: {
    kind: choice(KINDS),
    ...SEEKING,
    nearest: {
      ...SEEKING.nearest,
      none: 'the scene',
      label: 'to',
      summary: 'It is tied to the nearest of these, which must be rigid or solid.',
    },
    at: vector(0, 0, {
      unit: 'px',
      summary: 'From the instance: the pin of a hinge, or the far end of a rope or a spring that is tied to the scene.',
    }),
    length: number(0, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: 'Of a rope, or of a spring at rest. 0 is as long as it begins.',
    }),
    springiness: number(2, { unit: '/s', min: 0, advanced: true, summary: 'How often a spring swings in a second.' }),
    damping: number(0.2, { min: 0, advanced: true, summary: 'At 1, a spring does not swing past.' }),
    direction: number(0, { unit: '°', advanced: true, summary: 'Of a slider.' }),
    limits: vector(0, 0, {
      advanced: true,
      summary: 'How far a hinge turns in degrees, or a slider slides in pixels: the least and the most.',
    }),
    motor: number(0, {
      advanced: true,
      summary: 'Drives a hinge in degrees a second, or a slider in pixels a second.',
    }),
    power: number(20, { unit: '/s', min: 0, advanced: true, summary: 'How quickly the motor reaches its speed.' }),
    cut: flow({ advanced: true, summary: 'Breaks it, until it is switched off and on again.' }),
  },
  outputs: {
    broke: flow({ summary: 'Fires when it is cut, or the other end is gone.' }),
    joined: boolean(false, { advanced: true }),
    end: vector(0, 0, {
      unit: 'px',
      advanced: true,
      summary: 'The far end, from the instance. Wire it to a Line to draw a rope.',
    }),
  },
  /** `joint` is Rapier's handle, and `stamp` is of the settings that it was made from. */
  state: { joint: 0, other: 0, stamp: 0, motor: 0, isCut: false, isAsked: false },
};

type Joint = PartOf<typeof JOINT>;

const other = new Sighting();

function turned({ x, y }: Vector, radians: number): Vector {
  return { x: x * cos(radians) - y * sin(radians), y: x * sin(radians) + y * cos(radians) };
}

function toLocal(body: RigidBody, { x, y }: Vector): Vector {
  return turned({ x: x - body.translation().x, y: y - body.translation().y }, -body.rotation());
}

function toScene(body: RigidBody, local: Vector): Vector {
  const { x, y } = turned(local, body.rotation());
  return { x: x + body.translation().x, y: y + body.translation().y };
}

/** The other body is the joint's first, so that a motor turns this one clockwise. */
function describe({ inputs, state }: Joint, row: number, own: RigidBody, theirs: RigidBody): JointData {
  const { JointData: joints } = rapier();
  const kind = inputs.kind.data[row];
  const here = own.translation();
  const pin = toScene(own, { x: inputs.at.x.data[row], y: inputs.at.y.data[row] });
  const [first, second] = [toLocal(theirs, pin), toLocal(own, pin)];
  if (kind === 'hinge') return joints.revolute(first, second);
  if (kind === 'weld') return joints.fixed(first, own.rotation() - theirs.rotation(), second, 0);
  if (kind === 'slider')
    return joints.prismatic(
      first,
      second,
      turned({ x: 1, y: 0 }, inputs.direction.data[row] * RADIANS_PER_DEGREE - theirs.rotation()),
    );
  const end = state.other.data[row] === NOBODY ? pin : theirs.translation();
  const length = inputs.length.data[row] || lengthOf(end.x - here.x, end.y - here.y);
  if (kind === 'rope') return joints.rope(length, toLocal(theirs, end), { x: 0, y: 0 });
  own.recomputeMassPropertiesFromColliders();
  const swing = 2 * Math.PI * inputs.springiness.data[row];
  return joints.spring(
    length,
    own.mass() * swing * swing,
    2 * own.mass() * swing * inputs.damping.data[row],
    toLocal(theirs, end),
    { x: 0, y: 0 },
  );
}

/** What a hinge's or a slider's settings are multiplied by for Rapier, or 0 for the other kinds. */
function unitOf({ inputs }: Joint, row: number): number {
  return inputs.kind.data[row] === 'hinge' ? RADIANS_PER_DEGREE : Number(inputs.kind.data[row] === 'slider');
}

function stampOf({ inputs }: Joint, row: number): number {
  const { at, limits, length, springiness, damping, direction } = inputs;
  return [at.x, at.y, limits.x, limits.y, length, springiness, damping, direction].reduce(
    (stamp, { data }) => mix(stamp, data[row]),
    KINDS.indexOf(inputs.kind.data[row]) + 1,
  );
}

function tie(part: Joint, row: number, world: World, game: Game): ImpulseJoint | undefined {
  const { table, config, wired, inputs, state } = part;
  const { mirror } = game.service(Simulation);
  const seeks = config.nearest !== NONE || inputs.target.data[row] !== NOBODY || wired.includes('target');
  if (seeks && !other.find(game, part, row)) return undefined;
  state.other.data[row] = seeks ? other.handle : NOBODY;
  const [own, theirs] = [mirror.bodyOf(world, table.id.data[row]), mirror.bodyOf(world, state.other.data[row])];
  if (own && !theirs)
    game.log.fault(
      part.index,
      'is tied to an instance that is neither rigid nor solid. Give that one a Rigid Body or a solid Body.',
    );
  if (!own || !theirs || own === theirs) return undefined;
  const joint = world.createImpulseJoint(describe(part, row, own, theirs), theirs, own, true);
  const [least, most, unit] = [inputs.limits.x.data[row], inputs.limits.y.data[row], unitOf(part, row)];
  const rest = unit === RADIANS_PER_DEGREE ? own.rotation() - theirs.rotation() : 0;
  // What is pinned together overlaps. The tiles stay solid all the same.
  joint.setContactsEnabled(!seeks || ['rope', 'spring'].includes(inputs.kind.data[row]));
  if (unit !== 0 && least < most) (joint as UnitImpulseJoint).setLimits(rest + least * unit, rest + most * unit);
  state.joint.data[row] = joint.handle;
  state.stamp.data[row] = stampOf(part, row);
  state.motor.data[row] = 0;
  return joint;
}

function keep(part: Joint, row: number, world: World, game: Game): void {
  const { table, active, inputs, outputs, state } = part;
  const wasJoined = outputs.joined.data[row] !== 0;
  let joint =
    wasJoined && world.impulseJoints.contains(state.joint.data[row])
      ? world.getImpulseJoint(state.joint.data[row])
      : undefined;
  const breaks =
    state.isAsked.data[row] !== 0 ||
    (wasJoined && state.other.data[row] !== NOBODY && game.instances.rowOf(state.other.data[row]) === NONE);
  if (breaks && wasJoined) outputs.broke.raise(row);
  if (breaks) state.isCut.data[row] = 1;
  state.isAsked.data[row] = 0;
  const isWanted = active.data[row] !== 0 && state.isCut.data[row] === 0;
  const isRetargeted = inputs.target.data[row] !== NOBODY && inputs.target.data[row] !== state.other.data[row];
  if (joint && (!isWanted || isRetargeted || state.stamp.data[row] !== stampOf(part, row))) {
    world.removeImpulseJoint(joint, true);
    joint = undefined;
  }
  if (active.data[row] === 0) state.isCut.data[row] = 0;
  if (isWanted) joint ??= tie(part, row, world, game);
  outputs.joined.data[row] = Number(joint !== undefined);
  if (joint) game.service(Simulation).kept.add(joint.handle);
  const end = joint ? toScene(joint.body1(), joint.anchor1()) : undefined;
  // As a Line wants it, which is turned with the instance.
  const local =
    end &&
    turned(
      { x: end.x - table.position.x.data[row], y: end.y - table.position.y.data[row] },
      -table.angle.data[row] * RADIANS_PER_DEGREE,
    );
  outputs.end.x.data[row] = local?.x ?? 0;
  outputs.end.y.data[row] = local?.y ?? 0;

  const motor = inputs.motor.data[row];
  if (!joint || unitOf(part, row) === 0 || (motor === 0 && state.motor.data[row] === 0)) return;
  (joint as UnitImpulseJoint).configureMotorVelocity(
    motor * unitOf(part, row),
    motor === 0 ? 0 : inputs.power.data[row],
  );
  joint.body2().wakeUp();
  state.motor.data[row] = motor;
}

export const joint = defineNode({
  id: 'rigid/joint',
  kind: 'part',
  title: 'Joint',
  summary:
    'Ties this Rigid Body to another instance or to the scene: by a hinge, a weld, a rope, a spring or a slider.',
  keywords: [
    'hinge',
    'pin',
    'rope',
    'spring',
    'chain',
    'wheel',
    'motor',
    'pendulum',
    'seesaw',
    'constraint',
    'physics',
  ],
  subtitle: 'kind',
  graphs: ['object'],
  needs: ['rigid/body'],
  ...JOINT,
  install(part, game) {
    const { table, outputs } = part;
    const { space, beforeStep } = game.service(Simulation);
    space.onChange.push((isEmpty) => isEmpty && outputs.joined.data.fill(0));
    beforeStep.push((world) => {
      for (let row = table.first; row < table.started; row++) if (table.id.data[row] > 0) keep(part, row, world, game);
    });
  },
  loops: {
    steer({ table, inputs, state }) {
      for (let row = table.first; row < table.started; row++)
        if (inputs.cut.data[row] !== 0) state.isAsked.data[row] = 1;
    },
  },
});
