// The steps that Remember Step has noted. They name things by id, so that a save can carry them into a later build.
import {
  type Column,
  type DataColumn,
  type Game,
  type Handle,
  type InstanceTable,
  NONE,
  type Plain,
  samePlain,
  Table,
} from '../../runtime/index.ts';
import { Board } from './board.ts';

const MAX_STEPS = 1000;

type Values = { [key: string]: Plain };
type Noted = { handle: Handle; object: Plain; layer: Plain; x: number; y: number; angle: number; values: Values };
type Step = { also: Plain; instances: Noted[]; game: Values; scene: Values; tiles: Plain[][] };

function lanesOf({
  columns,
  dataColumns,
}: InstanceTable): [string, (Column | DataColumn) & { data: { [row: number]: Plain } }][] {
  return [...columns, ...dataColumns];
}

/** Options and saved variables are about the player, and no step takes them back. */
function isUndone({ graph }: InstanceTable, key: string): boolean {
  const variable = graph.variables.find((one) => key === one.key || key.startsWith(`${one.key}.`));
  return variable ? variable.lasts !== 'option' && variable.lasts !== 'saved' : key.startsWith('tag.');
}

export class Memory {
  private readonly table = new Table();
  private readonly level = this.table.column('level');
  private readonly step = this.table.dataColumn<Plain>('step', null);
  private readonly board: Board;
  /** Scratch space: values as they were when this tick's first step began, before a Collectible could add to them. */
  private readonly early = new Map<Handle, Values>();

  constructor(private readonly game: Game) {
    game.world.addTable('steps', this.table);
    this.board = game.service(Board);
    this.board.beforeStep = () => this.noteEarly();
    game.phases.add('looks', 0, () => this.early.clear());
    game.world.onReplaced(() => this.early.clear());
  }

  get count(): number {
    return this.table.count > 0 && this.level.data[0] === this.game.scenes.handle ? this.table.count : 0;
  }

  /** `also` is a group that is noted besides those on the grid, or NONE. */
  remember(also: number): void {
    const { codec, instances, scenes, tiles } = this.game;
    const { table } = this;
    table.truncate(this.count);
    if (table.count === MAX_STEPS) {
      for (let row = 1; row < MAX_STEPS; row++) table.copyRow(row, row - 1);
      table.truncate(MAX_STEPS - 1);
    }
    const step: Step = {
      also: codec.write('group', also),
      instances: this.members(also).map((handle) => this.note(handle)),
      game: this.valuesOf(instances.game, 0),
      scene: scenes.level === NONE ? {} : this.valuesOf(instances.scenes[scenes.level], 0),
      tiles: tiles
        .changesIn(scenes.level)
        .map(({ layer, column, row, tile }) => [codec.write('layer', layer), column, row, tile]),
    };
    const row = table.add();
    this.level.data[row] = scenes.handle;
    this.step.data[row] = step;
  }

  /** Returns false if there is no step to take back. */
  undo(): boolean {
    if (this.count === 0) return false;
    const { codec, instances, scenes, tiles } = this.game;
    const step = this.step.data[this.count - 1] as Step;
    this.early.clear();
    this.table.truncate(this.count - 1);
    const noted = new Set(step.instances.map(({ handle }) => handle));
    for (const handle of this.members(codec.read('group', step.also) as number))
      if (!noted.has(handle)) instances.destroy(handle);
    for (const one of step.instances) this.restore(one);
    this.write(instances.game, 0, step.game, false);
    if (scenes.level !== NONE) this.write(instances.scenes[scenes.level], 0, step.scene, false);
    tiles.forget(scenes.level);
    for (const [layer, ...cell] of step.tiles) {
      const map = tiles.maps[codec.read('layer', layer) as number];
      if (map) tiles.set(map, ...(cell as [number, number, number]));
    }
    return true;
  }

