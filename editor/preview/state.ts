// What the editor knows of the preview. Only `link.ts` and its lines write it.
import { create } from 'zustand';
import type { Moment, Reading } from '../../runtime/browser/preview/protocol.ts';
import type { Verdict } from '../../runtime/debug/replays.ts';
import type { Alert, Costs } from '../../runtime/meter/figures.ts';
import { hungLastTime } from './watchdog.ts';

export const READINGS_KEPT = 90;

interface Preview {
  /** Goes up to replace the frame. */
  readonly generation: number;
  /** Goes up whenever a game begins. */
  readonly plays: number;
  /** How many messages the frame has yet to carry out. A new frame owes one, which is that it is ready. */
  readonly owed: number;
  /** The game hung, now or when the project was last open, so it is not loaded until it is asked for. */
  readonly held: boolean;
  readonly moment?: Moment;
  readonly reading?: Reading;
  /** As they were when the game last ran, and in the readings before that. */
  readonly costs?: Costs;
  readonly history: readonly NonNullable<Reading['latest']>[];
  /** What the last edit had to reset or leave out, and whether it began the game again. */
  readonly notes: readonly Alert[];
  readonly beganAgain: boolean;
  /** What came of each replay that was checked against this build, by path. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
  /** Goes up whenever the designer stops a check. */
  readonly stops: number;
  /** The replay whose check is taking a while, and how far that has got, from 0 to 1. */
  readonly checking?: { readonly path: string; readonly done: number };
}

export const usePreview = create<Preview>(() => ({
  generation: 0,
  plays: 0,
  stops: 0,
  owed: 0,
  held: hungLastTime(),
  history: [],
  notes: [],
  beganAgain: false,
  verdicts: new Map(),
}));

export function isPaused({ moment, held }: Preview): boolean {
  return held || (moment?.paused ?? false);
}

/** Resolves once the frame has carried out all that it was sent. */
export function caughtUp(): Promise<void> {
  return new Promise((resolve) => {
    if (usePreview.getState().owed === 0) return resolve();
    const stop = usePreview.subscribe(({ owed }) => {
      if (owed > 0) return;
      stop();
      resolve();
    });
  });
}
