// The instances of one graph, a row each, with a column for each field that the compiler laid out.
import type { FieldDescription, GraphDescription } from './description.ts';
import type { Plain, Vector } from './world/plain-data.ts';
import { Column, DataColumn, Table, type VectorColumns } from './world/table.ts';

export type FieldColumns = Column | VectorColumns | DataColumn;

/** The game and the current scene are instances too, one of each, so that every graph runs in the same way. */
export type GraphKind = 'object' | 'game' | 'scene';

export class InstanceTable extends Table {
  /** The instance's handle. It is negated from Destroy until the end of the tick, when the row goes. */
  readonly id: Column = this.column('id');
  readonly position: VectorColumns = this.vectorColumns('position');
  readonly velocity: VectorColumns = this.vectorColumns('velocity');
  /** Degrees, clockwise. */
  readonly angle: Column = this.column('angle');
  readonly layer: Column = this.column('layer');
  readonly fields = new Map<string, FieldColumns>();
  /** What runs for a new instance, in order. */
  readonly starters: ((row: number) => void)[] = [];
  /** The rows at the end that wait for On Start. Both counts are zero between ticks, so no snapshot needs them. */
  unstarted = 0;
  destroyed = 0;
  private readonly booleans = new Set<string>();

  constructor(
    readonly index: number,
    readonly kind: GraphKind,
    readonly graph: GraphDescription,
  ) {
    super();
    for (const field of graph.fields) this.fields.set(field.key, this.addField(field));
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

  private addField({ key, storage, initial }: FieldDescription): FieldColumns {
    if (storage === 'data') return this.dataColumn(key, initial);
    if (storage === 'vector') return this.vectorColumns(key, asVector(initial).x, asVector(initial).y);
    if (storage === 'boolean') this.booleans.add(key);
    return this.column(key, Number(initial));
  }
}

function asVector(value: Plain): Vector {
  return value as unknown as Vector;
}
