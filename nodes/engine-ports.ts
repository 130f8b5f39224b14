// The ports that only built-in nodes have: assets, picks, targets, fields and generic types.
import { choice, instance, ITEM_TYPES, type Port, type PickType, type PortType, type ValueType } from './ports.ts';

type Extra = Omit<Port, 'type' | 'value'>;

export const VARIABLE_TYPES: readonly ValueType[] = [
  ...ITEM_TYPES,
  'vector',
  ...ITEM_TYPES.map((item) => `list:${item}` as const),
];

/** The same port, but with no socket: its value is known at compile time. */
export function fixed<P extends Port>(port: P): P & { readonly fixed: true } {
  return { ...port, fixed: true };
}

export function asset<Type extends 'image' | 'sound'>(type: Type, extra?: Extra): Port<Type, number> {
  return { ...extra, type, default: null };
}

/** Something of the project's, picked from a list. Code sees its index. */
export function pick<Type extends PickType>(type: Type, extra?: Extra): Port<Type, number> & { readonly fixed: true } {
  return { ...extra, type, default: type === 'states' ? [] : null, fixed: true };
}

/** The instance that a node acts on. */
export function target(extra?: Extra): Port<'instance', number> {
  return { ...instance(), ...extra, self: 'instance' };
}

/** A port whose type is chosen per node. Where that is a vector, `compute` and `update` run once for x and once for y. */
export function generic<Value = unknown>(extra?: Extra): Port<'generic', Value> {
  return { ...extra, type: 'generic' };
}

export function genericList(extra?: Extra): Port<'genericList', readonly unknown[]> {
  return { ...extra, type: 'genericList', default: [] };
}

/** The input, always named `type`, that chooses the type of a node's generic ports. Wiring one of them sets it. */
export function typeChoice(types: readonly ValueType[]): Port<'choice', PortType> & { readonly fixed: true } {
  return fixed(choice(types, { advanced: true, summary: 'The kind of value. Wiring the node sets it.' }));
}

/** The present value of the field that a node reads or changes, on the node's `target`. */
export function field<Value = unknown>(which: NonNullable<Port['field']>): Port<'generic', Value> {
  return { type: 'generic', field: which };
}
