// What changed in a graph: its settings, nodes, wires and variables.
import type { Port } from '../../nodes/ports.ts';
import { findOverride, isReference, nameOfReference } from '../check/references.ts';
import { nameOfNode, shapeOf } from '../check/shape.ts';
import { isFormula } from '../formula/written.ts';
import { alike } from '../plain-data.ts';
import { type Graph, lookUp, type Project, splitEnd, wireId } from '../project/project.ts';
import type { NodeRecord, Wire } from '../project/schema.ts';
import { labelOfPort, singleTypeOf } from '../project/values.ts';
import { abridged, became, fieldChanges, keysOf, listed, namedChanges, paired, shown } from './phrases.ts';

/** A graph in its project, before or after. */
export interface Side<Of extends Graph = Graph> {
  readonly project: Project;
  readonly graph: Of;
}

/** A value as the editor shows it: what is picked, by its name. */
function shownIn({ project, graph }: Side, port: Port | undefined, given: unknown): string {
  const value = given ?? port?.default;
  const type = port && singleTypeOf(port.type);
  if (type === 'choice' && typeof value === 'string') return value;
  if (!type || !isReference(type) || value === null || isFormula(value)) return shown(value);
  const names = [value].flat().map((id) => nameOfReference(project, graph, type, id) ?? 'something missing');
  return names.join(', ') || 'none';
}

/** Those of a variant, or of a placed instance. Each side's graph is the object that they are about. */
export function overrideChanges(
  sides: [Side, Side],
  sets: [NodeRecord['set'], NodeRecord['set']],
  prefix = '',
): string[] {
  return keysOf(...sets).flatMap((key) => {
    const values = sets.map((set) => lookUp(set, key));
    if (alike(values[0], values[1])) return [];
    const fields = sides.map(({ project, graph }) => findOverride(project, graph, key));
    const [from, to] = sides.map((side, n) => shownIn(side, fields[n]?.port, values[n]));
    return [became(prefix + (fields[1]?.name ?? fields[0]?.name ?? key), from, to)];
  });
}

/** How many of a graph's nodes have an input with each label. */
function countLabels({ project, graph }: Side): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [id, { copyOf }] of Object.entries(graph.nodes)) {
    const inputs = (copyOf === undefined && shapeOf(project, graph, id)?.inputs) || {};
    for (const label of Object.entries(inputs).map(([name, port]) => labelOfPort(name, port)))
      counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  return counts;
}

function settingChanges(sides: [Side, Side], id: string, labels: ReadonlyMap<string, number>): string[] {
  const records = sides.map(({ graph }) => graph.nodes[id]);
  const shapes = sides.map(({ project, graph }) => shapeOf(project, graph, id));
  const name = nameOfNode(sides[1].project, sides[1].graph, id);
  const settings = keysOf(records[0].set, records[1].set).flatMap((key) => {
    const values = records.map(({ set }) => lookUp(set, key));
    if (alike(values[0], values[1])) return [];
    const ports = shapes.map((shape) => lookUp(shape?.inputs, key));
    const label = labelOfPort(key, ports[1] ?? ports[0]);
    // "jump height" says which node it is of, where "speed" or "b" would not.
    const isPlain = shapes[1]?.definition.kind === 'part' && label.includes(' ') && labels.get(label) === 1;
    const owner = shapes[1]?.definition.subtitle === key ? shapes[1].title : name;
    const [from, to] = sides.map((side, n) => shownIn(side, ports[n], values[n]));
    return [became(isPlain ? label : `${owner} ${label}`, from, to)];
  });
  const [was, is] = records.map(({ disabled }) => Boolean(disabled));
  return [
    ...settings,
    ...(was === is ? [] : [`${is ? 'disabled' : 'enabled'} ${name}`]),
    ...fieldChanges(records[0], records[1], ['set', 'at', 'disabled'], `${name} `),
  ];
}

