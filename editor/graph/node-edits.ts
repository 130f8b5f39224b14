// Edits to a graph's nodes.
import { GRAPH_NAMES } from '../../compiler/check/check-node.ts';
import { describeRecursion, findRecursion } from '../../compiler/check/check-structure.ts';
import { recordAt, shapeOf } from '../../compiler/check/shape.ts';
import { worksInEffects } from '../../compiler/effects/glsl.ts';
import { originOf } from '../../compiler/flatten/origin.ts';
import { writtenIn } from '../../compiler/formula/written.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { freeName } from '../../compiler/project/names.ts';
import { type Graph, lookUp, originalOf, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import type { NodeRecord, Wire } from '../../compiler/project/schema.ts';
import { structureOf, subgraphOf } from '../../compiler/project/subgraphs.ts';
import { fits } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import type { Ports } from '../../nodes/ports.ts';
import { type Edit, editGraph, inTurn, Refusal, setOrClear } from '../project/edit.ts';
import { dropSpareState } from '../scene/scene-states.ts';
import { followBranches } from './branch-edits.ts';
import type { Point } from './geometry.ts';

function touches({ from, to }: Wire, nodes: ReadonlySet<string>): boolean {
  return nodes.has(splitEnd(from)[0]) || nodes.has(splitEnd(to)[0]);
}

/** The first that takes a kind of thing. */
export function inputOf(inputs: Ports, kind: string): string | undefined {
  return Object.keys(inputs).find((name) => inputs[name].type === kind);
}

export function whyNotAdd(graph: Graph, type: string): string | undefined {
  const definition = library.get(type);
  if (definition && graph.kind === 'effect' && !worksInEffects(definition))
    return `${definition.title} does not work in an effect. Use it in a game's graph, and drive a parameter.`;
  if (definition?.graphs && !definition.graphs.includes(graph.kind) && graph.kind !== 'subgraph')
    return `${definition.title} works only in ${definition.graphs.map((kind) => GRAPH_NAMES[kind]).join(' or ')}.`;
  const isThere = definition?.single && Object.values(graph.nodes).some((node) => node.type === type);
  return isThere ? `${graph.name} has a ${definition.title} already, and can have only one.` : undefined;
}

/** Gives a new part that must be told from others of its kind a name, if its own is taken. */
export function nameApart(record: NodeRecord, { nodes }: Graph): void {
  const definition = library.get(record.type);
  const nameOf = ({ set }: NodeRecord): string => (typeof set?.name === 'string' ? set.name : '');
  const taken = Object.values(nodes).flatMap((other) => (other.type === record.type ? [{ name: nameOf(other) }] : []));
  if (definition?.namedApart && record.copyOf === undefined && taken.some(({ name }) => name === nameOf(record)))
    setOrClear(record, 'name', freeName(nameOf(record) || 'area', taken));
}

/** The states that take turns with this one, and itself. */
function machineOf({ nodes }: Graph, id: string): string[] {
  const { type, set } = nodes[id];
  const isPeer = (other: NodeRecord): boolean =>
    other.type === type && !other.copyOf && other.set?.machine === set?.machine;
  return library.get(type)?.scope === 'state' ? Object.keys(nodes).filter((other) => isPeer(nodes[other])) : [];
}

/** Why a subgraph cannot be used in a graph, if that is itself or something that it holds. */
export function whyNotUse(project: Project, graph: Graph, record: NodeRecord): string | undefined {
  if (graph.kind !== 'subgraph' || !subgraphOf(project, record)) return undefined;
  const using = { ...graph, nodes: { use: record } };
  const cycle = findRecursion({ ...project, graphs: { ...project.graphs, [graph.id]: using } }, [using]);
  return cycle && `${graph.name} would contain itself: ${describeRecursion(cycle)}`;
}

export function refuseRecursion(project: Project, graph: Graph, records: readonly NodeRecord[]): void {
  const [why] = records.flatMap((record) => whyNotUse(project, graph, record) ?? []);
  if (why) throw new Refusal(why);
}

export function addNode(graphId: string, id: string, record: NodeRecord): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const whole = wholeOf(project, graph);
    const why = record.copyOf === undefined && whyNotAdd(whole, record.type);
    if (why) throw new Refusal(why);
    draft.nodes[id] = { ...record, at: [Math.round(record.at[0]), Math.round(record.at[1])] };
    nameApart(draft.nodes[id], whole);
    refuseRecursion(project, graph, [record]);
    const isOnlyState =
      library.get(record.type)?.scope === 'state' &&
      !Object.values(whole.nodes).some(({ type }) => type === record.type);
    if (isOnlyState) setOrClear(draft.nodes[id], 'first', true);
  });
}

