// The `defineNode` that scripts call. The script editor reads this file as typings.
import type { FlowNames, Port, PortOptions, Ports, Values } from '../ports.ts';
import type { Instance, Message } from './game-api.ts';

/** The functions that a script may declare its ports with: `record`, and those of `ports.ts`. */
export const SCRIPT_PORTS = [
  'flow',
  'number',
  'boolean',
  'text',
  'vector',
  'colour',
  'choice',
  'instance',
  'object',
  'image',
  'sound',
  'record',
  'list',
] as const;

/** A row of a table, or what a message carries, such as `record(tables.Waves)`. Take its keys from `fields`. */
export declare function record<Row>(
  kind: readonly Row[] | Message<Row>,
  options?: PortOptions,
): Port<`record:${string}`, { -readonly [Key in keyof Row]: Row[Key] }>;

/** What a script's handler receives. One is reused for each Script node. */
export interface ScriptContext<Inputs = unknown, Outputs = unknown, State = unknown> {
  /** The values of the node's inputs. */
  readonly inputs: Inputs;
  /** Write the node's outputs here. */
  readonly outputs: Outputs;
  /** Kept for each instance, and saved with the game. */
  readonly state: State;
  /** The instance whose graph is running. */
  self: Instance;
  /** Seconds of game time, which follows the time scale and stands still in a pause. */
  readonly time: number;
  /** Ticks since the game began. */
  readonly tick: number;
  /** The seconds that this tick stands for, with the time scale. */
  readonly delta: number;
  /** A number from `min` (0) up to `max` (1), from the game's own generator. */
  readonly random: (min?: number, max?: number) => number;
  /** Writes a line to the console. */
  readonly log: (...values: unknown[]) => void;
}

/** `[]` in `state` would otherwise be a list that can hold nothing. */
type Kept<State> = { [Name in keyof State]: State[Name] extends never[] ? unknown[] : State[Name] };
type Empty = Record<never, never>;

type Handler<Inputs, Outputs, State> = (
  context: ScriptContext<Readonly<Values<Inputs>>, Values<Outputs>, Kept<State>>,
) => FlowNames<Outputs> | undefined | void;

interface OwnHandlers<Run> {
  action: Empty;
  value: {
    /** Writes the outputs, whenever they are needed. It may read the game, but not change it. */
    compute: Run;
  };
  part: {
    /** Runs once for each new instance, before its On Start. */
    start?: Run;
    /** Runs every tick for each instance, after its commands. */
    update?: Run;
  };
}

export type DefineScript = <
  Inputs extends Ports = Empty,
  Outputs extends Ports = Empty,
  State = Empty,
  Kind extends 'value' | 'action' | 'part' = 'action',
>(
  node: {
    /** An action runs when a flow reaches it, a value when it is needed, and a part by being in the graph. */
    kind?: Kind;
    /** Shown on the node in place of "Script". */
    title?: string;
    /** A sentence on what it does. */
    summary?: string;
    /** Each flow input needs a handler of the same name. */
    inputs?: Inputs;
    outputs?: Outputs;
    /** Kept for each instance between calls. The values are the initial ones. */
    state?: State;
  } & { [Name in FlowNames<Inputs>]: Handler<Inputs, Outputs, State> } & NoInfer<
      OwnHandlers<Handler<Inputs, Outputs, State>>[Kind]
    >,
) => unknown;
