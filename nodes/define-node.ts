// `defineNode`: the one description of a node, from which palette, inspector, checker, compiler and runtime all work.
import type {
  Column,
  DataColumn,
  EventOutput,
  Game,
  GraphKind,
  Handle,
  InstanceTable,
  NodeBehaviour,
  Phase,
  Plain,
  SceneDescription,
  Scope,
  Vector,
  VectorColumns,
} from '../runtime/index.ts';
import { pick } from './engine-ports.ts';
import { boolean, type FlowNames, type Port, type Ports, type PortType, type Values } from './ports.ts';

type NodeKind = 'value' | 'event' | 'action' | 'part';

/** How far a part reaches from its instance. The compiler bakes the instances that nothing moves by this. */
export interface Extent {
  /** The settings that it goes by. If anything can change one, no instance of the object is baked. */
  readonly settings: readonly string[];
  /** It is measured after the other parts, whose reach it is given. */
  readonly last?: boolean;
  /** How far it can reach each way along x and along y. Nothing, if these settings make it move. */
  readonly measure: (settings: never, description: SceneDescription, others: Vector) => Vector | undefined;
}

interface Description {
  /** `family/name`. It is stored in projects, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** More words that find it in the search. */
  readonly keywords?: readonly string[];
  /** Settings that the search also offers it with, by the use that they are for. */
  readonly setups?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** The input whose value is shown beside the title. */
  readonly subtitle?: string;
  /** The kinds of graph that it may be in. All, if left out. */
  readonly graphs?: readonly (GraphKind | 'subgraph' | 'effect')[];
  /** Parts that it cannot work without. A graph that lacks one gets it with its defaults. */
  readonly needs?: readonly string[];
  /** Settings that those then have in place of their defaults. */
  readonly needsWith?: Readonly<Record<string, string>>;
  /**
   * It moves its instance. A mover, such as Platformer, goes by its inputs. A driver, such as Patrol, steers the mover,
   * or takes the instance along where there is none. Only one of each may be at work, and any number of adjusters.
   */
  readonly motion?: 'mover' | 'driver' | 'adjuster';
  /** It is a mover that cannot be steered. */
  readonly ignoresDrivers?: boolean;
  /** The mover that a graph gets if it has none. */
  readonly needsMover?: string;
  /** For a mover, the inputs that a driver overrules. For a driver, the command that it waits for if that is wired. */
  readonly controls?: readonly string[];
  /** It has no loop, but acts in other parts', so its wired settings are read before movement and not after. */
  readonly acts?: boolean;
  readonly extent?: Extent;
  /** It picks its instance by opaque pixels, so the compiler must record which those are. */
  readonly picksPixels?: boolean;
  /** It shows a shape or a line. An export with no such node gets a smaller player. */
  readonly drawsVectors?: boolean;
  /** The folder of `runtime/browser/displays` that shows it. An export has only those in use. */
  readonly shownBy?: string;
  /** It is only seen. Its settings are no part of the hash, so a game plays the same with it and without. */
  readonly cosmetic?: boolean;
  /** These settings, or all of them, change only what is seen. So they may differ from one player's device to the next. */
  readonly onlySeen?: true | readonly string[];
  /** Its outputs differ from one player's device to the next. */
  readonly isLocal?: boolean;
  /** With it, a game can be played in a room. */
  readonly goesOnline?: boolean;
  /** Its record crosses the network. */
  readonly crosses?: boolean;
  /** The word in this input gives other inputs their defaults. */
  readonly presets?: {
    readonly input: string;
    readonly defaults: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  };
  /**
   * In an effect graph: a GLSL expression for each output, in which `$name` is an input, or one for the only output. A
   * colour is a premultiplied vec4. `glslNeeds` are the functions that they call.
   */
  readonly glsl?: string | Readonly<Record<string, string>>;
  readonly glslNeeds?: readonly string[];
  /** It is an event that a distant instance hears less often, or the part that says in this output how often. */
  readonly isThought?: boolean;
  readonly pacesThought?: string;
  readonly order?: NodeBehaviour['order'];
  readonly prepare?: NodeBehaviour['prepare'];
  /** A graph may hold only one. */
  readonly single?: boolean;
  /** A graph may hold several, if their `name` inputs differ. */
  readonly namedApart?: boolean;
  /** When it is limited to a state of the game, it stays on while another state is pushed over that one. */
  readonly lastsThroughPause?: boolean;
  /** It may be used by a Task that runs every frame. A value node may unless it says false, and an action if it says true. */
  readonly forDrawing?: boolean;
  /** Its generic vectors and its vector results are `{ x, y }`, and not two numbers. A node with a list is so anyway. */
  readonly boxed?: boolean;
  /** Its generic ports are records of the table or the message that this input picks. */
  readonly recordOf?: string;
  /** Further flow outputs, which depend on what its fixed inputs are set to. */
  readonly branches?: { readonly input: string; readonly ports: (value: never) => Ports };
  /** Flows can belong to it. */
  readonly scope?: 'state' | 'task';
  /** It makes an instance: the exposed variables of the object in this input become inputs, set on this output. */
  readonly exposes?: { readonly object: string; readonly instance: string };
  /** The parameters of the effect that this input picks become inputs. */
  readonly parametersOf?: string;
  /** An effect shows what is wired into it. */
  readonly endsEffect?: boolean;
  /** Its ports, state and handlers are those of the script that this input picks. */
  readonly definedBy?: string;
  /** It never runs: the compiler writes it out as other nodes and wires. */
  readonly structure?: 'use' | 'inputs' | 'outputs' | 'reroute' | 'formula';
}

