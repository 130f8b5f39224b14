// Ready-made graphs, written briefly, and the edit that puts one into a project.
import type { NodeRecord, Wire } from '../../compiler/project/schema.ts';
import { type Edit, editGraph, inTurn } from '../project/edit.ts';
import { tidy } from './tidy.ts';

export interface Plan {
  readonly nodes: Readonly<Record<string, readonly [type: string, set?: NodeRecord['set']]>>;
  /** Each is "node.port node.port". Those from one output keep their order. */
  readonly wires: readonly string[];
}

/** It takes the place of all that the graph holds, and is laid out tidily. */
export function fillGraph(graphId: string, { nodes, wires }: Plan): Edit {
  const records = Object.entries(nodes).map(([id, [type, set]], place): [string, NodeRecord] => [
    id,
    { type, at: [0, place], ...(set && { set }) },
  ]);
  const ends = wires.map((wire) => wire.split(' '));
  const wired = ends.map(([from, to], place): Wire => {
    const order = ends.slice(0, place).filter(([other]) => other === from).length;
    return { from, to, ...(order > 0 && { order }) };
  });
  return inTurn(
    editGraph(graphId, (draft) => Object.assign(draft, { nodes: Object.fromEntries(records), wires: wired })),
    tidy(graphId),
  );
}
