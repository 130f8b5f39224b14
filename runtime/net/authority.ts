// A room on the server: it puts the players' inputs in order, runs the game with no screen, and tells them all.
import type { Game } from '../index.ts';
import type { LogMessage, Stamped as Logged } from '../outbox.ts';
import { Guest } from './guest.ts';
import { type Frame, Hands, restingHand, type Stamped, takeDue } from './hands.ts';
import { MAX_AHEAD, SILENCE, Wakefulness } from './limits.ts';
import { packWorld } from './packing.ts';
import { type FromRoom, Protocol, type ToRoom } from './protocol.ts';
import { type Edition, type Machine, makeShared } from './terms.ts';
import type { Ear, Line, Refusal } from './transport.ts';

/** A second. Packets cost more than what is in them, so ticks in which nothing changes are sent seldom. */
const SENDINGS = { withNews: 30, without: 8 };
const HASHES = 2;
/** Seconds: the most that is caught up after a stall, and the most input that may wait. */
const MAX_CATCH_UP = 0.5;
const MAX_BACKLOG = 10;
const CHECKS_KEPT = 64;

interface Seat {
  readonly token: string;
  queue: Stamped[];
  lastStamp: number;
  /** Missing while its player is cut off, which they have been since `leftAt`. */
  guest?: Guest;
  leftAt: number;
}

/** What a room needs of the machine that it runs on. */
export interface Premises {
  /** Milliseconds. */
  now(): number;
  /** A whole number from 0 to below `limit`, which no client can foresee. */
  below(limit: number): number;
  log?(line: Logged<LogMessage>): void;
  ticked?(game: Game): void;
  dropped?(player: number, why: Refusal): void;
}

export class Authority {
  hasBegun = false;
  /** The ticks that it was too slow for, and let go. */
  slipped = 0;
  /** The latest hashes that it has sent. */
  readonly checks: { tick: number; hash: string }[] = [];
  private machine: Machine;
  private protocol: Protocol;
  private hands: Hands;
  private readonly seats = new Map<number, Seat>();
  private readonly guests = new Set<Guest>();
  private readonly wakefulness = new Wakefulness();
  /** The players whose hands are to be lifted, since they are cut off or gone. */
  private readonly lifted = new Set<number>();
  /** A bit for each seat that was left since the last tick. */
  private vacated = 0;
  private unsent: Frame[] = [];
  /** When tick 0 was. */
  private epoch = 0;

  constructor(
    private edition: Edition,
    private readonly premises: Premises,
  ) {
    this.machine = makeShared(edition, 0);
    this.protocol = new Protocol(this.game);
    this.hands = this.restingHands(0);
  }

  get game(): Game {
    return this.machine.game;
  }

  /** Those that are kept for dropped players count. */
  get taken(): number {
    return this.seats.size;
  }

  get isFull(): boolean {
    return this.seats.size >= this.edition.terms.most;
  }

  get isEmpty(): boolean {
    return this.seats.size + this.guests.size === 0;
  }

  connect(line: Line): Ear {
    const now = this.premises.now();
    const guest = new Guest(line, this.wakefulness.at(now), this.edition.description.tickRate, now);
    this.guests.add(guest);
    return {
      hear: (bytes) => this.guests.has(guest) && this.hear(guest, bytes),
      closed: (why) => (why ? this.drop(guest, why) : this.hangUp(guest)),
    };
  }

  /** Runs the ticks that are due. Call it several times a tick. */
  advance(): void {
    const { terms, description } = this.edition;
    const awake = this.wakefulness.at(this.premises.now());
    for (const guest of this.guests) if (awake - guest.heardAt > SILENCE.server) this.hangUp(guest);
    for (const [player, { guest, leftAt }] of this.seats)
      if (!guest && awake - leftAt > terms.patience) this.vacate(player);
    if (!this.hasBegun) return;
    const excess = Math.floor(this.clock - this.game.tick - MAX_CATCH_UP * description.tickRate);
    if (excess > 0) {
      this.epoch += (excess * 1000) / description.tickRate;
      this.slipped += excess;
    }
    for (let due = Math.floor(this.clock) - this.game.tick; due > 0; due--) this.step();
    const hasNews = this.unsent.some(({ seats, changes }) => seats !== undefined || changes.length > 0);
    if (this.unsent.length >= description.tickRate / (hasNews ? SENDINGS.withNews : SENDINGS.without)) this.flush();
  }

