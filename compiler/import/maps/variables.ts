// Turns the properties of a level and of the things in it into variables.
import type { ValueType } from '../../../nodes/ports.ts';
import { type Field, variablesIn } from '../../check/references.ts';
import { tidied } from '../../plain-data.ts';
import { newId } from '../../project/ids.ts';
import type { Graph, Project } from '../../project/project.ts';
import type { Variable } from '../../project/schema.ts';
import { fits } from '../../project/values.ts';
import { folded } from '../sources.ts';
import type { Property } from './drafts.ts';

/** By the folded names of the properties that they take, with those that it inherits. */
export function variablesByName(project: Project, graph: Graph): Map<string, Field> {
  const fields = variablesIn(project, graph);
  const renamed = fields.flatMap((field) =>
    field.variable?.property ? [[folded(field.variable.property), field] as const] : [],
  );
  return new Map([...fields.map((field) => [folded(field.name), field] as const), ...renamed]);
}

/** The graph's own variables, with one more for each property that has none. A choice gains the words that it lacks. */
export function withVariables(
  graph: Graph,
  known: ReadonlyMap<string, Field>,
  properties: readonly Property[],
): Graph['variables'] {
  const variables = { ...graph.variables };
  const ids = new Map(Array.from(known, ([name, { id }]) => [name, id]));
  for (const { name, type, choices } of properties) {
    const id = ids.get(folded(name)) ?? newId();
    const own: Variable | undefined = variables[id];
    if (!ids.has(folded(name)))
      variables[id] = tidied({
        name,
        type,
        property: name,
        choices: choices && [...choices],
        exposed: graph.kind === 'object' || undefined,
      });
    else if (own?.type === 'choice' && choices?.some((word) => !own.choices?.includes(word)))
      variables[id] = { ...own, choices: [...new Set([...(own.choices ?? []), ...choices])] };
    ids.set(folded(name), id);
  }
  return variables;
}

const WORDED: readonly ValueType[] = ['number', 'boolean', 'choice', 'colour'];

/** The property's value as the variable can hold it, or nothing if it cannot. */
export function valueFor({ port }: Field, { type, value }: Property): unknown {
  if (port.type === 'text' && WORDED.includes(type)) return String(value);
  const isAlike = port.type === type || (port.type === 'choice' && type === 'text');
  return isAlike && fits(port, value) ? value : undefined;
}
