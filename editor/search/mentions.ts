// What each piece of a project refers to. Finding uses, copying with dependencies and collapsing all go by this.
import { findField, findState, type Member } from '../../compiler/check/references.ts';
import { EXPOSED } from '../../compiler/check/exposed.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { mayHoldFormula } from '../../compiler/flatten/formulas.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { originOf } from '../../compiler/flatten/origin.ts';
import { meaningsIn } from '../../compiler/formula/spelling.ts';
import { writtenIn } from '../../compiler/formula/written.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { OPTION } from '../../compiler/project/options.ts';
import {
  GAME,
  type Graph,
  lookUp,
  type Project,
  replayPath,
  scriptsOf,
  splitEnd,
} from '../../compiler/project/project.ts';
import { fieldsOfType, recordIdIn, recordType } from '../../compiler/project/records.ts';
import { itemTypeOf } from '../../compiler/project/values.ts';
import { resolveImport } from '../../compiler/script/imports.ts';
import { spellingOf } from '../../compiler/script/spelling.ts';
import { followMention } from '../../compiler/script/names.ts';
import type { PortType } from '../../nodes/ports.ts';

export type ThingKind =
  'graph' | 'variable' | 'node' | 'input' | 'tag' | 'message' | 'table' | 'field' | 'asset' | 'script' | 'replay';

/** Something that can be referred to. `owner` is the graph in whose file a variable or a node is written. */
export interface Thing {
  readonly kind: ThingKind;
  readonly id: string;
  readonly owner?: string;
}

/** A formula or a script says only which id it means. */
export type Mention = Omit<Thing, 'kind'> & { readonly kind?: ThingKind };

export function isMentionOf(mention: Mention, { kind, id, owner }: Thing): boolean {
  return mention.id === id && (mention.kind ?? kind) === kind && (mention.owner ?? owner) === (owner ?? mention.owner);
}

const KINDS: Partial<Record<PortType, readonly ThingKind[]>> = {
  object: ['graph'],
  scene: ['graph'],
  subgraph: ['graph'],
  effect: ['graph'],
  group: ['graph', 'tag'],
  image: ['asset'],
  sound: ['asset'],
  font: ['asset'],
  input: ['input'],
  tag: ['tag'],
  message: ['message'],
  table: ['table'],
  script: ['script'],
};

/** As it is drawn, which may be in a subgraph of its owner. */
function drawnAs(
  project: Project,
  kind: 'node' | 'variable',
  { owner, id: whole }: Pick<Member, 'owner' | 'id'>,
): Mention {
  const [id] = whole.split('.');
  const origin = originOf(lookUp<object>(openedOf(project, owner)[`${kind}s`], id));
  return { kind, id: origin?.node ?? id, owner: origin?.graph ?? owner.id };
}

export function mentionsOfValue(project: Project, graph: Graph, type: string, value: unknown): Mention[] {
  const record = recordIdIn(type);
  const item = type === 'states' ? 'state' : itemTypeOf(type as PortType);
  const own: Mention[] =
    record === undefined ? [] : [{ kind: lookUp(project.tables, record) ? 'table' : 'message', id: record }];
  if (item)
    return [
      ...own,
      ...(Array.isArray(value) ? value : []).flatMap((one) => mentionsOfValue(project, graph, item, one)),
    ];
  if (record !== undefined) {
    const given = (value ?? {}) as Record<string, unknown>;
    return [
      ...own,
      ...fieldsOfType(project, type).flatMap(([id, port]) =>
        mentionsOfValue(project, graph, port.type, lookUp(given, id)),
      ),
    ];
  }
  if (typeof value !== 'string') return [];
  if (type === 'type') return mentionsOfValue(project, graph, value === 'type' ? '' : value, undefined);
  if (type === 'replay') return [{ kind: 'replay', id: replayPath(value) }];
  if (type === 'bus') return [{ kind: 'variable', id: OPTION + value, owner: GAME }];
  const isField = type === 'variable' || type === 'setting' || type === 'property';
  const member =
    type === 'state' ? findState(project, graph, value) : isField && findField(project, graph, type, value);
  if (typeof member !== 'object') return (KINDS[type as PortType] ?? []).map((kind) => ({ kind, id: value }));
  const drawn = drawnAs(project, 'variable' in member && member.variable ? 'variable' : 'node', member);
  return member.owner.id === graph.id || member.owner.id === GAME
    ? [drawn]
    : [drawn, { kind: 'graph', id: member.owner.id }];
}

