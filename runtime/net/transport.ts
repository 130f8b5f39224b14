// How a player reaches a room. One form of it stays within a page, and the other crosses the network.

/** Why a room will not have a player, each with what the player is told. The game itself has `ended` it, which needs no words. */
export const REFUSALS = {
  unreachable: 'The server cannot be reached.',
  lost: 'The connection to the server was lost.',
  ended: '',
  closing: 'The server has been shut down.',
  busy: 'The server is full. Try again later.',
  unknown: 'There is no room with that code.',
  full: 'That room is full.',
  build: 'The server has a different version of this game. Load the page again, or get the new version.',
  expired: 'The connection was lost for too long.',
  replaced: 'This player has joined from somewhere else.',
  malformed: 'The server could not read a message from this game.',
  oversized: 'This game sent the server too large a message.',
  hasty: 'This game sent the server too many messages.',
  early: 'This game sent the server input from too far ahead.',
} as const;

export type Refusal = keyof typeof REFUSALS;

export function isRefusal(word: unknown): word is Refusal {
  return typeof word === 'string' && Object.hasOwn(REFUSALS, word);
}

export type Wish = { readonly how: 'host' | 'quick' } | { readonly how: 'join'; readonly code: string };

/** One end of a connection. Messages arrive whole and in order, or the connection ends. */
export interface Line {
  send(bytes: Uint8Array): void;
  close(why?: Refusal): void;
}

/** What hears the other end. Nothing follows `closed`. */
export interface Ear {
  hear(bytes: Uint8Array): void;
  closed(why?: Refusal): void;
}

export interface Caller extends Ear {
  /** The room is found, and the line can be used. */
  opened(code: string): void;
}

export interface Transport {
  /** The caller hears nothing before this has returned, or after the line is closed. */
  dial(wish: Wish, edition: string, caller: Caller): Line;
}

/** No vowels, so that a code spells no word, and nothing that is mistaken for a digit. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
const CODE_LENGTH = 5;

/** `below` gives a whole number below another. */
export function newCode(below: (limit: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => LETTERS[below(LETTERS.length)]).join('');
}

/** A code as a player may have typed it, or pasted it in its link. It is empty if it can be no room's. */
export function tidyCode(typed: string): string {
  const code = typed.toUpperCase().replace(/.*#ROOM=|[\s-]/gs, '');
  return /^[A-Z]{1,16}$/.test(code) ? code : '';
}
