// The facts of a running game, as `wirecade run --json` prints them and `window.wirecade.report()` returns them.
import type { Game } from './game.ts';
import type { Plain } from './world/plain-data.ts';

export interface Report {
  tick: number;
  hash: string;
  state: string | null;
  scene: string | null;
  objects: Record<string, number>;
  variables: Record<string, Plain>;
  options: Record<string, Plain>;
  /** Milliseconds spent in each task since the game began. */
  tasks: Record<string, number>;
}

export interface Fact<T> {
  id: string;
  name: string;
  value: T;
}

/** The things that a value names, and the fields of a record, go by their ids, which an edit does not change. */
function factsOf({ instances, codec }: Game, options: boolean): Fact<Plain>[] {
  return [instances.game, ...instances.scenes]
    .filter((table) => table.count > 0)
    .flatMap((table) =>
      table.graph.variables
        .filter(({ lasts }) => (lasts === 'option') === options)
        .map(({ id, name, key, type }) => {
          const value = table.read(key, 0);
          return { id, name, value: /object|image|sound|record/.test(type) ? codec.write(type, value) : value };
        }),
    );
}

/** The game's variables and those of the loaded scenes. */
export function variablesOf(game: Game): Fact<Plain>[] {
  return factsOf(game, false);
}

export function optionsOf(game: Game): Fact<Plain>[] {
  return factsOf(game, true);
}

export function countsOf({ instances }: Game): Fact<number>[] {
  return instances.objects.map(({ graph: { id, name }, count }) => ({ id, name, value: count }));
}

export function report(game: Game): Report {
  const byName = <T>(facts: Fact<T>[]): Record<string, T> =>
    Object.fromEntries(facts.map(({ name, value }) => [name, value]));
  return {
    tick: game.tick,
    hash: game.world.hash(),
    state: game.states.current?.name ?? null,
    scene: game.scenes.current?.name ?? null,
    objects: byName(countsOf(game)),
    variables: byName(variablesOf(game)),
    options: byName(optionsOf(game)),
    tasks: Object.fromEntries(game.kernel.tasks.map(({ name, spent }) => [name, Math.round(spent * 1000) / 1000])),
  };
}
