// What a game's Online Game node says, and the games that are made for a room.
import { type Build, Game, type GameOptions, type Start, unitOf } from '../host.ts';
import type { Unit } from '../linking.ts';
import { clamp, type InputRecord, MAX_SEATS, type Party, type SceneDescription } from '../index.ts';

/** The key of the option that holds the server's address. */
export const SERVER = 'variable.option:server';

interface Terms {
  readonly most: number;
  readonly least: number;
  /** The id of the scene that each player has to themselves. */
  readonly ownScene?: string;
  readonly showsBar: boolean;
  /** Ticks. */
  readonly inputDelay: number;
  /** Milliseconds for which a dropped player's seat is kept. */
  readonly patience: number;
}

/** Nothing, unless it is an online game. */
export function termsOf({ nodes, scenes }: SceneDescription): Terms | undefined {
  const config = nodes.find(({ type }) => type === 'online/game')?.config as Record<string, number> | undefined;
  if (!config) return undefined;
  const most = clamp(Math.round(config.most), 1, MAX_SEATS);
  return {
    most,
    least: clamp(Math.round(config.least), 1, most),
    ownScene: scenes[config.ownScene]?.id,
    showsBar: Boolean(config.showsBar),
    inputDelay: clamp(Math.round(config.inputDelay), 0, 10),
    patience: 1000 * config.patience,
  };
}

/** A game with an empty world, and the ways to run a tick and a frame of it, which a meter may time. */
export interface Machine {
  readonly game: Game;
  readonly step: (record: InputRecord) => void;
  readonly present?: () => void;
}

export function partyOf({ components: { party } }: Game): Party {
  if (!party) throw new Error('This game has no Online Game node.');
  return party;
}

/** One build of an online game. */
export interface Edition {
  /** Only those with the same id can share a room. */
  readonly id: string;
  readonly description: SceneDescription;
  readonly terms: Terms;
  /** Makes a blank game, or one of another description. `isShown` marks the one that a player sees. */
  make(start: Start, how?: { readonly isShown?: boolean; readonly description?: SceneDescription }): Machine;
}

/** Its games share their code, and with that all that the engine learns about running it. */
export function editionOf(
  id: string,
  { description: whole, library }: Omit<Build, 'files'>,
  more: Pick<GameOptions, 'now'> = {},
  core = { Game, unitOf },
): Edition | undefined {
  const terms = termsOf(whole);
  const units = new Map<string, Unit>();
  const known = (text: string): Unit => units.get(text) ?? (units.set(text, core.unitOf(text)).get(text) as Unit);
  const make: Edition['make'] = (start, { description = whole } = {}) => {
    const game = new core.Game(description, library, { ...start, ...more, unitOf: known, blank: true });
    return { game, step: (record) => game.step(record) };
  };
  return terms && { id, description: whole, terms, make };
}

/** A room's game, which has no player's options or saves. Its world is still empty. */
export function makeShared(edition: Edition, seats: number, seed?: number, isShown?: boolean): Machine {
  const machine = edition.make({ seed, options: { server: '' } }, { isShown });
  partyOf(machine.game).share(seats);
  return machine;
}
