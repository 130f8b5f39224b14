// Changes a number variable that a part has picked, on behalf of an instance.
import { clamp, type Game, type Handle } from '../../runtime/index.ts';

/** It is the instance's own if that has it, and otherwise a loaded scene's or the game's. Returns its new value. */
export function addTo({ instances }: Game, key: string, handle: Handle, amount: number): number | undefined {
  const own = instances.runningTable(handle);
  const table = own.columns.has(key)
    ? own
    : (instances.scenes.find(({ count, columns }) => count > 0 && columns.has(key)) ?? instances.game);
  const column = table.columns.get(key);
  if (!column) return undefined;
  const row = table === own ? instances.runningRow(handle) : 0;
  if (amount === 0) return column.data[row];
  const { min = -Infinity, max = Infinity } =
    table.graph.variables.find((variable) => variable.key === key)?.limits ?? {};
  return (column.data[row] = clamp(column.data[row] + amount, min, max));
}
