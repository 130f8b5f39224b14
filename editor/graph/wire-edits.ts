// Edits to a graph's wires: the types that they settle, the cycles that they may not close, and their order.
import { isOrdered, whyNotConnect } from '../../compiler/check/connection.ts';
import { describeCycle, findCycle } from '../../compiler/check/cycles.ts';
import { hasState, nameOfNode, type Shape, shapeFor, shapeOf } from '../../compiler/check/shape.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { originOf } from '../../compiler/flatten/origin.ts';
import { newId } from '../../compiler/project/ids.ts';
import {
  compareWires,
  type Graph,
  lookUp,
  originalOf,
  type Project,
  splitEnd,
  wireId,
} from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { type Side, usesIn } from '../../compiler/project/subgraphs.ts';
import { fits, itemTypeOf, labelOfPort } from '../../compiler/project/values.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import type { Port } from '../../nodes/ports.ts';
import { type Edit, editGraph, inTurn, Refusal } from '../project/edit.ts';
import { shifted } from '../project/ordering.ts';
import type { Point } from './geometry.ts';
import { setInput } from './node-edits.ts';

/** A wire that has only one end so far. `side` is where the other node needs a port for it. */
export interface LooseWire {
  readonly end: string;
  readonly port: Port;
  readonly side: Side;
}

export function joining({ end, side }: Pick<LooseWire, 'end' | 'side'>, other: string): Wire {
  return side === 'inputs' ? { from: end, to: other } : { from: other, to: end };
}

export function portAt(project: Project, graph: Graph, end: string, side: Side): Port | undefined {
  const [id, name] = splitEnd(end);
  return lookUp(shapeOf(project, graph, id)?.[side], name);
}

/** As the library has it, with its generic ports. */
function declaredOf({ definition }: Shape): NodeDefinition {
  return library.get(definition.id) ?? definition;
}

/** The type that a generic node would have to take for one of its ports to suit another port. */
export function typeToSuit(shape: Shape, side: Side, name: string, other: Port): string | undefined {
  const definition = declaredOf(shape);
  const declared = lookUp(definition[side], name)?.type;
  const type =
    declared === 'generic'
      ? other.type === 'choice'
        ? 'text'
        : other.type
      : declared === 'genericList'
        ? itemTypeOf(other.type)
        : undefined;
  const choice = lookUp(definition.inputs, 'type');
  return choice && fits(choice, type) ? type : undefined;
}

/** The first port of a node that could be wired to `other`. Folded ports come last, after those that are `taken`. */
export function portFor(
  project: Project,
  graph: Graph,
  shape: Shape,
  side: Side,
  other: Port,
  taken: readonly string[] = [],
): string | undefined {
  const suiting = Object.keys(shape[side]).flatMap((name) => {
    const type = typeToSuit(shape, side, name, other);
    const port = (type ? shapeFor(project, graph, declaredOf(shape), { ...shape.set, type }) : shape)[side][name];
    const why = side === 'inputs' ? whyNotConnect(other, port) : whyNotConnect(port, other);
    return why || port.hidden
      ? []
      : [{ name, rank: Number(port.type !== 'flow' && taken.includes(name)) + 2 * Number(port.advanced ?? false) }];
  });
  return suiting.sort((a, b) => a.rank - b.rank)[0]?.name;
}

export function sameInput(graph: Graph, a: string, b: string): boolean {
  const [[nodeA, portA], [nodeB, portB]] = [splitEnd(a), splitEnd(b)];
  return portA === portB && originalOf(graph, nodeA) === originalOf(graph, nodeB);
}

/** A generic node at either end takes the other end's type, unless another wire has settled it already. */
function settleTypes(graphId: string, wire: Wire): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const [output, input] = [portAt(project, graph, wire.from, 'outputs'), portAt(project, graph, wire.to, 'inputs')];
    if (!output || !input || !whyNotConnect(output, input)) return project;
    for (const [end, side, other] of [
      [wire.to, 'inputs', output],
      [wire.from, 'outputs', input],
    ] as const) {
      const [id, name] = splitEnd(end);
      const shape = shapeOf(project, graph, id);
      const type = shape && typeToSuit(shape, side, name, other);
      const isGeneric = (at: string, ports: Side): boolean =>
        splitEnd(at)[0] === id &&
        (lookUp(shape && declaredOf(shape)[ports], splitEnd(at)[1])?.type.startsWith('generic') ?? false);
      const settled = graph.wires.some(
        ({ from, to }) => to !== wire.to && (isGeneric(from, 'outputs') || isGeneric(to, 'inputs')),
      );
      if (type && !settled) return setInput(graphId, id, 'type', type)(project);
    }
    return project;
  };
}

