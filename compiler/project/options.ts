// A game's options: the ones that every game has, with the project's defaults, and its own.
import { SCALINGS } from '../../runtime/description.ts';
import { lookUp } from './project.ts';
import type { Settings, Variable } from './schema.ts';

/** Among the game's variables, an option's id begins with this. */
export const OPTION = 'option:';

export const VOLUME = { type: 'number', value: 1, min: 0, max: 1 } as const;

export const BUILT_IN_OPTIONS: Readonly<Record<string, Variable>> = {
  volume: { ...VOLUME, name: 'Volume' },
  music: { ...VOLUME, name: 'Music volume', bus: true },
  effects: { ...VOLUME, name: 'Effects volume', bus: true },
  scaling: { name: 'Scaling', type: 'choice', choices: [...SCALINGS] },
};

export function optionsOf({ options }: Settings): Record<string, Variable> {
  const ids = [...new Set([...Object.keys(BUILT_IN_OPTIONS), ...Object.keys(options ?? {})])];
  return Object.fromEntries(
    ids.map((id): [string, Variable] => {
      const [builtIn, own] = [lookUp(BUILT_IN_OPTIONS, id), lookUp(options, id)];
      return [id, builtIn ? { ...builtIn, value: own?.value ?? builtIn.value } : { name: id, type: 'number', ...own }];
    }),
  );
}