  close(why: Refusal): void {
    for (const guest of this.guests) this.hangUp(guest, why);
    this.seats.clear();
  }

  /** Goes on with another build, into whose blank game `carry` puts the world. The players must come back with that build. */
  adopt(edition: Edition, carry: (from: Game, to: Game) => void): void {
    for (const guest of this.guests) this.hangUp(guest);
    const before = this.game;
    this.edition = edition;
    this.machine = makeShared(edition, this.hands.seats);
    this.protocol = new Protocol(this.game);
    this.hands = this.restingHands(this.hands.seats);
    this.unsent = [];
    for (const player of this.seats.keys()) if (player > edition.terms.most) this.vacate(player);
    if (!this.hasBegun) return this.prepare();
    carry(before, this.game);
    this.epoch = this.premises.now() - (this.game.tick * 1000) / edition.description.tickRate;
  }

  /** In ticks. */
  private get clock(): number {
    return this.hasBegun ? ((this.premises.now() - this.epoch) * this.edition.description.tickRate) / 1000 : 0;
  }

  private get seated(): number {
    let bits = 0;
    for (const player of this.seats.keys()) bits |= 1 << (player - 1);
    return bits;
  }

  private restingHands(seats: number): Hands {
    return new Hands(
      seats,
      Array.from({ length: this.edition.terms.most }, () => restingHand(this.protocol.lanes)),
    );
  }

  private hear(guest: Guest, bytes: Uint8Array): void {
    const now = this.premises.now();
    const message = guest.read(bytes, this.protocol, now);
    guest.heardAt = this.wakefulness.at(now);
    const refusal = typeof message === 'string' ? message : this.obey(guest, message);
    if (refusal) this.drop(guest, refusal);
  }

  private obey(guest: Guest, message: ToRoom): Refusal | void {
    switch (message.kind) {
      case 'hello':
        return this.greet(guest, message);
      case 'input':
        return this.enqueue(this.seats.get(guest.player) as Seat, message);
      case 'ping':
        return this.send(guest, { kind: 'pong', time: message.time, clock: this.clock });
      case 'repair':
        return this.sendSnapshot([guest]);
      case 'bye':
        this.hangUp(guest);
        return this.vacate(guest.player);
    }
  }

  private greet(guest: Guest, { edition, token, seat: wanted }: ToRoom & { kind: 'hello' }): Refusal | void {
    const { seats, premises } = this;
    if (edition !== this.edition.id) return 'build';
    const free = Array.from({ length: this.edition.terms.most }, (_, n) => n + 1).filter((one) => !seats.has(one));
    const player = token
      ? [...seats].find(([, seat]) => seat.token === token)?.[0]
      : (free.find((one) => one === wanted) ?? free.at(0));
    if (player === undefined) return token ? 'expired' : 'full';
    const earlier = seats.get(player)?.guest;
    if (earlier) this.hangUp(earlier, 'replaced');
    // Before it is seated, so that it is sent no frame from before its snapshot.
    this.flush();
    const given = token || [0, 1, 2, 3].map(() => premises.below(1 << 30).toString(36)).join('-');
    seats.set(player, { token: given, queue: [], lastStamp: this.game.tick, guest, leftAt: 0 });
    guest.player = player;
    this.send(guest, { kind: 'welcome', player, token: given });
    if (this.hasBegun) this.sendSnapshot([guest]);
    else this.prepare();
  }

