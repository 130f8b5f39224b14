// Steps a game's rigid bodies, and tells of their impacts.
import type { EventQueue, PhysicsHooks, RigidBody, World } from '@dimforge/rapier2d-deterministic-compat';
import {
  type BodyComponent,
  Box,
  type Game,
  type Handle,
  Impact,
  type InstanceTable,
  lengthOf,
  measureBody,
  NOBODY,
  NONE,
  Probe,
  type Vector,
} from '../../runtime/index.ts';
import { rapier } from './engine.ts';
import { Mirror } from './mirror.ts';
import { Space } from './space.ts';

/** Pixels by which a body may have sunk into a one-way platform and still be held by it. */
const SINK = 2;
/** Pixels in a tick. What is slower cannot pass through anything. */
const BULLET_STRIDE = 2;

interface ImpactWatcher {
  readonly table: InstanceTable;
  /** Returns whether it queued an event. */
  readonly hear: (row: number, other: Handle, impact: Impact, joined: boolean) => boolean;
}

/** How a body moved before the step. */
type Course = readonly [x: number, y: number, spin: number];

function speedAlong(normal: Vector, at: Vector, body: RigidBody, [x, y, spin]: Course): number {
  const centre = body.worldCom();
  return (x - spin * (at.y - centre.y)) * normal.x + (y + spin * (at.x - centre.x)) * normal.y;
}

function courseOf(body: RigidBody): Course {
  const { x, y } = body.linvel();
  return [x, y, body.angvel()];
}

/** Rapier sweeps a bullet against every body but other bullets, so only those that outrun the rest are made ones. */
function markBullets(world: World, courses: ReadonlyMap<number, Course>, delta: number): void {
  let least = BULLET_STRIDE / delta;
  for (const [x, y] of courses.values()) least = Math.max(least, lengthOf(x, y) / 2);
  for (const [handle, [x, y]] of courses) {
    const body = world.getRigidBody(handle);
    if (body.isDynamic()) body.enableCcd(lengthOf(x, y) > least);
  }
}

export class Simulation {
  readonly space: Space;
  readonly mirror: Mirror;
  readonly watchers: ImpactWatcher[] = [];
  /** What runs between the bodies being brought up to date and the step. */
  readonly beforeStep: ((world: World) => void)[] = [];
  /** The joints that a part has kept in this tick. */
  readonly kept = new Set<number>();
  private events?: EventQueue;
  private readonly impact = new Impact();
  private readonly probe = new Probe();
  private readonly box = new Box();
  /** The top of each one-way tile, by collider. Rapier cannot be asked while it steps. */
  private readonly ledges = new Map<number, number>();

  constructor(private readonly game: Game) {
    this.space = new Space(game);
    this.mirror = new Mirror(game);
    this.space.onChange.push((isEmpty) => this.mirror.reindex(isEmpty));
    // Before the Bodies that are not rigid, so that those can ride and be pushed.
    game.phases.add('lead', -3, () => this.step());
  }

  private step(): void {
    if (this.game.clock.paused) return;
    const world = this.space.open();
    this.mirror.push(world);
    this.kept.clear();
    for (const run of this.beforeStep) run(world);
    // A save may bring joints whose nodes have been deleted since.
    if (world.impulseJoints.len() > this.kept.size)
      for (const joint of world.impulseJoints.getAll())
        if (!this.kept.has(joint.handle)) world.removeImpulseJoint(joint, true);
    const courses = new Map<number, Course>();
    world.forEachActiveRigidBody((body) => courses.set(body.handle, courseOf(body)));
    markBullets(world, courses, this.game.delta);
    this.findLedges(world);
    world.timestep = this.game.delta;
    world.step((this.events ??= new (rapier().EventQueue)(true)), this.hooks);
    this.mirror.pull(world);
    const begun: [number, number][] = [];
    this.events.drainCollisionEvents((first, second, started) => started && begun.push([first, second]));
    for (const [first, second] of begun) this.tellOf(world, first, second, courses);
  }

