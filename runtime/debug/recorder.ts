// Records a game as it is played: each change of input, and now and then the facts, so that a test can say where it parts.
import { countsOf, DEFAULT_SEED, type Game, REPLAY_FORMAT, type Start, variablesOf } from '../host.ts';
import { samePlain } from '../index.ts';
import type { InputRecord } from '../input/input.ts';
import type { Expectation, InputChange, Replay } from '../replay.ts';
import type { Fact } from '../report.ts';

const SECONDS_BETWEEN_FACTS = 5;

/** An expectation is about the first fact that answers to its key, so a scene's variable with the id of another is left out. */
function byId<T>(facts: Fact<T>[]): Record<string, T> {
  const firsts = facts.filter((fact) => fact === facts.find(({ id, name }) => fact.id === id || fact.id === name));
  return Object.fromEntries(firsts.map(({ id, value }) => [id, value]));
}

export class Recorder {
  private readonly changes: InputChange[] = [];
  private readonly expectations: Expectation[] = [];
  private last: InputRecord = { actions: [], pointer: [0, 0, 0] };

  constructor(
    private readonly game: Game,
    private readonly start: Start,
  ) {}

  /** Call with each record before the game takes it. */
  note({ actions, pointer = [0, 0, 0], control, menu, text }: InputRecord): void {
    const { description, tick } = this.game;
    if (tick > 0 && tick % (SECONDS_BETWEEN_FACTS * description.tickRate) === 0) this.expectations.push(this.facts());
    for (let player = 1; player <= description.players; player++) {
      const change: InputChange = { tick: tick + 1 };
      description.actions.forEach(({ id }, index) => {
        const at = ((player - 1) * description.actions.length + index) * 2;
        const [x, y] = [actions[at] ?? 0, actions[at + 1] ?? 0];
        if (x !== (this.last.actions[at] ?? 0) || y !== (this.last.actions[at + 1] ?? 0))
          change.actions = { ...change.actions, [id]: y === 0 ? x : [x, y] };
      });
      if (player === 1 && !samePlain(pointer, this.last.pointer)) change.pointer = [...pointer];
      if (player === 1 && control) change.control = control;
      if (player === 1 && menu) change.menu = menu;
      if (player === 1 && text !== undefined) change.text = text;
      if (Object.keys(change).length > 1) this.changes.push(player === 1 ? change : { ...change, player });
    }
    this.last = { actions: [...actions], pointer };
  }

  /** The play so far, expecting the game to end as it is now. */
  replay(): Replay {
    const { seed = DEFAULT_SEED, state, scene, options, variables, controls, slots = {} } = this.start;
    // A slot that was not loaded only has to exist.
    const needed = Object.entries(slots).map(([name, text]) => [name, this.game.slots.inherited.has(name) ? text : '']);
    return {
      ...{ format: REPLAY_FORMAT, seed, state, scene, options, variables, controls },
      slots: needed.length > 0 ? (Object.fromEntries(needed) as Record<string, string>) : undefined,
      ticks: this.game.tick,
      inputs: [...this.changes],
      expect: [...this.expectations, this.facts()],
    };
  }

  facts(): Expectation {
    const { game } = this;
    return {
      tick: game.tick,
      state: game.states.current?.id,
      scene: game.scenes.current?.id,
      objects: byId(countsOf(game)),
      // As a file will hold them, which is without NaN.
      variables: JSON.parse(JSON.stringify(byId(variablesOf(game)))) as Expectation['variables'],
    };
  }
}