  private enqueue(seat: Seat, { stamp, hand }: Stamped): Refusal | void {
    const { tickRate } = this.edition.description;
    if (stamp > this.game.tick + MAX_AHEAD * tickRate + this.edition.terms.inputDelay) return 'early';
    if (stamp <= seat.lastStamp) return 'malformed';
    if (seat.queue.length >= MAX_BACKLOG * tickRate) return 'hasty';
    seat.lastStamp = stamp;
    seat.queue.push({ stamp, hand });
  }

  /** Until enough have come, the game is made afresh for each, so that it starts with them all in it. */
  private prepare(): void {
    const { edition, premises, seated } = this;
    const present = [...this.seats.values()].flatMap(({ guest }) => guest ?? []);
    this.machine = makeShared(edition, seated, premises.below(1 << 30));
    this.hands = this.restingHands(seated);
    this.game.begin({ state: edition.terms.state });
    this.hasBegun = present.length >= edition.terms.least;
    this.epoch = premises.now();
    if (this.hasBegun) this.tell();
    this.sendSnapshot(present);
  }

  private step(): void {
    const { hands, game, seated, lifted } = this;
    const tick = game.tick + 1;
    const changes: Frame['changes'][number][] = [];
    for (let player = 1; player <= hands.held.length; player++) {
      const held = hands.held[player - 1];
      const due = lifted.has(player)
        ? { stamp: 0, hand: restingHand(this.protocol.lanes, held.pointer) }
        : takeDue(this.seats.get(player)?.queue ?? [], tick, held);
      if (due) changes.push({ player, ...due });
    }
    // One who takes the seat of another in the tick that they left it comes a tick later, so that the game sees both.
    const seats = seated & ~this.vacated;
    lifted.clear();
    this.vacated = 0;
    const frame = { seats: seats === hands.seats ? undefined : seats, changes };
    this.machine.step(hands.recordOf(frame));
    const hash = tick % Math.ceil(game.description.tickRate / HASHES) === 0 ? game.world.hash() : undefined;
    if (hash && this.checks.push({ tick, hash }) > CHECKS_KEPT) this.checks.shift();
    this.unsent.push({ ...frame, hash });
    this.tell();
    this.premises.ticked?.(game);
  }

  private tell(): void {
    for (const message of this.game.outbox.take()) if (message.kind === 'log') this.premises.log?.(message);
  }

  private flush(): void {
    const frames = this.unsent;
    if (frames.length === 0) return;
    this.unsent = [];
    const bytes = this.protocol.fromRoom({ kind: 'frames', first: this.game.tick - frames.length + 1, frames });
    for (const { guest } of this.seats.values()) guest?.line.send(bytes);
  }

  private sendSnapshot(guests: readonly Guest[]): void {
    const { hasBegun, hands, game } = this;
    this.flush();
    const bytes = this.protocol.fromRoom({ kind: 'snapshot', hasBegun, hands, world: packWorld(game) });
    for (const { line } of guests) line.send(bytes);
  }

  private send({ line }: Guest, message: FromRoom): void {
    line.send(this.protocol.fromRoom(message));
  }

  /** Its seat is kept for a while. */
  private hangUp(guest: Guest, why?: Refusal): void {
    if (!this.guests.delete(guest)) return;
    const seat = this.seats.get(guest.player);
    if (seat) {
      Object.assign(seat, { guest: undefined, queue: [], leftAt: this.wakefulness.at(this.premises.now()) });
      this.lifted.add(guest.player);
    }
    guest.line.close(why);
  }

  /** Its seat is free at once. */
  private drop(guest: Guest, why: Refusal): void {
    if (!this.guests.has(guest)) return;
    this.hangUp(guest, why);
    this.vacate(guest.player);
    this.premises.dropped?.(guest.player, why);
  }

  private vacate(player: number): void {
    if (!this.seats.delete(player)) return;
    if (this.hasBegun) this.vacated |= 1 << (player - 1);
    else if (this.seats.size > 0) this.prepare();
  }
}
