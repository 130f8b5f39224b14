// A room on the server: it puts the players' inputs in order, runs the game with no screen, and tells them all.
import type { Game } from '../index.ts';
import type { LogMessage, Stamped as Message } from '../outbox.ts';
import { Guest } from './guest.ts';
import { type Frame, Hands, restingHand, type Stamped } from './hands.ts';
import { MAX_AHEAD, SILENCE, Wakefulness } from './limits.ts';
import { packWorld } from './packing.ts';
import { type FromRoom, Protocol, type ToRoom } from './protocol.ts';
import { Seating } from './seating.ts';
import { type Edition, type Machine, makeShared } from './terms.ts';
import type { Ear, Line, Refusal } from './transport.ts';

/** A second. Packets cost more than what is in them, so ticks in which nothing changes are sent seldom. */
const SENDINGS = { withNews: 30, without: 8 };
const HASHES = 2;
/** Seconds: the most that is caught up after a stall, and the most input that may wait. */
const MAX_CATCH_UP = 0.5;
const MAX_BACKLOG = 10;
/** Milliseconds. */
const BEAT = 1000;
const CHECKS_KEPT = 64;

/** What a room needs of the machine that it runs on. */
export interface Premises {
  /** Milliseconds. */
  now(): number;
  /** A whole number from 0 to below `limit`, which no client can foresee. */
  below(limit: number): number;
  log?(line: Message<LogMessage>): void;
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
  private readonly seating: Seating;
  /** Those who have not said hello yet too. */
  private readonly guests = new Set<Guest>();
  private readonly wakefulness = new Wakefulness();
  private isClosed = false;
  private beatAt = 0;
  private unsent: Frame[] = [];
  /** When tick 0 was. */
  private epoch = 0;

  constructor(
    private edition: Edition,
    private readonly premises: Premises,
  ) {
    this.seating = new Seating(premises.now());
    this.machine = makeShared(edition, 0);
    this.protocol = new Protocol(this.game);
    this.hands = this.restingHands(0);
  }

  get game(): Game {
    return this.machine.game;
  }

  /** Those that are kept for dropped players count. */
  get taken(): number {
    return this.seating.seats.size;
  }

  get isFull(): boolean {
    return this.isClosed || this.taken >= this.edition.terms.most;
  }

  get isEmpty(): boolean {
    return this.taken + this.guests.size === 0;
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
    for (const [player, { guest, leftAt }] of this.seating.seats)
      if (!guest && awake - leftAt > terms.patience) this.vacate(player);
    if (!this.hasBegun) return this.beat(awake);
    const excess = Math.floor(this.clock - this.game.tick - MAX_CATCH_UP * description.tickRate);
    if (excess > 0) {
      this.epoch += (excess * 1000) / description.tickRate;
      this.slipped += excess;
    }
    for (let due = Math.floor(this.clock) - this.game.tick; due > 0 && !this.isClosed; due--) this.step();
    const hasNews = this.unsent.some(({ seats, changes }) => seats !== undefined || changes.length > 0);
    if (this.unsent.length >= description.tickRate / (hasNews ? SENDINGS.withNews : SENDINGS.without)) this.flush();
  }

  close(why: Refusal): void {
    this.isClosed = true;
    for (const guest of this.guests) this.hangUp(guest, why);
    this.seating.seats.clear();
  }

  /** Goes on with another build, into whose blank game `carry` puts the world. The players must come back with that build. */
  adopt(edition: Edition, carry: (from: Game, to: Game) => void): void {
    for (const guest of this.guests) this.hangUp(guest);
    this.seating.expectAll(this.premises.now());
    const before = this.game;
    this.edition = edition;
    this.machine = makeShared(edition, this.hands.seats);
    this.protocol = new Protocol(this.game);
    this.hands = this.restingHands(this.hands.seats);
    this.unsent = [];
    for (const player of this.seating.seats.keys()) if (player > edition.terms.most) this.vacate(player);
    if (!this.hasBegun) return this.prepare();
    carry(before, this.game);
    this.epoch = this.premises.now() - (this.game.tick * 1000) / edition.description.tickRate;
  }

