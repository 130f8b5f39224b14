// Values as project files write them: each type's default, its name in a sentence, and what counts as one.
import type { ItemType, Port, PortType } from '../../nodes/ports.ts';
import type { Variable } from './schema.ts';

export function itemTypeOf(type: PortType): ItemType | undefined {
  return type.startsWith('list:') ? (type.slice('list:'.length) as ItemType) : undefined;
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
  return itemTypeOf(type) ? [] : (DEFAULTS[type] ?? null);
}

/** A variable, seen as a port that can be given a value. */
export function portOfVariable({ name, type, value }: Variable): Port {
  return { type, label: name, default: value ?? defaultOf(type) };
}

/** Whether a value has the right form. What it refers to, if it is an id, is another question. */
export function fits({ type, options }: Pick<Port, 'type' | 'options'>, value: unknown): boolean {
  const item = type === 'states' ? 'text' : itemTypeOf(type);
  if (item) return Array.isArray(value) && value.every((member) => fits({ type: item }, member));
  if (type === 'number') return Number.isFinite(value);
  if (type === 'boolean') return typeof value === 'boolean';
  if (type === 'text') return typeof value === 'string';
  if (type === 'vector') return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  if (type === 'colour') return typeof value === 'string' && /^#[\da-f]{6}$/i.test(value);
  if (type === 'choice') return options?.some((option) => option === value) ?? false;
  return type !== 'flow' && (value === null || typeof value === 'string');
}

const NAMES: Partial<Record<PortType, string>> = { boolean: 'true or false', text: 'text', states: 'a list of states' };

/** "a number", "a list of colours" */
export function nameOfType(type: PortType): string {
  const item = itemTypeOf(type);
  if (item) return `a list of ${item}s`;
  return NAMES[type] ?? `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
}

/** "jumpHeight" is shown as "jump height". */
export function labelOfPort(name: string, port?: Port): string {
  return port?.label ?? name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
