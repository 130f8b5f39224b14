// Edits that put a node into a wire, or take one out and join the wire up again.
import { hasSocket } from '../../compiler/check/connection.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { ranked } from '../../compiler/flatten/inline.ts';
import { dissolve } from '../../compiler/flatten/reroutes.ts';
import { findCycle } from '../../compiler/check/cycles.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { type Graph, lookUp, type Project, wireId } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { REROUTE } from '../../compiler/project/subgraphs.ts';
import { type Edit, editGraph, inTurn, Refusal } from '../project/edit.ts';
import { type Box, type Point, pointAlong, socketAt } from './geometry.ts';
import { DOT } from './looks.ts';
import { addNode, removeFromGraph } from './node-edits.ts';
import { connect, portAt, portFor } from './wire-edits.ts';

const SAMPLES = 24;

/** The first wire takes the old one's place in the order of its output. */
function splice(graphId: string, wire: Wire, input: string, output: string): Edit {
  const rank = editGraph(graphId, (draft, graph) => {
    draft.wires = [
      ...graph.wires.filter(({ from }) => from !== wire.from),
      ...ranked(graph.wires.filter(({ from }) => from === wire.from)),
    ];
  });
  return (project) => {
    const { order } = rank(project).graphs[graphId].wires.find((one) => wireId(one) === wireId(wire)) ?? {};
    const keepPlace = editGraph(graphId, (draft) => {
      for (const one of draft.wires) if (one.from === wire.from && one.to === input) one.order = order;
    });
    const join = (from: string, to: string): Edit => connect(graphId, { from, to }, () => [0, 0]);
    return inTurn(
      rank,
      removeFromGraph(graphId, [wireId(wire)]),
      join(wire.from, input),
      keepPlace,
      join(output, wire.to),
    )(project);
  };
}

/** Leads the wire through a node that has an input and an output to suit it. */
export function insertInto(graphId: string, wire: Wire, node: string): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const shape = shapeOf(project, graph, node);
    const [source, target] = [portAt(project, graph, wire.from, 'outputs'), portAt(project, graph, wire.to, 'inputs')];
    const input = shape && source && portFor(project, graph, shape, 'inputs', source);
    const outputs = target?.type === 'flow' ? ['then', 'done'].filter((name) => lookUp(shape?.outputs, name)) : [];
    const output =
      outputs[0] ??
      (shape && target && hasSocket(target) ? portFor(project, graph, shape, 'outputs', target) : undefined);
    // A part's commands and events have nothing to do with each other, and nor have an action's values.
    const passesOn =
      shape?.definition.kind === (source?.type === 'flow' ? 'action' : 'value') || shape?.definition.structure;
    if (!input || !output || !passesOn) throw new Refusal(`${shape?.title ?? 'That node'} cannot pass that wire on.`);
    return splice(graphId, wire, `${node}.${input}`, `${node}.${output}`)(project);
  };
}

/** The wire that runs under a box and that a node with no wires could be put into, the nearest to its middle first. */
export function wireUnder(
  project: Project,
  graph: Graph,
  node: string,
  box: Box,
  among: () => readonly Wire[],
): Wire | undefined {
  const { into, outOf } = wiringOf(graph);
  if (into.has(node) || outOf.has(node)) return undefined;
  const distanceOf = (wire: Wire): number => {
    const [from, to] = [socketAt(project, graph, wire.from, 'outputs'), socketAt(project, graph, wire.to, 'inputs')];
    let least = Infinity;
    for (let sample = 1; from && to && sample < SAMPLES; sample++) {
      const [x, y] = pointAlong(from, to, sample / SAMPLES);
      const [across, down] = [Math.abs(x - box.x - box.width / 2), Math.abs(y - box.y - box.height / 2)];
      if (across < box.width / 2 && down < box.height / 2) least = Math.min(least, across + down);
    }
    return least;
  };
  const fits = (wire: Wire): boolean => {
    try {
      return insertInto(graph.id, wire, node)(project) !== project;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const crossed = among()
    .map((wire) => ({ wire, distance: distanceOf(wire) }))
    .filter(({ distance }) => distance < Infinity);
  return crossed.sort((a, b) => a.distance - b.distance).find(({ wire }) => fits(wire))?.wire;
}

export function addReroute(graphId: string, wire: Wire, id: string, [x, y]: Point): Edit {
  return (project) => {
    const port = portAt(project, project.graphs[graphId], wire.from, 'outputs');
    if (!port) throw new Refusal('That wire is on a port that is gone. Move it, or remove it.');
    const set = {
      ...(port.type !== 'number' && { type: port.type }),
      ...(port.type === 'choice' && { choices: port.options }),
    };
    const add = addNode(graphId, id, {
      type: REROUTE,
      at: [x - DOT[0] / 2, y - DOT[1] / 2],
      ...(Object.keys(set).length > 0 && { set }),
    });
    return inTurn(add, splice(graphId, wire, `${id}.in`, `${id}.out`))(project);
  };
}

/** Removes nodes, comments and wires. A wire that went through a reroute is joined up again, if its ends stay. */
export function removeAndRejoin(graphId: string, ids: readonly string[]): Edit {
  const isReroute = (graph: Graph, id: string): boolean => lookUp(graph.nodes, id)?.type === REROUTE;
  const rejoin = editGraph(graphId, (draft, graph, project) => {
    const reroutes = new Set(ids.filter((id) => isReroute(graph, id)));
    const plain = reroutes.size > 0 && !findCycle(graph.wires) && dissolve(project, graph, reroutes);
    if (plain) draft.wires = [...new Map(plain.wires.map((wire) => [wireId(wire), wire])).values()];
  });
  return (project) =>
    inTurn(
      removeFromGraph(
        graphId,
        ids.filter((id) => !isReroute(project.graphs[graphId], id)),
      ),
      rejoin,
      removeFromGraph(graphId, ids),
    )(project);
}
