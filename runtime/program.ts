// What the runtime expects of a compiled program and of the node library that it calls.
import type { EventOutput } from './events.ts';
import type { Game } from './game.ts';
import type { FieldColumns, InstanceTable } from './instance-table.ts';
import type { Handle } from './instances.ts';
import type { Phase } from './phases.ts';
import type { Scope } from './stage/scope.ts';
import type { Plain } from './world/plain-data.ts';
import type { Column } from './world/table.ts';

export type EventFlow = (row: number, other: Handle, data: Plain) => void;
/** The values that a suspended flow keeps, under keys that are the same in every build. */
export type Locals = { [key: string]: Plain };
type Resume = (row: number, locals: Locals) => void;
/** Writes a field of `target` while a timed action lasts. `progress` runs up to 1. */
type Glide = (row: number, held: Locals, target: Handle, progress: number) => void;

type Starter = readonly [table: number, run: (row: number) => void];

export interface Program {
  /** What computes the wired settings of a new instance, and its On Start flows. */
  readonly firstSettings: readonly Starter[];
  readonly starts: readonly Starter[];
  /** The flows that parts and queued events start, by node and then by port. Unwired ports are left out. */
  readonly events: Readonly<Record<number, Readonly<Record<string, EventFlow>> | undefined>>;
  /** Where suspended flows go on, by node. */
  readonly resumes: Readonly<Record<number, Resume>>;
  readonly glides: Readonly<Record<number, Glide>>;
  /** The parts that scripts define, by node. */
  readonly parts: Readonly<Record<number, NodeBehaviour | undefined>>;
  /** Computes the outputs of the events that are checked every tick, such as On Tick and Input. */
  readonly sense: () => void;
  /** Runs the flows of those that fired. */
  readonly poll: () => void;
  /** Computes wired settings: of states, tasks and timers, of the parts that act, and of those only seen or heard. */
  readonly scopeSettings: () => void;
  readonly settings: () => void;
  readonly lookSettings: () => void;
  /** Computes again those that depend on whose device they are shown on. */
  readonly localSettings: () => void;
}

/** One part or queued event in a running game: its columns in its owner's table, and its flow outputs. */
export interface LiveNode {
  readonly index: number;
  readonly id: string;
  readonly table: InstanceTable;
  /** For a part: 0 for the instances where it is disabled, or outside its states. */
  readonly active: Column;
  readonly config: Readonly<Record<string, Plain>>;
  /** The states that it is limited to. */
  readonly limits: readonly Scope[];
  readonly wired: readonly string[];
  readonly uniform: readonly string[];
  readonly inputs: Readonly<Record<string, FieldColumns>>;
  readonly outputs: Readonly<Record<string, FieldColumns | EventOutput>>;
  readonly state: Readonly<Record<string, FieldColumns>>;
}

export interface NodeBehaviour {
  readonly id: string;
  readonly inputs: Readonly<Record<string, { readonly type: string }>>;
  readonly outputs: Readonly<Record<string, { readonly type: string; readonly ofEvent?: string }>>;
  /** Loads what it cannot run without. A host waits for this before it makes a game. */
  prepare?(): Promise<void>;
  /** Runs once, when the game is made. */
  install?(node: LiveNode, game: Game): void;
  /** Runs for each new instance, before its On Start. */
  start?(node: LiveNode, row: number, game: Game): void;
  readonly loops?: Readonly<Partial<Record<Phase, (node: LiveNode, game: Game) => void>>>;
  /** It moves its instance, if it has this. */
  readonly motion?: string;
  /** Within a phase, its loops run after those of a lower order. The usual one is 0. */
  readonly order?: number;
}

export type Library = ReadonlyMap<string, NodeBehaviour>;
