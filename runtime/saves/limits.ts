// Holds values that an earlier build stored to the limits and the choices of this one.
import type { InstanceTable } from '../instance-table.ts';
import { clamp } from '../maths.ts';

export function keepToLimits(table: InstanceTable): void {
  for (const { key, limits } of table.graph.variables) {
    for (let row = 0; limits && row < table.count; row++) {
      const value = table.read(key, row);
      if (typeof value === 'number' && !Number.isNaN(value))
        table.write(key, row, clamp(value, limits.min ?? -Infinity, limits.max ?? Infinity));
      else if (!limits.options?.includes(value as string)) table.reset(key, row);
    }
  }
}
