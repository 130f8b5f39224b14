// Moves a game's Bodies by their velocities, each in the quickest way that its surroundings allow.
import { Box, type Game, measureBody, NOBODY, NONE, ON_FLOOR, Region } from '../../runtime/index.ts';
import { Blows, type Moving } from './blows.ts';
import { moveCrowd } from './crowd.ts';
import { amongSquares, Step } from './squares.ts';
import { Traveller } from './traveller.ts';

/** In `motion.moved`, where 1 is a part that has guided the instance. */
const ADVANCED = 2;
/** Bodies that stand on each other. */
const MAX_STACK = 64;

export class Mover {
  /** By table. */
  readonly moving: (Moving | undefined)[] = [];
  private readonly blows: Blows;
  private readonly traveller: Traveller;
  private readonly box = new Box();
  private readonly step = new Step();
  private readonly region = new Region();

  constructor(private readonly game: Game) {
    this.blows = new Blows(game);
    this.traveller = new Traveller(game, this.blows);
  }

  moveAll(moving: Moving): void {
    const { scenes, solids, tiles, delta } = this.game;
    const { table, isAlwaysBox, fixedBox, bounce, sticky } = moving.body;
    const isPlain = isAlwaysBox && moving.tileWatchers.length === 0;
    const anySolid = !solids.bodies.isEmpty;
    const crowdBox = isPlain && !anySolid && moving.isAlwaysOn && !bounce && !sticky ? fixedBox : undefined;
    for (let row = table.first, rows = table.started; row < rows; row++) {
      const maps = tiles.firmIn(scenes.sceneOf(table.layer.data[row]));
      if (crowdBox && maps.length === 1 && maps[0].isRegular) row = moveCrowd(moving, row, maps[0], crowdBox, delta);
      if (row < rows) this.move(moving, row, isPlain, anySolid, 0);
    }
  }

  private move(moving: Moving, row: number, isPlain: boolean, anySolid: boolean, depth: number): void {
    const { body } = moving;
    const { table } = body;
    const { motion, velocity } = table;
    const moved = motion ? motion.moved.data[row] : 0;
    if (moved === ADVANCED) return;
    if (motion) motion.moved.data[row] = ADVANCED;
    const isOn = moved === 0 && body.active.data[row] !== 0;
    const rides = isOn && body.floor.data[row] !== NOBODY;
    if (rides && depth < MAX_STACK) this.moveFloor(body.floor.data[row], depth + 1);

    this.blows.begin();
    if (isOn) {
      const { step } = this;
      const { delta } = this.game;
      step.x = velocity.x.data[row] * delta;
      step.y = (velocity.y.data[row] += moving.gravity.data[row] * delta) * delta;
      // What has no way to move is scenery, and stays where the designer put it.
      const isStill = step.x === 0 && step.y === 0 && !table.steering && !rides;
      if (moving.stops.data[row] === 0) this.commit(moving, row);
      else if (!isStill && (rides || !isPlain || !this.moveQuickly(moving, row, anySolid)))
        this.traveller.travel(moving, row);
    }
    this.blows.end(moving, row);
  }

  private moveFloor(floor: number, depth: number): void {
    const { instances } = this.game;
    const row = instances.rowOf(floor);
    const moving = row === NONE ? undefined : this.moving[instances.tableOf(floor)];
    if (moving && row < moving.body.table.started && !moving.body.table.isBaked(row))
      this.move(moving, row, false, true, depth);
  }

  private commit({ body: { table } }: Moving, row: number): void {
    const { x, y } = this.step;
    table.position.x.data[row] += x;
    table.position.y.data[row] += y;
    if (!table.motion) return;
    table.motion.step.x.data[row] += x;
    table.motion.step.y.data[row] += y;
  }

  /** Returns false, having changed nothing, unless only square tiles are near and it simply stops at them. */
  private moveQuickly(moving: Moving, row: number, anySolid: boolean): boolean {
    const { body } = moving;
    const { table, legs } = body;
    const { box, step } = this;
    const { description, scenes, solids, tiles } = this.game;
    const scene = scenes.sceneOf(table.layer.data[row]);
    measureBody(description, body, row, box);
    if (anySolid) {
      const across = box.halfWidth + Math.abs(step.x);
      const down = box.halfHeight + Math.abs(step.y);
      if (solids.bodies.search(scene, this.region.set(box.x - across, box.y - down, box.x + across, box.y + down)) > 0)
        return false;
    }
    const falls = step.y > 0;
    if (!amongSquares(tiles.firmIn(scene), box, step)) return false;
    if ((step.stoppedX || step.stoppedY) && (body.bounce || body.sticky)) return false;
    // A walker that loses the floor may have a slope to keep to.
    if (legs && falls && !step.stoppedY && body.blocked.data[row] & ON_FLOOR) return false;
    this.commit(moving, row);
    if (step.stoppedX) this.stop(moving, row, true);
    if (step.stoppedY) this.stop(moving, row, false);
    return true;
  }

  private stop(moving: Moving, row: number, sideways: boolean): void {
    const { box, step, blows } = this;
    const { table, blocked } = moving.body;
    const velocity = (sideways ? table.velocity.x : table.velocity.y).data;
    const speed = velocity[row];
    velocity[row] = 0;
    if (!sideways && speed > 0 && blocked.data[row] & ON_FLOOR) return void (blows.blocked |= ON_FLOOR);
    const x = sideways ? -Math.sign(speed) : 0;
    const y = sideways ? 0 : -Math.sign(speed);
    blows.impact.set(x, y, Math.abs(speed), box.x + step.x - x * box.halfWidth, box.y + step.y - y * box.halfHeight);
    blows.tell(moving, row, NOBODY, step.y === 0);
  }
}
