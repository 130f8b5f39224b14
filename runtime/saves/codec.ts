// Turns the world's values into JSON that any build can read, and back: ids stand for indices, and words for odd numbers.
import { keyOfNode, NONE, type RecordField, type SceneDescription } from '../description.ts';
import type { Plain } from '../world/plain-data.ts';

type Fields = { [key: string]: Plain };

/** Marks, inside data of no known type, a number that JSON cannot hold. A record with such a key is wrapped too. */
const ESCAPE = '$';
const TEXT_TYPES = ['text', 'choice', 'type', 'variable', 'setting', 'property', 'bus'];
const ODD_NUMBERS = ['NaN', 'Infinity', '-Infinity', '-0'];

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mapValues(record: Fields, change: (value: Plain) => Plain): Fields {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function writeNumber(value: number): number | string {
  return Object.is(value, -0) ? '-0' : Number.isFinite(value) ? value : String(value);
}

function readNumber(written: Plain): number | undefined {
  return typeof written === 'number' || ODD_NUMBERS.includes(written as string) ? Number(written) : undefined;
}

function writeData(value: Plain): Plain {
  if (value === undefined) return { [ESCAPE]: 'undefined' };
  if (typeof value === 'number') return writeNumber(value) === value ? value : { [ESCAPE]: writeNumber(value) };
  if (Array.isArray(value)) return value.map(writeData);
  if (!isRecord(value)) return value;
  return ESCAPE in value ? { [ESCAPE]: mapValues(value, writeData) } : mapValues(value, writeData);
}

function readData(written: Plain): Plain {
  if (Array.isArray(written)) return written.map(readData);
  if (!isRecord(written)) return written;
  const inner = ESCAPE in written ? written[ESCAPE] : written;
  return isRecord(inner) ? mapValues(inner, readData) : readNumber(inner);
}

export class Codec {
  /** The ids of the things of each type, by index. */
  readonly ids: Readonly<Record<string, readonly string[] | undefined>>;
  private readonly indices = new Map<string, Map<unknown, number>>();

  constructor(
    private readonly description: SceneDescription,
    events: readonly string[],
  ) {
    const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
    const { objects, game, scenes, groups, layers, assets, nodes } = description;
    this.ids = {
      object: idsOf(objects),
      group: idsOf(groups),
      scene: idsOf(scenes),
      table: idsOf([...objects, game, ...scenes]),
      layer: idsOf(layers),
      image: idsOf(assets),
      sound: idsOf(assets),
      node: nodes.map((_, node) => keyOfNode(description, node)),
      event: events,
    };
  }

  write(type: string, value: Plain): Plain {
    if (typeof value === 'number' && type !== 'data')
      return this.ids[type] ? (this.ids[type][value] ?? null) : writeNumber(value);
    if (type.startsWith('list:')) return (value as Plain[]).map((item) => this.write(type.slice('list:'.length), item));
    if (type === 'vector') return [(value as Fields).x, (value as Fields).y].map((lane) => writeNumber(lane as number));
    const fields = this.fieldsOf(type)?.filter(({ key }) => Object.hasOwn(value as Fields, key));
    if (!fields) return writeData(value);
    return Object.fromEntries(fields.map((field) => [field.key, this.write(field.type, (value as Fields)[field.key])]));
  }

  /** Gives nothing for what is not of the type. An id that this build lacks reads as NONE. */
  read(type: string, written: Plain): Plain {
    if (type === 'data') return readData(written);
    if (TEXT_TYPES.includes(type)) return typeof written === 'string' ? written : undefined;
    if (type === 'boolean') return typeof written === 'boolean' ? written : undefined;
    if (this.ids[type])
      return typeof written === 'string' || written === null ? this.indexOf(type, written) : undefined;
    const isList = type.startsWith('list:');
    if (isList || type === 'vector') {
      const item = isList ? type.slice('list:'.length) : 'number';
      const items = Array.isArray(written) ? written.map((one) => this.read(item, one)) : [undefined];
      if (items.includes(undefined)) return undefined;
      return isList ? items : items.length === 2 ? { x: items[0], y: items[1] } : undefined;
    }
    const fields = this.fieldsOf(type);
    if (!fields) return readNumber(written);
    if (!isRecord(written)) return undefined;
    const own = (key: string): Plain => (Object.hasOwn(written, key) ? written[key] : undefined);
    return Object.fromEntries(
      fields.map(({ key, ...field }) => [key, this.read(field.type, own(key)) ?? field.initial]),
    );
  }

  private fieldsOf(type: string): RecordField[] | undefined {
    return type.startsWith('record:') ? (this.description.records[type] ?? []) : undefined;
  }

  private indexOf(type: string, id: string | null): number {
    const indices = this.indices.get(type) ?? new Map(this.ids[type]?.map((one, index) => [one, index]));
    this.indices.set(type, indices);
    return indices.get(id) ?? NONE;
  }
}
