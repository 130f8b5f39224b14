// Finds the variable that a part has picked, on behalf of an instance.
import type { VariableDescription } from './description.ts';
import type { Game } from './game.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Handle } from './instances.ts';

interface PickedVariable {
  readonly owner: InstanceTable;
  readonly row: number;
  readonly limits: NonNullable<VariableDescription['limits']>;
}

/** It is the instance's own if that has it, and otherwise a loaded scene's or the game's. */
export function pickedVariable({ instances }: Game, key: string, handle: Handle): PickedVariable | undefined {
  const own = instances.runningTable(handle);
  const owner = [own, ...instances.scenes, instances.game].find(({ count, fields }) => count > 0 && fields.has(key));
  const limits = owner?.graph.variables.find((variable) => variable.key === key)?.limits ?? {};
  return owner && { owner, row: owner === own ? instances.runningRow(handle) : 0, limits };
}
