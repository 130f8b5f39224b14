// Keeps a body in Rapier for each rigid instance, for each other solid one, and for the tiles.
import type { RigidBody, World } from '@dimforge/rapier2d-deterministic-compat';
import {
  type BodyComponent,
  type Column,
  type Game,
  type Handle,
  Hull,
  hullOf,
  type InstanceTable,
  lengthOf,
  type Motion,
  NOBODY,
  NONE,
  Probe,
  RADIANS_PER_DEGREE,
  Table,
  turnBetween,
  unturnedHullOf,
  wayOut,
} from '../../runtime/index.ts';
import { colliderOf, eachTileShape, mix, stampOf } from './colliders.ts';
import { rapier } from './engine.ts';

/** Pixels, and pixels a second. Rapier counts in single precision, and gives up on what is much further out. */
const FARTHEST = 1e7;
/** Pixels in a tick. A solid that goes further has been put there, and must not sweep all before it. */
const MAX_STRIDE = 64;
/** Frictions multiply, so on what is not rigid a rigid body has just its own. */
const GROUND_FRICTION = 1;

interface Rigid {
  readonly active: Column;
  readonly inputs: Readonly<
    Record<'gravity' | 'density' | 'friction' | 'bounciness' | 'drag' | 'spinDrag' | 'turns' | 'asleep', Column>
  >;
  readonly outputs: Readonly<Record<'spin' | 'speed' | 'resting', Column>>;
}

export class Mirror {
  /** By table. */
  readonly rigid: (Rigid | undefined)[] = [];
  private readonly table = new Table();
  /** The instance, or NOBODY for the tiles. */
  readonly instance = this.table.column('instance');
  private readonly body = this.table.column('body');
  /** Of the shapes and settings that the body was made from. */
  private readonly stamp = this.table.column('stamp');
  /** What the instance was last given. Whatever differs from that, something else has changed. */
  private readonly given = ['x', 'y', 'angle', 'vx', 'vy', 'spin'].map((key) => this.table.column(key));
  private readonly seen = this.table.column('seen');
  private readonly byInstance = new Map<Handle, number>();
  private readonly byBody = new Map<number, number>();
  private tiles = { version: NONE, stamp: 0 };
  private readonly hull = new Hull();
  private readonly probe = Object.assign(new Probe(), { meetsBodies: false });

  constructor(private readonly game: Game) {
    game.world.addTable('rigid.bodies', this.table);
  }

  reindex(isEmpty: boolean): void {
    if (isEmpty) this.table.truncate(0);
    this.tiles.version = NONE;
    this.index();
  }

  bodyOf(world: World, instance: Handle): RigidBody | undefined {
    const at = this.byInstance.get(instance);
    return at === undefined ? undefined : world.getRigidBody(this.body.data[at]);
  }

  instanceOf(body: number): Handle {
    return this.instance.data[this.byBody.get(body) ?? NONE] ?? NOBODY;
  }

  /** Tells Rapier what the game has done since the last step. */
  push(world: World): void {
    const { instances, components, scenes } = this.game;
    this.seen.data.fill(0);
    this.pushTiles(world);
    for (const table of instances.objects) {
      const bodies = components.bodiesOf(table);
      if (!this.rigid[table.index] && bodies.every(({ isAlwaysSensor }) => isAlwaysSensor)) continue;
      for (let row = table.first; row < table.started; row++)
        if (table.id.data[row] > 0 && scenes.isInLevel(table, row)) this.pushInstance(world, table, row, bodies);
    }
    const before = this.table.count;
    for (let at = before - 1; at >= 0; at--) {
      if (this.seen.data[at] !== 0) continue;
      world.removeRigidBody(world.getRigidBody(this.body.data[at]));
      this.table.copyRow(this.table.count - 1, at);
      this.table.truncate(this.table.count - 1);
    }
    if (this.table.count < before) this.index();
  }

