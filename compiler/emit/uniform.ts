// Finds the settings that are the same for every instance, so that a part's loop can read them once.
import type { SceneContents } from '../../runtime/description.ts';
import type { Operation } from '../lower/form.ts';

/** "TABLE KEY" of each field that some node sets. */
export function fieldsSetBy(operations: readonly Operation[]): Set<string> {
  return new Set(
    operations.flatMap(({ place, node }) =>
      place?.tables && node.shape.definition.update ? place.tables.map((table) => `${table} ${place.key}`) : [],
    ),
  );
}

/** Returns the function that lists a part's uniform settings. */
export function uniformSettings(
  changed: ReadonlySet<string>,
  scenes: readonly Pick<SceneContents, 'instances'>[],
): (operation: Operation) => string[] {
  const varied = new Set(changed);
  for (const { object, set, links } of scenes.flatMap(({ instances }) => instances)) {
    for (const key of Object.keys({ ...set, ...links })) varied.add(`${object} ${key}`);
  }
  return ({ role, node, table, inputs, states }) =>
    [...(role === 'part' ? inputs : [])]
      .filter(([name, { kind }]) => kind === 'constant' && !node.shape.inputs[name].fixed)
      .map(([name]) => name)
      .filter(
        (name) => !varied.has(`${table} ${node.id}.inputs.${name}`) && !(name === 'enabled' && states.length > 0),
      );
}
