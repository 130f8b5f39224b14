// Players' inputs: how they wait for their tick, and how those of a tick make its record. Server and client share this.
import type { InputRecord, MenuKey, Pointer, Said } from '../index.ts';

/** An action's x and y cross the network as whole numbers up to this. */
export const STEPS = 100;

/** One player's input. The actions and the pointer last until the next, and the rest is for one tick. */
export interface Hand {
  readonly actions: readonly number[];
  readonly pointer: Pointer;
  readonly menu?: MenuKey;
  readonly text?: string;
  readonly said?: Said;
}

export interface Stamped {
  /** The tick that it is meant for. */
  readonly stamp: number;
  readonly hand: Hand;
}

/** What is new in one tick. */
export interface Frame {
  readonly seats?: number;
  readonly changes: readonly (Stamped & { readonly player: number })[];
  /** Of the world after it, now and then. */
  readonly hash?: string;
}

export function restingHand(lanes: number, [x, y]: Pointer = [0, 0, 0]): Hand {
  return { actions: Array<number>(lanes).fill(0), pointer: [x, y, 0] };
}

export function hasEvents({ menu, text, said }: Hand): boolean {
  return (menu ?? text ?? said) !== undefined;
}

/** Whether nothing is pressed, let go or turned round between the two. */
function pressesAlike(a: Hand, b: Hand): boolean {
  return a.pointer[2] === b.pointer[2] && a.actions.every((value, n) => Math.sign(value) === Math.sign(b.actions[n]));
}

/** Takes the input for a tick off a player's queue. Late ones that only move are passed over, but each press gets a tick. */
export function takeDue(queue: Stamped[], tick: number, held: Hand): Stamped | undefined {
  const isDue = (place: number): boolean => place < queue.length && queue[place].stamp <= tick;
  while (isDue(1) && !hasEvents(queue[0].hand) && pressesAlike(queue[0].hand, held)) queue.shift();
  return isDue(0) ? queue.shift() : undefined;
}

/** Who is in the room, and what each holds. */
export class Hands {
  constructor(
    public seats: number,
    /** By player, from the first. */
    readonly held: Hand[],
  ) {}

  copy(): Hands {
    return new Hands(this.seats, [...this.held]);
  }

  recordOf({ seats = this.seats, changes }: Frame): InputRecord {
    this.seats = seats;
    for (const { player, hand } of changes) this.held[player - 1] = { actions: hand.actions, pointer: hand.pointer };
    const { held } = this;
    const actions: number[] = [];
    for (const hand of held) for (const value of hand.actions) actions.push(value / STEPS);
    return {
      actions,
      menu: changes.find(({ hand }) => hand.menu)?.hand.menu,
      text: changes.find(({ hand }) => hand.text !== undefined)?.hand.text,
      room: {
        seats,
        pointers: held.map(({ pointer }) => pointer),
        messages: changes.flatMap(({ player, hand }) => (hand.said ? [{ ...hand.said, player }] : [])),
      },
    };
  }
}
