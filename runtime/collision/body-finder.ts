// Finds which of some Bodies may be in a region: baked ones through the tree, and the others through a grid.
import type { BodyComponent } from '../components.ts';
import { Box } from '../figure.ts';
import type { Game } from '../game.ts';
import { measureBody } from './body-shape.ts';
import { BoxGrid } from './box-grid.ts';
import { Region } from './region.ts';

/** Pixels by which a Body that has yet to move may be carried or pushed, beyond its own speed. */
const LEEWAY = 16;

export class BodyFinder {
  /** What the last search found: each Body with its instance's row. */
  readonly bodies: BodyComponent[] = [];
  readonly rows: number[] = [];
  private count = 0;
  private readonly byTable: (BodyComponent[] | undefined)[] = [];
  private readonly anyBaked: boolean;
  private readonly grid = new BoxGrid();
  private readonly box = new Box();
  private readonly region = new Region();
  private state: 'loose' | 'still' | 'moving' = 'loose';
  private isIndexed = false;

  constructor(
    private readonly game: Game,
    readonly all: readonly BodyComponent[],
  ) {
    for (const body of all) (this.byTable[body.table.index] ??= []).push(body);
    this.anyBaked = all.some(({ table }) => table.mayBake);
  }

  get isEmpty(): boolean {
    for (const { table } of this.all) if (table.count > 0) return false;
    return true;
  }

  /**
   * Says that until `release` the Bodies stay where they are, or move by their velocities alone, so that a grid of them
   * holds. At other times a flow may have put one anywhere, and each is looked at.
   */
  hold(state: 'still' | 'moving'): void {
    this.state = state;
    this.isIndexed = false;
  }

  release(): void {
    this.state = 'loose';
  }

  /** Returns how many it found. Each is alive and switched on. While they are held, it finds them along their last step too. */
  search(scene: number, region: Region): number {
    const { scenery, instances } = this.game;
    this.count = 0;
    for (let n = 0, found = this.anyBaked ? scenery.search(scene, region) : 0; n < found; n++) {
      const bodies = this.byTable[instances.tableOf(scenery.found[n])];
      for (let at = 0; bodies && at < bodies.length; at++)
        this.take(scene, bodies[at], instances.rowOf(scenery.found[n]));
    }
    if (this.state === 'loose') this.scan(scene, region);
    else this.lookUp(scene, region);
    return this.count;
  }

  private take(scene: number, body: BodyComponent, row: number): void {
    const { id, layer } = body.table;
    if (id.data[row] < 0 || body.active.data[row] === 0 || this.game.scenes.sceneOf(layer.data[row]) !== scene) return;
    this.bodies[this.count] = body;
    this.rows[this.count++] = row;
  }

  private scan(scene: number, region: Region): void {
    const { box } = this;
    for (const body of this.all) {
      for (let row = 0, rows = body.table.isAllBaked ? 0 : body.table.count; row < rows; row++) {
        if (body.table.isBaked(row)) continue;
        measureBody(this.game.description, body, row, box);
        if (region.meets(box.x - box.halfWidth, box.y - box.halfHeight, box.x + box.halfWidth, box.y + box.halfHeight))
          this.take(scene, body, row);
      }
    }
  }

  private lookUp(scene: number, { left, top, right, bottom, x, y }: Region): void {
    const { grid, all } = this;
    if (!this.isIndexed) this.index();
    const count = grid.query(
      this.region.set(
        left + Math.min(0, x) - 1,
        top + Math.min(0, y) - 1,
        right + Math.max(0, x) + 1,
        bottom + Math.max(0, y) + 1,
      ),
    );
    for (let n = 0; n < count; n++)
      this.take(scene, all[grid.found[n] % all.length], Math.floor(grid.found[n] / all.length));
  }

  private index(): void {
    const { grid, all, box } = this;
    const { description, delta } = this.game;
    let capacity = 0;
    for (const { table } of all) capacity += table.isAllBaked ? 0 : table.count;
    grid.boxes.reset(capacity);
    for (let place = 0; place < all.length; place++) {
      const body = all[place];
      const { table } = body;
      const { velocity, motion } = table;
      for (let row = 0, rows = table.isAllBaked ? 0 : table.count; row < rows; row++) {
        if (table.isBaked(row)) continue;
        measureBody(description, body, row, box);
        let across = box.halfWidth + Math.abs(motion?.step.x.data[row] ?? 0);
        let down = box.halfHeight + Math.abs(motion?.step.y.data[row] ?? 0);
        if (this.state === 'moving') {
          across += Math.abs(velocity.x.data[row]) * delta + LEEWAY;
          down += Math.abs(velocity.y.data[row]) * delta + LEEWAY;
        }
        grid.boxes.add(
          row * all.length + place,
          this.region.set(box.x - across, box.y - down, box.x + across, box.y + down),
        );
      }
    }
    grid.build();
    this.isIndexed = true;
  }
}
