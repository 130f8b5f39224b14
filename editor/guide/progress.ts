// How far the guide has got in this project, beyond what the project itself shows. The browser keeps it.
import * as z from 'zod';
import { create } from 'zustand';
import { objectsOf, scenesOf } from '../../compiler/project/project.ts';
import { currentProject } from '../project/store.ts';
import { keep, recall } from '../storage/kept.ts';

const schema = z.object({
  player: z.string(),
  level: z.string(),
  /** The titles of the steps that were played, exported or skipped. */
  passed: z.array(z.string()),
  isShown: z.boolean(),
});
export type Progress = z.output<typeof schema>;

export const useGuide = create<{ progress?: Progress }>(() => ({}));

function key(): string {
  return `wirecade guide ${currentProject().settings.id}`;
}

function change(changes: (progress: Progress) => Partial<Progress>): void {
  const { progress } = useGuide.getState();
  if (!progress) return;
  useGuide.setState({ progress: { ...progress, ...changes(progress) } });
  keep(key(), useGuide.getState().progress);
}

/** Goes on with this project's guide, or begins one if the address asks for it. */
export function resumeGuide(): void {
  const [[player], [level]] = [objectsOf(currentProject()), scenesOf(currentProject())];
  const isAsked = new URLSearchParams(location.search).has('guide') && player && level;
  const fresh = isAsked ? { player: player.id, level: level.id, passed: [], isShown: true } : undefined;
  useGuide.setState({ progress: schema.safeParse(recall(key())).data ?? fresh });
  change(() => ({}));
}

export function pass(title: string): void {
  change(({ passed }) => ({ passed: [...new Set([...passed, title])] }));
}

export function showGuide(isShown: boolean): void {
  change(() => ({ isShown }));
}
