// Notices a preview that has stopped answering, and remembers that for the next time the project is opened.
import { keep, recall } from '../storage/kept.ts';

const BEAT_MS = 1000;
/** Beats without an answer. They are counted, so that time in which the editor itself stood still does not count. */
const PATIENCE = { usually: 8, onLeaving: 3 };
/** A mark that is older than this was left by a tab that froze or was killed. */
const STALE_MS = 5000;
const HUNG = 'hung';

/** It holds the time of the last answer. Some browsers freeze the editor with its frame, and then that is all there is. */
function key(): string {
  return `wirecade preview ${location.search}`;
}

export function hungLastTime(): boolean {
  const mark = recall(key());
  return mark === HUNG || (typeof mark === 'number' && Date.now() - mark > STALE_MS);
}

export class Watchdog {
  private missed = 0;
  private readonly timer = window.setInterval(() => this.beat(), BEAT_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly ask: () => void,
    private readonly onHung: () => void,
  ) {
    const leave = (): void => void keep(key(), this.missed >= PATIENCE.onLeaving ? HUNG : undefined);
    addEventListener('pagehide', leave, { signal: this.listening.signal });
    document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal: this.listening.signal });
    this.answered();
  }

  answered(): void {
    this.missed = 0;
    if (!document.hidden) keep(key(), Date.now());
  }

  stop(): void {
    clearInterval(this.timer);
    this.listening.abort();
  }

  private beat(): void {
    if (document.hidden) return;
    if (++this.missed <= PATIENCE.usually) return this.ask();
    this.stop();
    keep(key(), HUNG);
    this.onHung();
  }
}
