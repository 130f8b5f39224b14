// Orders the meter's rows by cost, without their changing places at every reading.
import type { CostRow } from '../../runtime/meter/figures.ts';

/** A row passes another once it costs this many times as much. */
const LEAD = 1.25;

export function keyOf({ name, node }: CostRow): string {
  return node ? `${node.graph} ${node.id}` : name;
}

/** `earlier` is as they were shown last. While they are `held`, as under the pointer, none passes another. */
export function ranked(rows: readonly CostRow[], earlier: readonly CostRow[], held: boolean): CostRow[] {
  const places = new Map(earlier.map((row, place) => [keyOf(row), place]));
  const placeOf = (row: CostRow): number => places.get(keyOf(row)) ?? earlier.length;
  const order: CostRow[] = [];
  for (const row of rows.toSorted((a, b) => placeOf(a) - placeOf(b) || b.ms - a.ms)) {
    const passed = held ? -1 : order.findIndex(({ ms }) => row.ms > ms * LEAD);
    const inner = ranked(row.rows, earlier[placeOf(row)]?.rows ?? [], held);
    order.splice(passed < 0 ? order.length : passed, 0, { ...row, rows: inner });
  }
  return order;
}
