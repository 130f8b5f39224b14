// Edits to what an object is: its base, the values in which it differs from that, and its tags.
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { lineageOf, wholeOf } from '../../compiler/project/bases.ts';
import { type Graph, type Project, scenesOf } from '../../compiler/project/project.ts';
import { library } from '../../nodes/library.ts';
import { type Edit, editGraph, inTurn, Refusal, setOrClear } from '../project/edit.ts';
import { isMentionOf, mentionsOfNode } from '../search/mentions.ts';
import { addObject } from '../tree/tree-edits.ts';

/** Whether a node is as it was added, and no wire, other node or override needs it. A formula goes by name, so needs none. */
function isUntouched(project: Project, graph: Graph, id: string): boolean {
  const { set, copyOf, disabled } = graph.nodes[id];
  const { into, outOf } = wiringOf(graph);
  if (set || copyOf || disabled || into.has(id) || outOf.has(id)) return false;
  const graphs = Object.values(project.graphs);
  const overriding = [...graphs, ...scenesOf(project).flatMap(({ instances }) => Object.values(instances))];
  if (overriding.some((one) => Object.keys(one.set ?? {}).some((key) => key.startsWith(`${id}.`)))) return false;
  const mentions = graphs.flatMap((one) =>
    Object.keys(one.nodes).flatMap((node) => mentionsOfNode(project, one, node)),
  );
  return !mentions.some((one) => one.kind && isMentionOf(one, { kind: 'node', id, owner: graph.id }));
}

/** A part that was never touched, such as a new object's Sprite, gives way to the base's. */
export function setBase(id: string, base: string | undefined): Edit {
  return editGraph(id, (draft, graph, project) => {
    const lineage = base === undefined ? [] : lineageOf(project, project.graphs[base]);
    if (lineage.some((one) => one.id === id))
      throw new Refusal(`${graph.name} cannot be based on ${lineage[0].name}, which is based on it.`);
    draft.base = base;
    const inherited =
      lineage.length > 0 ? Object.values(wholeOf(project, lineage[0]).nodes).map(({ type }) => type) : [];
    for (const [key, { type }] of Object.entries(graph.nodes))
      if (library.get(type)?.kind === 'part' && inherited.includes(type) && isUntouched(project, graph, key))
        delete draft.nodes[key];
  });
}

export function addVariant(id: string, base: string): Edit {
  const empty = editGraph(id, (draft) => Object.assign(draft, { base, nodes: {} }));
  return (project) => inTurn(addObject(id, `${project.graphs[base].name} variant`), empty)(project);
}

/** `key` is "VARIABLE" or "NODE.INPUT". `undefined` goes back to the base's value. */
export function override(id: string, key: string, value: unknown): Edit {
  return editGraph(id, (draft) => setOrClear(draft, key, value));
}

export function setTag(id: string, tag: string, has: boolean): Edit {
  return editGraph(id, (draft, { tags = [] }) => {
    const next = [...tags.filter((other) => other !== tag), ...(has ? [tag] : [])].sort();
    draft.tags = next.length > 0 ? next : undefined;
  });
}
