// Copying nodes as text, and pasting such text, which may come from anywhere.
import type * as z from 'zod';
import { describeCycle, findCycle } from '../../compiler/check/cycles.ts';
import { recordAt } from '../../compiler/check/shape.ts';
import { following } from '../../compiler/flatten/moving.ts';
import { InputError } from '../../compiler/input-error.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { formatJson } from '../../compiler/project/json-layout.ts';
import { parseJson } from '../../compiler/project/json.ts';
import { GAME, type Graph, lookUp, type Project, splitEnd } from '../../compiler/project/project.ts';
import { type Fragment, fragmentSchema, type NodeRecord } from '../../compiler/project/schema.ts';
import { pinFormulas } from '../formula/pinning.ts';
import type { Point } from '../graph/geometry.ts';
import { type Edit, editGraph, inTurn, Refusal } from '../project/edit.ts';
import { nameApart, refuseRecursion, whyNotAdd } from '../graph/node-edits.ts';
import { portAt, sameInput } from '../graph/wire-edits.ts';
import { keepBeginning, keepFirstStates } from './beginning.ts';
import { bring } from './bringing.ts';
import { needsOf, needsSchema } from './needs.ts';
import { isState } from './stand-ins.ts';

const clippingSchema = fragmentSchema.extend({ needs: needsSchema.optional() });
type Clipping = z.output<typeof clippingSchema>;

/** The nodes and comments, and the wires between them, as a graph file writes them. With a project, what they need too. */
export function copyNodes(graph: Graph, ids: readonly string[], project?: Project): string | undefined {
  const picked = <T>(all: Record<string, T> = {}): Record<string, T> =>
    Object.fromEntries(ids.flatMap((id) => (lookUp(all, id) ? [[id, all[id]]] : [])));
  const pinned = project ? pinFormulas(graph.id)(project).graphs[graph.id] : graph;
  const [nodes, comments] = [picked(pinned.nodes), picked(graph.comments)];
  const wires = graph.wires.filter(
    ({ from, to }) => lookUp(nodes, splitEnd(from)[0]) && lookUp(nodes, splitEnd(to)[0]),
  );
  if (Object.keys({ ...nodes, ...comments }).length === 0) return undefined;
  const needs = project && needsOf(project, graph, Object.keys(nodes));
  return formatJson({ ...(Object.keys(comments).length > 0 && { comments }), nodes, wires, needs });
}

function parseFragment(text: string): Clipping {
  try {
    return parseJson(text, clippingSchema);
  } catch (error) {
    throw error instanceof InputError
      ? new Refusal(`Nothing was pasted, because the clipboard does not hold nodes: ${error.message}.`)
      : error;
  }
}

function addFragment(graphId: string, fragment: Fragment, ids: ReadonlyMap<string, string>, [x, y]: Point): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const whole = wholeOf(project, graph);
    const cycle = findCycle(fragment.wires);
    if (cycle)
      throw new Refusal(
        `Nothing was pasted, because its wires form a cycle: ${describeCycle(project, { ...graph, ...fragment }, cycle)}`,
      );

    const records = Object.entries(fragment.nodes);
    const comments = Object.entries(fragment.comments ?? {});
    const [left, top] = [0, 1].map((axis) =>
      [...records, ...comments].reduce((least, [, { at }]) => Math.min(least, at[axis]), Infinity),
    );
    const placed = (at: Point): Point => [Math.round(x + at[0] - left), Math.round(y + at[1] - top)];
    refuseRecursion(project, graph, Object.values(fragment.nodes));
    for (const [, comment] of comments) (draft.comments ??= {})[newId()] = { ...comment, at: placed(comment.at) };
    const follow = (end: string): string => `${ids.get(splitEnd(end)[0])}.${splitEnd(end)[1]}`;
    for (const [id, record] of records) {
      const why = record.copyOf === undefined && whyNotAdd(whole, record.type);
      if (why) throw new Refusal(`Nothing was pasted. ${why}`);
      // A pasted node that is limited to a pasted state, or reads a pasted part, means the new one.
      const { suffix: _suffix, ...own } = following(
        record,
        { ...fragment, variables: {} },
        (one) => ids.get(one) ?? one,
        (reference) => reference.graph === graphId,
      );
      const pasted: NodeRecord = { ...own, at: placed(record.at) };
      if (pasted.copyOf !== undefined && !ids.has(record.copyOf ?? '') && !recordAt(project, graph, pasted.copyOf)) {
        throw new Refusal('Nothing was pasted, because a linked copy cannot leave its graph. Copy the original too.');
      }
      nameApart(pasted, whole);
      draft.nodes[ids.get(id) ?? id] = pasted;
    }
    for (const wire of fragment.wires) {
      if (!ids.has(splitEnd(wire.from)[0]) || !ids.has(splitEnd(wire.to)[0])) continue;
      const to = follow(wire.to);
      const [node, input] = splitEnd(to);
      // A linked copy shares its original's value inputs, and each of those takes one wire.
      const original = lookUp(graph.nodes, draft.nodes[node].copyOf) && `${draft.nodes[node].copyOf}.${input}`;
      const isTaken =
        original &&
        portAt(project, graph, original, 'inputs')?.type !== 'flow' &&
        graph.wires.some((other) => sameInput(graph, other.to, original));
      if (!isTaken) draft.wires.push({ ...wire, from: follow(wire.from), to });
    }
  });
}

/** Adds the nodes under new ids, with their top left corner at a point. `tell` hears the names of what came with them. */
export function pasteNodes(graphId: string, text: string, at: Point, tell?: (added: readonly string[]) => void): Edit {
  return (project) => {
    const { needs, ...fragment } = parseFragment(text);
    const ids = new Map(Object.keys(fragment.nodes).map((id) => [id, newId()]));
    const place = (nodes: Fragment['nodes']): Edit =>
      inTurn(addFragment(graphId, { ...fragment, nodes }, ids, at), keepFirstStates(project, graphId));
    if (!needs) return place(fragment.nodes)(project);
    const states = [...ids].filter(([id]) => graphId === GAME && isState(fragment.nodes[id]));
    const brought = bring(project, graphId, needs, new Map(states));
    const nodes = Object.fromEntries(Object.entries(fragment.nodes).map(([id, record]) => [id, brought.adapt(record)]));
    const added = [...brought.added];
    const keep = keepBeginning(project, brought.standIns, (name) => added.unshift(name));
    const pasted = inTurn(place(nodes), keep)(brought.project);
    tell?.(added);
    return pasted;
  };
}
