// A client's hold on its seat: it dials, says hello, pings, and dials again when the line is lost.
import { PING_EVERY, SILENCE, Wakefulness } from './limits.ts';
import type { FromRoom, Protocol, ToRoom } from './protocol.ts';
import type { Edition } from './terms.ts';
import type { Line, Refusal, Transport, Wish } from './transport.ts';

/** Milliseconds: for a room to be found and its snapshot to come, and between two tries. */
const DIALLING = 10_000;
const PAUSE = 500;
/** A quick match may be given a room whose last seat has just gone. */
const QUICK_TRIES = 3;

/** What lets a player come back to their seat. */
export interface Ticket {
  readonly code: string;
  readonly token: string;
}

export interface Joining {
  readonly transport: Transport;
  readonly wish: Wish;
  /** Milliseconds. */
  readonly now: () => number;
  /** The player that it would like to be. */
  readonly seat?: number;
  readonly ticket?: Ticket;
}

export class Tether {
  code = '';
  /** Why it is over: a refusal, or that the player left. */
  end?: Refusal | 'left';
  /** The room has sent its game by the present line. */
  isUp = false;
  /** Bytes. */
  sent = 0;
  received = 0;
  private token: string;
  private line?: Line;
  private isOpen = false;
  private isSeated = false;
  private tries = 0;
  private readonly wakefulness = new Wakefulness();
  /** In waking time. */
  private heardAt = 0;
  private droppedAt = 0;
  private pingedAt = -Infinity;

  constructor(
    private readonly edition: Edition,
    private readonly protocol: Protocol,
    private readonly joining: Joining,
    private readonly listener: (message: FromRoom) => void,
  ) {
    this.token = joining.ticket?.token ?? '';
    this.code = joining.ticket?.code ?? '';
    this.dial();
  }

  get ticket(): Ticket | undefined {
    return this.token && !this.end ? { code: this.code, token: this.token } : undefined;
  }

  send(message: ToRoom): void {
    if (!this.isOpen) return;
    const bytes = this.protocol.toRoom(message);
    this.sent += bytes.length;
    this.line?.send(bytes);
  }

  ping(): void {
    this.pingedAt = this.joining.now();
    this.send({ kind: 'ping', time: Math.round(this.pingedAt) });
  }

  /** Call several times a second. */
  update(): void {
    if (this.end) return;
    const { awake } = this;
    if (!this.isOpen && this.token && awake - this.droppedAt > this.edition.terms.patience) this.finish('lost');
    else if (!this.line && awake - this.heardAt >= PAUSE) this.dial();
    else if (this.line && awake - this.heardAt > (this.isUp ? SILENCE.client : DIALLING)) this.lose();
    else if (this.joining.now() - this.pingedAt >= PING_EVERY) this.ping();
  }

  leave(): void {
    this.send({ kind: 'bye' });
    this.finish('left');
  }

  /** Without a word, so that the seat is kept. */
  finish(end: Refusal | 'left'): void {
    this.hangUp();
    this.end ??= end;
  }

  private get awake(): number {
    return this.wakefulness.at(this.joining.now());
  }

  private dial(): void {
    const { transport, wish, seat = 0 } = this.joining;
    this.heardAt = this.awake;
    this.tries++;
    this.line = transport.dial(this.token ? { how: 'join', code: this.code } : wish, this.edition.id, {
      opened: (code) => {
        this.code = code;
        this.isOpen = true;
        this.send({ kind: 'hello', edition: this.edition.id, token: this.token, seat });
        this.ping();
      },
      hear: (bytes) => this.hear(bytes),
      closed: (why) => {
        this.lose(why);
        this.update();
      },
    });
  }

  private hear(bytes: Uint8Array): void {
    this.received += bytes.length;
    this.heardAt = this.awake;
    try {
      const message = this.protocol.readFromRoom(bytes);
      if (message.kind === 'welcome') this.sit(message.token);
      this.listener(message);
      this.isUp ||= message.kind === 'snapshot';
    } catch {
      // Whatever a room sends that cannot be used, a fresh snapshot is the remedy.
      this.lose();
    }
    // A hidden page gets no frames and few timers, but it does get messages.
    this.update();
  }

  private sit(token: string): void {
    if (!this.isSeated) this.droppedAt = this.heardAt;
    this.isSeated = true;
    this.token = token;
  }

  private lose(why?: Refusal): void {
    const { wish } = this.joining;
    // A ticket from an earlier visit may be too old, and the player then joins as anyone would.
    if (!this.isSeated && (why === 'expired' || why === 'unknown')) this.token = '';
    const { isUp, token, awake } = this;
    this.hangUp();
    this.heardAt = isUp ? -Infinity : awake;
    if (isUp) this.droppedAt = awake;
    // A room looks full for as long as it takes the old line to be alive.
    if (token && (why === undefined || why === 'unreachable' || why === 'full' || why === 'busy')) return;
    if (!token && why === 'expired') return;
    if (!token && why === 'full' && wish.how === 'quick' && this.tries < QUICK_TRIES) return;
    this.finish(token && why === 'unknown' ? 'lost' : (why ?? 'unreachable'));
  }

  private hangUp(): void {
    this.line?.close();
    this.line = undefined;
    this.isOpen = this.isUp = false;
  }
}
