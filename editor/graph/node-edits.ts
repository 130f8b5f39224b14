// Edits to a graph's nodes.
import { shapeOf } from '../../compiler/check/shape.ts';
import { type Graph, lookUp, originalOf, splitEnd } from '../../compiler/project/project.ts';
import type { NodeRecord, Wire } from '../../compiler/project/schema.ts';
import { fits } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import { type Edit, editGraph, inTurn, Refusal, setOrClear } from '../project/edit.ts';

export type Point = [x: number, y: number];

/** Tells a wire from other wires, and from nodes, whose ids have no full stop. */
export function wireId({ from, to }: Wire): string {
  return `${from}>${to}`;
}

export function touches({ from, to }: Wire, nodes: ReadonlySet<string>): boolean {
  return nodes.has(splitEnd(from)[0]) || nodes.has(splitEnd(to)[0]);
}

export function whyNotAdd(graph: Graph, type: string): string | undefined {
  const definition = library.get(type);
  if (definition?.graphs && !definition.graphs.includes(graph.kind))
    return `${definition.title} works only in the graph of an ${definition.graphs.join(' or ')}.`;
  const isThere = definition?.single && Object.values(graph.nodes).some((node) => node.type === type);
  return isThere ? `${graph.name} has a ${definition.title} already, and can have only one.` : undefined;
}

export function addNode(graphId: string, id: string, record: NodeRecord): Edit {
  return editGraph(graphId, (draft, graph) => {
    const why = record.copyOf === undefined && whyNotAdd(graph, record.type);
    if (why) throw new Refusal(why);
    draft.nodes[id] = { ...record, at: [Math.round(record.at[0]), Math.round(record.at[1])] };
    const isOnlyState =
      library.get(record.type)?.scope === 'state' &&
      !Object.values(graph.nodes).some(({ type }) => type === record.type);
    if (isOnlyState) setOrClear(draft.nodes[id], 'first', true);
  });
}

export function moveNodes(graphId: string, places: ReadonlyMap<string, Point>): Edit {
  return editGraph(graphId, (draft) => {
    for (const [id, [x, y]] of places) {
      const at = lookUp(draft.nodes, id)?.at;
      if (at) [at[0], at[1]] = [Math.round(x), Math.round(y)];
    }
  });
}

/** Forgets the values that no longer suit their ports, after a change of a node's type or of its variable's. */
export function dropMisfits(graphId: string, ids?: readonly string[]): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    for (const id of ids ?? Object.keys(graph.nodes)) {
      const shape = graph.nodes[id].copyOf === undefined ? shapeOf(project, graph, id) : undefined;
      for (const [name, value] of Object.entries(shape && !shape.incomplete ? shape.set : {})) {
        const port = lookUp(shape?.inputs, name);
        if (port && !fits(port, value)) setOrClear(draft.nodes[id], name, undefined);
      }
    }
  });
}

/** Only what differs from the default is kept. `undefined` goes back to the default. */
export function setInput(graphId: string, drawnId: string, name: string, value: unknown): Edit {
  return (project) => {
    const id = originalOf(project.graphs[graphId], drawnId);
    const port = lookUp(shapeOf(project, project.graphs[graphId], id)?.inputs, name);
    if (!port) return project;
    const isDefault = !port.self && JSON.stringify(value) === JSON.stringify(port.default);
    const write = editGraph(graphId, (draft, { nodes }) => {
      if (name === 'first' && value === true && library.get(nodes[id].type)?.scope === 'state') {
        for (const other of Object.values(draft.nodes))
          if (other.type === nodes[id].type) setOrClear(other, name, undefined);
      }
      setOrClear(draft.nodes[id], name, isDefault ? undefined : value);
    });
    return inTurn(write, dropMisfits(graphId, [id]))(project);
  };
}

/** Removes nodes and wires by their ids. A node's linked copies go with it. */
export function removeFromGraph(graphId: string, ids: readonly string[]): Edit {
  return editGraph(graphId, (draft, graph) => {
    const named = new Set(ids);
    const gone = new Set(Object.keys(graph.nodes).filter((id) => named.has(id) || named.has(originalOf(graph, id))));
    const wires = graph.wires.filter((wire) => !named.has(wireId(wire)) && !touches(wire, gone));
    for (const id of gone) delete draft.nodes[id];
    if (wires.length < graph.wires.length) draft.wires = wires;
  });
}
