// The projects that can be opened, and those in the bin.
import type { Files } from './project.ts';
import type { Storage, Vault } from './storage.ts';

export interface Listed {
  readonly id: string;
  readonly title: string;
  /** When it was last saved. */
  readonly time: number;
  /** For one on disk. */
  readonly folder?: string;
  /** It lies outside the home folder, and so is not Wirecade's to move. */
  readonly isGuest?: boolean;
}

export interface Listing {
  /** The folder in which new projects are made, unless they are kept in the browser. */
  readonly home?: string;
  readonly projects: readonly Listed[];
  readonly bin: readonly Listed[];
  /** The id of the project that the command line named. */
  readonly opened?: string;
}

/** Where the editor's projects are: behind the local server, or in the browser. */
export interface Shelf {
  list(): Promise<Listing>;
  /** Resolves to the new project's id. */
  create(title: string, files: Files): Promise<string>;
  /** Into the bin, out of it, and away for good. The last two take the id that it has in the bin. */
  remove(id: string): Promise<void>;
  restore(id: string): Promise<void>;
  purge(id: string): Promise<void>;
  storageOf(id: string): Storage;
  vaultOf(id: string): Vault;
}
