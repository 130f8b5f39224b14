// Edits to what an object is: its base, the values in which it differs from that, and its tags.
import { lineageOf, wholeOf } from '../../compiler/project/bases.ts';
import { scenesOf } from '../../compiler/project/project.ts';
import { library } from '../../nodes/library.ts';
import { type Edit, editGraph, inTurn, Refusal, setOrClear } from '../project/edit.ts';
import { addObject } from '../tree/tree-edits.ts';

/** A part that was never touched, such as a new object's Sprite, gives way to the base's. */
export function setBase(id: string, base: string | undefined): Edit {
  return editGraph(id, (draft, graph, project) => {
    const lineage = base === undefined ? [] : lineageOf(project, project.graphs[base]);
    if (lineage.some((one) => one.id === id))
      throw new Refusal(`${graph.name} cannot be based on ${lineage[0].name}, which is based on it.`);
    draft.base = base;
    const inherited =
      lineage.length > 0 ? Object.values(wholeOf(project, lineage[0]).nodes).map(({ type }) => type) : [];
    const overridden = [
      ...Object.values(project.graphs),
      ...scenesOf(project).flatMap(({ instances }) => Object.values(instances)),
    ].flatMap(({ set }) => Object.keys(set ?? {}));
    for (const [key, { type, set, copyOf }] of Object.entries(graph.nodes)) {
      const isWired = graph.wires.some(({ from, to }) => from.startsWith(`${key}.`) || to.startsWith(`${key}.`));
      const isOverridden = overridden.some((name) => name.startsWith(`${key}.`));
      if (
        !set &&
        !copyOf &&
        !isWired &&
        !isOverridden &&
        library.get(type)?.kind === 'part' &&
        inherited.includes(type)
      )
        delete draft.nodes[key];
    }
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
