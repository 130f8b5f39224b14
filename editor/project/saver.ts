// Keeps the open project and its storage the same, in both directions.
import { sameBytes } from '../../compiler/bytes.ts';
import { type Merged, merge } from '../../compiler/merge/merge.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { refuseNewer } from '../../compiler/project/migrations.ts';
import type { Files } from '../../compiler/project/project.ts';
import {
  type Changes,
  changesBetween,
  type Storage,
  type Stored,
  withChanges,
} from '../../compiler/project/storage.ts';
import { notify } from '../shell/notices.ts';
import { absorb, currentProject, openProject, replaceProject } from './store.ts';

/** What files held before they were damaged on disk while the editor was open. */
export const lastReadable = new Map<string, Uint8Array>();

/** The edits that are not saved. */
export interface Draft {
  /** What the files that they are in held before, and what they hold now. */
  readonly base: Changes;
  readonly mine: Changes;
  /** A save that got no answer, and so may or may not have been made. */
  readonly sent: Changes;
}

/** Each is given the files as they are just before. */
export interface Witness {
  saving(stored: Files): void;
  takingIn(mine: Files): void;
}

/** What storage holds of a save that got no answer is this editor's own work, and no rival's. */
function baseFor(base: Files, sent: Changes, theirs: Files): Files {
  return withChanges(
    base,
    new Map([...sent].filter(([path, bytes]) => sameBytes(bytes ?? undefined, theirs.get(path)))),
  );
}

function tellOf({ clashes }: Merged): void {
  if (clashes.length === 0) return;
  const paths = clashes.map(({ path }) => path).join(', ');
  notify('error', `${paths} was changed both here and elsewhere. Both versions are kept: see Problems.`);
}

export class Saver {
  private sent: Changes = new Map();

  private constructor(
    private readonly storage: Storage,
    private stored: Stored,
    private readonly witness?: Witness,
  ) {}

  static async open(storage: Storage, witness?: Witness): Promise<Saver> {
    const stored = await storage.read();
    refuseNewer(stored.files);
    openProject(readProject(stored.files));
    return new Saver(storage, stored, witness);
  }

  get unsaved(): boolean {
    return changesBetween(this.stored.files, filesOf(currentProject())).size > 0;
  }

  get draft(): Draft {
    const [stored, files] = [this.stored.files, filesOf(currentProject())];
    return { base: changesBetween(files, stored), mine: changesBetween(stored, files), sent: this.sent };
  }

  /** Makes the edits of a tab that closed before they were saved. Returns whether any was still missing. */
  resume({ base, mine, sent }: Draft): boolean {
    const now = filesOf(currentProject());
    const merged = merge(baseFor(withChanges(now, base), sent, now), withChanges(now, mine), now);
    const changes = changesBetween(now, merged.files);
    if (changes.size === 0) return false;
    replaceProject('Bring back unsaved edits', readProject(withChanges(now, changes)));
    return true;
  }

  /** Saves what is unsaved, or takes in what changed in storage. Calls must not overlap. */
  async exchange(): Promise<void> {
    const { storage, stored } = this;
    if ((this.sent.size > 0 || !this.unsaved) && (await storage.revision()) !== stored.revision) return this.takeIn();
    const files = filesOf(currentProject());
    const changes = (this.sent = changesBetween(stored.files, files));
    if (changes.size === 0) return;
    const saving = storage.commit(changes, stored.revision);
    this.witness?.saving(stored.files);
    const revision = await saving;
    this.sent = new Map();
    if (revision === null) await this.takeIn();
    else this.stored = { revision, files };
  }

  private async takeIn(): Promise<void> {
    const read = await this.storage.read();
    refuseNewer(read.files);
    // Unchanged files keep their bytes' identity, by which changes are found quickly.
    const theirs = withChanges(this.stored.files, changesBetween(this.stored.files, read.files));
    const [mine, before] = [filesOf(currentProject()), currentProject()];
    const merged = merge(baseFor(this.stored.files, this.sent, theirs), mine, theirs);
    this.stored = { revision: read.revision, files: theirs };
    this.sent = new Map();
    const changes = changesBetween(mine, merged.files);
    if (changes.size === 0) return;
    this.witness?.takingIn(mine);
    absorb(changes);
    for (const path of Object.keys(currentProject().damaged)) {
      const bytes = mine.get(path);
      if (bytes && !(path in before.damaged)) lastReadable.set(path, bytes);
    }
    tellOf(merged);
  }
}
