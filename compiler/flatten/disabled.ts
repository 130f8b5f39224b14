// Takes disabled nodes out of play. A flow goes through a disabled action as through a reroute.
import { type Graph, lookUp, originalOf, type Project, splitEnd } from '../project/project.ts';
import type { NodeRecord, Wire } from '../project/schema.ts';
import { REROUTE } from '../project/subgraphs.ts';
import { shapeOf } from '../check/shape.ts';
import { ranked } from './inline.ts';

export function isDisabled(graph: Graph, id: string): boolean {
  return (lookUp(graph.nodes, id)?.disabled ?? lookUp(graph.nodes, originalOf(graph, id))?.disabled) === true;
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
  const read = new Set<string>();
  const bypassOf = (id: string): string => {
    nodes[`${id}:bypass`] = { type: REROUTE, at: [0, 0], set: { type: 'flow' } };
    return `${id}:bypass`;
  };

  const lead = (end: string, side: 'inputs' | 'outputs'): string | undefined => {
    const [id, name] = splitEnd(end);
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
    const [target] = splitEnd(wire.to);
    const isCut = !from && nodes[target]?.type === REROUTE && nodes[target].set?.type !== 'flow';
    if (isCut) nodes[target] = { ...nodes[target], set: { ...nodes[target].set, in: null } };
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