/** A definition with its types erased, as the compiler and the editor see it. */
export interface NodeDefinition extends Description, Omit<NodeBehaviour, 'order' | 'prepare' | 'motion'> {
  readonly kind: NodeKind;
  readonly inputs: Ports;
  readonly outputs: Ports;
  readonly state: Readonly<Record<string, Plain>>;
  readonly args?: readonly string[];
  readonly when?: 'start';
  readonly compute?: unknown;
  readonly update?: unknown;
  readonly choose?: unknown;
  readonly ifMissing?: string;
  readonly test?: Expression;
  readonly sense?: unknown;
  readonly repeat?: unknown;
  readonly wait?: unknown;
}

interface Shape<Kind, I, O, S> extends Description {
  readonly kind: Kind;
  readonly inputs?: I;
  readonly outputs?: O;
  /** Kept for each instance. The values are the initial ones. */
  readonly state?: S;
}

/**
 * What a function can take by position: an input or the game; in an event, the object that holds its outputs and the
 * player that they are for; in a timed action, how far along it is.
 */
type ArgumentName<I> = keyof I | 'game' | 'outputs' | 'forPlayer' | 'progress';
type Argument<I, O, Name> = Name extends keyof I
  ? I[Name] extends Port<'vector'>
    ? [x: number, y: number]
    : [I[Name] extends Port<PortType, infer Value> ? Value : never]
  : [Name extends 'game' ? Game : Name extends 'outputs' ? Values<O> & Record<FlowNames<O>, boolean> : number];
type Arguments<I, O, Names> = Names extends readonly [infer First, ...infer Rest]
  ? [...Argument<I, O, First>, ...Arguments<I, O, Rest>]
  : [];

/** A function that takes the node's `args` by position, a vector as two numbers. This is the fastest kind of call. */
type Positional<I, O, Names, Result = unknown> = (...args: Arguments<I, O, Names>) => Result;

/**
 * In place of such a function: a JavaScript expression that cannot throw, in which `$name` is one of the `args` and
 * `$name.x` a vector's x. The compiler writes it out in line, where an engine would leave a rare call a call, and box its numbers.
 */
