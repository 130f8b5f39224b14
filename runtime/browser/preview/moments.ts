// Tells the editor where the game is, and what the watched instance is doing.
import { inspect, sharedFields } from '../../debug/inspection.ts';
import { VITAL_TASKS } from '../../debug/rig.ts';
import type { Shown } from '../../debug/session.ts';
import type { Moment, Send } from './protocol.ts';

const INTERVAL_MS = 125;

function momentOf(session: Shown, paused: boolean, pulsesSince: number): Moment {
  const { game, timeline, halt, loop, rig } = session;
  const { watch } = session.workshop;
  return {
    tick: game.tick,
    paused,
    state: game.states.current?.name ?? null,
    scene: game.scenes.current?.name ?? null,
    first: timeline.first,
    end: Math.max(timeline.end, game.tick),
    marks: timeline.marks,
    loop,
    outdated: session.isOutdated,
    untouched: session.isUntouched,
    halt: halt && { node: halt.node, label: halt.label, probe: halt.probe },
    tasks: game.kernel.tasks.map(({ name, rate, priority }) => ({
      name,
      rate,
      priority,
      paused: rig.paused.includes(name),
      vital: VITAL_TASKS.includes(name),
    })),
    variables: sharedFields(game, watch, false),
    options: sharedFields(game, watch, true),
    watched: inspect(game, watch, pulsesSince),
  };
}

export class Moments {
  private sentAt = -Infinity;
  private last = { text: '', tick: 0 };

  constructor(private readonly send: Send) {}

  /** A paused game's flows stay lit if they ran in its last tick. */
  tell(session: Shown, paused: boolean, atOnce = false): void {
    if (!atOnce && performance.now() - this.sentAt < INTERVAL_MS) return;
    const { tick } = session.game;
    const moment = momentOf(session, paused, paused ? tick - 1 : Math.min(this.last.tick, tick - 1));
    const text = JSON.stringify(moment);
    if (text !== this.last.text) this.send({ kind: 'moment', moment: text });
    this.sentAt = performance.now();
    this.last = { text, tick };
  }
}
