// The ports that only built-in nodes have: assets, picks, targets, fields and generic types.
import { PREFERENCES, SIDE_FILTERS, SIDES, type Vector } from '../runtime/index.ts';
import {
  boolean,
  choice,
  list,
  type ListType,
  number,
  vector,
  instance,
  ITEM_TYPES,
  type Port,
  type PickType,
  type PortType,
  type PortOptions,
  text,
} from './ports.ts';

type Extra = Omit<Port, 'type' | 'value'>;

/** What a list can hold, and what a variable can. */
export const LISTED_TYPES: readonly string[] = [...ITEM_TYPES, 'record'];
export const VARIABLE_TYPES: readonly string[] = [...LISTED_TYPES, ...LISTED_TYPES.map((item) => `list:${item}`)];

/** What code sees of a pick, where that is not an index: a field's key, or a table's rows. */
type Picked<Type> = Type extends 'variable' | 'bus' ? string : Type extends 'table' ? readonly unknown[] : number;

/** The same port, but with no socket: its value is known at compile time. */
export function fixed<P extends Port>(port: P): P & { readonly fixed: true } {
  return { ...port, fixed: true };
}

export function asset<Type extends 'image' | 'sound'>(type: Type, extra?: Extra): Port<Type, number> {
  return { ...extra, type, default: null };
}

/** Something of the project's, picked from a list. */
export function pick<Type extends PickType>(
  type: Type,
  extra?: Extra,
): Port<Type, Picked<Type>> & { readonly fixed: true } {
  return { default: type === 'states' ? [] : null, ...extra, type, fixed: true };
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
export function typeChoice(options: readonly string[]): Port<'type', PortType> & { readonly fixed: true } {
  const summary = 'The kind of value. Wiring the node sets it.';
  return { type: 'type', options, default: options[0], fixed: true, advanced: true, summary };
}

/** The instances of an object and of those based on it, or the instances with a tag. */
export function group(extra?: Extra): Port<'group', number> {
  return { ...extra, type: 'group', default: null };
}

/** A text that is the name of something. The checker warns of a name that nothing has. */
export function nameOf(names: Port['names'], options?: PortOptions, initial = ''): Port<'text', string> {
  return { ...text(initial, options), names };
}

/** The instance whose graph is running, for a node that has no other use for a target. */
export function running(): Port<'instance', number> {
  return target({ hidden: true });
}

/** The default value of the node's generic type, for when there is nothing better to give. */
export function blank(): Port<'generic'> {
  return generic({ hidden: true });
}

/** The input, always named `uiClock`, that takes a node which counts time off its owner's clock. */
export function uiClock(): Port<'boolean', boolean> & { readonly fixed: true } {
  const summary = 'Goes on through a pause and ignores the time scale.';
  return { ...fixed(boolean(false, { advanced: true, summary })), label: 'UI clock' };
}

/** The present value of the field that a node reads or changes, on the node's `target`. */
export function field<Value = unknown>(which: NonNullable<Port['field']>): Port<'generic', Value> {
  return { type: 'generic', field: which };
}

/** The same, for a field that is a list. The node's generic ports are then its items. */
export function listField(which: NonNullable<Port['field']>): Port<'genericList', readonly unknown[]> {
  return { type: 'genericList', field: which };
}

/** An output that tells of the event which is running. */
export function ofEvent<P extends Port>(part: NonNullable<Port['ofEvent']>, port: P): P {
  return { ...port, ofEvent: part };
}

/** The outputs of a node that tells how two things met. */
export const IMPACT = {
  side: ofEvent('side', choice(SIDES, { advanced: true, summary: 'Which of its own sides was met.' })),
  normal: ofEvent('normal', vector(0, 0, { advanced: true, summary: 'The way that the other pushes it, 1 long.' })),
  speed: ofEvent('amount', number(0, { unit: 'px/s', advanced: true, summary: 'How fast the two closed in.' })),
  at: ofEvent('at', vector(0, 0, { unit: 'px', advanced: true, summary: 'Where they met.' })),
};

/** Limits a node to the touches that began on one side. */
export const SIDE_FILTER = fixed(
  choice(SIDE_FILTERS, { summary: 'The side of this instance on which the touch must begin.' }),
);

/** A group for which, if none is picked, the players stand in: the objects that have an Input node. */
export function groupOrPlayers(summary: string, extra?: Extra): Port<'group', number> & { readonly fixed: true } {
  return fixed(
    group({ none: 'players', summary: `${summary} Players are the objects that have an Input node.`, ...extra }),
  );
}

/** The inputs of a part that goes by one other instance. */
export const SEEKING = {
  nearest: groupOrPlayers('It goes by the nearest of this object or with this tag.'),
  target: instance({ advanced: true, summary: 'One instance, in place of the nearest.' }),
};

/** Which of those in range a part aims at. */
export const prefers = choice(PREFERENCES, {
  advanced: true,
  summary: 'Which of those in range it takes. The foremost is furthest along its Follow Path.',
});

/** A list of points that are measured from the instance, and can be drawn in the scene. */
export function drawn(
  kind: NonNullable<Port['drawn']>,
  options: PortOptions,
  points: number[][] = [],
): Port<ListType, Vector[]> {
  return { ...list(vector(), options), drawn: kind, default: points };
}

/** Numbers or colours that are spread evenly over something, such as a life. */
export function curve(values: readonly number[] | readonly string[], options?: PortOptions): Port<ListType, number[]> {
  return {
    ...options,
    type: typeof values[0] === 'string' ? 'list:colour' : 'list:number',
    curve: true,
    default: values,
  };
}
