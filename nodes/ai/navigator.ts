// Runs a game's searches within the AI task's budget: a queue of A* searches, and the flow fields that crowds share.
import {
  Box,
  type Game,
  type Handle,
  type InstanceTable,
  measureInstance,
  NONE,
  type Plain,
  Table,
  type Vector,
} from '../../runtime/index.ts';
import { Effort } from './effort.ts';
import { Search } from './search.ts';
import { MAX_TERRAIN_CELLS, Terrain } from './terrain.ts';

const MAX_FIELDS = 16;
/** A search that changing walls have set back this often keeps its steps from then on, so that it ends. */
const MAX_SETBACKS = 3;
/** Both in cells. */
const MAX_CLEARANCE = 16;
const MAX_REACH = 32;

/** What a search comes to for one who asks: it has reached their cell, it never will, or it needs another tick. */
type Outcome = 'found' | 'unreachable' | 'waiting';

/** What a search is of. `start` is the cell that A* heads for, or NONE for a field. The last two span the goal's surroundings. */
type Question = [
  scene: number,
  size: number,
  clearance: number,
  object: number,
  diagonals: number,
  goal: number,
  start: number,
  firstCell: number,
  lastCell: number,
];

/** The work of one row of the table. Whenever it does not match that row, it is done again. */
interface Work {
  readonly search: Search;
  question?: Plain;
}

const box = new Box();
const around = new Box();

export class Navigator {
  /** The search that the last `ask` was answered by. */
  search = new Search();
  /** Row 0 is the A* search in progress, and the others are fields. */
  private readonly table = new Table(1 + MAX_FIELDS);
  private readonly question = this.table.dataColumn<number[]>('question', []);
  private readonly steps = this.table.column('steps');
  /** Of the grid that those steps were taken on. */
  private readonly stamp = this.table.column('stamp');
  private readonly setbacks = this.table.column('setbacks');
  /** Ticks since anyone asked. */
  private readonly idle = this.table.column('idle', Infinity);
  /** Who the A* search is for. Others wait until it is done. */
  private readonly asker = this.table.column('asker');
  private readonly work: Work[] = [];
  private readonly terrains: Terrain[] = [];
  private readonly effort: Effort;

  constructor(private readonly game: Game) {
    game.world.addTable('searches', this.table);
    this.effort = game.service(Effort);
    game.phases.add('decide', -Infinity, () => {
      for (const terrain of this.terrains) terrain.doubt();
      for (let row = 0; row < this.table.count; row++) this.idle.data[row]++;
    });
  }

  /** Whether any budget is left in this tick. */
  get hasTime(): boolean {
    return this.effort.left > 0;
  }

  spend(steps: number): void {
    this.effort.left -= steps;
  }

  /** Half the side of the square that an instance needs. */
  halfSizeOf(table: InstanceTable, row: number): number {
    measureInstance(this.game, table, row, box);
    return table.steering?.onGrid ? 0 : Math.max(box.halfWidth, box.halfHeight);
  }

  /** From an instance to the middle of its Body, which is what must fit between the walls. */
  offsetOf(table: InstanceTable, row: number): Vector {
    if (table.steering?.onGrid) return { x: 0, y: 0 };
    measureInstance(this.game, table, row, box);
    return { x: box.x - table.position.x.data[row], y: box.y - table.position.y.data[row] };
  }

  /** What counts as a goal that is in a solid: beside the instance there, or for a point, the square within `within` of it. */
  surroundings(terrain: Terrain, goal: Handle, { x, y }: Vector, within: number): Box {
    const { instances } = this.game;
    const row = instances.rowOf(goal);
    const half = Math.min(MAX_REACH * terrain.size, Math.max(0, within * Math.sqrt(0.5) - terrain.size));
    if (row === NONE) Object.assign(around, { x, y, halfWidth: half, halfHeight: half });
    else measureInstance(this.game, instances.runningTable(goal), row, around);
    const margin = (terrain.clearance + Number(row !== NONE || within >= terrain.size)) * terrain.size;
    around.halfWidth += margin;
    around.halfHeight += margin;
    return around;
  }

