// What a game may cost: time for a frame, memory, and the size of its export.
import type { Budgets } from '../../runtime/description.ts';
import type { Settings } from './schema.ts';

/** Frame times are as measured where the game is made, so a weaker device's preset leaves room for the difference. */
export const BUDGET_PRESETS = {
  Desktop: { frame: 16.7, memory: 512, size: 50 },
  'School laptop': { frame: 8, memory: 256, size: 20 },
  Phone: { frame: 4, memory: 128, size: 10 },
  'Small jam entry': { frame: 16.7, memory: 64, size: 1 },
} as const satisfies Record<string, Budgets>;

export function budgetsOf({ budgets }: Settings): Budgets {
  const usual = BUDGET_PRESETS.Desktop;
  return {
    frame: budgets?.frame ?? usual.frame,
    memory: budgets?.memory ?? usual.memory,
    size: budgets?.size ?? usual.size,
  };
}
