// Changes a number variable that a part has picked, on behalf of an instance.
import { clamp, type Game, type Handle, type InstanceTable } from '../../runtime/index.ts';

/** It is the instance's own if that has it, and otherwise a loaded scene's or the game's. */
function ownerOf({ instances }: Game, key: string, handle: Handle): InstanceTable {
  const own = instances.runningTable(handle);
  if (own.columns.has(key)) return own;
  return instances.scenes.find(({ count, columns }) => count > 0 && columns.has(key)) ?? instances.game;
}

function rowIn(owner: InstanceTable, { instances }: Game, handle: Handle): number {
  return owner === instances.runningTable(handle) ? instances.runningRow(handle) : 0;
}

/** Returns its new value, which is within its limits. */
export function setTo(game: Game, key: string, handle: Handle, value: number): number | undefined {
  const owner = ownerOf(game, key, handle);
  const column = owner.columns.get(key);
  if (!column) return undefined;
  const { min = -Infinity, max = Infinity } =
    owner.graph.variables.find((variable) => variable.key === key)?.limits ?? {};
  return (column.data[rowIn(owner, game, handle)] = clamp(value, min, max));
}

/** Returns its new value. */
export function addTo(game: Game, key: string, handle: Handle, amount: number): number | undefined {
  const owner = ownerOf(game, key, handle);
  const value = owner.columns.get(key)?.data[rowIn(owner, game, handle)];
  return value === undefined || amount === 0 ? value : setTo(game, key, handle, value + amount);
}
