// Changes a field of the running game from the debugger.
import { type Game, type InstanceTable, NONE, type Plain } from '../index.ts';
import { OWN_FIELDS } from './inspection.ts';
import { type Watch } from './watch.ts';

/** Returns the change that sets a field of the watched instance, or of the game or a scene. */
export function setting(
  game: Game,
  watch: Watch,
  graph: string,
  key: string,
  value: Plain,
): ((game: Game) => void) | undefined {
  const [owner, place = 0] = watch.locate(game, graph) ?? [];
  const handle = owner?.id.data[place];
  if (handle === undefined) return undefined;
  const typeIn = (table?: InstanceTable): string | undefined =>
    table?.graph.fields.find((one) => one.key === key)?.type;
  return ({ instances }) => {
    const [table, row] = [instances.runningTable(handle), instances.rowOf(handle)];
    // It may be made again after an edit, when the instance or the field is no longer what it was.
    if (row === NONE || table.graph.id !== graph || typeIn(table) !== typeIn(owner)) return;
    const { min = -Infinity, max = Infinity } = table.graph.variables.find((one) => one.key === key)?.limits ?? {};
    const column = Object.hasOwn(OWN_FIELDS, key) ? table.columns.get(key) : undefined;
    if (!column) return table.write(key, row, typeof value === 'number' ? Math.min(max, Math.max(min, value)) : value);
    column.data[row] = Number(value);
    table.loosen(row);
  };
}
