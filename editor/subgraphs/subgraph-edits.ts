// Edits to a subgraph as a whole: making one, and its ports.
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { writtenIn } from '../../compiler/formula/written.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import { type Project, splitEnd, type Subgraph } from '../../compiler/project/project.ts';
import type { SubgraphPort } from '../../compiler/project/schema.ts';
import { INPUTS, OUTPUTS, type Side, structureOf, subgraphOf } from '../../compiler/project/subgraphs.ts';
import { fits } from '../../compiler/project/values.ts';
import type { Port } from '../../nodes/ports.ts';
import { type Edit, editGraph, editProject, inTurn, setOrClear } from '../project/edit.ts';
import { pathFor } from '../project/item-paths.ts';
import { after, shift } from '../project/ordering.ts';
import { firstChoices } from '../settings/variable-edits.ts';

export function emptySubgraph(project: Project, id: string, wanted: string): Subgraph {
  const name = freeName(wanted, Object.values(project.graphs));
  const file = pathFor(project, 'subgraph', name);
  return { kind: 'subgraph', file, id, name, inputs: {}, outputs: {}, variables: {}, nodes: {}, wires: [] };
}

/** A flow goes in and comes out, as it does with most actions. */
export function addSubgraph(id: string): Edit {
  return editProject((draft, project) => {
    const [first, last, enter, leave] = [newId(), newId(), newId(), newId()];
    draft.graphs[id] = {
      ...emptySubgraph(project, id, 'Subgraph'),
      inputs: { [enter]: { name: 'do', type: 'flow', order: 0 } },
      outputs: { [leave]: { name: 'then', type: 'flow', order: 0 } },
      nodes: { [first]: { type: INPUTS, at: [40, 80] }, [last]: { type: OUTPUTS, at: [560, 80] } },
    };
  });
}

export function editSubgraph(id: string, change: (draft: Subgraph) => void): Edit {
  return editGraph(id, (draft) => draft.kind === 'subgraph' && change(draft));
}

/** A port that carries what `like` does, after those that there are. */
export function declaredLike(like: Port, name: string, others: Readonly<Record<string, SubgraphPort>>): SubgraphPort {
  const order = after(others);
  const choices = like.type === 'choice' && { choices: [...(like.options ?? [])] };
  return { name: freeName(name, Object.values(others)), type: like.type as SubgraphPort['type'], order, ...choices };
}

export function addPort(graphId: string, side: Side, id: string, like: Port, name: string): Edit {
  return editSubgraph(graphId, (draft) => (draft[side][id] = declaredLike(like, name, draft[side])));
}

/** A new input takes over the value of the one that it is to feed. A formula, which no default can be, goes to each use. */
export function inheritValue(graphId: string, id: string, end: string): Edit {
  return editProject((draft, project) => {
    const [node, name] = splitEnd(end);
    const [shape, subgraph] = [shapeOf(project, project.graphs[graphId], node), draft.graphs[graphId]];
    if (!shape || subgraph.kind !== 'subgraph' || shape.inputs[name].type === 'flow') return;
    const value = valueOf(shape, name);
    if (!writtenIn(shape.inputs[name], value)) {
      if (fits(shape.inputs[name], value)) subgraph.inputs[id].value = value;
      return;
    }
    for (const record of Object.values(draft.graphs).flatMap(({ nodes }) => Object.values(nodes)))
      if (subgraphOf(project, record)?.id === graphId) setOrClear(record, id, value);
  });
}

export function changePort(graphId: string, side: Side, id: string, changes: Partial<SubgraphPort>): Edit {
  return editSubgraph(graphId, (draft) => Object.assign(draft[side][id], changes));
}

export function shiftPort(graphId: string, side: Side, id: string, by: -1 | 1): Edit {
  return editSubgraph(graphId, (draft) => shift(draft[side], id, by));
}

/** Takes away a port's wires and values, inside the subgraph and on each of its uses. */
function clearPort(graphId: string, id: string): Edit {
  return editProject((draft, project) => {
    for (const graph of Object.values(project.graphs)) {
      const hasPort = (node: string): boolean => {
        const structure = structureOf(graph.nodes[node]);
        const isEdge = graph.id === graphId && (structure === 'inputs' || structure === 'outputs');
        return isEdge || subgraphOf(project, graph.nodes[node])?.id === graphId;
      };
      const isOnPort = (end: string): boolean => splitEnd(end)[1] === id && hasPort(splitEnd(end)[0]);
      const wires = graph.wires.filter(({ from, to }) => !isOnPort(from) && !isOnPort(to));
      if (wires.length < graph.wires.length) draft.graphs[graph.id].wires = wires;
      for (const node of Object.keys(graph.nodes).filter(hasPort))
        setOrClear(draft.graphs[graph.id].nodes[node], id, undefined);
    }
  });
}

export function retypePort(graphId: string, side: Side, id: string, type: SubgraphPort['type']): Edit {
  const choices = firstChoices(type);
  return inTurn(clearPort(graphId, id), changePort(graphId, side, id, { type, choices, value: undefined }));
}

export function removePort(graphId: string, side: Side, id: string): Edit {
  return inTurn(
    clearPort(graphId, id),
    editSubgraph(graphId, (draft) => delete draft[side][id]),
  );
}
