// Halts a game in the middle of a tick. To go on, the tick is run again from its start, up to a later probe.
import type { Find, Poke, Search } from './probes.ts';
import type { Rig } from './rig.ts';

/** A tick that may take several runs. Tick 0 is the start of the game. */
export interface Turn {
  readonly tick: number;
  readonly pokes: readonly Poke[];
  /** How many of its sounds and lines have left the game in earlier runs. */
  readonly told: number;
}

export type Halt = Turn & Omit<Find, 'world' | 'messages'>;

/** If it halts, the game is left with the world as it was at that node, which is only fit to be looked at. */
export function runTurn(
  rig: Rig,
  turn: Turn,
  search: Omit<Search, 'pokes'>,
  run: (rig: Rig) => void,
): Halt | undefined {
  const { outbox, world } = rig.game;
  const found = rig.probes.look({ ...search, pokes: turn.pokes }, () => run(rig));
  if (!found && turn.told === 0) return undefined;
  const messages = found ? found.messages : outbox.take();
  let told = 0;
  rig.hush();
  for (const message of messages) if (rig.isFault(message) || ++told > turn.told) outbox.send(message);
  if (!found) return undefined;
  world.restore(found.world);
  const { probe, node, label, handle } = found;
  return { tick: turn.tick, pokes: turn.pokes, told, probe, node, label, handle };
}