/** The Subgraph node within which this input has a wire already, through a linked copy of its node. */
function feedingUseOf(project: Project, graph: Graph, end: string): string | undefined {
  if (usesIn(graph).length === 0) return undefined;
  const opened = openedOf(project, graph);
  return opened.wires
    .filter(({ to }) => sameInput(opened, to, end))
    .map(({ to }) => originOf(lookUp(opened.nodes, splitEnd(to)[0]))?.uses[0]?.node)
    .find((use) => use !== splitEnd(end)[0] && lookUp(graph.nodes, use));
}

export function whyNotWire(project: Project, graphId: string, wire: Wire): string | undefined {
  const settled = settleTypes(graphId, wire)(project);
  const graph = settled.graphs[graphId];
  const [output, input] = [portAt(settled, graph, wire.from, 'outputs'), portAt(settled, graph, wire.to, 'inputs')];
  if (!output || !input) return 'That port is not there any more, so it takes no new wire.';
  const use = input.type === 'flow' ? undefined : feedingUseOf(settled, graph, wire.to);
  const why =
    whyNotConnect(output, input) ??
    (use && `It is wired inside ${nameOfNode(settled, graph, use)}. Remove that wire first.`);
  const [[source, outputName], [target, inputName]] = [splitEnd(wire.from), splitEnd(wire.to)];
  return (
    why &&
    `${nameOfNode(settled, graph, target)}: ${labelOfPort(inputName, input)} cannot take ${labelOfPort(outputName, output)} from ${nameOfNode(settled, graph, source)}. ${why}`
  );
}

function addWire(graphId: string, wire: Wire): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const type = portAt(project, graph, wire.to, 'inputs')?.type;
    const others = type === 'flow' ? graph.wires : graph.wires.filter(({ to }) => !sameInput(graph, to, wire.to));
    const orders = others.filter(({ from }) => isOrdered(type) && from === wire.from).map(({ order = 0 }) => order);
    draft.wires = [...others, orders.length > 0 ? { ...wire, order: Math.max(...orders) + 1 } : wire];
  });
}

/** Chooses where a linked copy goes, given the node whose wire will lead to it. */
export type PlaceCopy = (after: string) => Point;

/** Opens each cycle through the wire at a node with state, by leading the wire into that node to a linked copy. */
function openCycles(graphId: string, added: Wire, place: PlaceCopy): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const [source, target] = [splitEnd(added.from)[0], splitEnd(added.to)[0]];
    const isThere = graph.wires.some((wire) => wireId(wire) === wireId(added));
    const cycle = isThere ? findCycle([added, ...graph.wires]) : undefined;
    // A cycle that came from a file, and not from this wire, is left to Problems.
    if (!cycle || cycle[0] !== source || (cycle[1] ?? source) !== target) return project;

    const path = [...cycle.slice(1), source];
    const at = path.findIndex((id) => {
      const shape = shapeOf(project, graph, id);
      return shape && hasState(shape);
    });
    if (at < 0) throw new Refusal(`That wire would close a cycle: ${describeCycle(project, graph, path)}`, path);
    const [before, node, copy] = [path.at(at - 1) ?? source, path[at], newId()];
    const redirect = editGraph(graphId, (draft) => {
      draft.nodes[copy] = { type: graph.nodes[node].type, at: place(before), copyOf: originalOf(graph, node) };
      for (const wire of draft.wires) {
        const [to, port] = splitEnd(wire.to);
        if (to === node && splitEnd(wire.from)[0] === before) wire.to = `${copy}.${port}`;
      }
    });
    return inTurn(redirect, openCycles(graphId, added, place))(project);
  };
}

export function connect(graphId: string, wire: Wire, place: PlaceCopy): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const why = whyNotWire(project, graphId, wire);
    if (why) throw new Refusal(why);
    if (graph.wires.some(({ from, to }) => from === wire.from && sameInput(graph, to, wire.to))) return project;
    return inTurn(settleTypes(graphId, wire), addWire(graphId, wire), openCycles(graphId, wire, place))(project);
  };
}

/** The wires that leave the same output, in the order in which they run. */
export function siblingsOf(graph: Graph, wire: Wire): Wire[] {
  return graph.wires.filter(({ from }) => from === wire.from).sort(compareWires);
}

/** Has a flow wire run one place earlier (-1) or later (1). */
export function shiftWire(graphId: string, wire: Wire, by: -1 | 1): Edit {
  return editGraph(graphId, (draft, graph) => {
    const order = shifted(siblingsOf(graph, wire).map(wireId), wireId(wire), by);
    for (const sibling of draft.wires) if (sibling.from === wire.from) sibling.order = order.indexOf(wireId(sibling));
  });
}
