// Reads the fields of LDtk's entities and levels.
import type { ItemType } from '../../../../nodes/ports.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import { defaultOf, fits } from '../../../project/values.ts';
import type { Job } from '../../job.ts';
import type { Property } from '../drafts.ts';
import { entityRef, gridPoint, type LdtkField, type LdtkProject } from './schema.ts';

const TYPES = new Map<string, ItemType>([
  ['Int', 'number'],
  ['Float', 'number'],
  ['Bool', 'boolean'],
  ['String', 'text'],
  ['Multilines', 'text'],
  ['FilePath', 'text'],
  ['Color', 'colour'],
  ['Point', 'vector'],
  ['EntityRef', 'instance'],
]);

/** The word of a choice for which none was picked. */
const NO_CHOICE = 'none';

/** `middleOf` gives the middle of a cell in the scene. */
export function propertiesOf(
  job: Job,
  { defs }: LdtkProject,
  fields: readonly LdtkField[],
  middleOf: (cell: Pair) => Pair,
): Property[] {
  const read = (type: ItemType, value: unknown): unknown => {
    const point = gridPoint.safeParse(value).data;
    if (type === 'instance') return entityRef.safeParse(value).data?.entityIid ?? null;
    return point ? middleOf([point.cx, point.cy]) : (value ?? defaultOf(type));
  };
  return fields.flatMap(({ __identifier: name, __type: written, __value: value }): Property[] => {
    const [, item] = /^Array<(.*)>$/.exec(written) ?? [];
    const [, enumName] = /^(?:Local|Extern)Enum\.(.*)$/.exec(item ?? written) ?? [];
    const type = enumName ? 'text' : TYPES.get(item ?? written);
    if (enumName && !item) {
      const known =
        [...defs.enums, ...defs.externalEnums].find(({ identifier }) => identifier === enumName)?.values ?? [];
      const word = typeof value === 'string' ? value : NO_CHOICE;
      return [
        { name, type: 'choice', value: word, choices: [...new Set([NO_CHOICE, ...known.map(({ id }) => id), word])] },
      ];
    }
    const property: Property | undefined =
      type &&
      (item && Array.isArray(value)
        ? { name, type: `list:${type}`, value: value.map((member) => read(type, member)) }
        : { name, type, value: read(type, value) });
    if (property && fits(property, property.value)) return [property];
    job.warn('Fields of these kinds are not kept', `${name} (${written})`);
    return [];
  });
}