function nameOfWire({ project, graph }: Side, { from, to }: Wire, between: string): string {
  const end = (written: string, side: 'inputs' | 'outputs'): string => {
    const [node, port] = splitEnd(written);
    const shape = shapeOf(project, graph, node);
    return `${nameOfNode(project, graph, node, shape)} › ${labelOfPort(port, lookUp(shape?.[side], port))}`;
  };
  return `${end(from, 'outputs')} ${between} ${end(to, 'inputs')}`;
}

function wireChanges([before, after]: [Side, Side]): string[] {
  const byEnds = ({ graph }: Side): Record<string, Wire> =>
    Object.fromEntries(graph.wires.map((one) => [wireId(one), one]));
  const { added, removed, changed } = paired(byEnds(before), byEnds(after));
  const wentWithNode = ({ from, to }: Wire): boolean =>
    [from, to]
      .map((end) => splitEnd(end)[0])
      .some((id) => lookUp(before.graph.nodes, id) && !lookUp(after.graph.nodes, id));
  return [
    ...listed(
      'wired',
      added.map(([, wire]) => nameOfWire(after, wire, 'to')),
      'port',
    ),
    ...listed(
      'unwired',
      removed.flatMap(([, wire]) => (wentWithNode(wire) ? [] : [nameOfWire(before, wire, 'from')])),
      'port',
    ),
    ...listed(
      'reordered',
      changed.map(([, , wire]) => nameOfWire(after, wire, 'to')),
      'wire',
    ),
  ];
}

function nodeChanges(sides: [Side, Side]): string[] {
  const [before, after] = sides;
  const { added, removed, changed } = paired(before.graph.nodes, after.graph.nodes);
  const names = ({ project, graph }: Side, nodes: readonly [string, ...unknown[]][]): string[] =>
    nodes.map(([id]) => (graph.nodes[id].copyOf ? 'a linked copy of ' : '') + nameOfNode(project, graph, id));
  const edited = changed.filter(([, a, b]) => !alike({ ...a, at: 0 }, { ...b, at: 0 }));
  const labels = edited.length > 0 ? countLabels(after) : new Map<string, number>();
  return [
    ...abridged(edited.flatMap(([id]) => settingChanges(sides, id, labels))),
    ...listed('added', names(after, added), 'node'),
    ...listed('removed', names(before, removed), 'node'),
    ...wireChanges(sides),
    ...listed(
      'moved',
      names(
        after,
        changed.filter(([, a, b]) => !alike(a.at, b.at)),
      ),
      'node',
    ),
  ];
}

const TOLD = [
  'file',
  'name',
  'nodes',
  'wires',
  'variables',
  'comments',
  'base',
  'set',
  'tags',
  'inputs',
  'outputs',
  'layers',
  'instances',
];

export function graphChanges(sides: [Side, Side]): string[] {
  const [before, after] = sides.map(({ graph }) => graph);
  const picked = (key: 'base' | 'tags', type: Port['type']): string[] => {
    const [from, to] = sides.map((side) => shownIn(side, { type, default: null }, side.graph[key]));
    return alike(before[key], after[key]) ? [] : [became(key, from, to)];
  };
  const comments = paired(before.comments, after.comments);
  const quoted = (all: readonly [string, ...{ text: string }[]][]): string[] =>
    all.map(([, ...versions]) => `comment ${shown(versions.at(-1)?.text)}`);
  return [
    ...(before.name === after.name ? [] : [`renamed from ${before.name}`]),
    ...(before.name === after.name && before.file !== after.file ? [`moved to ${after.file}`] : []),
    ...picked('base', 'object'),
    ...picked('tags', 'tag'),
    ...overrideChanges(sides, [before.set, after.set]),
    ...nodeChanges(sides),
    ...namedChanges(before.variables, after.variables, 'variable'),
    ...(before.kind === 'subgraph' && after.kind === 'subgraph'
      ? [
          ...namedChanges(before.inputs, after.inputs, 'input'),
          ...namedChanges(before.outputs, after.outputs, 'output'),
        ]
      : []),
    ...listed('added', quoted(comments.added), 'comment'),
    ...listed('changed', quoted(comments.changed), 'comment'),
    ...listed('removed', quoted(comments.removed), 'comment'),
    ...fieldChanges(before, after, TOLD),
  ];
}
