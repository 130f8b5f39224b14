// How a script spells the names of the project's things.
import { identifierOf } from '../formula/written.ts';
import { compareText } from '../project/project.ts';

/** Two things of one name are told apart by a number, in the order of their ids. */
export function spelt<Entry extends { readonly id: string; readonly name: string }>(
  entries: readonly Entry[],
): Entry[] {
  const taken = new Set<string>();
  return entries
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((entry) => {
      let name = identifierOf(entry.name);
      for (let n = 2; taken.has(name); n++) name = `${identifierOf(entry.name)}${n}`;
      taken.add(name);
      return { ...entry, name };
    });
}
