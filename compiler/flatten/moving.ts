// Rewrites what a node refers to within its graph, for when it or those things get other ids, or move to another graph.
import { library } from '../../nodes/library.ts';
import type { PortType } from '../../nodes/ports.ts';
import { mapPins, mayBeWritten } from '../formula/written.ts';
import { type Graph, lookUp, splitEnd } from '../project/project.ts';
import type { NodeRecord, Wire } from '../project/schema.ts';

/** A variable, a state or a setting, as a node names it. */
export interface Reference {
  /** Left out for the node's own graph, and perhaps for the game. */
  readonly graph?: string;
  readonly of: 'nodes' | 'variables';
  readonly id: string;
  readonly setting?: string;
}

const MEMBER_TYPES: readonly unknown[] = ['state', 'states', 'variable', 'setting', 'property'];

/** A property's two ids are a node and its setting where `isNode` says so, and otherwise a graph and its variable. */
function readReference(type: PortType, written: string, isNode: (id: string) => boolean): Reference {
  const ids = written.split('.');
  const isSetting = type === 'setting' || (type === 'property' && (ids.length > 2 || isNode(ids[0])));
  const [id, setting] = ids.slice(isSetting ? -2 : -1);
  const of = isSetting || type.startsWith('state') ? 'nodes' : 'variables';
  return { graph: ids.length > (isSetting ? 2 : 1) ? ids[0] : undefined, of, id, setting };
}

/** `home` is the graph in which the node's references are read now. */
export function mapReferences(
  record: NodeRecord,
  home: Pick<Graph, 'nodes'>,
  change: (reference: Reference) => Reference,
): NodeRecord {
  const inputs = library.get(record.type)?.inputs;
  const changed = Object.entries(record.set ?? {}).flatMap(([name, value]) => {
    const type = lookUp(inputs, name)?.type;
    if (!type || !MEMBER_TYPES.includes(type)) return [];
    const rewrite = (written: unknown): unknown => {
      if (typeof written !== 'string') return written;
      const isNode = (id: string): boolean => written.includes('.') && lookUp(home.nodes, id) !== undefined;
      const { graph, id, setting } = change(readReference(type, written, isNode));
      return [graph, id, setting].filter((part) => part !== undefined).join('.');
    };
    return [[name, Array.isArray(value) ? value.map(rewrite) : rewrite(value)] as const];
  });
  return changed.length > 0 ? { ...record, set: { ...record.set, ...Object.fromEntries(changed) } } : record;
}

export function mapFormulas(record: NodeRecord, change: (id: string) => string): NodeRecord {
  const changed = Object.entries(record.set ?? {}).flatMap(([name, value]) =>
    mayBeWritten(value) ? [[name, mapPins(value, change)] as const] : [],
  );
  return changed.length > 0 ? { ...record, set: { ...record.set, ...Object.fromEntries(changed) } } : record;
}

/** Follows the nodes and variables of `home` to their new ids. A reference that `isOwn` loses its graph. */
export function following(
  record: NodeRecord,
  home: Pick<Graph, 'nodes' | 'variables'>,
  idOf: (id: string) => string,
  isOwn: (reference: Reference) => boolean,
): NodeRecord {
  const has = (of: Reference['of'], id: string): boolean => lookUp<unknown>(home[of], id) !== undefined;
  const referring = mapReferences(record, home, (reference) => {
    if (reference.graph !== undefined) return isOwn(reference) ? { ...reference, graph: undefined } : reference;
    return has(reference.of, reference.id) ? { ...reference, id: idOf(reference.id) } : reference;
  });
  const moved = mapFormulas(referring, (id) => (has('nodes', id) || has('variables', id) ? idOf(id) : id));
  return moved.copyOf !== undefined && has('nodes', moved.copyOf) ? { ...moved, copyOf: idOf(moved.copyOf) } : moved;
}

export function mapEnds(wire: Wire, change: (node: string, port: string, side: 'from' | 'to') => string): Wire {
  return { ...wire, from: change(...splitEnd(wire.from), 'from'), to: change(...splitEnd(wire.to), 'to') };
}
