// A game's options: the ones that every game has, with the project's defaults, and its own.
import { SCALINGS } from '../../runtime/description.ts';
import { isOnline } from './online.ts';
import { lookUp, type Project } from './project.ts';
import { inOrder } from './records.ts';
import type { Variable } from './schema.ts';

/** Among the game's variables, an option's id begins with this. */
export const OPTION = 'option:';

export const VOLUME = { type: 'number', value: 1, min: 0, max: 1 } as const;

const BUILT_IN_OPTIONS: Readonly<Record<string, Variable>> = {
  volume: { ...VOLUME, name: 'Volume' },
  music: { ...VOLUME, name: 'Music volume', bus: true },
  effects: { ...VOLUME, name: 'Effects volume', bus: true },
  scaling: { name: 'Scaling', type: 'choice', choices: [...SCALINGS] },
};

export const LANGUAGE = 'language';
export const SERVER = 'server';

/** Its table's columns of text, which are named after their languages. */
export function languagesOf({ settings, tables }: Pick<Project, 'settings' | 'tables'>): [id: string, name: string][] {
  const columns = inOrder(lookUp(tables, settings.translations)?.fields ?? {});
  return columns.flatMap(([id, { name, type }]) => (type === 'text' ? [[id, name]] : []));
}

/** A game with translations has one more, and so has an online game. */
export function builtInOptionsOf(project: Pick<Project, 'settings' | 'tables' | 'graphs'>): Record<string, Variable> {
  const choices = languagesOf(project).map(([, name]) => name);
  return {
    ...BUILT_IN_OPTIONS,
    ...(choices.length > 0 && { [LANGUAGE]: { name: 'Language', type: 'choice', choices } }),
    ...(isOnline(project) && { [SERVER]: { name: 'Server', type: 'text', value: '' } }),
  };
}

export function optionsOf(project: Pick<Project, 'settings' | 'tables' | 'graphs'>): Record<string, Variable> {
  const [{ options = {} }, builtIns] = [project.settings, builtInOptionsOf(project)];
  const own = Object.entries(options).filter(([id]) => !lookUp(builtIns, id) && id !== LANGUAGE && id !== SERVER);
  return Object.fromEntries([
    ...Object.entries(builtIns).map(([id, option]): [string, Variable] => {
      const { value = option.value } = lookUp(options, id) ?? {};
      // A language may have been renamed or removed since it was made the default.
      return [id, id === LANGUAGE && !option.choices?.includes(value as string) ? option : { ...option, value }];
    }),
    ...own.map(([id, option]): [string, Variable] => [id, { name: id, type: 'number', ...option }]),
  ]);
}
