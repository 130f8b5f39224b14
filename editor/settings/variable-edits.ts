// Edits to the variables of the game, an object or a scene.
import { isKindOf } from '../../compiler/project/bases.ts';
import { OPTION } from '../../compiler/project/options.ts';
import { freeName } from '../../compiler/project/names.ts';
import { lookUp, scenesOf, variablesOf } from '../../compiler/project/project.ts';
import type { Variable } from '../../compiler/project/schema.ts';
import { dropMisfits } from '../graph/node-edits.ts';
import { type Edit, editProject, inTurn, setOrClear } from '../project/edit.ts';

function editVariables(graphId: string, change: (variables: Record<string, Variable>) => void): Edit {
  return editProject((draft) => change(variablesOf(draft, draft.graphs[graphId])));
}

/** An option goes by its id among the game's variables. */
function editVariable(
  graphId: string,
  id: string,
  change: (all: Record<string, Partial<Variable>>, key: string) => void,
): Edit {
  if (!id.startsWith(OPTION)) return editVariables(graphId, (variables) => change(variables, id));
  return editProject(({ settings }) => change((settings.options ??= {}), id.slice(OPTION.length)));
}

export function addVariable(graphId: string, id: string, type = 'number', wanted = 'variable'): Edit {
  return editVariables(graphId, (variables) => {
    variables[id] = { name: freeName(wanted, Object.values(variables)), type: type as Variable['type'] };
  });
}

export function changeVariable(graphId: string, id: string, changes: Partial<Omit<Variable, 'type'>>): Edit {
  return editVariable(graphId, id, (all, key) => (all[key] = { ...all[key], ...changes }));
}

function clearOverrides(graphId: string, id: string): Edit {
  return editProject((draft, project) => {
    const has = (object: string): boolean =>
      lookUp(project.graphs, object) !== undefined && isKindOf(project, project.graphs[object], graphId);
    const instances = scenesOf(draft).flatMap((scene) =>
      Object.values(scene.instances).filter(({ object }) => has(object)),
    );
    for (const overriding of [...instances, ...Object.values(draft.graphs).filter((graph) => has(graph.id))])
      setOrClear(overriding, id, undefined);
  });
}

/** The words that a variable or a port has when it is made a choice. */
export function firstChoices(type: string): string[] | undefined {
  return type === 'choice' ? ['easy', 'hard'] : undefined;
}

/** The values that were of the old type go: its own, its overrides, and those in the nodes that set it. */
export function retypeVariable(graphId: string, id: string, type: Variable['type']): Edit {
  const retype = editVariable(graphId, id, (all, key) => {
    all[key] = { ...all[key], type, value: undefined, min: undefined, max: undefined, choices: firstChoices(type) };
  });
  return (project) =>
    inTurn(
      retype,
      clearOverrides(graphId, id),
      ...Object.keys(project.graphs).map((graph) => dropMisfits(graph)),
    )(project);
}

/** Nodes that used it are kept, and are listed under Problems. */
export function removeVariable(graphId: string, id: string): Edit {
  return inTurn(
    editVariable(graphId, id, (all, key) => delete all[key]),
    clearOverrides(graphId, id),
  );
}
