// Adds an effect to the project: a blank one, or a copy of one that is ready-made.
import { freeName } from '../../compiler/project/names.ts';
import { lookUp } from '../../compiler/project/project.ts';
import type { Variable } from '../../compiler/project/schema.ts';
import { fillGraph } from '../graph/plans.ts';
import { type Edit, editProject, inTurn } from '../project/edit.ts';
import { pathFor } from '../project/item-paths.ts';
import { BLANK, READY_MADE } from './ready-made.ts';

export const EFFECT_NAMES = Object.keys(READY_MADE);

export function addEffect(id: string, wanted = 'Effect'): Edit {
  const plan = lookUp(READY_MADE, wanted) ?? BLANK;
  const variables = Object.fromEntries(
    Object.entries(plan.parameters).map(([name, parameter]) => [name, { name, ...parameter } as Variable]),
  );
  const add = editProject((draft, project) => {
    const name = freeName(wanted, Object.values(project.graphs));
    const file = pathFor(project, 'effect', name);
    draft.graphs[id] = { kind: 'effect', file, id, name, variables, nodes: {}, wires: [] };
  });
  return inTurn(add, fillGraph(id, plan));
}
