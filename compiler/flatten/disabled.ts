// Takes disabled nodes out of play. A flow goes through a disabled action as through a reroute.
import { type Graph, lookUp, originalOf, type Project, splitEnd } from '../project/project.ts';
import type { NodeRecord, Wire } from '../project/schema.ts';
import { REROUTE } from '../project/subgraphs.ts';
import { shapeOf } from '../check/shape.ts';
import { wiringOf } from '../formula/upstream.ts';
import { passageOf, ranked } from './inline.ts';
import { originOf } from './origin.ts';

export function isDisabled(graph: Graph, id: string): boolean {
  return (lookUp(graph.nodes, id)?.disabled ?? lookUp(graph.nodes, originalOf(graph, id))?.disabled) === true;
}

/** A port that Collapse made has no value of its own until one is set, so that the inputs behind it keep theirs. */
function hasOwnValue(project: Project, id: string, record: NodeRecord): boolean {
  const { graph, node, port } = originOf(record) ?? {};
  const use = port === undefined ? undefined : lookUp(lookUp(project.graphs, graph)?.nodes, node);
  if (use) return use.suffix !== '' || lookUp(use.set, port) !== undefined;
  return record.set?.in !== undefined && !id.startsWith(passageOf(''));
}

/** The disabled value nodes, and the reroutes that only hand on what those would have given. */
export function silentNodes(project: Project, graph: Graph): Set<string> {
  const isValue = (id: string): boolean =>
    graph.nodes[id].type !== REROUTE && shapeOf(project, graph, id)?.definition.kind === 'value';
  const silent = new Set(Object.keys(graph.nodes).filter((id) => isDisabled(graph, id) && isValue(id)));
  for (const id of silent) {
    for (const [next] of (wiringOf(graph).outOf.get(id) ?? []).map(({ to }) => splitEnd(to))) {
      const record = lookUp(graph.nodes, next);
      if (record?.type === REROUTE && !hasOwnValue(project, next, record)) silent.add(next);
    }
  }
  return silent;
}

/**
 * Parts and events stay, switched off, since other nodes may name them. So does an action whose outputs are read, and
 * they read as their defaults. An input that a disabled value fed has its own value again.
 */
export function withoutDisabled(project: Project, graph: Graph): Graph {
  const ids = Object.keys(graph.nodes).filter((id) => isDisabled(graph, id) && graph.nodes[id].type !== REROUTE);
  if (ids.length === 0) return graph;
  const nodes = { ...graph.nodes };
  const shapes = new Map(ids.map((id) => [id, shapeOf(project, graph, id)]));
  const [read, silent] = [new Set<string>(), silentNodes(project, graph)];
  const bypassOf = (id: string): string => {
    nodes[`${id}:bypass`] = { type: REROUTE, at: [0, 0], set: { type: 'flow' } };
    return `${id}:bypass`;
  };

  const lead = (end: string, side: 'inputs' | 'outputs'): string | undefined => {
    const [id, name] = splitEnd(end);
    if (silent.has(id)) return undefined;
    if (!shapes.has(id)) return end;
    const shape = shapes.get(id);
    const port = lookUp(shape?.[side], name);
    if (!shape || !port || shape.definition.kind === 'value') return undefined;
    if (port.type !== 'flow' && side === 'inputs') return undefined;
    if (port.type !== 'flow') {
      read.add(id).add(originalOf(graph, id));
      return end;
    }
    if (shape.definition.kind !== 'action') return undefined;
    const flows = Object.keys(shape[side]).filter((one) => shape[side][one].type === 'flow');
    const main = flows.find((one) => one === 'then' || one === 'done') ?? flows[0];
    const passes = name === main || (name === 'started' && shape.definition.wait !== undefined);
    return passes ? `${bypassOf(id)}.${side === 'inputs' ? 'in' : 'out'}` : undefined;
  };
  const wires = ranked(graph.wires).flatMap((wire): Wire[] => {
    const to = lead(wire.to, 'inputs');
    const from = to && lead(wire.from, 'outputs');
    const order = (wire.order ?? 0) - (from !== wire.from && wire.from.endsWith('.started') ? graph.wires.length : 0);
    return from && to ? [{ from, to, order }] : [];
  });

  for (const [id, shape] of shapes) {
    const record: NodeRecord = graph.nodes[id];
    const hasSwitch = lookUp(shape?.inputs, 'states')?.type === 'states';
    if (hasSwitch && record.copyOf === undefined) nodes[id] = { ...record, set: { ...record.set, enabled: false } };
    else if (!hasSwitch && !read.has(id)) delete nodes[id];
  }
  return { ...graph, nodes, wires };
}