  /** Tells the game what Rapier has done. */
  pull(world: World): void {
    const { instances } = this.game;
    for (let at = 0; at < this.table.count; at++) {
      const body = world.getRigidBody(this.body.data[at]);
      const row = instances.rowOf(this.instance.data[at]);
      const table = instances.runningTable(this.instance.data[at]);
      const rigid = row === NONE ? undefined : this.rigid[table.index];
      if (!rigid || !body.isDynamic()) continue;
      if (table.motion?.moved.data[row] !== 0) {
        // It is being held, and only pushed others aside.
        this.given[0].data[at] = NaN;
        continue;
      }
      const [place, velocity] = [body.translation(), body.linvel()];
      (table.motion as Motion).guide(row, place.x, place.y);
      const turn = turnBetween(table.angle.data[row], body.rotation() / RADIANS_PER_DEGREE);
      if (!body.isSleeping()) table.angle.data[row] += turn;
      table.velocity.x.data[row] = velocity.x;
      table.velocity.y.data[row] = velocity.y;
      rigid.outputs.spin.data[row] = body.angvel() / RADIANS_PER_DEGREE;
      rigid.outputs.speed.data[row] = lengthOf(velocity.x, velocity.y);
      rigid.outputs.resting.data[row] = Number(body.isSleeping());
      this.poseOf(table, row).forEach((value, n) => (this.given[n].data[at] = value));
    }
  }

  private index(): void {
    this.byInstance.clear();
    this.byBody.clear();
    for (let at = 0; at < this.table.count; at++) {
      this.byInstance.set(this.instance.data[at], at);
      this.byBody.set(this.body.data[at], at);
    }
  }

  private poseOf({ index, position, angle, velocity }: InstanceTable, row: number): number[] {
    const spin = this.rigid[index]?.outputs.spin.data[row] ?? 0;
    return [
      position.x.data[row],
      position.y.data[row],
      angle.data[row],
      velocity.x.data[row],
      velocity.y.data[row],
      spin,
    ];
  }

  /** The row for an instance, with a new and bare body if it had none. */
  private rowFor(world: World, instance: Handle): number {
    let at = this.byInstance.get(instance);
    if (at === undefined) {
      at = this.table.add();
      this.instance.data[at] = instance;
      this.body.data[at] = world.createRigidBody(rapier().RigidBodyDesc.fixed()).handle;
      this.stamp.data[at] = this.given[0].data[at] = NaN;
      this.byInstance.set(instance, at);
      this.byBody.set(this.body.data[at], at);
    }
    this.seen.data[at] = 1;
    return at;
  }

  /** Returns whether the body must be given its shapes afresh. It then has none. */
  private strip(world: World, at: number, body: RigidBody, stamp: number): boolean {
    if (this.stamp.data[at] === stamp) return false;
    this.stamp.data[at] = stamp;
    while (body.numColliders() > 0) world.removeCollider(body.collider(0), true);
    return true;
  }

  private pushTiles(world: World): void {
    const { version } = this.game.tiles;
    if (this.tiles.version !== version) {
      let stamp = 0;
      eachTileShape(this.game, (hull, oneWay) => (stamp = stampOf(mix(stamp, Number(oneWay)), hull)));
      this.tiles = { version, stamp };
    }
    const at = this.rowFor(world, NOBODY);
    const ground = world.getRigidBody(this.body.data[at]);
    const isNew = Number.isNaN(this.stamp.data[at]);
    if (!this.strip(world, at, ground, this.tiles.stamp)) return;
    eachTileShape(this.game, (hull, oneWay) => {
      const collider = colliderOf(hull).setFriction(GROUND_FRICTION);
      world.createCollider(
        oneWay ? collider.setActiveHooks(rapier().ActiveHooks.FILTER_CONTACT_PAIRS) : collider,
        ground,
      );
    });
    if (!isNew) world.forEachRigidBody((body) => body.wakeUp());
  }

  private pushInstance(world: World, table: InstanceTable, row: number, all: readonly BodyComponent[]): void {
    const { description } = this.game;
    const { hull } = this;
    const own = this.rigid[table.index];
    const rigid = own?.active.data[row] ? own : undefined;
    const bodies = all.filter(
      ({ active, kind, place }) =>
        active.data[row] !== 0 && ((own && place === 0) || kind.data[row] === 'solid' || kind.data[row] === 'one-way'),
    );
    const pose = this.poseOf(table, row);
    if (bodies.length === 0 || !pose.every((value) => Math.abs(value) < FARTHEST)) return;

    let stamp = rigid ? 1 : 0;
    let turns = false;
    for (const part of bodies) {
      turns = unturnedHullOf(description, part, row, hull) || turns;
      stamp = stampOf(mix(stamp, part.kind.data[row].length), hull.shift(-pose[0], -pose[1]));
    }
    for (const name of rigid ? (['density', 'friction', 'bounciness', 'turns'] as const) : [])
      stamp = mix(stamp, 16 * (rigid?.inputs[name].data[row] ?? 0));
    const at = this.rowFor(world, table.id.data[row]);
    const body = world.getRigidBody(this.body.data[at]);
    const isNew = Number.isNaN(this.stamp.data[at]);
    if (this.strip(world, at, body, stamp)) this.dress(world, body, row, bodies, rigid);
    if (!turns) pose[2] = 0;
    if (rigid && table.motion?.moved.data[row] === 0 && this.differs(at, pose, 0, 3))
      this.freeFromTiles(bodies[0], row, pose);
    if (rigid) this.drive(body, at, pose, row, rigid);
    else this.guide(body, at, pose);
    if (isNew && rigid?.inputs.asleep.data[row] && pose[3] === 0 && pose[4] === 0) body.sleep();
    pose.forEach((value, n) => (this.given[n].data[at] = value));
  }