  private findLedges(world: World): void {
    const ground = this.mirror.bodyOf(world, NOBODY);
    const { tiles, scenes } = this.game;
    this.ledges.clear();
    if (!ground || !tiles.firmIn(scenes.level).some((map) => map.hasOneWays)) return;
    for (let n = 0; n < ground.numColliders(); n++) {
      const collider = ground.collider(n);
      if (collider.activeHooks() === rapier().ActiveHooks.NONE) continue;
      const isBox = collider.shapeType() === rapier().ShapeType.Cuboid;
      // A slope holds whatever is above its foot.
      this.ledges.set(
        collider.handle,
        isBox
          ? collider.translation().y - (collider.halfExtents()?.y ?? 0)
          : Math.max(...collider.vertices().filter((_, at) => at % 2 === 1)),
      );
    }
  }

  private readonly hooks: PhysicsHooks = {
    filterContactPair: (first, second, firstBody, secondBody) => {
      const [a, b] = [this.mirror.instanceOf(firstBody), this.mirror.instanceOf(secondBody)];
      return this.stops(first, a, b) && this.stops(second, b, a) ? rapier().SolverFlags.COMPUTE_IMPULSE : null;
    },
    filterIntersectionPair: () => true,
  };

  /** Whether a collider of an instance, or of the tiles, is solid to another instance. */
  private stops(collider: number, owner: Handle, other: Handle): boolean {
    const { instances, components, description, solids, delta } = this.game;
    const { box, probe } = this;
    if (other === NOBODY) return true;
    const [theirs] = components.bodiesOf(instances.runningTable(other));
    let top = this.ledges.get(collider) ?? Infinity;
    if (owner !== NOBODY) {
      const [[own], row] = [components.bodiesOf(instances.runningTable(owner)), instances.rowOf(owner)];
      probe.aim(this.game, other).passesThrough = theirs.passesThrough;
      if (!solids.concerns(probe, own, row)) return false;
      measureBody(description, own, row, box);
      if (own.kind.data[row] === 'one-way') top = box.y - box.halfHeight;
    }
    measureBody(description, theirs, instances.rowOf(other), box);
    return (
      box.y + box.halfHeight <= top + SINK + Math.max(0, theirs.table.velocity.y.data[instances.rowOf(other)]) * delta
    );
  }

  private tellOf(world: World, first: number, second: number, courses: ReadonlyMap<number, Course>): void {
    const colliders = [world.getCollider(first), world.getCollider(second)];
    const [a, b] = colliders.map((collider) => collider?.parent());
    if (!a || !b) return;
    const { impact } = this;
    impact.amount = NONE;
    world.contactPair(colliders[0], colliders[1], (manifold, flipped) => {
      const { x, y } = manifold.normal();
      const normal = flipped ? { x, y } : { x: -x, y: -y };
      for (let n = 0; n < manifold.numSolverContacts(); n++) {
        const at = manifold.solverContactPoint(n) as Vector;
        const closing = (ofA: Course, ofB: Course): number =>
          speedAlong(normal, at, b, ofB) - speedAlong(normal, at, a, ofA);
        // Rapier may tell of a touch before it has answered it, or after.
        const speed = Math.max(
          0,
          closing(courses.get(a.handle) ?? [0, 0, 0], courses.get(b.handle) ?? [0, 0, 0]),
          closing(courseOf(a), courseOf(b)),
        );
        if (speed > impact.amount) impact.set(normal.x, normal.y, speed, at.x, at.y);
      }
    });
    if (impact.amount !== NONE) this.tell(this.mirror.instanceOf(a.handle), this.mirror.instanceOf(b.handle));
  }

  private tell(a: Handle, b: Handle): void {
    const { instances, components, touches } = this.game;
    const { impact } = this;
    const bodyOf = (handle: Handle): BodyComponent => components.bodiesOf(instances.runningTable(handle))[0];
    if (a !== NOBODY && b !== NOBODY)
      touches.note(bodyOf(a), instances.rowOf(a), bodyOf(b), instances.rowOf(b), impact, 0);
    let joined = false;
    for (const [own, other] of [
      [a, b],
      [b, a],
    ]) {
      for (const { table, hear } of this.watchers) {
        const row = instances.rowIn(table.index, own);
        if (row !== NONE && hear(row, other, impact, joined)) joined = true;
      }
      impact.set(-impact.normalX, -impact.normalY, impact.amount, impact.x, impact.y);
    }
  }
}
