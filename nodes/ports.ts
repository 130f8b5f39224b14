// The kinds of port that a node can have. This file imports nothing, because the script editor reads it as typings.

export const ITEM_TYPES = [
  'number',
  'boolean',
  'text',
  'vector',
  'colour',
  'instance',
  'object',
  'image',
  'sound',
] as const;
/** A record's type has the id of the table or the message that gives it its fields. */
export type ItemType = (typeof ITEM_TYPES)[number] | `record:${string}`;
export type ListType = `list:${ItemType}`;

/** What a wire can carry, besides flow. A group is an object or a tag. */
export type ValueType = ItemType | ListType | 'choice' | 'group';
/** What can only be picked, at compile time. A property is a variable, a setting, or a field that every instance has. */
export type PickType =
  | 'scene'
  | 'input'
  | 'state'
  | 'states'
  | 'variable'
  | 'setting'
  | 'property'
  | 'script'
  | 'subgraph'
  | 'effect'
  | 'tag'
  | 'table'
  | 'message'
  | 'replay'
  | 'font'
  | 'bus'
  | 'type';
/** A generic port takes the type that the node's `type` input, its record, or the field that it works on gives it. A layout wire puts a widget into a panel. */
export type PortType = 'flow' | 'layout' | ValueType | PickType | 'generic' | 'genericList';

/** The fields that every instance has. */
export const OWN_FIELDS = { position: 'vector', velocity: 'vector', angle: 'number', player: 'number' } as const;
export type OwnField = keyof typeof OWN_FIELDS;

export interface PortOptions {
  /** A sentence for the inspector. */
  readonly summary?: string;
  /** Shown after the value, such as "px/s". */
  readonly unit?: string;
  readonly min?: number;
  readonly max?: number;
  /** Shown in the inspector, and on the node only when wired or unfolded. */
  readonly advanced?: boolean;
  /** It holds sentences, so the inspector gives it room: several lines for a text, and a line for each of a list. */
  readonly prose?: boolean;
  /** A placed instance's scale multiplies it: as a place, which mirrors too, as a size, or as a turn, which only mirrors. */
  readonly scales?: 'place' | 'size' | 'turn';
}

export interface Port<Type extends PortType = PortType, Value = unknown> extends PortOptions {
  readonly type: Type;
  /** Shown in place of its name. */
  readonly label?: string;
  /** The default, as a project file writes it. */
  readonly default?: unknown;
  /** Takes no wire: its value is known at compile time. */
  readonly fixed?: boolean;
  /** The values of a choice, or the types that may be picked. "record" stands for any record. */
  readonly options?: readonly string[];
  /** Until it is wired or set, it reads the instance itself, this field of it, the same field of the node's record, or in an effect the place that is being drawn. */
  readonly self?: 'instance' | OwnField | 'record' | 'uv';
  /** It takes a formula, although it takes no wire. */
  readonly isFormula?: boolean;
  /** It has neither a socket nor a field. */
  readonly hidden?: boolean;
  /** It means something only in the game's graph, and is hidden elsewhere. */
  readonly gameOnly?: boolean;
  /** Gives its value from what the node's generic ports are like. */
  readonly derive?: (like: Port) => unknown;
  /** It is a record, and the node has a port for each of its fields too. */
  readonly fields?: boolean;
  /** It is one of those ports: this field of the record in that port. */
  readonly memberOf?: { readonly port: string; readonly key: string };
  /** Not shown. It carries the present value of this field, or of the one that the named input picks. */
  readonly field?: OwnField | { readonly pickedBy: string };
  /** A loop reads this input again before every round. */
  readonly everyRound?: boolean;
  /** Flows from this output belong to the node's state or task. */
  readonly owned?: boolean;
  /** The object that is picked or targeted here gets this part if it lacks one. */
  readonly needs?: string;
  /** Its text is the name of one of these. */
  readonly names?: 'point' | 'animation' | 'event' | 'layer' | 'body';
  /** An output of a part or an event that is given this part of each event as that begins to run. */
  readonly ofEvent?: 'other' | 'normal' | 'side' | 'amount' | 'at';
  /** Its points are measured from the instance, and can be drawn in the scene: a way to go, or a convex shape. */
  readonly drawn?: 'path' | 'outline';
  /** Its items are spread evenly over something, such as a particle's life, and are edited as a curve or a gradient. */
  readonly curve?: boolean;
  /** What it means to pick nothing, in a word or two. */
  readonly none?: string;
  /** How bad it is to pick nothing. */
  readonly missing?: 'error' | 'warning';
  /** The sound that is picked here is streamed, and not decoded beforehand. */
  readonly streamed?: boolean;
  /** Never set: it carries the type that code sees. */
  readonly value?: Value;
}

export type Ports = Readonly<Record<string, Port>>;
export type FlowNames<P> = { [Name in keyof P]: P[Name] extends Port<'flow'> ? Name : never }[keyof P];
/** The value ports, as code sees them. */
export type Values<P> = {
  -readonly [Name in Exclude<keyof P, FlowNames<P>>]: P[Name] extends Port<PortType, infer Value> ? Value : never;
};

/** A flow: an input that runs the handler of the same name, or an output that a handler can return by name. */
export function flow(options?: PortOptions): Port<'flow', never> {
  return { ...options, type: 'flow' };
}

export function number(value = 0, options?: PortOptions): Port<'number', number> {
  return { ...options, type: 'number', default: value };
}

export function boolean(value = false, options?: PortOptions): Port<'boolean', boolean> {
  return { ...options, type: 'boolean', default: value };
}

export function text(value = '', options?: PortOptions): Port<'text', string> {
  return { ...options, type: 'text', default: value };
}

/** Two numbers, such as a position. y points down. */
export function vector(x = 0, y = 0, options?: PortOptions): Port<'vector', { x: number; y: number }> {
  return { ...options, type: 'vector', default: [x, y] };
}

/** Written as "#rrggbb", and seen by code as the number 0xrrggbb. */
export function colour(value = '#ffffff', options?: PortOptions): Port<'colour', number> {
  return { ...options, type: 'colour', default: value };
}

/** One of a few words. The first is the default. */
export function choice<const Word extends string>(words: readonly Word[], options?: PortOptions): Port<'choice', Word> {
  return { ...options, type: 'choice', default: words[0], options: words };
}

/** One instance in the running game, or 0 for none. */
export function instance(options?: PortOptions): Port<'instance', number> {
  return { ...options, type: 'instance', default: null };
}

/** One of the project's objects, such as Coin. */
export function object(options?: PortOptions): Port<'object', number> {
  return { ...options, type: 'object', default: null };
}

/** One of the project's images. */
export function image(options?: PortOptions): Port<'image', number> {
  return { ...options, type: 'image', default: null };
}

/** One of the project's sounds. */
export function sound(options?: PortOptions): Port<'sound', number> {
  return { ...options, type: 'sound', default: null };
}

/** A list, such as `list(number())`. */
export function list<Item>(item: Port<ItemType, Item>, options?: PortOptions): Port<ListType, Item[]> {
  return { ...options, type: `list:${item.type}`, default: [] };
}
