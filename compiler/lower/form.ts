// The intermediate form: what each node computes and where each flow goes, with every id turned into an index.
import type { OwnField, PortType } from '../../nodes/ports.ts';
import type { Storage } from '../../runtime/description.ts';
import type { Plain } from '../../runtime/index.ts';
import type { CheckedNode } from '../check/checked.ts';

/** How a node is run. This follows from its kind and from which functions its definition has, never from its id. */
export type Role = 'value' | 'part' | 'start' | 'polled' | 'queued' | 'direct' | 'loop' | 'wait' | 'handler';

export interface Result {
  readonly operation: Operation;
  readonly port: string;
}

export type Operand =
  | { readonly kind: 'constant'; readonly value: Plain }
  /** With `member`, it is that field of the result, which is a record. */
  | {
      readonly kind: 'result';
      readonly result: Result;
      readonly member?: { readonly key: string; readonly type: PortType };
    }
  | { readonly kind: 'self' }
  | { readonly kind: 'own'; readonly field: OwnField };

/** A field of some instance. */
export interface Place {
  /** `self` is the running instance, `only` the one row of the game or a scene, `target` the instance that is wired in. */
  readonly whose: 'self' | 'only' | 'target';
  /** The tables that have it. Left out for a field that every instance has. */
  readonly tables?: readonly number[];
  readonly key: string;
  readonly type: PortType;
  /** What it reads as when the instance is missing. */
  readonly initial: Plain;
  /** The least and the most that it may be. */
  readonly range?: readonly [number, number];
  /** For a field that must be a real number: what to call it. */
  readonly finite?: string;
}

/** One node. */
export interface Operation {
  readonly node: CheckedNode;
  readonly role: Role;
  /** Its place in its graph. The description lists all but value nodes in this order, graph after graph. */
  readonly index: number;
  readonly table: number;
  /** The value inputs, in the order of their ports. */
  readonly inputs: Map<string, Operand>;
  /** What each output is before the node has run. A value node has only those that are read. */
  readonly defaults: Map<string, Plain>;
  /** The states that it is limited to. */
  readonly states: readonly number[];
  readonly place?: Place;
  /** For a node that spawns: the inputs that set variables of the new instance. */
  readonly exposed: ReadonlyMap<string, Place>;
  /** The value nodes to compute before it runs, and before each round of a loop, in order. */
  before: Operation[];
  eachRound: Operation[];
  /** A value node that is a function of its own, which remembers its result for the rest of the action. */
  memoised: boolean;
  /** A condition that has no variable. It is written where it is read, so that an And or an Or can skip it. */
  folded: boolean;
  /** The outputs of an action or a queued event that are kept in columns. The others are local to a function. */
  readonly stored: Set<string>;
}

/** A wire of flow. It ends at an action, or else it gives a part a command. */
interface Jump {
  readonly operation: Operation;
  readonly port: string;
  readonly step?: Step;
}

/** An action where it is drawn, or an event or a part as the origin of flows. */
export interface Step {
  readonly serial: number;
  readonly operation: Operation;
  readonly exits: Map<string, Jump[]>;
  /** The flow inputs through which it is entered, once for each wire. */
  readonly entries: string[];
  /** It is a function of its own: flows join here, a waiting loop resumes here, or the chain has grown long. */
  routine: boolean;
  /** The step that it is written inside of, in the same function. */
  parent?: Step;
  /** It, or something after it, suspends the flow. */
  waits: boolean;
  /** It, or something after it, is an action that is given the game, and so could destroy an instance. */
  mayDestroy: boolean;
  /** Where a flow is suspended: the earlier outputs that are needed afterwards. */
  carried: Result[];
}

export interface LoweredGraph {
  /** Only those that can run. */
  readonly operations: Operation[];
  /** Each comes before all that it leads to. */
  readonly steps: Step[];
}

export function storageOf(type: PortType): Storage {
  if (type === 'boolean' || type === 'vector') return type;
  return /^(list:|record:|(text|choice|table|variable|bus|setting|property|type)$)/.test(type) ? 'data' : 'number';
}

export function storageOfValue(value: Plain): Storage {
  return typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'data';
}

export function stepsAfter({ exits }: Step, only?: string): Step[] {
  return (only === undefined ? [...exits.values()].flat() : (exits.get(only) ?? [])).flatMap(({ step }) => step ?? []);
}

/** The flow outputs of a loop that make up its rounds. */
export function roundExits({ exits }: Step): string[] {
  return [...exits.keys()].filter((exit) => exit !== 'done');
}

/** A loop whose rounds may wait, so that it has to be left and entered again. */
export function isWaitingLoop(step: Step): boolean {
  return (
    step.operation.role === 'loop' && roundExits(step).some((exit) => stepsAfter(step, exit).some(({ waits }) => waits))
  );
}

/** The results that an operation reads directly. `which` picks among its inputs. */
export function resultsIn({ inputs }: Operation, which: (name: string) => boolean = () => true): Result[] {
  return [...inputs].flatMap(([name, operand]) => (operand.kind === 'result' && which(name) ? [operand.result] : []));
}
