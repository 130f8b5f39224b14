// Follows the ids in a node's settings to the things that they name.
import { library } from '../../nodes/library.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import { fileName, GAME, type Graph, lookUp, type Project, scriptsOf, variablesOf } from '../project/project.ts';
import type { NodeRecord } from '../project/schema.ts';
import { fits, labelOfPort, portOfVariable } from '../project/values.ts';

/** Something that a graph owns: a variable, a state, or a part's setting. */
export interface Member {
  readonly owner: Graph;
  /** Its id within its owner. */
  readonly id: string;
  readonly name: string;
}

/** A value that is kept for each instance of its owner. */
export interface Field extends Member {
  readonly key: string;
  readonly port: Port;
}

/** A member is written "ID" in its owner's graph, and "GRAPH.ID" elsewhere. The game's may go without "game.". */
export function referenceTo({ owner, id }: Member, from: Graph): string {
  return owner.id === from.id ? id : `${owner.id}.${id}`;
}

function find<T>(
  project: Project,
  from: Graph,
  reference: unknown,
  parts: number,
  get: (owner: Graph, ...ids: string[]) => T | undefined,
): T | undefined {
  const ids = typeof reference === 'string' ? reference.split('.') : [];
  if (ids.length === parts) return get(from, ...ids) ?? get(project.graphs[GAME], ...ids);
  const owner = ids.length === parts + 1 ? lookUp(project.graphs, ids[0]) : undefined;
  return owner && get(owner, ...ids.slice(1));
}

function originalIn(graph: Graph, id: string): NodeRecord | undefined {
  const record = lookUp(graph.nodes, id);
  return record?.copyOf === undefined ? record : undefined;
}

/** A value of the wrong form is a problem of its own node, and reads as the default here. */
function settled(port: Port, value: unknown): unknown {
  return value !== null && fits(port, value) ? value : port.default;
}

function variableIn(project: Project, owner: Graph, id: string): Field | undefined {
  const variable = lookUp(variablesOf(project, owner), id);
  return variable && { owner, id, name: variable.name, key: `variable.${id}`, port: portOfVariable(variable) };
}

function stateIn(owner: Graph, id: string): Member | undefined {
  const record = originalIn(owner, id);
  const definition = record && library.get(record.type);
  return definition?.scope === 'state'
    ? { owner, id, name: String(settled(definition.inputs.name, record?.set?.name) as string) }
    : undefined;
}

function settingIn(owner: Graph, node: string, name: string): Field | undefined {
  const record = originalIn(owner, node);
  const definition = record && library.get(record.type);
  const port = definition?.kind === 'part' ? lookUp(definition.inputs, name) : undefined;
  if (!definition || !port || port.fixed || port.type === 'flow') return undefined;
  const own = { ...port, default: settled(port, lookUp(record?.set, name)) };
  return {
    owner,
    id: `${node}.${name}`,
    name: `${definition.title} ${labelOfPort(name)}`,
    key: `${node}.inputs.${name}`,
    port: own,
  };
}

export function findState(project: Project, from: Graph, reference: unknown): Member | undefined {
  return find(project, from, reference, 1, stateIn);
}

export function findField(project: Project, from: Graph, type: PortType, reference: unknown): Field | undefined {
  if (type === 'setting') return find(project, from, reference, 2, settingIn);
  return find(project, from, reference, 1, (owner, id) => variableIn(project, owner, id));
}

export function statesIn(graph: Graph): Member[] {
  return Object.keys(graph.nodes).flatMap((id) => stateIn(graph, id) ?? []);
}

export function variablesIn(project: Project, graph: Graph): Field[] {
  return Object.keys(variablesOf(project, graph)).flatMap((id) => variableIn(project, graph, id) ?? []);
}

export function settingsIn(graph: Graph): Field[] {
  return Object.entries(graph.nodes).flatMap(([id, { type }]) =>
    Object.keys(library.get(type)?.inputs ?? {}).flatMap((name) => settingIn(graph, id, name) ?? []),
  );
}

/** What a placed instance may override, by the key under which it does: "VARIABLE" or "NODE.SETTING". */
export function findOverride(project: Project, object: Graph, key: string): Field | undefined {
  const [first, second, ...rest] = key.split('.');
  if (rest.length > 0) return undefined;
  return second === undefined ? variableIn(project, object, first) : settingIn(object, first, second);
}

const REFERENCE_TYPES: readonly PortType[] = [
  'object',
  'scene',
  'image',
  'sound',
  'input',
  'script',
  'state',
  'variable',
  'setting',
];

/** Whether values of this type are ids of things in the project. */
export function isReference(type: PortType): boolean {
  return REFERENCE_TYPES.includes(type);
}

/** The name of what an id refers to, if there is such a thing of that type. */
export function nameOfReference(project: Project, from: Graph, type: PortType, id: unknown): string | undefined {
  if (type === 'input') return lookUp(project.settings.inputs, id)?.name;
  if (type === 'state') return findState(project, from, id)?.name;
  if (type === 'variable' || type === 'setting') return findField(project, from, type, id)?.name;
  if (type === 'script') {
    const path = lookUp(scriptsOf(project), id);
    return path && fileName(path);
  }
  const found =
    type === 'object' || type === 'scene' ? lookUp(project.graphs, id) : lookUp(project.settings.assets, id);
  return found?.kind === type ? found.name : undefined;
}