/** The keys of a placed instance's or a variant's `set` are "VARIABLE" and "NODE.SETTING". */
export function mentionsOfOverrides(
  project: Project,
  object: Graph,
  set: Readonly<Record<string, unknown>> = {},
): Mention[] {
  return Object.entries(set).flatMap(([key, value]) => {
    const type = key.includes('.') ? 'setting' : 'variable';
    const field = findField(project, object, type, key);
    if (typeof field !== 'object') return [];
    return [
      drawnAs(project, key.includes('.') ? 'node' : 'variable', field),
      ...mentionsOfValue(project, object, field.port.type, value),
    ];
  });
}

export function mentionsOfNode(project: Project, graph: Graph, node: string): Mention[] {
  const record = graph.nodes[node];
  if (record.copyOf !== undefined) return [{ kind: 'node', id: record.copyOf }];
  const { inputs = {}, outputs = {}, set = {} } = shapeOf(project, graph, node) ?? {};
  const { into, outOf } = wiringOf(graph);
  const wired = [...(into.get(node) ?? []).map(({ to }) => to), ...(outOf.get(node) ?? []).map(({ from }) => from)];
  const members = [...Object.keys(set), ...wired.map((end) => splitEnd(end)[1])].flatMap((name): Mention[] => {
    const key = (lookUp(inputs, name) ?? lookUp(outputs, name))?.memberOf?.key;
    if (key !== undefined) return [{ kind: 'field', id: key }];
    return name.startsWith(EXPOSED) ? [{ kind: 'variable', id: name.slice(EXPOSED.length) }] : [];
  });
  const values = Object.entries(set).flatMap(([input, value]): Mention[] => {
    const port = lookUp(inputs, input);
    const written = mayHoldFormula(record) && writtenIn(port, value);
    if (!written) return port ? mentionsOfValue(project, graph, port.type, value) : [];
    return [...meaningsIn(project, { graph, node, input }, written).values()].flatMap(({ ids }) =>
      ids.map((id) => ({ id })),
    );
  });
  return [...members, ...values];
}

export function mentionsOfScript(project: Project, path: string): (Mention & { readonly line: number })[] {
  const { imports, mentions } = spellingOf(lookUp(project.texts, path));
  const scripts = Object.entries(scriptsOf(project));
  return [
    ...imports.flatMap(({ name: from, line }) =>
      scripts.flatMap(([id, file]) =>
        file === resolveImport(path, from) ? [{ kind: 'script' as const, id, line }] : [],
      ),
    ),
    ...mentions.flatMap((mention) =>
      followMention(project, mention)
        .slice(1)
        .map(({ id }) => ({ id, line: mention.line })),
    ),
  ];
}

/** All but what its nodes and placed instances mention. */
export function mentionsOfHeading(project: Project, graph: Graph): Mention[] {
  const ports = graph.kind === 'subgraph' ? [...Object.values(graph.inputs), ...Object.values(graph.outputs)] : [];
  const declared = [...Object.values(graph.kind === 'game' ? project.settings.variables : graph.variables), ...ports];
  return [
    ...mentionsOfValue(project, graph, 'object', graph.base),
    ...(graph.tags ?? []).map((id): Mention => ({ kind: 'tag', id })),
    ...mentionsOfOverrides(project, graph, graph.set),
    ...declared.flatMap(({ type, value }) => mentionsOfValue(project, graph, type, value)),
  ];
}

export function mentionsOfRecords(project: Project, id: string): Mention[] {
  const game = project.graphs[GAME];
  const sets = Object.values(lookUp(project.tables, id)?.rows ?? {}).map(({ set }) => set);
  return fieldsOfType(project, recordType(id)).flatMap(([key, port]) =>
    [port.default, ...sets.map((set) => lookUp(set, key))].flatMap((value) =>
      mentionsOfValue(project, game, port.type, value),
    ),
  );
}
