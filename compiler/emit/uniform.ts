// Finds the settings that are the same for every instance, so that a part's loop can read them once.
import type { SceneContents } from '../../runtime/description.ts';
import type { Operation } from '../lower/form.ts';
import { once } from '../once.ts';
import { addTo } from '../walk.ts';

/** "TABLE KEY" of each field that some node sets. */
export function fieldsSetBy(operations: readonly Operation[]): string[] {
  const all = operations.flatMap(({ place, node }) =>
    place?.tables && node.shape.definition.update ? place.tables.map((table) => `${table} ${place.key}`) : [],
  );
  return [...new Set(all)];
}

const overriddenIn = once((instances: SceneContents['instances']) => [
  ...new Set(
    instances.flatMap(({ object, set, links }) => Object.keys({ ...set, ...links }).map((key) => `${object} ${key}`)),
  ),
]);

/** By table: the keys of the fields that are set or overridden. */
export function variedFields(
  changed: ReadonlySet<string>,
  scenes: readonly Pick<SceneContents, 'instances'>[],
): Map<number, string[]> {
  const varied = new Map<number, string[]>();
  for (const field of new Set([...changed, ...scenes.flatMap(({ instances }) => overriddenIn(instances))]))
    addTo(varied, Number.parseInt(field, 10), field.slice(field.indexOf(' ') + 1));
  return varied;
}

export function uniformSettings({ role, node, inputs, states }: Operation, varied: readonly string[]): string[] {
  return [...(role === 'part' ? inputs : [])]
    .filter(([name, { kind }]) => kind === 'constant' && !node.shape.inputs[name].fixed)
    .map(([name]) => name)
    .filter((name) => !varied.includes(`${node.id}.inputs.${name}`) && !(name === 'enabled' && states.length > 0));
}
