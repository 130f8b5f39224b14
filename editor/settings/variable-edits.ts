// Edits to the variables of the game, an object or a scene.
import { lookUp, type Project, scenesOf, variablesOf } from '../../compiler/project/project.ts';
import type { Variable } from '../../compiler/project/schema.ts';
import { dropMisfits } from '../graph/node-edits.ts';
import { type Edit, editProject, freeName, inTurn, setOrClear } from '../project/edit.ts';

function editVariables(graphId: string, change: (variables: Record<string, Variable>) => void): Edit {
  return editProject((draft) => change(variablesOf(draft, draft.graphs[graphId])));
}

export function addVariable(graphId: string, id: string): Edit {
  return editVariables(graphId, (variables) => {
    variables[id] = { name: freeName('variable', Object.values(variables)), type: 'number' };
  });
}

export function changeVariable(graphId: string, id: string, changes: Partial<Omit<Variable, 'type'>>): Edit {
  return editVariables(graphId, (variables) => Object.assign(variables[id], changes));
}

function clearOverrides(graphId: string, id: string): Edit {
  return editProject((draft) => {
    for (const { instances } of scenesOf(draft)) {
      for (const instance of Object.values(instances))
        if (instance.object === graphId && lookUp(instance.set, id) !== undefined) setOrClear(instance, id, undefined);
    }
  });
}

/** The values that were of the old type go: its own, its overrides, and those in the nodes that set it. */
export function retypeVariable(graphId: string, id: string, type: Variable['type']): Edit {
  const retype = editVariables(graphId, (variables) => {
    variables[id].type = type;
    delete variables[id].value;
  });
  return (project: Project) =>
    inTurn(
      retype,
      clearOverrides(graphId, id),
      ...Object.keys(project.graphs).map((graph) => dropMisfits(graph)),
    )(project);
}

/** Nodes that used it are kept, and are listed under Problems. */
export function removeVariable(graphId: string, id: string): Edit {
  return inTurn(
    editVariables(graphId, (variables) => delete variables[id]),
    clearOverrides(graphId, id),
  );
}
