// How far the guide has got in this project, beyond what the project itself shows. The browser keeps it.
import * as z from 'zod';
import { create } from 'zustand';
import { currentProject } from '../project/store.ts';
import { keep, recall } from '../storage/kept.ts';

const schema = z.object({
  /** The titles of the steps that were played, exported or skipped. */
  passed: z.array(z.string()),
  isShown: z.boolean(),
});
type Progress = z.output<typeof schema>;

export const useGuide = create<Progress>(() => ({ passed: [], isShown: false }));

function key(): string {
  return `wirecade guide ${currentProject().settings.id}`;
}

function change(changes: Partial<Progress>): void {
  useGuide.setState(changes);
  keep(key(), useGuide.getState());
}

/** Goes on with this project's guide, or begins one if the address asks for it. */
export function resumeGuide(): void {
  const kept = schema.safeParse(recall(key())).data;
  if (kept) useGuide.setState(kept);
  else if (new URLSearchParams(location.search).has('guide')) showGuide(true);
}

export function pass(title: string): void {
  change({ passed: [...new Set([...useGuide.getState().passed, title])] });
}

export function showGuide(isShown: boolean): void {
  change({ isShown });
}