export type Expression = string;
type Worked<I, O, Names> = Positional<I, O, Names> | Expression;

/** A value node. `compute` gives the only output, or has a function for each: for a vector, one for x and one for y. */
interface Computed<I, O, Names> {
  readonly args: Names;
  readonly compute:
    | Worked<I, O, Names>
    | {
        readonly [Name in keyof Values<O>]: O[Name] extends Port<'vector'>
          ? readonly [x: Worked<I, O, Names>, y: Worked<I, O, Names>] | Positional<I, O, Names>
          : Worked<I, O, Names>;
      };
}

/** The name of one of a node's `branches`. */
export type Branch = `${'case' | 'step'}${number}`;

/** An action that needs no context. */
interface Direct<I, O, Names> extends Partial<Computed<I, O, Names>> {
  readonly args: Names;
  /** Returns the new value of the node's field. */
  readonly update?: Worked<I, O, Names>;
  /** Returns the flow output to go on with. Without it, that is `then`. */
  readonly choose?: Positional<I, O, Names, FlowNames<O> | Branch>;
  /** The flow output that it takes without asking `choose` when the owner of its field is not there. */
  readonly ifMissing?: FlowNames<O>;
  /** In place of `choose`: it goes on with `yes` if this is true, and otherwise with `no`. */
  readonly test?: Expression;
}

/**
 * An event that is checked every tick. `sense` writes the outputs, and sets the flows that fire to true. It runs once
 * for all instances, or once for each player, so the inputs among its `args` are fixed ones.
 */
interface Sensed<I, O, Names> extends Pick<Installed<I, O, Empty>, 'install'> {
  readonly args: Names;
  readonly sense: Positional<I, O, Names, void>;
}

/** One object, reused for every call. */
interface ActionContext<I, O, S> {
  readonly inputs: Readonly<Values<I>>;
  readonly outputs: Values<O>;
  readonly state: S;
  readonly game: Game;
  /** The index of this node, for messages. */
  readonly node: number;
  readonly self: Handle;
  /** In a loop: how many rounds are done. */
  readonly round: number;
}

/** A handler for each flow input. It returns the flow output to go on with; returning nothing means `then`. */
type Handlers<I, O, Context> = {
  readonly [Name in FlowNames<I>]: (context: Context) => FlowNames<O> | undefined | void;
};

/** A loop. `each`, or the branch that it returns, runs for as long as `repeat` does not return false, then `done`. */
interface Repeating<I, O, S> {
  readonly repeat: (context: ActionContext<I, O, S>) => boolean | Branch;
}

/** A timed action. `started` runs at once, and `done` after the seconds that `wait` returns. */
interface Timed<I, O, S> {
  readonly wait: (context: ActionContext<I, O, S>) => number;
}

/** A timed action that changes its field meanwhile. `update` runs each tick, with the inputs as they were at first. */
interface Gliding<I, O, Names> extends Timed<I, O, never> {
  readonly args: Names;
  readonly update: Positional<I, O, Names>;
}

type ColumnsOf<Value> = [Value] extends [number | boolean]
  ? Column
  : [Value] extends [{ x: number; y: number }]
    ? VectorColumns
    : DataColumn<Value>;
type FixedNames<I> = { [Name in keyof I]: I[Name] extends { fixed: true } ? Name : never }[keyof I];
type PortColumns<P> = { readonly [Name in keyof Values<P>]: ColumnsOf<Values<P>[Name]> };

