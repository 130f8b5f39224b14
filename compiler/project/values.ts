// Values as project files write them: each type's default, its name in a sentence, and what counts as one.
import type { ItemType, Port, PortType, ValueType } from '../../nodes/ports.ts';
import { formatNumber } from '../../runtime/index.ts';
import { isRecord } from '../plain-data.ts';
import { COLOUR } from './colours.ts';

export function itemTypeOf(type: PortType): ItemType | undefined {
  return type.startsWith('list:') ? (type.slice('list:'.length) as ItemType) : undefined;
}

/** The type of one of the things that a value of this type is, or lists. */
export function singleTypeOf(type: PortType): PortType {
  return type === 'states' ? 'state' : (itemTypeOf(type) ?? type);
}

const DEFAULTS: Partial<Record<PortType, unknown>> = {
  number: 0,
  boolean: false,
  text: '',
  vector: [0, 0],
  colour: '#ffffff',
  states: [],
};

export function defaultOf(type: PortType): unknown {
  if (type.startsWith('record:')) return {};
  return itemTypeOf(type) ? [] : (DEFAULTS[type] ?? null);
}

interface Declared {
  readonly name: string;
  readonly type: ValueType;
  readonly value?: unknown;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
}

/** A variable or a record's field, seen as a port that can be given a value. */
export function portOfVariable({ name, type, value, min, max, choices = [] }: Declared): Port {
  const options = type !== 'choice' ? undefined : choices.length > 0 ? choices : [''];
  return {
    type,
    label: name,
    default: value ?? options?.[0] ?? defaultOf(type),
    options,
    ...(type === 'number' && { min, max }),
  };
}

/** Whether a type is one of these, where "record" stands for any record. */
export function isAmong(types: readonly string[], type: unknown): boolean {
  return typeof type === 'string' && !type.endsWith('record') && types.includes(type.replace(/record:.+/s, 'record'));
}

/** Whether a value has the right form. What it refers to, if it is an id, is another question. */
export function fits({ type, options }: Pick<Port, 'type' | 'options'>, value: unknown): boolean {
  const item = type === 'states' ? 'text' : itemTypeOf(type);
  if (item) return Array.isArray(value) && value.every((member) => fits({ type: item }, member));
  if (type === 'number') return Number.isFinite(value);
  if (type === 'boolean') return typeof value === 'boolean';
  if (type === 'text') return typeof value === 'string';
  if (type === 'vector') return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  if (type === 'colour') return typeof value === 'string' && COLOUR.test(value);
  if (type.startsWith('record:')) return isRecord(value);
  if (type === 'type') return isAmong(options ?? [], value);
  if (type === 'choice') return options?.some((option) => option === value) ?? false;
  return type !== 'flow' && (value === null || typeof value === 'string');
}

/** What a wire into a text makes of a number, a switch or a choice. */
export function asText(value: unknown): string {
  return typeof value === 'number' ? formatNumber(value) : String(value);
}

const NAMES: Partial<Record<PortType, string>> = {
  boolean: 'true or false',
  text: 'text',
  states: 'a list of states',
  group: 'an object or a tag',
  layout: 'a place in a panel',
};

/** "a number", "a list of colours" */
export function nameOfType(type: PortType): string {
  const item = itemTypeOf(type);
  const word = (item ?? type).replace(/:.*/s, '');
  if (item) return `a list of ${word}s`;
  return NAMES[type] ?? `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
}

/** "jumpHeight" is shown as "jump height". */
export function labelOfPort(name: string, port?: Port): string {
  return port?.label ?? name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
