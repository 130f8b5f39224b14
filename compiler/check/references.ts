// Follows the ids in a node's settings to the things that they name.
import { library } from '../../nodes/library.ts';
import { OWN_FIELDS, type OwnField, type Port, type PortType } from '../../nodes/ports.ts';
import { declarerOf, openedOf, openedVariablesOf } from '../flatten/open.ts';
import { Candidates, topicOf } from '../formula/candidates.ts';
import type { Name } from '../formula/parse.ts';
import { isFormula } from '../formula/written.ts';
import { consult } from '../memory.ts';
import { once } from '../once.ts';
import { OPTION, optionsOf } from '../project/options.ts';
import {
  fileName,
  GAME,
  type Graph,
  lookUp,
  originalOf,
  type Project,
  replayPath,
  scriptsOf,
} from '../project/project.ts';
import type { NodeRecord, Variable } from '../project/schema.ts';
import { fits, labelOfPort, portOfVariable } from '../project/values.ts';
import { definitionOf } from './definition.ts';

/** Something that a graph owns: a variable, a state, or a part's setting. */
export interface Member {
  /** The graph that declares it. The objects that are based on that one have it too. */
  readonly owner: Graph;
  /** Its id within its owner. */
  readonly id: string;
  readonly name: string;
}

/** A value that is kept for each instance of its owner. */
export interface Field extends Member {
  readonly key: string;
  readonly port: Port;
  /** If it is one. */
  readonly variable?: Variable;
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
  get: (project: Project, graph: Graph, ...ids: string[]) => T | undefined,
): T | undefined {
  const ids = typeof reference === 'string' ? reference.split('.') : [];
  if (ids.length === parts) return get(project, from, ...ids) ?? get(project, project.graphs[GAME], ...ids);
  const owner = ids.length === parts + 1 ? lookUp(project.graphs, ids[0]) : undefined;
  // A subgraph's members exist only within a use of it, where they are written as that graph's own.
  if (!owner || (owner.kind === 'subgraph' && from.kind !== 'subgraph')) return undefined;
  return get(project, owner, ...ids.slice(1));
}

function originalIn(project: Project, graph: Graph, id: string): NodeRecord | undefined {
  const record = lookUp(openedOf(project, graph).nodes, id);
  return record?.copyOf === undefined ? record : undefined;
}

/** A value of the wrong form is a problem of its own node, and reads as the default here. */
function settled(port: Port, value: unknown): unknown {
  return value !== null && fits(port, value) && !isFormula(value) ? value : port.default;
}

/** With what a graph inherits, and for the game with its options. */
function allVariables(project: Project, graph: Graph): Record<string, Variable> {
  if (graph.kind !== 'game') return openedVariablesOf(project, graph);
  const options = Object.entries(optionsOf(project)).map(([id, option]) => [OPTION + id, option] as const);
  return { ...openedVariablesOf(project, graph), ...project.settings.variables, ...Object.fromEntries(options) };
}

function variableIn(project: Project, graph: Graph, id: string): Field | undefined {
  const isPlain = graph.kind === 'game' && !id.startsWith(OPTION);
  const own = isPlain && consult(project, `.variable ${id}`, ({ settings }) => lookUp(settings.variables, id));
  const variable = own || lookUp(allVariables(project, graph), id);
  if (!variable) return undefined;
  const owner = declarerOf(project, graph, 'variables', id);
  return { owner, id, name: variable.name, key: `variable.${id}`, port: portOfVariable(variable), variable };
}

function stateIn(project: Project, graph: Graph, id: string): Member | undefined {
  const record = originalIn(project, graph, id);
  const definition = record && library.get(record.type);
  if (definition?.scope !== 'state') return undefined;
  const name = settled(definition.inputs.name, record?.set?.name) as string;
  return { owner: declarerOf(project, graph, 'nodes', id), id, name };
}

/** Its name and its kind, if there is such an asset. */
function headOfAsset(project: Project, id: unknown): string[] {
  if (typeof id !== 'string') return [];
  return consult(project, `.asset ${id}`, ({ settings }) => {
    const asset = lookUp(settings.assets, id);
    return asset ? [asset.name, asset.kind] : [];
  });
}

/** Tells a part from others of its kind: "Sprite shadow", or by its asset, "Sound jump". */
function nameOfPart(project: Project, title: string, { set = {} }: NodeRecord, alone: boolean): string {
  const asset = Object.values(set).flatMap((value) => headOfAsset(project, value).at(0) ?? []);
  const own = typeof set.name === 'string' && set.name !== '' ? set.name : !alone && asset[0];
  return own ? `${title} ${own}` : title;
}

/** Before a port's name, it makes a reference to a part's output, which can be read like a setting. */
export const OUTPUT = 'output:';

/** `drawn` may be a subgraph's part that is shared with its owner. */
function settingIn(project: Project, graph: Graph, drawn: string, written: string): Field | undefined {
  const node = originalOf(openedOf(project, graph), drawn);
  const record = originalIn(project, graph, node);
  const definition = definitionOf(project, record);
  const [side, name] = written.startsWith(OUTPUT)
    ? (['outputs', written.slice(OUTPUT.length)] as const)
    : (['inputs', written] as const);
  const port = definition?.kind === 'part' ? lookUp(definition[side], name) : undefined;
  if (!record || !definition || !port || port.fixed || port.type === 'flow') return undefined;
  return {
    owner: declarerOf(project, graph, 'nodes', node),
    id: `${node}.${written}`,
    get name(): string {
      const alike = Object.values(openedOf(project, graph).nodes).filter(
        (other) => other.type === record.type && !other.copyOf,
      );
      return `${nameOfPart(project, definition.title, record, alike.length === 1)} ${labelOfPort(name, port)}`;
    },
    key: `${node}.${side}.${name}`,
    port: side === 'inputs' ? { ...port, default: settled(port, lookUp(record.set, name)) } : port,
  };
}

