// The instances of one graph, a row each, with a column for each field that the compiler laid out.
import { type FieldDescription, type GraphDescription, NONE } from './description.ts';
import { Motion, Steering } from './motion.ts';
import type { Plain, Vector } from './world/plain-data.ts';
import { Column, DataColumn, SCRATCH, Table, type VectorColumns } from './world/table.ts';
import type { World } from './world/world.ts';

export type FieldColumns = Column | VectorColumns | DataColumn;

/** The game and each loaded scene are instances too, one of each, so that every graph runs in the same way. */
export type GraphKind = 'object' | 'game' | 'scene';

export class InstanceTable extends Table {
  /** The instance's handle. It is negated from Destroy until the end of the tick, when the row goes. */
  readonly id: Column = this.column('id');
  readonly position: VectorColumns = this.vectorColumns('position');
  readonly velocity: VectorColumns = this.vectorColumns('velocity');
  /** Degrees, clockwise. */
  readonly angle: Column = this.column('angle');
  /** The layer also tells which scene the instance is in. */
  readonly layer: Column = this.column('layer', NONE, 'layer');
  /** Whose controls its Input nodes read, from 1. */
  readonly player: Column = this.column('player', 1);
  /** The instance that it is attached to. */
  readonly parent: Column = this.column('parent');
  readonly fields = new Map<string, FieldColumns>();
  /** What runs for a new instance, in order. */
  readonly starters: ((row: number) => void)[] = [];
  /** The rows at the end that wait for On Start. Both counts are zero between ticks, so no snapshot needs them. */
  unstarted = 0;
  destroyed = 0;
  /** These exist only for the objects whose parts need them. */
  motion: Motion | undefined = undefined;
  /** An object has this if it has a mover, such as Platformer. */
  steering: Steering | undefined = undefined;
  /** The instance that spawned it, or the one that that is attached to. */
  maker: Column | undefined = undefined;
  /** 1 while an instance waits to respawn. It does not walk or shoot, and is neither touched nor hunted. */
  down: Column | undefined = undefined;
  /** 1 while a blow moves an instance, which does not turn it round. */
  reeling: Column | undefined = undefined;
  /** The ticks that an instance has to think for in this one. It is 0 while a distant one rests. */
  thought: Column | undefined = undefined;
  /** Above 0 once it has been brought to the front of its layer, and higher for one that was brought later. */
  lift: Column | undefined = undefined;
  /** Above 0, the harm that its Damage does, as the Weapon that shot it said. */
  damage: Column | undefined = undefined;
  /** What a tower may prefer it by: its Health's hit points, and how far along each of its Follow Paths it is. */
  health: Column | undefined = undefined;
  readonly journeys: { readonly active: Column; readonly progress: Column }[] = [];
  /** For each part that can turn the instances, the switches that are all on while it does. */
  readonly turners: (readonly Column[])[] = [];
  /** 1 for the instances that are where their scene's tree says, and how many those are. */
  private baking: { readonly baked: Column; readonly count: Column } | undefined = undefined;
  private readonly booleans = new Set<string>();
  private readonly paused: Column;

  constructor(
    world: World,
    readonly index: number,
    readonly kind: GraphKind,
    readonly graph: GraphDescription,
  ) {
    super();
    world.addTable(`${kind}.${graph.id}`, this);
    this.paused = world.single(`${kind}.${graph.id}.paused`);
    for (const field of graph.fields) {
      this.fields.set(field.key, this.addField(field));
      if (field.isCosmetic) for (const lane of this.lanes(field.key)) world.unhashed.add(lane);
    }
  }

  /** Loops run from this row. Paused instances are kept before it, so that no loop has to test for them. */
  get first(): number {
    return this.paused.data[0] | 0;
  }

  set first(row: number) {
    this.paused.data[0] = row;
  }

  /** For the game or a scene: the handle of its one instance, or 0 while the scene is not loaded. */
  get only(): number {
    return this.count > 0 ? this.id.data[0] : 0;
  }

  /** Loops run over the rows below this. */
  get started(): number {
    return this.count - this.unstarted;
  }

  /** The first row, from this one on, whose instance is destroyed or not yet started. */
  livingUntil(row: number): number {
    const { started } = this;
    let end = this.destroyed === 0 ? started : row;
    while (end < started && this.id.data[end] > 0) end++;
    return end;
  }

  get mayBake(): boolean {
    return this.baking !== undefined;
  }

  get isAllBaked(): boolean {
    return this.baking?.count.data[0] === this.count;
  }

  /** Whether its angle says which way it faces, and not a Sprite's mirroring. */
  isTurned(row: number): boolean {
    for (let n = 0; n < this.turners.length; n++) {
      const switches = this.turners[n];
      let on = 0;
      while (on < switches.length && switches[on].data[row] !== 0) on++;
      if (on === switches.length) return true;
    }
    return false;
  }

  // These four add columns, and so may be called only while the game is being made.
  trackMotion(): Motion {
    return (this.motion ??= new Motion(this));
  }

  trackSteering(): Steering {
    return (this.steering ??= new Steering(this));
  }

  trackMaker(): Column {
    return (this.maker ??= this.column('maker'));
  }

  allowBaking(world: World): void {
    this.baking ??= { baked: this.column('baked'), count: world.single(`${this.kind}.${this.graph.id}.baked`) };
  }

  isBaked(row: number): boolean {
    return this.baking !== undefined && this.baking.baked.data[row] !== 0;
  }

  bake(row: number): void {
    if (!this.baking) return;
    this.baking.baked.data[row] = 1;
    this.baking.count.data[0]++;
  }

  /** Whatever moves or turns an instance of another object than its own must call this. */
  loosen(row: number): void {
    if (!this.baking || this.baking.baked.data[row] === 0) return;
    this.baking.baked.data[row] = 0;
    this.baking.count.data[0]--;
  }

  recountBaked(): void {
    if (this.baking)
      this.baking.count.data[0] = this.baking.baked.data.subarray(0, this.count).reduce((a, b) => a + b, 0);
  }

  read(key: string, row: number): Plain {
    const field = this.fields.get(key);
    if (field instanceof Column) return this.booleans.has(key) ? field.data[row] !== 0 : field.data[row];
    if (field instanceof DataColumn) return field.data[row];
    return field && { x: field.x.data[row], y: field.y.data[row] };
  }

  write(key: string, row: number, value: Plain): void {
    const field = this.fields.get(key);
    if (field instanceof Column) field.data[row] = Number(value);
    else if (field instanceof DataColumn) field.data[row] = value;
    else if (field) {
      field.x.data[row] = asVector(value).x;
      field.y.data[row] = asVector(value).y;
    }
  }

  /** Gives a field its initial value again. */
  reset(key: string, row: number): void {
    for (const column of this.lanes(key)) column.data[row] = column.initial;
  }

  /** A field's column, or a vector's two. */
  lanes(key: string): (Column | DataColumn)[] {
    const field = this.fields.get(key);
    if (field instanceof Column || field instanceof DataColumn) return [field];
    return field ? [field.x, field.y] : [];
  }

  private addField({ key, type, storage, initial }: FieldDescription): FieldColumns {
    if (storage === 'data') return this.dataColumn(key, initial, type);
    if (storage === 'vector')
      return this.vectorColumns(key, asVector(initial).x, asVector(initial).y, type === SCRATCH ? type : 'number');
    if (storage === 'boolean') this.booleans.add(key);
    return this.column(key, Number(initial), type === 'boolean' ? 'number' : type);
  }
}

function asVector(value: Plain): Vector {
  return value as unknown as Vector;
}
