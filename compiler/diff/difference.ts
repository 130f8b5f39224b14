// The changes to one thing, and the things that have come and gone.
import { lookUp, type Project } from '../project/project.ts';
import { listed, paired } from './phrases.ts';

export interface Difference {
  /** An object, a scene, a table or a script by its name, or a page of the settings. */
  readonly subject: string;
  readonly changes: readonly string[];
}

export type Both = [before: Project, after: Project];

/** What is in a damaged file has been neither added nor removed. */
export function comings<T extends { file: string }>(
  [before, after]: Both,
  old: Record<string, T>,
  now: Record<string, T>,
  noun: string,
  nameOf: (one: T) => string,
): string[] {
  const { added, removed } = paired(old, now);
  const names = (all: [string, T][], { damaged }: Project): string[] =>
    all.flatMap(([, one]) => (lookUp(damaged, one.file) ? [] : [nameOf(one)]));
  return [...listed('added', names(added, before), noun), ...listed('removed', names(removed, after), noun)];
}