  /** The ground as an instance finds it. A `cell` of 0 is the tiles' size, or half that for one that is larger. */
  terrainFor(table: InstanceTable, row: number, cell: number, node: number): Terrain | undefined {
    const { scenes, tiles, solids, components, log } = this.game;
    const scene = scenes.sceneOf(table.layer.data[row]);
    const half = this.halfSizeOf(table, row);
    const tile = tiles.cellSizeIn(scene);
    const size = cell >= 1 ? cell : half > tile / 2 ? tile / 2 : tile;
    const clearance = Math.min(MAX_CLEARANCE, Math.max(0, Math.ceil(half / size - 0.5 - 1e-9))) || 0;
    let isSpecial = (components.bodiesOf(table).at(0)?.passesThrough ?? NONE) !== NONE;
    for (const { solidFor } of solids.bodies.all) isSpecial ||= solidFor !== NONE;
    const object = isSpecial ? table.index : NONE;
    let terrain: Terrain | undefined;
    for (const one of this.terrains)
      if (one.scene === scene && one.size === size && one.clearance === clearance && one.object === object)
        terrain = one;
    if (!terrain) {
      if (this.terrains.length > MAX_FIELDS) this.terrains.shift();
      this.terrains.push((terrain = new Terrain(this.game, scene, size, clearance, object)));
    }
    if (terrain.isTooLarge)
      log.fault(node, `cannot search over ${MAX_TERRAIN_CELLS} cells. Make its cell size larger.`);
    return terrain.isTooLarge ? undefined : terrain;
  }

  /**
   * Seeks the way from a free cell to a goal cell, or if that is blocked to any free one that `near` meets.
   * With no `asker` it uses a field, unless all are in use, and then gives nothing.
   */
  ask(
    terrain: Terrain,
    diagonals: boolean,
    from: number,
    goal: number,
    near: Box,
    asker?: Handle,
  ): Outcome | undefined {
    const { scene, size, clearance, object } = terrain;
    const grid = terrain.current();
    const wanted: Question = [
      scene,
      size,
      clearance,
      object,
      Number(diagonals),
      goal,
      asker === undefined ? NONE : from,
      ...(grid.blocked[goal] === 0 ? ([goal, goal] as const) : terrain.spanOf(near)),
    ];
    const row = asker === undefined ? this.fieldFor(wanted) : this.turnFor(asker);
    if (row === NONE) return asker === undefined ? undefined : 'waiting';
    if (!this.isOf(row, wanted)) {
      this.question.data[row] = wanted;
      this.steps.data[row] = this.setbacks.data[row] = 0;
    } else if (this.stamp.data[row] !== terrain.stamp && this.setbacks.data[row]++ < MAX_SETBACKS)
      this.steps.data[row] = 0;
    this.stamp.data[row] = terrain.stamp;
    this.idle.data[row] = 0;

    const work = (this.work[row] ??= { search: new Search() });
    const search = (this.search = work.search);
    if (work.question !== this.question.data[row] || search.grid !== grid || search.steps > this.steps.data[row]) {
      search.begin(grid, terrain.freeBetween(wanted[7], wanted[8]), diagonals, wanted[6]);
      work.question = this.question.data[row];
    }
    // After a restore, the steps that were paid for in earlier ticks are taken again for nothing.
    search.run(this.steps.data[row]);
    const before = search.steps;
    search.run(before + Math.max(0, this.effort.left), from);
    this.spend(search.steps - before);
    this.steps.data[row] = search.steps;

    const outcome = search.isSettled(from) ? 'found' : search.isExhausted ? 'unreachable' : 'waiting';
    if (outcome !== 'waiting') this.setbacks.data[row] = 0;
    if (row === 0 && outcome !== 'waiting') this.idle.data[0] = Infinity;
    return outcome;
  }

  private isOf(row: number, wanted: Question): boolean {
    const question = this.question.data[row];
    for (let n = 0; n < wanted.length; n++) if (question[n] !== wanted[n]) return false;
    return true;
  }

  private turnFor(asker: Handle): number {
    if (this.idle.data[0] <= 1 && this.asker.data[0] !== asker) return NONE;
    if (this.idle.data[0] > 1) this.question.data[0] = this.question.initial;
    this.asker.data[0] = asker;
    return 0;
  }

  private fieldFor(wanted: Question): number {
    let oldest = 1;
    for (let row = 1; row < this.table.count; row++) {
      if (this.isOf(row, wanted)) return row;
      if (this.idle.data[row] > this.idle.data[oldest]) oldest = row;
    }
    return this.idle.data[oldest] > 1 ? oldest : NONE;
  }
}
