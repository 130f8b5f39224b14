// How this designer likes the editor. It is kept in the browser, and is no part of any project.
import type { GroupProps } from 'react-resizable-panels';
import * as z from 'zod';
import { create } from 'zustand';
import { keep, recall } from '../storage/kept.ts';

const KEY = 'wirecade preferences';

const schema = z.object({
  theme: z.enum(['dark', 'light']).catch('dark'),
  snaps: z.boolean().catch(false),
  minimap: z.boolean().catch(true),
  /** The preview's restarts keep their seed. */
  sameLuck: z.boolean().catch(false),
  sceneSnap: z.enum(['half', 'tile', 'pixel']).catch('half'),
  sceneGrid: z.boolean().catch(true),
  sceneSolids: z.boolean().catch(false),
  /** The sizes of the panels, by group. */
  layouts: z.record(z.string(), z.record(z.string(), z.number())).catch({}),
});
type Preferences = z.output<typeof schema>;

export const usePreferences = create<Preferences>(() => schema.parse({ ...(recall(KEY) as object) }));

export function prefer(changes: Partial<Preferences>): void {
  // The page first, since canvases and Monaco read their colours from it when they hear of the change.
  document.documentElement.dataset.theme = changes.theme ?? usePreferences.getState().theme;
  usePreferences.setState(changes);
  if (Object.keys(changes).length > 0) keep(KEY, usePreferences.getState());
}

/** A group of panels opens at the sizes that it was left at. */
export function remembered(group: string): Pick<GroupProps, 'defaultLayout' | 'onLayoutChanged'> {
  return {
    defaultLayout: usePreferences.getState().layouts[group],
    onLayoutChanged: (layout, { isUserInteraction }) =>
      isUserInteraction && prefer({ layouts: { ...usePreferences.getState().layouts, [group]: layout } }),
  };
}
