// Who has which seat in a room, the lines by which they are there, and their inputs that wait for a tick.
import type { Guest } from './guest.ts';
import { type Frame, type Hand, restingHand, type Stamped, takeDue } from './hands.ts';
import { Allowance, ARRIVALS, REPAIRS } from './limits.ts';
import type { Refusal } from './transport.ts';

interface Seat {
  readonly token: string;
  /** Each costs a snapshot. */
  returns: Allowance;
  queue: Stamped[];
  lastStamp: number;
  /** Missing while its player is cut off, which they have been since `leftAt`. */
  guest?: Guest;
  leftAt: number;
}

type Change = Frame['changes'][number];

function isTyping({ menu, text }: Hand): boolean {
  return (menu ?? text) !== undefined;
}

export class Seating {
  readonly seats = new Map<number, Seat>();
  private readonly arrivals: Allowance;
  /** The players whose hands are to be lifted, since they are cut off or gone. */
  private readonly lifted = new Set<number>();
  /** A bit for each seat that was left since the last tick. */
  private vacated = 0;

  constructor(now: number) {
    this.arrivals = new Allowance(ARRIVALS, now);
  }

  /** A bit for each seat that is taken. */
  get bits(): number {
    let bits = 0;
    for (const player of this.seats.keys()) bits |= 1 << (player - 1);
    return bits;
  }

  get guests(): Guest[] {
    return [...this.seats.values()].flatMap(({ guest }) => guest ?? []);
  }

  /** The player that a newcomer can be. */
  offer(wanted: number, most: number, now: number): number | Refusal {
    const free = Array.from({ length: most }, (_, n) => n + 1).filter((player) => !this.seats.has(player));
    if (free.length === 0) return 'full';
    if (!this.arrivals.take(now)) return 'busy';
    return free.includes(wanted) ? wanted : free[0];
  }

  /** The player whose token this is. One who keeps coming back is told to try again later. */
  recognise(token: string, now: number): number | Refusal {
    const [player, seat] = [...this.seats].find(([, one]) => one.token === token) ?? [];
    if (!player || !seat) return 'expired';
    return seat.returns.take(now) ? player : 'busy';
  }

  seat(guest: Guest, player: number, token: string, tick: number, now: number): void {
    const returns = this.seats.get(player)?.returns ?? new Allowance(REPAIRS.server, now);
    this.seats.set(player, { token, returns, queue: [], lastStamp: tick, guest, leftAt: 0 });
    guest.player = player;
  }

  /** Its seat is kept. */
  cutOff({ player }: Guest, leftAt: number): void {
    const seat = this.seats.get(player);
    if (!seat) return;
    Object.assign(seat, { guest: undefined, queue: [], leftAt });
    this.lifted.add(player);
  }

  /** Returns whether the seat was taken. */
  vacate(player: number): boolean {
    if (this.seats.has(player)) this.vacated |= 1 << (player - 1);
    return this.seats.delete(player);
  }

  /** For when the room itself has sent its players away. */
  expectAll(now: number): void {
    for (const seat of this.seats.values()) seat.returns = new Allowance(REPAIRS.server, now);
  }

  /** Call when a game begins, to which nobody has left. */
  forgetLeavers(): void {
    this.vacated = 0;
  }

  enqueue(player: number, { stamp, hand }: Stamped, mostWaiting: number): Refusal | void {
    const seat = this.seats.get(player) as Seat;
    if (stamp <= seat.lastStamp) return 'malformed';
    if (seat.queue.length >= mostWaiting) return 'hasty';
    seat.lastStamp = stamp;
    seat.queue.push({ stamp, hand });
  }

  /** Who is there in a tick, and whose input changes. `held` is what each has held until then. */
  take(tick: number, held: readonly Hand[]): { seats: number; changes: Change[] } {
    const changes: Change[] = [];
    held.forEach((before, seat) => {
      const [player, queue] = [seat + 1, this.seats.get(seat + 1)?.queue ?? []];
      const lifted = this.lifted.has(player) && { stamp: 0, hand: restingHand(before.actions.length, before.pointer) };
      const due = lifted || takeDue(queue, tick, before);
      // The game's menus take one key in a tick.
      if (due && isTyping(due.hand) && changes.some(({ hand }) => isTyping(hand))) queue.unshift(due);
      else if (due) changes.push({ player, ...due });
    });
    // One who takes the seat of another in the tick that they left it comes a tick later, so that the game sees both.
    const seats = this.bits & ~this.vacated;
    this.lifted.clear();
    this.forgetLeavers();
    return { seats, changes };
  }
}
