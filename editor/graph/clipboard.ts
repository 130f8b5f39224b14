// Copying nodes as text, and pasting such text, which may come from anywhere.
import { describeCycle, findCycle } from '../../compiler/check/cycles.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { formatJson, InputError, parseJson } from '../../compiler/project/json.ts';
import { newId } from '../../compiler/project/paths.ts';
import { type Graph, lookUp, splitEnd } from '../../compiler/project/project.ts';
import { type Fragment, fragmentSchema, type NodeRecord } from '../../compiler/project/schema.ts';
import { type Edit, editGraph, Refusal } from '../project/edit.ts';
import { nameApart, type Point, whyNotAdd } from './node-edits.ts';
import { portAt, sameInput } from './wire-edits.ts';

/** The nodes, and the wires between them, as a graph file writes them. */
export function copyNodes(graph: Graph, ids: readonly string[]): string | undefined {
  const nodes = Object.fromEntries(ids.flatMap((id) => (lookUp(graph.nodes, id) ? [[id, graph.nodes[id]]] : [])));
  const wires = graph.wires.filter(
    ({ from, to }) => lookUp(nodes, splitEnd(from)[0]) && lookUp(nodes, splitEnd(to)[0]),
  );
  return Object.keys(nodes).length > 0 ? formatJson({ nodes, wires }) : undefined;
}

function parseFragment(text: string): Fragment {
  try {
    return parseJson(text, fragmentSchema);
  } catch (error) {
    throw error instanceof InputError
      ? new Refusal(`Nothing was pasted, because the clipboard does not hold nodes: ${error.message}.`)
      : error;
  }
}

/** Adds the nodes under new ids, with their top left corner at a point. */
export function pasteNodes(graphId: string, text: string, [x, y]: Point): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const whole = wholeOf(project, graph);
    const fragment = parseFragment(text);
    const cycle = findCycle(fragment.wires);
    if (cycle)
      throw new Refusal(
        `Nothing was pasted, because its wires form a cycle: ${describeCycle(project, { ...graph, ...fragment }, cycle)}`,
      );

    const records = Object.entries(fragment.nodes);
    const ids = new Map(records.map(([id]) => [id, newId()]));
    const [left, top] = [0, 1].map((axis) =>
      records.reduce((least, [, { at }]) => Math.min(least, at[axis]), Infinity),
    );
    // A pasted node that is limited to a pasted state, or changes a pasted part, means the new one.
    const follow = (value: unknown): unknown =>
      Array.isArray(value)
        ? value.map(follow)
        : typeof value === 'string'
          ? value.replace(/^[^.]+/, (id) => ids.get(id) ?? id)
          : value;
    for (const [id, record] of records) {
      const why = record.copyOf === undefined && whyNotAdd(whole, record.type);
      if (why) throw new Refusal(`Nothing was pasted. ${why}`);
      const pasted: NodeRecord = {
        ...record,
        at: [Math.round(x + record.at[0] - left), Math.round(y + record.at[1] - top)],
      };
      if (record.copyOf !== undefined) pasted.copyOf = ids.get(record.copyOf) ?? record.copyOf;
      if (pasted.copyOf !== undefined && !ids.has(record.copyOf ?? '') && !lookUp(whole.nodes, pasted.copyOf)) {
        throw new Refusal('Nothing was pasted, because a linked copy cannot leave its graph. Copy the original too.');
      }
      for (const name of ['state', 'states', 'setting', 'property'])
        if (record.set?.[name]) pasted.set = { ...pasted.set, [name]: follow(record.set[name]) };
      nameApart(pasted, whole);
      draft.nodes[ids.get(id) ?? id] = pasted;
    }
    for (const wire of fragment.wires) {
      if (!ids.has(splitEnd(wire.from)[0]) || !ids.has(splitEnd(wire.to)[0])) continue;
      const to = follow(wire.to) as string;
      const [node, input] = splitEnd(to);
      // A linked copy shares its original's value inputs, and each of those takes one wire.
      const original = lookUp(graph.nodes, draft.nodes[node].copyOf) && `${draft.nodes[node].copyOf}.${input}`;
      const isTaken =
        original &&
        portAt(project, graph, original, 'inputs')?.type !== 'flow' &&
        graph.wires.some((other) => sameInput(graph, other.to, original));
      if (!isTaken) draft.wires.push({ ...wire, from: follow(wire.from) as string, to });
    }
  });
}
