// Replays: recording a game's input, feeding it back, and checking the facts that a replay expects.
import type { SceneDescription } from './description.ts';
import type { Game } from './game.ts';
import type { InputRecord } from './input.ts';
import { countsOf, type Fact, variablesOf } from './report.ts';
import type { Plain } from './world/plain-data.ts';

export const REPLAY_FORMAT = 1;

/** From this tick on, these actions have these values: x alone, or [x, y]. Actions are given by id. */
export interface InputChange {
  tick: number;
  actions: Record<string, number | [number, number]>;
}

/** What must hold after a tick. Things are given by id or, in a file written by hand, by name. */
export interface Expectation {
  tick: number;
  state?: string;
  scene?: string;
  objects?: Record<string, number>;
  variables?: Record<string, Plain>;
}

export interface Replay {
  format: number;
  seed: number;
  /** The game state to begin in, if not the first. */
  state?: string;
  ticks: number;
  inputs: InputChange[];
  expect: Expectation[];
}

/** Notes each change of input as a game is played. */
export class Recorder {
  private readonly changes: InputChange[] = [];
  private last: readonly number[] = [];

  constructor(
    private readonly game: Game,
    private readonly header: Pick<Replay, 'seed' | 'state'>,
  ) {}

  /** Call with each record before the game takes it. */
  note({ actions }: InputRecord): void {
    const changed: InputChange['actions'] = {};
    this.game.description.actions.forEach(({ id }, index) => {
      const [x, y] = [actions[index * 2] ?? 0, actions[index * 2 + 1] ?? 0];
      if (x !== (this.last[index * 2] ?? 0) || y !== (this.last[index * 2 + 1] ?? 0))
        changed[id] = y === 0 ? x : [x, y];
    });
    if (Object.keys(changed).length === 0) return;
    this.changes.push({ tick: this.game.tick + 1, actions: changed });
    this.last = [...actions];
  }

  /** The play so far, expecting the game to end as it is now. */
  replay(): Replay {
    const { game } = this;
    const byId = <T>(facts: Fact<T>[]): Record<string, T> =>
      Object.fromEntries(facts.map(({ id, value }) => [id, value]));
    const expectation: Expectation = {
      tick: game.tick,
      state: stateOf(game)?.id,
      scene: game.scenes.current?.id,
      objects: byId(countsOf(game)),
      variables: byId(variablesOf(game)),
    };
    return {
      format: REPLAY_FORMAT,
      ...this.header,
      ticks: game.tick,
      inputs: [...this.changes],
      expect: [expectation],
    };
  }
}

/** Gives a replay's input record for each tick in turn. */
export class ReplayInput {
  private readonly actions: number[];
  private readonly changes: InputChange[];
  private taken = 0;

  constructor(
    private readonly description: SceneDescription,
    replay: Replay,
  ) {
    this.actions = description.actions.flatMap(() => [0, 0]);
    this.changes = replay.inputs.toSorted((a, b) => a.tick - b.tick);
    for (const change of this.changes) {
      const unknown = Object.keys(change.actions).find((key) => this.indexOf(key) < 0);
      if (unknown)
        throw new Error(`At tick ${change.tick} it uses the input "${unknown}", which this game does not have.`);
    }
  }

  at(tick: number): InputRecord {
    for (; this.taken < this.changes.length && this.changes[this.taken].tick <= tick; this.taken++) {
      for (const [key, value] of Object.entries(this.changes[this.taken].actions)) {
        this.actions.splice(this.indexOf(key) * 2, 2, ...(typeof value === 'number' ? [value, 0] : value));
      }
    }
    return { actions: this.actions };
  }

  private indexOf(key: string): number {
    return this.description.actions.findIndex(({ id, name }) => id === key || name === key);
  }
}

/** Plays a replay at full speed, on a game made with its seed and state. Returns the expectations that were not met. */
export function playReplay(
  game: Game,
  replay: Replay,
  step = (record: InputRecord): void => game.step(record),
): string[] {
  const input = new ReplayInput(game.description, replay);
  const unmet: string[] = [];
  for (;;) {
    for (const expectation of replay.expect)
      if (expectation.tick === game.tick) unmet.push(...differences(game, expectation));
    if (game.tick >= replay.ticks) return unmet;
    step(input.at(game.tick + 1));
  }
}

function stateOf({ states: { current }, description }: Game): { id: string; name: string } | undefined {
  return current && { id: description.nodes[current.node].id, name: current.name };
}

function differences(game: Game, expected: Expectation): string[] {
  const { description } = game;
  const found: string[] = [];
  const differ = (text: string): unknown => found.push(`At tick ${game.tick}, ${text}.`);
  const states = description.states.map(({ node, name }) => ({ id: description.nodes[node].id, name }));
  for (const [what, key, actual, all] of [
    ['state', expected.state, stateOf(game), states],
    ['scene', expected.scene, game.scenes.current, description.scenes],
  ] as const) {
    if (key === undefined || key === actual?.id || key === actual?.name) continue;
    differ(`the ${what} is ${actual?.name ?? 'none'}, not ${all.find(({ id }) => id === key)?.name ?? key}`);
  }
  for (const [what, wanted, facts] of [
    ['the count of', expected.objects, countsOf(game)],
    ['the variable', expected.variables, variablesOf(game)],
  ] as const) {
    for (const [key, value] of Object.entries(wanted ?? {})) {
      const fact = facts.find(({ id, name }) => id === key || name === key);
      const [actual, goal] = [JSON.stringify(fact?.value), JSON.stringify(value)];
      if (actual !== goal) differ(`${what} ${fact?.name ?? key} is ${fact ? actual : 'missing'}, not ${goal}`);
    }
  }
  return found;
}
