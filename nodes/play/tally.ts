// Changes a number variable that a part has picked, on behalf of an instance.
import { clamp, type Game, type Handle, pickedVariable } from '../../runtime/index.ts';

/** Returns its new value, which is within its limits. */
export function setTo(game: Game, key: string, handle: Handle, value: number): number | undefined {
  const picked = pickedVariable(game, key, handle);
  const column = picked?.owner.columns.get(key);
  if (!picked || !column) return undefined;
  const { min = -Infinity, max = Infinity } = picked.limits;
  return (column.data[picked.row] = clamp(value, min, max));
}

/** Returns its new value. */
export function addTo(game: Game, key: string, handle: Handle, amount: number): number | undefined {
  const picked = pickedVariable(game, key, handle);
  const value = picked?.owner.columns.get(key)?.data[picked.row];
  return value === undefined || amount === 0 ? value : setTo(game, key, handle, value + amount);
}
