// One player in a room. It sends their input, runs the game ahead of the server, and checks itself against it.
import { clamp, type Connection, type Game, type InputRecord, type Said, samePlain } from '../index.ts';
import type { Stamped as Message } from '../outbox.ts';
import { type Frame, type Hand, hasEvents, restingHand, STEPS } from './hands.ts';
import { Allowance, MAX_PREDICTED, REPAIRS } from './limits.ts';
import { Pacer } from './pacer.ts';
import { Prediction } from './prediction.ts';
import { type FromRoom, MAX_POINTER, Protocol } from './protocol.ts';
import type { Edition } from './terms.ts';
import { type Joining, Tether } from './tether.ts';
import { Utterances } from './utterances.ts';

/** Milliseconds without a frame, as in a hidden page, after which the player's hands are lifted and nothing is heard. */
const UNATTENDED = 700;

/** What a host does around the client's ticks. */
interface Driver {
  /** This player's input, laid out as a first player's. */
  input(): InputRecord;
  /** Each must call what it is given: to run a tick, and to correct the past ones. */
  readonly tick?: (run: () => void) => void;
  readonly correct?: (run: () => void) => void;
}

export class Client {
  readonly tether: Tether;
  readonly prediction: Prediction;
  /** The room has sent its game, and that has begun. */
  hasGame = false;
  hasBegun = false;
  /** How often its hash has differed from the server's, and its own at the last comparison. */
  repairs = 0;
  checked?: { readonly tick: number; readonly hash: string };
  /** Hears of each tick that the server has confirmed. */
  onConfirmed?: (record: InputRecord, game: Game) => void;
  private readonly protocol: Protocol;
  private readonly pacer: Pacer;
  private readonly now: () => number;
  private readonly repairing: Allowance;
  private readonly utterances: Utterances;
  private awaitsRepair = false;
  private last: { stamp: number; hand?: Hand } = { stamp: 0 };
  private attendedAt = 0;
  /** The ping from which on the server's clock runs. */
  private clockFrom = Infinity;

  constructor(
    readonly edition: Edition,
    joining: Joining,
  ) {
    const now = (this.now = joining.now)();
    this.prediction = new Prediction(edition);
    this.protocol = new Protocol(this.prediction.game);
    this.pacer = new Pacer(edition.description.tickRate, edition.terms.inputDelay);
    this.attendedAt = now;
    this.repairing = new Allowance(REPAIRS.client, now);
    this.utterances = new Utterances(now);
    this.tether = new Tether(edition, this.protocol, joining, (message) => this.hear(message));
  }

  get connection(): Connection {
    const { isUp, end, code } = this.tether;
    const inRoom = this.hasBegun ? 'online' : 'waiting';
    const status = end ? 'offline' : isUp ? inRoom : this.hasGame ? 'reconnecting' : 'connecting';
    return { status, code, ping: Math.round(this.pacer.ping), player: this.prediction.player || 1 };
  }

  /** How far a frame lies between the last two ticks. */
  get between(): number {
    return this.pacer.between;
  }

  /** Something that the player has typed is still on its way into the predicted game. */
  get isTyping(): boolean {
    return this.utterances.isTyping || this.prediction.awaitsText;
  }

  /** Sounds, effects, log lines and requests, each once. */
  take(): Message[] {
    return this.prediction.told.splice(0);
  }

  /** Sends a message with the next input. Returns what is wrong with it, if anything is. */
  say(given: Said): string | undefined {
    const said = this.protocol.tidy(given);
    return said && this.utterances.say(said);
  }

  /** Brings the predicted game into line with what the server has confirmed. */
  settle(correct: Driver['correct'] = (run) => run()): void {
    if (this.prediction.isStale && this.hasGame) correct(() => this.prediction.rollBack());
  }

  /** Call once a frame. */
  advance(milliseconds: number, driver: Driver): void {
    const { prediction, tether } = this;
    const { tick = (run) => run(), correct } = driver;
    this.attendedAt = this.now();
    tether.update();
    this.settle(correct);
    if (!tether.isUp || !this.hasBegun) return;
    const room = prediction.confirmed.game.tick + MAX_PREDICTED * this.edition.description.tickRate - prediction.tick;
    for (let due = Math.min(room, this.pacer.due(prediction.tick, milliseconds, this.attendedAt)); due > 0; due--) {
      this.offer(this.handOf(driver.input()));
      tick(() => prediction.step());
    }
  }

  private handOf({ actions, pointer: [x, y, down] = [0, 0, 0], menu, text }: InputRecord): Hand {
    const whole = (value: number, most: number): number => clamp(Math.round(value), -most, most) || 0;
    return {
      actions: Array.from({ length: this.protocol.lanes }, (_, lane) => whole(actions[lane] * STEPS, STEPS)),
      pointer: [whole(x, MAX_POINTER), whole(y, MAX_POINTER), down ? 1 : 0],
      ...this.utterances.next({ menu, text }, this.now()),
    };
  }

  /** Only changes are sent. */
  private offer(hand: Hand): void {
    const { last, prediction } = this;
    const held = { actions: hand.actions, pointer: hand.pointer };
    if (!hasEvents(hand) && samePlain(held, last.hand)) return;
    const stamp = Math.max(prediction.tick + 1 + this.edition.terms.inputDelay, last.stamp + 1);
    this.last = { stamp, hand: held };
    prediction.add(stamp, hand);
    this.tether.send({ kind: 'input', stamp, hand });
  }

  private hear(message: FromRoom): void {
    const { prediction, tether, pacer } = this;
    if (message.kind === 'pong' && message.time >= this.clockFrom)
      pacer.measure(message.time, message.clock, this.now());
    if (message.kind === 'frames') this.confirm(message.first, message.frames);
    if (message.kind === 'welcome') {
      prediction.player = message.player;
      prediction.forgetInputs();
      this.last = { stamp: 0 };
    }
    if (message.kind !== 'snapshot') return;
    prediction.load(message.hands, message.world);
    prediction.told.push(...message.opening);
    if (!tether.isUp || message.hasBegun !== this.hasBegun) {
      pacer.forget();
      this.clockFrom = Math.floor(this.now());
      tether.ping();
    }
    this.hasBegun = message.hasBegun;
    this.hasGame = true;
    this.awaitsRepair = false;
  }

  private confirm(first: number, frames: readonly Frame[]): void {
    const { prediction } = this;
    const { game } = prediction.confirmed;
    if (first !== game.tick + 1) throw new Error('Some ticks are missing.');
    for (const frame of frames) {
      const record = prediction.confirm(frame);
      this.onConfirmed?.(record, game);
      if (frame.hash) this.compare(frame.hash, game);
    }
    if (!this.hasBegun || this.now() - this.attendedAt < UNATTENDED) return;
    this.offer(restingHand(this.protocol.lanes, this.last.hand?.pointer));
    prediction.dropPassing();
  }

  private compare(wanted: string, { tick, world }: Game): void {
    this.checked = { tick, hash: world.hash() };
    if (this.checked.hash === wanted || this.awaitsRepair || !this.repairing.take(this.now())) return;
    this.awaitsRepair = true;
    this.repairs++;
    this.tether.send({ kind: 'repair' });
  }
}