/** A part in a running game. Each column has a row for every instance of `table`. */
interface Part<I, O, S> {
  readonly index: number;
  readonly id: string;
  readonly table: InstanceTable;
  /** 0 for the instances where the part is disabled, or outside its states. */
  readonly active: Column;
  readonly config: Pick<Values<I>, FixedNames<I> & keyof Values<I>>;
  /** The states that it is limited to. */
  readonly limits: readonly Scope[];
  readonly wired: readonly (keyof I)[];
  /** The settings that nothing outside the part can vary, so that row 0 speaks for all. `enabled` covers `active`. */
  readonly uniform: readonly (keyof I | 'enabled')[];
  /** Settings, and commands: 0 if not given since the last loop, and higher for the one given later. */
  readonly inputs: Omit<PortColumns<I>, FixedNames<I>> & Readonly<Record<FlowNames<I>, Column>>;
  readonly outputs: PortColumns<O> & Readonly<Record<FlowNames<O>, EventOutput>>;
  readonly state: { readonly [Name in keyof S]: ColumnsOf<S[Name]> };
}

/** A part, or an event that the runtime raises. */
interface Installed<I, O, S> {
  readonly install?: (part: Part<I, O, S>, game: Game) => void;
  readonly start?: (part: Part<I, O, S>, row: number, game: Game) => void;
  readonly loops?: { readonly [Name in Phase]?: (part: Part<I, O, S>, game: Game) => void };
}

/** A part with these ports and this state, for the functions that stand beside its definition. */
export type PartOf<Shaped extends { inputs: Ports; outputs: Ports; state: object }> = Part<
  Shaped['inputs'],
  Shaped['outputs'],
  Shaped['state']
>;

/** The inputs that every part and event has. */
export const SWITCHES: Ports = {
  enabled: boolean(true, { advanced: true, summary: 'While this is off, the node does nothing.' }),
  states: pick('states', {
    advanced: true,
    summary: 'The node works only in these states. With none, it always does.',
  }),
};

/** For a value that JavaScript and GLSL write in the same way. */
export function alike(expression: Expression): { compute: Expression; glsl: string } {
  return { compute: expression, glsl: expression };
}

type Empty = Record<never, never>;
type Names<I> = readonly ArgumentName<I>[];

export function defineNode<I extends Ports = Empty, O extends Ports = Empty, const A extends Names<I> = []>(
  node: Shape<'value', I, O, never> & Computed<I, O, A>,
): NodeDefinition;
export function defineNode<I extends Ports = Empty, O extends Ports = Empty, const A extends Names<I> = []>(
  node: Shape<'event', I, O, never> & Sensed<I, O, A>,
): NodeDefinition;
export function defineNode<I extends Ports, O extends Ports, const A extends Names<I>>(
  node: Shape<'action', I, O, never> & Direct<I, O, A> & { readonly wait?: never },
): NodeDefinition;
export function defineNode<I extends Ports, O extends Ports, const A extends Names<I>>(
  node: Shape<'action', I, O, never> & Gliding<I, O, A>,
): NodeDefinition;
export function defineNode<I extends Ports, O extends Ports>(
  node: Shape<'action', I, O, never> & (Repeating<I, O, never> | Timed<I, O, never>),
): NodeDefinition;
export function defineNode<I extends Ports, O extends Ports = Empty, S = Empty>(
  node: Shape<'action', I, O, S> &
    Handlers<I, O, ActionContext<I, O, S>> &
    Pick<Installed<Empty, Empty, Empty>, 'install'>,
): NodeDefinition;
export function defineNode<I extends Ports = Empty, O extends Ports = Empty, S = Empty>(
  node: Shape<'part' | 'event', I, O, S> & Installed<I, O, S> & { readonly when?: 'start' },
): NodeDefinition;
export function defineNode(
  node: Shape<'value', Ports, Ports, never> & { readonly graphs: readonly ['effect'] },
): NodeDefinition;
export function defineNode(node: Shape<NodeKind, Ports, Ports, unknown>): NodeDefinition {
  const switches = node.kind === 'part' || node.kind === 'event' ? SWITCHES : {};
  return { outputs: {}, ...node, state: { ...(node.state as object) }, inputs: { ...node.inputs, ...switches } };
}

export function defineStructure(node: Shape<NodeKind, Ports, Ports, never>): NodeDefinition {
  return { inputs: {}, outputs: {}, ...node, state: {} };
}
