// Replays: feeding recorded input back, and checking the facts that a replay expects.
import type { SceneDescription } from './description.ts';
import { latestOf, type Steps, upgraded } from './formats.ts';
import type { Game, Start } from './game.ts';
import { type InputRecord, MAX_PLAYERS } from './input/input.ts';
import { countsOf, optionsOf, variablesOf } from './report.ts';
import { type Plain, samePlain } from './world/plain-data.ts';

const STEPS: Steps<unknown> = [];
export const REPLAY_FORMAT: number = latestOf(STEPS);

/** Takes a replay's JSON before it has been checked. */
export function upgradeReplay(written: unknown): unknown {
  return upgraded(written, (written as Partial<Replay> | null)?.format, STEPS);
}

/** From this tick on, these actions have these values: x alone, or [x, y]. Actions are given by id or by name. */
export interface InputChange {
  tick: number;
  /** From 1, which it is if left out. */
  player?: number;
  actions?: Record<string, number | [number, number]>;
  pointer?: [x: number, y: number, down: number];
  /** Given to a Rebind, a menu or a Text Input, on this tick alone. */
  control?: string;
  menu?: InputRecord['menu'];
  text?: string;
}

/** What must hold after a tick. Things are given by id or, in a file written by hand, by name. */
export interface Expectation {
  tick: number;
  state?: string;
  scene?: string;
  objects?: Record<string, number>;
  variables?: Record<string, Plain>;
  options?: Record<string, Plain>;
}

export interface Replay extends Start {
  format: number;
  seed: number;
  ticks: number;
  inputs: InputChange[];
  expect: Expectation[];
}

/** Gives a replay's input record for each tick in turn. */
export class ReplayInput {
  private readonly actions: number[];
  private readonly changes: InputChange[];
  private pointer: InputRecord['pointer'];
  private taken = 0;

  constructor(
    private readonly description: Pick<SceneDescription, 'actions'>,
    replay: Replay,
  ) {
    this.actions = Array.from({ length: description.actions.length * 2 * MAX_PLAYERS }, () => 0);
    this.changes = replay.inputs.toSorted((a, b) => a.tick - b.tick);
    for (const change of this.changes) {
      const unknown = Object.keys(change.actions ?? {}).find((key) => this.indexOf(key) < 0);
      if (unknown !== undefined)
        throw new Error(`At tick ${change.tick} it uses the input "${unknown}", which this game does not have.`);
    }
  }

  at(tick: number): InputRecord {
    let { control, menu, text }: Partial<InputChange> = {};
    for (; this.taken < this.changes.length && this.changes[this.taken].tick <= tick; this.taken++) {
      const change = this.changes[this.taken];
      const first = ((change.player ?? 1) - 1) * this.description.actions.length;
      for (const [key, value] of Object.entries(change.actions ?? {}))
        this.actions.splice((first + this.indexOf(key)) * 2, 2, ...(typeof value === 'number' ? [value, 0] : value));
      this.pointer = change.pointer ?? this.pointer;
      if (change.tick !== tick) continue;
      control ??= change.control;
      menu ??= change.menu;
      text ??= change.text;
    }
    return { actions: this.actions, pointer: this.pointer, control, menu, text };
  }

  private indexOf(key: string): number {
    return this.description.actions.findIndex(({ id, name }) => id === key || name === key);
  }
}

/**
 * Plays a replay at full speed, on a game that was made with its header. Returns how the game differs from the first
 * expectation that it does not meet. Later differences mostly follow from that one, and are left out.
 */
export function playReplay(
  game: Game,
  replay: Replay,
  step = (record: InputRecord): void => game.step(record),
): string[] {
  const input = new ReplayInput(game.description, replay);
  const expected = replay.expect.filter(({ tick }) => tick >= game.tick).sort((a, b) => a.tick - b.tick);
  let unmet: string[] = [];
  for (let next = 0; ; step(input.at(game.tick + 1))) {
    for (const isFirst = unmet.length === 0; expected[next]?.tick === game.tick; next++)
      if (isFirst) unmet = [...unmet, ...differences(game, expected[next])];
    if (game.tick >= replay.ticks) return unmet;
  }
}

export function differences(game: Game, expected: Expectation): string[] {
  const found: string[] = [];
  const differ = (text: string): unknown => found.push(`At tick ${game.tick}, ${text}.`);

  for (const [what, key, actual, all] of [
    ['state', expected.state, game.states.current, game.states.main?.states ?? []],
    ['scene', expected.scene, game.scenes.current, game.description.scenes],
  ] as const) {
    if (key === undefined || key === actual?.id || key === actual?.name) continue;
    differ(`the ${what} is ${actual?.name ?? 'none'}, not ${all.find(({ id }) => id === key)?.name ?? key}`);
  }

  for (const [what, wanted, facts] of [
    ['the count of', expected.objects, countsOf(game)],
    ['the variable', expected.variables, variablesOf(game)],
    ['the option', expected.options, optionsOf(game)],
  ] as const) {
    for (const [key, value] of Object.entries(wanted ?? {})) {
      const fact = facts.find(({ id, name }) => id === key || name === key);
      const actual = fact ? JSON.stringify(fact.value) : 'missing';
      if (!fact || !samePlain(JSON.parse(actual), value))
        differ(`${what} ${fact?.name ?? key} is ${actual}, not ${JSON.stringify(value)}`);
    }
  }
  return found;
}
