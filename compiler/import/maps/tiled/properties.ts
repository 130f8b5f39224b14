// Reads Tiled's custom properties. The members of a class become properties of their own, named after it.
import type { ValueType } from '../../../../nodes/ports.ts';
import { isRecord } from '../../../plain-data.ts';
import { type Job, refuse } from '../../job.ts';
import { asBoolean, asNumber } from '../../reading.ts';
import { colourOf, type Property } from '../drafts.ts';
import { MAX_NESTING } from './from-xml.ts';
import { type TiledProperty, unknownIn } from './schema.ts';

/** The members of a class or the items of a list. JSON writes a class as an object of bare values. */
function membersOf(value: unknown): TiledProperty[] {
  if (isRecord(value)) return Object.entries(value).map(([name, member]) => ({ name, value: member }));
  return (Array.isArray(value) ? value : []).filter(isRecord).map((member) => ({
    name: typeof member.name === 'string' ? member.name : '',
    type: typeof member.type === 'string' ? member.type : undefined,
    value: member.value,
  }));
}

function plain({ type, value }: TiledProperty): [ValueType, unknown] | undefined {
  const [number, flag] = [asNumber(value), asBoolean(value)];
  if (type === 'object') return ['instance', typeof number === 'number' && number > 0 ? String(number) : null];
  if (type === 'color') return ['colour', colourOf(String(value))?.colour ?? '#000000'];
  if (type === 'bool' || typeof value === 'boolean') return typeof flag === 'boolean' ? ['boolean', flag] : undefined;
  if (type === 'int' || type === 'float' || typeof value === 'number')
    return Number.isFinite(number) ? ['number', number] : undefined;
  return typeof value === 'string' ? ['text', value.replaceAll('\r\n', '\n')] : undefined;
}

export function propertiesOf(
  job: Job,
  written: readonly TiledProperty[] = [],
  path: readonly string[] = [],
): Property[] {
  if (path.length > MAX_NESTING) refuse('its properties are nested too deep');
  return written.flatMap((property): Property[] => {
    const names = [...path, property.name.trim() || 'property'];
    const name = names.join(' ');
    if (property.type === 'class' || isRecord(property.value)) {
      const members = propertiesOf(job, membersOf(property.value), names);
      return members.length > 0 ? members : [{ name, type: 'boolean', value: true }];
    }
    if (property.type === 'color' && (colourOf(String(property.value))?.opacity ?? 1) < 1)
      job.warn('The opacities of these colours are not kept', name);
    const read = (property.type === 'list' ? membersOf(property.value) : [property]).map(plain);
    const [type = 'text'] = read[0] ?? [];
    const values = read.map((item) => item?.[1]);
    if (read.every((item) => item?.[0] === type))
      return [
        property.type === 'list'
          ? { name, type: `list:${type}` as ValueType, value: values }
          : { name, type, value: values[0] },
      ];
    job.warn('These properties are not understood', name);
    return [];
  });
}

/** Where two have one name, the later stands. */
export function merged(...lists: readonly (readonly Property[])[]): Property[] {
  return [...new Map(lists.flat().map((property) => [property.name, property])).values()];
}

/** Names the fields of a record that are of a later Tiled, or of another program. */
export function warnOfUnknown(job: Job, record: object, schema: { shape: object }): void {
  for (const key of unknownIn(record, schema)) job.warn('These fields are not understood', key);
}
