// The names by which scripts reach the project's things. Checking, linking, typings and renaming all go by this tree.
import type { PortType } from '../../nodes/ports.ts';
import { type Field, statesIn, variablesIn } from '../check/references.ts';
import { partsOf, readingsOf } from '../formula/parts.ts';
import { once } from '../once.ts';
import { OPTION } from '../project/options.ts';
import { byId, GAME, type Graph, objectsOf, type Project, scenesOf } from '../project/project.ts';
import { inOrder } from '../project/records.ts';
import type { RecordKind } from '../project/schema.ts';
import { spelt } from './identifiers.ts';
import type { Mention } from './mentions.ts';

type Target =
  | { readonly kind: 'constant'; readonly type: PortType; readonly value: string }
  | { readonly kind: 'variable' | 'field'; readonly field: Field }
  /** The key of a record's field. */
  | { readonly kind: 'key'; readonly type: PortType };

export interface ScriptName {
  /** As a script spells it. Two things of one name are told apart by a number. */
  readonly name: string;
  readonly id: string;
  readonly target?: Target;
  readonly members?: () => readonly ScriptName[];
}

function group(name: string, id: string, list: () => ScriptName[]): ScriptName {
  let members: ScriptName[] | undefined;
  return { name, id, members: () => (members ??= spelt(list())) };
}

function constants(type: PortType, records: Readonly<Record<string, { name: string }>> = {}): ScriptName[] {
  return byId(records).map(([id, { name }]) => ({ name, id, target: { kind: 'constant', type, value: id } }));
}

function fieldsOfGraph(project: Project, graph: Graph): ScriptName {
  const named = (name: string, field: Field): ScriptName => ({ name, id: field.id, target: { kind: 'field', field } });
  return group(graph.name, graph.id, () => [
    ...variablesIn(project, graph).flatMap((field) => (field.id.startsWith(OPTION) ? [] : [named(field.name, field)])),
    ...partsOf(project, graph).map(({ id, name }) =>
      group(name, id, () => readingsOf(project, graph, id).map(([port, field]) => named(port, field))),
    ),
  ]);
}

function fieldsOfRecord(id: string, { name, fields }: RecordKind): ScriptName {
  return group(name, id, () =>
    inOrder(fields).map(([key, field]) => ({ name: field.name, id: key, target: { kind: 'key', type: field.type } })),
  );
}

export const scriptNames = once((project: Project): readonly ScriptName[] => {
  const { settings, tables } = project;
  const [game, objects, scenes] = [project.graphs[GAME], objectsOf(project), scenesOf(project)];
  const records = (graphs: readonly Graph[]): Record<string, Graph> =>
    Object.fromEntries(graphs.map((one) => [one.id, one]));
  const variables = (isOption: boolean): ScriptName[] =>
    variablesIn(project, game)
      .filter(({ id }) => id.startsWith(OPTION) === isOption)
      .map((field) => ({ name: field.name, id: field.id, target: { kind: 'variable', field } }));
  const assets = (kind: 'image' | 'sound'): ScriptName[] =>
    constants(kind, settings.assets).filter(({ id }) => settings.assets[id].kind === kind);
  const states = (graph: Graph): ScriptName[] =>
    statesIn(project, graph).map(({ id, name, owner }) => ({
      name,
      id,
      target: { kind: 'constant', type: 'state', value: `${owner.id}.${id}` },
    }));
  const roots: Record<string, () => ScriptName[]> = {
    variables: () => variables(false),
    options: () => variables(true),
    objects: () => constants('object', records(objects)),
    tags: () => constants('tag', settings.tags),
    actions: () => constants('input', settings.inputs),
    sounds: () => assets('sound'),
    images: () => assets('image'),
    messages: () => constants('message', settings.messages),
    states: () => [
      ...states(game),
      ...[...objects, ...scenes].flatMap((one) =>
        states(one).length > 0 ? [group(one.name, one.id, () => states(one))] : [],
      ),
    ],
    scenes: () => constants('scene', records(scenes)),
    tables: () => constants('table', tables),
    fields: () => [
      ...[game, ...objects, ...scenes].map((graph) => fieldsOfGraph(project, graph)),
      ...[...byId<RecordKind>(tables), ...byId(settings.messages ?? {})].map(([id, kind]) => fieldsOfRecord(id, kind)),
    ],
  };
  return Object.entries(roots).map(([name, list]) => group(name, name, list));
});

/** As much of a mention as names something. It is whole if the last of these has a target. */
export function followMention(project: Project, { path }: Mention): ScriptName[] {
  const found: ScriptName[] = [];
  for (const { name } of path) {
    const next = (found.length > 0 ? found[found.length - 1].members?.() : scriptNames(project))?.find(
      (one) => one.name === name,
    );
    if (!next) break;
    found.push(next);
  }
  return found;
}
