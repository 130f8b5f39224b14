// The messages between a client and a room, as bytes. Reading one checks all of it, and throws Malformed.
import { isRecord } from '../host.ts';
import { type Game, MAX_SEATS, MENU_KEYS, type Plain, type Said, samePlain } from '../index.ts';
import type { Stamped as Message } from '../outbox.ts';
import { Malformed, Reader, Writer } from './bytes.ts';
import { type Frame, type Hand, Hands, type Stamped, STEPS } from './hands.ts';
import { MAX_SAID, MAX_TYPED } from './limits.ts';

/** Pixels, either way. A pointer may be outside the view. */
export const MAX_POINTER = 1 << 15;
/** A pong tells the server's clock in parts of a tick. */
const PARTS = 16;
const MAX_WORD = 80;

/** None of them names a player: the server knows whose line it came by. */
export type ToRoom =
  /** `token` is the one that it was given, if it is coming back. `seat` is the player that it would like to be, or 0. */
  | { readonly kind: 'hello'; readonly edition: string; readonly token: string; readonly seat: number }
  | ({ readonly kind: 'input' } & Stamped)
  | { readonly kind: 'ping'; readonly time: number }
  /** Its hash differs, so it asks for a snapshot. */
  | { readonly kind: 'repair' | 'bye' };

export type FromRoom =
  | { readonly kind: 'welcome'; readonly player: number; readonly token: string }
  /** `opening` is the sounds and effects of the game's start, for those who were there. */
  | {
      readonly kind: 'snapshot';
      readonly hasBegun: boolean;
      readonly hands: Hands;
      readonly opening: readonly Message[];
      readonly world: Uint8Array;
    }
  | { readonly kind: 'frames'; readonly first: number; readonly frames: readonly Frame[] }
  | { readonly kind: 'pong'; readonly time: number; readonly clock: number };

const TO_ROOM = ['hello', 'input', 'ping', 'repair', 'bye'] as const;
const FROM_ROOM = ['welcome', 'snapshot', 'frames', 'pong'] as const;
/** The bits that say what a hand has, and what a frame has. */
const HAND = { pointer: 1, down: 2, menu: 4, text: 8, said: 16, all: 31 };
const FRAME = { seats: 1, hash: 2, changes: 4 };

function finite(value: Plain): Plain {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : 0;
  if (Array.isArray(value)) return value.map(finite);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, finite(one)])) : value;
}

export class Protocol {
  /** The numbers in a hand's actions. */
  readonly lanes: number;
  /** The messages that some On Room Message listens for. */
  private readonly heard: readonly string[];

  constructor(private readonly game: Pick<Game, 'description' | 'codec'>) {
    const { actions, nodes, messages } = game.description;
    this.lanes = 2 * actions.length;
    this.heard = nodes.flatMap(({ type, config }) =>
      type === 'online/on-message' ? [messages[config.message as number]] : [],
    );
  }

  /** With each field of its type, and real numbers alone. Nothing, if nobody listens for it or it is no record. */
  tidy({ message, data }: Said): Said | undefined {
    const [{ codec }, type] = [this.game, `record:${message}`];
    const record = this.heard.includes(message) ? codec.read(type, data) : undefined;
    return record === undefined ? undefined : { message, data: codec.write(type, finite(record)) };
  }

  toRoom(message: ToRoom): Uint8Array {
    const out = new Writer().count(TO_ROOM.indexOf(message.kind));
    if (message.kind === 'hello') out.json(message.edition).json(message.token).count(message.seat);
    if (message.kind === 'input') this.writeHand(out.count(message.stamp), message.hand);
    if (message.kind === 'ping') out.count(message.time);
    return out.finish();
  }

  readToRoom(bytes: Uint8Array): ToRoom {
    const from = new Reader(bytes);
    const kind = TO_ROOM[from.count(TO_ROOM.length - 1)];
    const read = (): ToRoom => {
      if (kind === 'hello')
        return { kind, edition: from.text(MAX_WORD), token: from.text(MAX_WORD), seat: from.count(MAX_SEATS) };
      if (kind === 'input') return { kind, stamp: from.count(), hand: this.readHand(from) };
      return kind === 'ping' ? { kind, time: from.count() } : { kind };
    };
    const message = read();
    if (!from.isDone) throw new Malformed();
    return message;
  }