  private noteEarly(): void {
    const { instances, scenes } = this.game;
    if (this.early.size > 0) return;
    for (const handle of [instances.game.only, scenes.handle, ...this.members(NONE)]) {
      const row = instances.rowOf(handle);
      if (row !== NONE) this.early.set(handle, this.valuesOf(instances.runningTable(handle), row));
    }
  }

  private members(also: number): Handle[] {
    const { groups, scenes } = this.game;
    const found = new Set<Handle>();
    for (const members of [...this.board.pieces, ...(also === NONE ? [] : groups.membersOf(also))]) {
      const { table } = members;
      const tagged = 'tagged' in members ? members.tagged : undefined;
      for (let row = 0; row < table.count; row++)
        if (table.id.data[row] > 0 && tagged?.data[row] !== 0 && scenes.isInLevel(table, row))
          found.add(table.id.data[row]);
    }
    return [...found];
  }

  /** One that is between two cells is noted in the one that it came from if it set out in this tick, and else in the next. */
  private note(handle: Handle): Noted {
    const { instances, codec } = this.game;
    const [table, row] = [instances.runningTable(handle), instances.rowOf(handle)];
    const state = this.board.pieces.find((piece) => piece.table === table)?.state;
    return {
      handle,
      object: codec.write('object', table.index),
      layer: codec.write('layer', table.layer.data[row]),
      x: table.position.x.data[row] + (state ? state.leftX.data[row] - state.begunX.data[row] : 0),
      y: table.position.y.data[row] + (state ? state.leftY.data[row] - state.begunY.data[row] : 0),
      angle: table.angle.data[row],
      values: this.valuesOf(table, row),
    };
  }

  /** Its variables, its tags and, in case it must be made again, its settings. Only what differs from a new instance's. */
  private valuesOf(table: InstanceTable, row: number): Values {
    const early = this.early.get(table.id.data[row]);
    if (early) return early;
    const isKept = (key: string): boolean =>
      isUndone(table, key) || (table.kind === 'object' && key.includes('.inputs.'));
    const changed = lanesOf(table).filter(([key, { data, initial }]) => isKept(key) && !samePlain(data[row], initial));
    return Object.fromEntries(
      changed.map(([key, { type, data }]) => [key, this.game.codec.write(type as string, data[row])]),
    );
  }

  private write(table: InstanceTable, row: number, values: Values, isNew: boolean): void {
    for (const [key, column] of lanesOf(table)) {
      const { data, type, initial } = column;
      // A step may be from before an edit, after which no instance has a value of its own for a setting.
      if (isUndone(table, key) || (isNew && key in values && !table.isUniform(column)))
        data[row] = (key in values ? this.game.codec.read(type as string, values[key]) : undefined) ?? initial;
    }
  }

  private restore({ handle, object, layer, x, y, angle, values }: Noted): void {
    const { instances, codec, scenes } = this.game;
    const table = instances.objects[codec.read('object', object) as number] as InstanceTable | undefined;
    const isNew = instances.rowOf(handle) === NONE;
    const row = !table ? NONE : isNew ? instances.spawn(table) : instances.rowOf(handle);
    if (!table || row === NONE) return;
    if (isNew) this.rename(handle, table.id.data[row]);
    const own = codec.read('layer', layer) as number;
    table.layer.data[row] = own === NONE ? scenes.playLayerOf(scenes.level) : own;
    table.loosen(row);
    table.position.x.data[row] = x;
    table.position.y.data[row] = y;
    table.angle.data[row] = angle;
    this.write(table, row, values, isNew);
    for (const piece of this.board.pieces) {
      if (piece.table !== table) continue;
      const { leftX, leftY, begunX, begunY } = piece.state;
      for (const { data } of [leftX, leftY, begunX, begunY, piece.outputs.moving]) data[row] = 0;
    }
  }

  /** An instance that is brought back has a new handle, which the earlier steps must know. */
  private rename(old: Handle, handle: Handle): void {
    this.step.data = (this.step.data as Step[]).map((step) => ({
      ...step,
      instances: step.instances.map((one) => (one.handle === old ? { ...one, handle } : one)),
    }));
  }
}