  private dress(world: World, body: RigidBody, row: number, parts: readonly BodyComponent[], rigid?: Rigid): void {
    const { RigidBodyType, ActiveEvents, ActiveHooks, CoefficientCombineRule } = rapier();
    body.setBodyType(rigid ? RigidBodyType.Dynamic : RigidBodyType.KinematicPositionBased, true);
    body.lockRotations(rigid?.inputs.turns.data[row] === 0, true);
    for (const part of parts) {
      const { position } = part.table;
      unturnedHullOf(this.game.description, part, row, this.hull);
      const collider = colliderOf(this.hull.shift(-position.x.data[row], -position.y.data[row]));
      const hasExceptions = part.kind.data[row] === 'one-way' || part.solidFor !== NONE || part.passesThrough !== NONE;
      collider
        .setActiveEvents(rigid ? ActiveEvents.COLLISION_EVENTS : ActiveEvents.NONE)
        .setActiveHooks(hasExceptions ? ActiveHooks.FILTER_CONTACT_PAIRS : ActiveHooks.NONE)
        .setDensity(Math.max(1e-3, rigid?.inputs.density.data[row] ?? 1))
        .setFriction(Math.max(0, rigid?.inputs.friction.data[row] ?? GROUND_FRICTION))
        .setFrictionCombineRule(CoefficientCombineRule.Multiply)
        .setRestitution(Math.max(0, rigid?.inputs.bounciness.data[row] ?? 0))
        .setRestitutionCombineRule(CoefficientCombineRule.Max);
      world.createCollider(collider, body);
    }
  }

  /** Rapier would hold one that has been put among tiles between two rows of them. */
  private freeFromTiles(body: BodyComponent, row: number, pose: number[]): void {
    const { game, probe } = this;
    const { id, position } = body.table;
    hullOf(game.description, body, row, probe.aim(game, id.data[row]).hull);
    const shift = game.solids.overlap(probe) && wayOut(game, probe);
    if (!shift) return;
    pose[0] = position.x.data[row] += shift.x;
    pose[1] = position.y.data[row] += shift.y;
  }

  private differs(at: number, pose: readonly number[], from: number, to: number): boolean {
    for (let n = from; n < to; n++) if (pose[n] !== this.given[n].data[at]) return true;
    return false;
  }

  private drive(body: RigidBody, at: number, pose: readonly number[], row: number, { inputs }: Rigid): void {
    const [x, y, angle, vx, vy, spin] = pose;
    const wasPut = this.differs(at, pose, 0, 3);
    if (wasPut) {
      body.setTranslation({ x, y }, true);
      body.setRotation(angle * RADIANS_PER_DEGREE, true);
    }
    if (wasPut || this.differs(at, pose, 3, 6)) {
      body.setLinvel({ x: vx, y: vy }, true);
      body.setAngvel(spin * RADIANS_PER_DEGREE, true);
    }
    const gravity = inputs.gravity.data[row];
    if (Math.abs(body.gravityScale() - gravity) > 1e-6 * Math.abs(gravity)) body.setGravityScale(gravity, true);
    body.setLinearDamping(Math.max(0, inputs.drag.data[row]));
    body.setAngularDamping(Math.max(0, inputs.spinDrag.data[row]));
  }

  private guide(body: RigidBody, at: number, pose: readonly number[]): void {
    if (!this.differs(at, pose, 0, 3)) return;
    const [x, y, angle] = pose;
    if (!(Math.abs(x - this.given[0].data[at]) + Math.abs(y - this.given[1].data[at]) <= MAX_STRIDE)) {
      body.setTranslation({ x, y }, true);
      body.setRotation(angle * RADIANS_PER_DEGREE, true);
    }
    body.setNextKinematicTranslation({ x, y });
    body.setNextKinematicRotation(angle * RADIANS_PER_DEGREE);
  }
}