export function moveNodes(graphId: string, places: ReadonlyMap<string, Point>): Edit {
  return editGraph(graphId, (draft) => {
    for (const [id, [x, y]] of places) {
      const at = (lookUp(draft.nodes, id) ?? lookUp(draft.comments, id))?.at;
      if (at) [at[0], at[1]] = [Math.round(x) + 0, Math.round(y) + 0];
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
        if (port && !fits(port, value) && !writtenIn(port, value)) setOrClear(draft.nodes[id], name, undefined);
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
    const graph = project.graphs[graphId];
    if (!recordAt(project, graph, id))
      throw new Refusal("This part is the owner's, so it is set in the owner's graph.");
    refuseRecursion(project, graph, port.type === 'subgraph' ? [{ ...graph.nodes[id], set: { [name]: value } }] : []);
    // An inherited node, or one in a subgraph, is changed for this graph alone.
    if (!lookUp(project.graphs[graphId].nodes, id))
      return editGraph(graphId, (draft) => setOrClear(draft, `${id}.${name}`, value))(project);
    const write = editGraph(graphId, (draft) => {
      if (name === 'first' && value === true)
        for (const other of machineOf(draft, id)) setOrClear(draft.nodes[other], name, undefined);
      setOrClear(draft.nodes[id], name, isDefault ? undefined : value);
      const peers = name === 'machine' ? machineOf(draft, id) : [];
      if (peers.length > 0) setOrClear(draft.nodes[id], 'first', peers.length === 1 || undefined);
    });
    const tidy = name === 'hud' && typeof value === 'string' ? [dropSpareState(value)] : [];
    return inTurn(write, dropMisfits(graphId, [id]), followBranches(project, graphId, id, name), ...tidy)(project);
  };
}

export function setDisabled(graphId: string, ids: readonly string[], disabled: boolean): Edit {
  return editGraph(graphId, (draft) => {
    for (const record of ids.flatMap((id) => lookUp(draft.nodes, id) ?? [])) {
      if (disabled && canDisable(record)) record.disabled = true;
      else delete record.disabled;
    }
  });
}

export function canDisable(record: NodeRecord): boolean {
  return [undefined, 'use', 'formula'].includes(structureOf(record));
}

/** Removes nodes, comments and wires by their ids. A node's linked copies go with it, and so do those of what a use holds. */
export function removeFromGraph(graphId: string, ids: readonly string[]): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const named = new Set(ids);
    const holder = (id: string): string => originOf(recordAt(project, graph, id))?.uses[0]?.node ?? id;
    const gone = new Set(
      Object.keys(graph.nodes).filter((id) => named.has(id) || named.has(holder(originalOf(graph, id)))),
    );
    for (const id of ids) if (lookUp(graph.comments, id)) delete draft.comments?.[id];
    if (draft.comments && Object.keys(draft.comments).length === 0) delete draft.comments;
    const wires = graph.wires.filter((wire) => !named.has(wireId(wire)) && !touches(wire, gone));
    for (const id of gone) delete draft.nodes[id];
    if (wires.length < graph.wires.length) draft.wires = wires;
  });
}
