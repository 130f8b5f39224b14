// The script API at run time. This file imports nothing, because the script editor reads it as typings.

/** What a script's handler receives. One is reused for each Script node. */
export interface ScriptContext<Inputs = unknown, Outputs = unknown, State = unknown> {
  /** The values of the node's inputs. */
  readonly inputs: Inputs;
  /** Write the node's outputs here. */
  readonly outputs: Outputs;
  /** Kept for each instance, and saved with the game. */
  readonly state: State;
  /** The instance whose graph is running. */
  self: number;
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
