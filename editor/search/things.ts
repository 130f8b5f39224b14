// Everything in a project that has a name: where it is shown, and how it is renamed.
import { statesIn } from '../../compiler/check/references.ts';
import { builtInOptionsOf, OPTION, optionsOf } from '../../compiler/project/options.ts';
import {
  fileName,
  GAME,
  type Graph,
  lookUp,
  type Project,
  replaysOf,
  scriptsOf,
  stemOf,
  variablesOf,
} from '../../compiler/project/project.ts';
import { renameField } from '../data/record-edits.ts';
import { setInput } from '../graph/node-edits.ts';
import { type Edit, editProject } from '../project/edit.ts';
import { changeVariable } from '../settings/variable-edits.ts';
import type { Place } from '../shell/places.ts';
import type { View } from '../shell/views.ts';
import { type ItemKind, renameItem } from '../tree/tree-edits.ts';
import type { Thing, ThingKind } from './mentions.ts';

export interface Named extends Thing {
  readonly name: string;
  /** "variable of Hero" */
  readonly about: string;
  readonly place: Place;
  readonly rename?: (name: string) => Edit;
}

function page(kind: View['kind']): Place {
  return { view: { kind, id: '' } };
}

function item(kind: ThingKind, about: ItemKind, id: string, name: string, file: string): Named {
  return { kind, id, name, about, place: { file }, rename: (next) => renameItem(about, id, next) };
}

function membersOf(project: Project, graph: Graph): Named[] {
  const owner = graph.id;
  const variables = Object.entries(variablesOf(project, graph)).map(([id, { name }]): Named => {
    const rename = (next: string): Edit => changeVariable(owner, id, { name: next });
    return { kind: 'variable', id, owner, name, about: `variable of ${graph.name}`, place: page('variables'), rename };
  });
  const states = statesIn(project, graph).filter(({ id }) => lookUp(graph.nodes, id));
  return [
    ...variables,
    ...states.map(({ id, name }): Named => {
      const rename = (next: string): Edit => setInput(owner, id, 'name', next);
      return {
        kind: 'node',
        id,
        owner,
        name,
        about: `state of ${graph.name}`,
        place: { file: graph.file, node: id },
        rename,
      };
    }),
  ];
}

export function thingsIn(project: Project): Named[] {
  const { settings, tables } = project;
  const listed = (kind: ThingKind, list: 'inputs' | 'tags' | 'messages', shown: View['kind']): Named[] =>
    Object.entries<{ name: string }>(settings[list] ?? {}).map(([id, { name }]) => {
      const rename = (next: string): Edit =>
        editProject((draft) => Object.assign(draft.settings[list]?.[id] ?? {}, { name: next }));
      return { kind, id, name, about: kind, place: page(shown), rename };
    });
  const records = [...Object.entries(tables), ...Object.entries(settings.messages ?? {})];
  return [
    ...Object.values(project.graphs).flatMap(({ kind, id, name, file }) =>
      kind === 'game' ? [] : [item('graph', kind, id, name, file)],
    ),
    ...Object.values(project.graphs).flatMap((graph) => membersOf(project, graph)),
    ...Object.entries(scriptsOf(project)).map(([id, file]) => item('script', 'script', id, fileName(file), file)),
    ...Object.entries(settings.assets).map(([id, { name, file, kind }]) => ({
      ...item('asset', 'asset', id, name, file),
      about: kind,
    })),
    ...listed('input', 'inputs', 'inputs'),
    ...listed('message', 'messages', 'messages'),
    ...listed('tag', 'tags', 'messages'),
    ...Object.values(tables).map(({ id, name, file }) => item('table', 'table', id, name, file)),
    ...records.flatMap(([owner, record]) =>
      Object.entries(record.fields).map(([id, { name }]): Named => {
        const place = lookUp(tables, owner) ? { file: tables[owner].file } : page('messages');
        return {
          kind: 'field',
          id,
          name,
          about: `field of ${record.name}`,
          place,
          rename: (next) => renameField(owner, id, next),
        };
      }),
    ),
    ...Object.entries(optionsOf(project)).map(([id, { name }]): Named => {
      const rename = lookUp(builtInOptionsOf(project), id)
        ? undefined
        : (next: string): Edit => changeVariable(GAME, OPTION + id, { name: next });
      return { kind: 'variable', id: OPTION + id, owner: GAME, name, about: 'option', place: page('options'), rename };
    }),
    ...replaysOf(project).map((file) => item('replay', 'replay', file, stemOf(file), file)),
  ];
}