export function findState(project: Project, from: Graph, reference: unknown): Member | undefined {
  return find(project, from, reference, 1, stateIn);
}

/** `type` is that of the port which picks it. */
export function findField(
  project: Project,
  from: Graph,
  type: PortType,
  reference: unknown,
): Field | OwnField | undefined {
  const variable = type === 'setting' ? undefined : find(project, from, reference, 1, variableIn);
  if (variable || type === 'variable') return variable;
  if (type === 'property' && lookUp(OWN_FIELDS, reference)) return reference as OwnField;
  return find(project, from, reference, 2, settingIn);
}

/** Every name in a formula may ask for these, so a graph's nodes are gone through only once. */
const stateIds = new WeakMap<Graph['nodes'], string[]>();

export function statesIn(project: Project, graph: Graph): Member[] {
  const { nodes } = openedOf(project, graph);
  const ids = stateIds.get(nodes) ?? Object.keys(nodes).filter((id) => stateIn(project, graph, id));
  stateIds.set(nodes, ids);
  return ids.flatMap((id) => stateIn(project, graph, id) ?? []);
}

const gameVariablesIn = once(
  (project: Project) =>
    new Candidates(
      Object.entries(allVariables(project, project.graphs[GAME])).map(([id, { name, type }]) => [id, name, type]),
    ),
);

/** With `sought`, it may leave out those that such a name cannot stand for. */
export function variablesIn(project: Project, graph: Graph, sought?: Name): Field[] {
  const idsIn = (now: Project): string[] =>
    sought
      ? gameVariablesIn(now)
          .like(sought)
          .map(([id]) => id)
      : Object.keys(allVariables(now, graph));
  const ids =
    graph.kind === 'game'
      ? consult(project, `.variables ${topicOf(sought)}`, idsIn)
      : Object.keys(allVariables(project, graph));
  return ids.flatMap((id) => variableIn(project, graph, id) ?? []);
}

export function settingsIn(project: Project, graph: Graph): Field[] {
  return Object.entries(openedOf(project, graph).nodes).flatMap(([id, record]) => {
    const definition = record.copyOf === undefined ? definitionOf(project, record) : undefined;
    return Object.keys(definition?.kind === 'part' ? definition.inputs : {}).flatMap(
      (name) => settingIn(project, graph, id, name) ?? [],
    );
  });
}

/** What a placed instance may override, by the key under which it does: "VARIABLE" or "NODE.SETTING". */
export function findOverride(project: Project, object: Graph, key: string): Field | undefined {
  const [first, second, ...rest] = key.split('.');
  if (rest.length > 0 || second?.startsWith(OUTPUT)) return undefined;
  return second === undefined ? variableIn(project, object, first) : settingIn(project, object, first, second);
}

type Namer = (project: Project, id: unknown, from: Graph) => string | undefined;

const graphNamer =
  (kind: Graph['kind']): Namer =>
  (project, id) => {
    const graph = lookUp(project.graphs, id);
    return graph?.kind === kind ? graph.name : undefined;
  };

const assetNamer =
  (kind: string): Namer =>
  (project, id) => {
    const [name, own] = headOfAsset(project, id);
    return own === kind ? name : undefined;
  };

const fieldNamer =
  (type: PortType): Namer =>
  (project, id, from) => {
    const field = findField(project, from, type, id);
    return typeof field === 'object' ? field.name : field;
  };

/** For each type whose values are ids of things in the project. */
const NAMERS: Readonly<Partial<Record<PortType, Namer>>> = {
  object: graphNamer('object'),
  scene: graphNamer('scene'),
  subgraph: graphNamer('subgraph'),
  effect: graphNamer('effect'),
  image: assetNamer('image'),
  sound: assetNamer('sound'),
  font: assetNamer('font'),
  variable: fieldNamer('variable'),
  setting: fieldNamer('setting'),
  property: fieldNamer('property'),
  state: (project, id, from) => findState(project, from, id)?.name,
  input: ({ settings }, id) => lookUp(settings.inputs, id)?.name,
  tag: ({ settings }, id) => lookUp(settings.tags, id)?.name,
  group: (project, id, from) => graphNamer('object')(project, id, from) ?? lookUp(project.settings.tags, id)?.name,
  message: ({ settings }, id) => lookUp(settings.messages, id)?.name,
  table: ({ tables }, id) => lookUp(tables, id)?.name,
  replay: (project, id) =>
    typeof id === 'string' && consult(project, `.replay ${id}`, ({ texts }) => Object.hasOwn(texts, replayPath(id)))
      ? id
      : undefined,
  bus(project, id) {
    const option = lookUp(optionsOf(project), id);
    return option?.bus && option.type === 'number' ? option.name : undefined;
  },
  script(project, id) {
    const path = lookUp(scriptsOf(project), id);
    return path && fileName(path);
  },
};

export function isReference(type: PortType): boolean {
  return Object.hasOwn(NAMERS, type);
}

/** The name of what an id refers to, if there is such a thing of that type. */
export function nameOfReference(project: Project, from: Graph, type: PortType, id: unknown): string | undefined {
  return NAMERS[type]?.(project, id, from);
}