  fromRoom(message: FromRoom): Uint8Array {
    const out = new Writer().count(FROM_ROOM.indexOf(message.kind));
    switch (message.kind) {
      case 'welcome':
        return out.count(message.player).json(message.token).finish();
      case 'pong':
        return out
          .count(message.time)
          .count(Math.round(message.clock * PARTS))
          .finish();
      case 'snapshot':
        out.count(Number(message.hasBegun)).count(message.hands.seats).count(message.hands.held.length);
        for (const hand of message.hands.held) this.writeHand(out, hand);
        return out.json(message.opening).finish(message.world);
      case 'frames':
        out.count(message.first);
        message.frames.forEach((frame, n) => this.writeFrame(out, frame, message.first + n));
        return out.finish();
    }
  }

  readFromRoom(bytes: Uint8Array): FromRoom {
    const from = new Reader(bytes);
    const kind = FROM_ROOM[from.count(FROM_ROOM.length - 1)];
    switch (kind) {
      case 'welcome':
        return { kind, player: from.count(MAX_SEATS), token: from.text(MAX_WORD) };
      case 'pong':
        return { kind, time: from.count(), clock: from.count() / PARTS };
      case 'snapshot': {
        const [hasBegun, seats, length] = [from.count(1) === 1, from.count(), from.count(MAX_SEATS)];
        const held = Array.from({ length }, () => this.readHand(from));
        return { kind, hasBegun, hands: new Hands(seats, held), opening: from.json() as Message[], world: from.rest() };
      }
      case 'frames': {
        const [first, frames] = [from.count(), [] as Frame[]];
        while (!from.isDone) frames.push(this.readFrame(from, first + frames.length));
        return { kind, first, frames };
      }
    }
  }

  /** A tick in which nothing changes takes one byte. */
  private writeFrame(out: Writer, { seats, changes, hash }: Frame, tick: number): void {
    out.count((seats === undefined ? 0 : FRAME.seats) + (hash ? FRAME.hash : 0) + changes.length * FRAME.changes);
    if (seats !== undefined) out.count(seats);
    if (hash) out.json(hash);
    for (const { player, stamp, hand } of changes) this.writeHand(out.count(player).count(tick - stamp), hand);
  }

  private readFrame(from: Reader, tick: number): Frame {
    const has = from.count((MAX_SEATS + 1) * FRAME.changes);
    return {
      seats: has & FRAME.seats ? from.count() : undefined,
      hash: has & FRAME.hash ? from.text(MAX_WORD) : undefined,
      changes: Array.from({ length: Math.floor(has / FRAME.changes) }, () => ({
        player: from.count(MAX_SEATS),
        stamp: tick - from.count(),
        hand: this.readHand(from),
      })),
    };
  }

  private writeHand(out: Writer, { actions, pointer: [x, y, down], menu, text, said }: Hand): void {
    const has = { pointer: x !== 0 || y !== 0, down, menu, text: text !== undefined, said };
    out.count(Object.entries(has).reduce((bits, [name, is]) => bits + (is ? HAND[name as keyof typeof has] : 0), 0));
    out.count(actions.filter(Boolean).length);
    actions.forEach((value, lane) => value && out.count(lane).signed(value));
    if (has.pointer) out.signed(x).signed(y);
    if (menu) out.count(MENU_KEYS.indexOf(menu));
    if (has.text) out.json(text);
    if (said) out.count(this.heard.indexOf(said.message)).json(said.data);
  }

  private readHand(from: Reader): Hand {
    const [has, actions] = [from.count(HAND.all), Array<number>(this.lanes).fill(0)];
    for (let left = from.count(this.lanes); left > 0; left--) actions[from.count(this.lanes - 1)] = from.signed(STEPS);
    const [x, y] = [0, 1].map(() => (has & HAND.pointer ? from.signed(MAX_POINTER) : 0));
    return {
      actions,
      pointer: [x, y, has & HAND.down ? 1 : 0],
      menu: has & HAND.menu ? MENU_KEYS[from.count(MENU_KEYS.length - 1)] : undefined,
      text: has & HAND.text ? from.text(MAX_TYPED) : undefined,
      said: has & HAND.said ? this.readSaid(from) : undefined,
    };
  }

  private readSaid(from: Reader): Said {
    const given = { message: this.heard[from.count(this.heard.length - 1)], data: from.json(MAX_SAID) as Plain };
    const said = this.tidy(given);
    if (!said || !samePlain(said, given)) throw new Malformed();
    return said;
  }
}
