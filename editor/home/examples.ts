// The example games, as the start screen offers them.
import { copyOfExample } from '../../compiler/project/blank.ts';
import type { Files } from '../../compiler/project/project.ts';
import { projectInZip } from '../../compiler/project/unzipping.ts';
import { fetchExample } from '../storage/installed.ts';
import cards from './examples.json' with { type: 'json' };

export interface Example {
  /** That of its folder. */
  readonly name: string;
  readonly title: string;
  /** What its player does, and what a designer can learn from it. */
  readonly about: string;
  readonly shows: string;
  /** What to know while playing it from its card. */
  readonly note?: string;
  /** The address of its picture. */
  readonly cover?: string;
}

const COVERS = import.meta.glob<string>('./covers/*.webp', { eager: true, query: '?no-inline', import: 'default' });

/** "coin-run" is shown as "Coin Run". */
function titleOf(name: string): string {
  return name.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => (dash ? ' ' : '') + letter.toUpperCase());
}

export const EXAMPLES: readonly Example[] = Object.entries(cards).map(([name, card]) => ({
  ...card,
  name,
  title: titleOf(name),
  cover: COVERS[`./covers/${name}.webp`],
}));

export async function filesOfExample({ name }: Example): Promise<Files> {
  return projectInZip(name, await fetchExample(name));
}

export async function copyOf(example: Example): Promise<Files> {
  return copyOfExample(await filesOfExample(example), example.title);
}
