// Tells the editor how far the check of a replay has got and what came of it, and lets the editor give it up.
import type { Verdict } from '../../debug/replays.ts';
import type { Work } from '../../debug/work.ts';
import type { Send } from './protocol.ts';
import { within } from './slices.ts';

const TELL_EVERY_MS = 200;

export class Checks {
  isStopped = false;

  constructor(private readonly send: Send) {}

  /** Each step of the work is one of the ticks. */
  *follow(path: string, ticks: number, work: Work<Verdict>): Work {
    try {
      for (let tick = 0, isSoon = within(TELL_EVERY_MS); !this.isStopped; tick++) {
        const step = work.next();
        if (step.done) return this.send({ kind: 'checked', path, ...step.value });
        yield;
        if (isSoon()) continue;
        this.send({ kind: 'checking', path, done: tick / ticks });
        isSoon = within(TELL_EVERY_MS);
      }
    } finally {
      this.send({ kind: 'checking', path, done: 1 });
    }
  }
}
