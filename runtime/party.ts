// What the runtime knows of a game's players and of the room that they may share. The online nodes implement it.
import type { InputRecord, Pointer, Pressing } from './input/input.ts';
import type { Profile } from './saves/profile.ts';
import type { Camera } from './stage/scenes.ts';
import type { Plain } from './world/plain-data.ts';

/** A message by its id, with its record as a save would write it. */
export interface Said {
  readonly message: string;
  readonly data: Plain;
}

/** What a tick of a room's game takes, besides the players' actions. */
export interface RoomInput {
  /** Bit n - 1 is set while player n is in the room. */
  readonly seats: number;
  /** By player, from the first. */
  readonly pointers: readonly Pointer[];
  readonly messages: readonly (Said & { readonly player: number })[];
}

/** What a player's offline game is told when it goes on. */
export interface News {
  /** Why the room was lost or could not be joined, or "" if it was left. */
  readonly reason?: string;
  /** As it was changed meanwhile. */
  readonly profile?: Profile;
}

export const STATUSES = ['offline', 'connecting', 'waiting', 'online', 'reconnecting'] as const;

/** What differs from one player's device to the next. */
export interface Connection {
  readonly status: (typeof STATUSES)[number];
  readonly code: string;
  /** Milliseconds there and back. */
  readonly ping: number;
  readonly player: number;
}

export const OFFLINE: Connection = { status: 'offline', code: '', ping: 0, player: 1 };

/** What a game asks of its host. */
export type Errand =
  | { readonly how: 'host' | 'quick' | 'leave' }
  /** It `isUnasked` if no flow has asked for it. */
  | { readonly how: 'lobby'; readonly isUnasked?: boolean }
  | { readonly how: 'join'; readonly code: string }
  | ({ readonly how: 'say' } & Said);

/** Aims a row of a camera for a player. Returns whether there was anything to follow. */
export type Aiming = (player: number, camera: Camera, row: number) => boolean;

export interface Party {
  /** The same game runs in three roles: offline, as the one that a room shares, and for a player's own scene beside that. */
  readonly role: 'offline' | 'shared' | 'own';
  /** A shared game must be given one only through `seenBy`. */
  connection: Connection;
  /** Call either before the game begins. */
  share(seats: number): void;
  keepOwn(): void;
  /** Passes a tick's record on to the game's input. */
  take(record: InputRecord): void;
  /** In a shared game: the pointers, with a row for each player, and what aims a view for each. */
  readonly pointers: Pressing;
  aim(aiming: Aiming): void;
  /** Has a shared game look as one player sees it while `work` runs, and leaves its world as it was. */
  seenBy(connection: Connection, work: () => void): void;
}
