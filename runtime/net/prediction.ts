// A client's two games: the one that the server has confirmed, and one that runs ahead of it by guessing.
import { type Game, type InputRecord, samePlain } from '../index.ts';
import type { Stamped as Message } from '../outbox.ts';
import { Echoes } from './echoes.ts';
import { type Frame, type Hand, Hands, type Stamped, takeDue } from './hands.ts';
import { unpackWorld } from './packing.ts';
import { type Edition, type Machine, makeShared } from './terms.ts';

/** Seconds. */
const GRACE = 0.5;

export class Prediction {
  readonly confirmed: Machine;
  readonly predicted: Machine;
  player = 0;
  /** The ticks that have been run again. */
  rolledBack = 0;
  /** What has left the games, each thing once. */
  told: Message[] = [];
  /** The predicted game must go back to the confirmed one before it goes on. */
  isStale = false;
  private hands = new Hands(0, []);
  /** The player's own inputs that the server has not taken yet. */
  private pending: Stamped[] = [];
  /** As those two are after the predicted ticks, and the records of those ticks. */
  private ahead = { hands: this.hands, queue: this.pending, records: [] as InputRecord[] };
  private readonly echoes: Echoes;

  constructor(edition: Edition) {
    this.confirmed = makeShared(edition, 0);
    this.predicted = makeShared(edition, 0, undefined, true);
    this.echoes = new Echoes(GRACE * edition.description.tickRate);
  }

  get game(): Game {
    return this.predicted.game;
  }

  /** The latest tick that is known or guessed. */
  get tick(): number {
    return Math.max(this.confirmed.game.tick, this.predicted.game.tick);
  }

  get seats(): number {
    return this.hands.seats;
  }

  /** Whether something that the player has typed is not in the predicted game yet. */
  get awaitsText(): boolean {
    return this.ahead.queue.some(({ hand }) => hand.text !== undefined);
  }

  load(hands: Hands, world: Uint8Array): void {
    unpackWorld(this.confirmed.game, world);
    this.hands = hands;
    this.isStale = true;
  }

  /** For a new line, by which nothing has been sent yet. */
  forgetInputs(): void {
    this.pending = [];
    this.isStale = true;
  }

  add(stamp: number, hand: Hand): void {
    for (const queue of new Set([this.pending, this.ahead.queue])) queue.push({ stamp, hand });
  }

  /** It leaves the predicted game alone, and so may be called at any time. */
  confirm(frame: Frame): InputRecord {
    const record = this.hands.recordOf(frame);
    const { game } = this.confirmed;
    this.confirmed.step(record);
    this.told.push(...this.echoes.confirm(game.outbox.take(), game.tick));
    const taken = frame.changes.find(({ player }) => player === this.player)?.stamp ?? 0;
    while (this.pending.length > 0 && this.pending[0].stamp <= taken) this.pending.shift();
    this.isStale ||= !samePlain(this.ahead.records.shift(), record);
    return record;
  }

  /** Forgets the sounds and effects that nobody has taken, since they would all come at once. */
  dropPassing(): void {
    this.told = this.told.filter((message) => message.kind === 'cue' && message.cue.form === 'paint');
  }

  /** Goes back to the confirmed tick, and guesses again as far as it had. */
  rollBack(): void {
    const [{ tick }, from] = [this, this.confirmed.game];
    this.predicted.game.world.restore(from.world.snapshot());
    this.ahead = { hands: this.hands.copy(), queue: [...this.pending], records: [] };
    this.echoes.rewind();
    this.isStale = false;
    this.rolledBack += tick - from.tick;
    while (this.predicted.game.tick < tick) this.step();
  }

  /** The others are guessed to go on as they were. */
  step(): void {
    const { predicted, player } = this;
    const { hands, queue, records } = this.ahead;
    const due = takeDue(queue, predicted.game.tick + 1, hands.held[player - 1]);
    const record = hands.recordOf({ changes: due ? [{ player, ...due }] : [] });
    records.push(record);
    predicted.step(record);
    this.told.push(...this.echoes.predict(predicted.game.outbox.take()));
  }
}
