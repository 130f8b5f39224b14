// What a player says and types, held back to the pace that the server allows.
import type { InputRecord, Said } from '../index.ts';
import { sizeAsJson } from './bytes.ts';
import type { Hand } from './hands.ts';
import { Allowance, MAX_SAID, MAX_TYPED, SAYING, TYPED_BYTES } from './limits.ts';

const MAX_UNSAID = 32;

type Typed = Pick<InputRecord, 'menu' | 'text'>;

export class Utterances {
  private readonly unsaid: Said[] = [];
  private readonly untyped: Typed[] = [];
  private readonly saying: Allowance;
  private readonly typing: Allowance;

  constructor(now: number) {
    this.saying = new Allowance(SAYING.client, now);
    this.typing = new Allowance(TYPED_BYTES.client, now);
  }

  get isTyping(): boolean {
    return this.untyped.length > 0;
  }

  /** Returns what is wrong with it, if anything is. */
  say(said: Said): string | undefined {
    if (sizeAsJson(said.data) > MAX_SAID)
      return `A message to the room is not sent, because it is over ${MAX_SAID} bytes.`;
    if (this.unsaid.length >= MAX_UNSAID)
      return `A message to the room is not sent, because a player can send only ${SAYING.client.each} a second.`;
    return void this.unsaid.push(said);
  }

  /** Takes a tick's typing, and gives what may go with this tick. A text is all that its field holds, so only the latest counts. */
  next({ menu, text }: Typed, now: number): Pick<Hand, 'menu' | 'text' | 'said'> {
    const { unsaid, untyped } = this;
    if (text !== undefined && sizeAsJson(text) <= MAX_TYPED) {
      if (untyped.at(-1)?.text !== undefined) untyped.pop();
      untyped.push({ text });
    }
    if (menu) untyped.push({ menu });
    const first = untyped.at(0)?.text;
    return {
      ...((first === undefined || this.typing.take(now, sizeAsJson(first))) && untyped.shift()),
      said: unsaid.length > 0 && this.saying.take(now) ? unsaid.shift() : undefined,
    };
  }
}
