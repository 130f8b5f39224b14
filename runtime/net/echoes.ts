// Lets each sound and effect of a predicted game through once, however often its tick is run again.
import type { Stamped } from '../outbox.ts';

/** Pixels within which an effect is taken for the same one, moved by a correction. */
const NEAR = 48;

interface Echo {
  /** The same for messages that could stand for each other. */
  readonly key: string;
  readonly tick: number;
  readonly owner?: number;
  readonly x?: number;
  readonly y?: number;
}

/** It is claimed while the present prediction has it. */
type Heard = Echo & { isClaimed: boolean };

/** Nothing, for what must wait until it is confirmed. */
function echoOf(message: Stamped): Echo | undefined {
  const { tick } = message;
  // An instance that was spawned in a predicted tick may get another handle, so a sound's owner need not agree.
  if (message.kind === 'play') return { key: `play ${message.node} ${message.sound}`, tick, owner: message.owner };
  if (message.kind === 'stop') return { key: `stop ${message.node} ${message.owner}`, tick };
  const what = message.kind === 'effect' ? message.effect : message.kind === 'cue' ? message.cue : undefined;
  if (!what || what.form === 'paint' || what.form === 'share') return undefined;
  const { node, target, text, x, y } = what as Partial<Echo> & { node?: number; target?: number; text?: string };
  return { key: `${what.form} ${node} ${target} ${text}`, tick, x, y };
}

export class Echoes {
  /** What has been let through and is not confirmed yet. */
  private heard: Heard[] = [];

  /** `grace` is the ticks by which a correction may move something, and leave it the same thing. */
  constructor(private readonly grace: number) {}

  /** Of a predicted tick's messages, those that are new. */
  predict(messages: readonly Stamped[]): Stamped[] {
    return messages.filter((message) => {
      const echo = echoOf(message);
      const known = echo && this.find(echo, true);
      if (known) Object.assign(known, echo, { isClaimed: true });
      else if (echo) this.heard.push({ ...echo, isClaimed: true });
      return echo && !known;
    });
  }

  /** Of a confirmed tick's messages, those that were not foreseen. */
  confirm(messages: readonly Stamped[], tick: number): Stamped[] {
    const unforeseen = messages.filter((message) => {
      const echo = echoOf(message);
      const known = echo && this.find(echo, false);
      if (known) this.heard.splice(this.heard.indexOf(known), 1);
      return !known;
    });
    // One that is claimed may yet be moved to a later tick, when the prediction is next corrected.
    if (this.heard.length > 0)
      this.heard = this.heard.filter((echo) => echo.isClaimed || echo.tick > tick - this.grace);
    return unforeseen;
  }

  /** Call before the predicted ticks are run again. */
  rewind(): void {
    for (const echo of this.heard) echo.isClaimed = false;
  }

  private find(echo: Echo, unclaimed: boolean): Heard | undefined {
    let best: Heard | undefined;
    let least = Infinity;
    for (const known of this.heard) {
      if (known.key !== echo.key || (unclaimed && known.isClaimed)) continue;
      const apart = Math.abs((known.x ?? 0) - (echo.x ?? 0)) + Math.abs((known.y ?? 0) - (echo.y ?? 0));
      const gap = Math.abs(known.tick - echo.tick) + (known.owner === echo.owner ? 0 : this.grace);
      if (apart <= NEAR && gap < least) [best, least] = [known, gap];
    }
    return best;
  }
}
