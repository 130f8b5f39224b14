// Makes a replay of a play in the editor, and finds the tick at which one fails.
import { differences, ReplayInput } from '../host.ts';
import type { Game } from '../index.ts';
import type { InputRecord } from '../input/input.ts';
import type { Replay } from '../replay.ts';
import { Recorder } from './recorder.ts';
import { Rig } from './rig.ts';
import type { Session } from './session.ts';
import type { Work } from './work.ts';

export interface Verdict {
  /** Nothing, if it passed. */
  unmet: string[];
  /** The tick at which it failed or ended, and the hash there. */
  tick: number;
  hash: string;
}

export interface Recording {
  replay: Replay;
  /** Edits or changes were made during the play, and without them its input leads somewhere else. */
  differs: boolean;
}

/** `game` was begun with the replay's header. It is left at the first fault or unmet expectation, or else at the end. */
export function* check(game: Game, replay: Replay, step: (record: InputRecord) => void): Work<Verdict> {
  const input = new ReplayInput(game.description, replay);
  const expected = replay.expect.toSorted((a, b) => b.tick - a.tick);
  for (; ; step(input.at(game.tick + 1))) {
    const unmet = [...game.log.faults];
    while (expected.at(-1)?.tick === game.tick)
      unmet.push(...expected.splice(-1).flatMap((one) => differences(game, one)));
    if (unmet.length > 0 || game.tick >= replay.ticks) return { unmet, tick: game.tick, hash: game.world.hash() };
    yield;
  }
}

/** Checks a replay in a game of its own, so that the play in hand goes on. */
export function checkAside({ build, workshop }: Session, replay: Replay): Work<Verdict> {
  const { game } = new Rig(build, replay, workshop, true);
  game.begin(replay);
  return check(game, replay, (record) => game.step(record));
}

/** The play up to the tick that is shown, or the end of the loop. Its input is run through the latest build, so that it passes as a test. */
export function* record(session: Session): Work<Recording> {
  const { build, start, workshop, timeline } = session;
  const ticks = session.loop?.[1] ?? Math.min(session.game.tick, timeline.end);
  const shown = session.halt || session.loop ? undefined : new Recorder(session.game, start).facts();
  const { game } = new Rig(build, start, workshop, true);
  const recorder = new Recorder(game, start);
  game.begin(start);
  while (game.tick < ticks) {
    const input = timeline.inputs.at(game.tick + 1, game.description);
    recorder.note(input);
    game.step(input);
    yield;
  }
  return { replay: recorder.replay(), differs: shown !== undefined && differences(game, shown).length > 0 };
}
