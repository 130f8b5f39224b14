// The only way out of a tick: sounds and log lines, stamped with their tick, for the host to take.
import type { Handle } from './instances.ts';

export interface LogMessage {
  kind: 'log';
  level: 'info' | 'error';
  text: string;
  /** The index of the node that it is about, or NONE. */
  node: number;
}

export interface PlayMessage {
  kind: 'play';
  node: number;
  owner: Handle;
  sound: number;
  volume: number;
  pitch: number;
}

export interface StopMessage {
  kind: 'stop';
  node: number;
  owner: Handle;
}

export type Message = LogMessage | PlayMessage | StopMessage;
export type Stamped<T extends Message = Message> = T & { tick: number };

/** Of each kind, between two takes. A loop that logs a million lines must not crowd out the error that stops it. */
const MAX_WAITING = 256;

export class Outbox {
  /** Set while ticks are run again or at full speed. Log lines still get through. */
  muted = false;
  private waiting: Stamped[] = [];
  private readonly counts = new Map<string, number>();

  constructor(private readonly tick: () => number) {}

  send(message: Message): void {
    if (this.muted && message.kind !== 'log') return;
    const kind = message.kind === 'log' ? message.level : message.kind;
    const count = this.counts.get(kind) ?? 0;
    if (count >= MAX_WAITING) return;
    this.counts.set(kind, count + 1);
    this.waiting.push({ ...message, tick: this.tick() });
  }

  take(): readonly Stamped[] {
    const messages = this.waiting;
    this.waiting = [];
    this.counts.clear();
    return messages;
  }
}