  /** In ticks. */
  private get clock(): number {
    return this.hasBegun ? ((this.premises.now() - this.epoch) * this.edition.description.tickRate) / 1000 : 0;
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
        return this.enqueue(guest, message);
      case 'ping':
        return this.send(guest, { kind: 'pong', time: message.time, clock: this.clock });
      case 'repair':
        return this.sendSnapshot([guest]);
      case 'bye':
        this.hangUp(guest);
        return this.vacate(guest.player);
    }
  }

  private greet(guest: Guest, { edition, token, seat }: ToRoom & { kind: 'hello' }): Refusal | void {
    const { seating, premises } = this;
    if (edition !== this.edition.id) return 'build';
    const now = premises.now();
    const player = token
      ? seating.recognise(token, now)
      : seating.offer(seat, this.isClosed ? 0 : this.edition.terms.most, now);
    if (typeof player === 'string') return player;
    const earlier = seating.seats.get(player)?.guest;
    if (earlier) this.hangUp(earlier, 'replaced');
    // Before it is seated, so that it is sent no frame from before its snapshot.
    this.flush();
    const given = token || [0, 1, 2, 3].map(() => premises.below(1 << 30).toString(36)).join('-');
    seating.seat(guest, player, given, this.game.tick, now);
    this.send(guest, { kind: 'welcome', player, token: given });
    if (this.hasBegun) this.sendSnapshot([guest]);
    else this.prepare();
  }

  private enqueue({ player }: Guest, input: Stamped): Refusal | void {
    const {
      description: { tickRate },
      terms,
    } = this.edition;
    if (input.stamp > this.game.tick + MAX_AHEAD * tickRate + terms.inputDelay) return 'early';
    return this.seating.enqueue(player, input, MAX_BACKLOG * tickRate);
  }

  /** Until enough have come, the game is made afresh for each, so that it starts with them all in it. */
  private prepare(): void {
    const { edition, premises, seating } = this;
    const { bits, guests } = seating;
    this.machine = makeShared(edition, bits, premises.below(1 << 30));
    this.hands = this.restingHands(bits);
    this.game.begin({});
    this.hasBegun = guests.length >= edition.terms.least;
    this.epoch = premises.now();
    seating.forgetLeavers();
    this.sendSnapshot(guests, this.hasBegun ? this.tell() : []);
  }

  private step(): void {
    const { hands, game } = this;
    const tick = game.tick + 1;
    const { seats, changes } = this.seating.take(tick, hands.held);
    const frame = { seats: seats === hands.seats ? undefined : seats, changes };
    this.machine.step(hands.recordOf(frame));
    const hash = tick % Math.ceil(game.description.tickRate / HASHES) === 0 ? game.world.hash() : undefined;
    if (hash && this.checks.push({ tick, hash }) > CHECKS_KEPT) this.checks.shift();
    this.unsent.push({ ...frame, hash });
    const isLeft = this.tell().some((message) => message.kind === 'online' && message.errand.how === 'leave');
    this.premises.ticked?.(game);
    if (isLeft || game.director.ended) this.close('ended');
  }

  /** Passes on the game's log, and returns all that has left it. */
  private tell(): readonly Message[] {
    const messages = this.game.outbox.take();
    for (const message of messages) if (message.kind === 'log') this.premises.log?.(message);
    return messages;
  }

  /** A hidden page pings only when it hears something, so a room that waits must say something too. */
  private beat(awake: number): void {
    if (awake - this.beatAt < BEAT) return;
    this.beatAt = awake;
    for (const guest of this.seating.guests) this.send(guest, { kind: 'frames', first: 1, frames: [] });
  }

  private flush(): void {
    const frames = this.unsent;
    if (frames.length === 0) return;
    this.unsent = [];
    const bytes = this.protocol.fromRoom({ kind: 'frames', first: this.game.tick - frames.length + 1, frames });
    for (const { guest } of this.seating.seats.values()) guest?.line.send(bytes);
  }

  private sendSnapshot(guests: readonly Guest[], opening: readonly Message[] = []): void {
    const { hasBegun, hands, game } = this;
    this.flush();
    const bytes = this.protocol.fromRoom({ kind: 'snapshot', hasBegun, hands, opening, world: packWorld(game) });
    for (const { line } of guests) line.send(bytes);
  }

  private send({ line }: Guest, message: FromRoom): void {
    line.send(this.protocol.fromRoom(message));
  }

  /** Its seat is kept for a while. */
  private hangUp(guest: Guest, why?: Refusal): void {
    if (!this.guests.delete(guest)) return;
    this.seating.cutOff(guest, this.wakefulness.at(this.premises.now()));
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
    if (this.seating.vacate(player) && !this.hasBegun && this.taken > 0) this.prepare();
  }
}
