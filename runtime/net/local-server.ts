// Rooms within one page or one test, with no network.
import type { Game } from '../index.ts';
import { Authority, type Premises } from './authority.ts';
import type { Edition } from './terms.ts';
import { type Caller, type Line, newCode, type Refusal, tidyCode, type Transport, type Wish } from './transport.ts';

/** It answers at once, so a client must reach it through a `Lag`. */
export class LocalServer implements Transport {
  readonly rooms = new Map<string, { readonly authority: Authority; readonly isOpen: boolean }>();

  constructor(
    public edition: Edition,
    private readonly premises: Premises,
  ) {}

  dial(wish: Wish, edition: string, caller: Caller): Line {
    const code = edition === this.edition.id ? this.find(wish) : '';
    const room = this.rooms.get(code);
    if (!room) {
      caller.closed(edition === this.edition.id ? 'unknown' : 'build');
      return { send() {}, close() {} };
    }
    const ear = room.authority.connect({ send: (bytes) => caller.hear(bytes), close: (why) => caller.closed(why) });
    caller.opened(code);
    return { send: (bytes) => ear.hear(bytes), close: () => ear.closed() };
  }

  advance(): void {
    for (const [code, { authority }] of this.rooms) {
      authority.advance();
      if (authority.isEmpty) this.rooms.delete(code);
    }
  }

  adopt(edition: Edition, carry: (from: Game, to: Game) => void): void {
    this.edition = edition;
    for (const { authority } of this.rooms.values()) authority.adopt(edition, carry);
  }

  close(why: Refusal): void {
    for (const { authority } of this.rooms.values()) authority.close(why);
    this.rooms.clear();
  }

  private find(wish: Wish): string {
    if (wish.how === 'join') return tidyCode(wish.code);
    const isOpen = wish.how === 'quick';
    const found = [...this.rooms].find(([, room]) => isOpen && room.isOpen && !room.authority.isFull);
    let code = found?.[0];
    while (code === undefined || (!found && this.rooms.has(code)))
      code = newCode((limit) => this.premises.below(limit));
    if (!found) this.rooms.set(code, { authority: new Authority(this.edition, this.premises), isOpen });
    return code;
  }
}
