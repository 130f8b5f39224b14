// Keeps the open project and its storage the same, in both directions.
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { changesBetween, type Storage, type Stored, withChanges } from '../../compiler/project/storage.ts';
import { notify } from '../shell/notices.ts';
import { merge } from './merge.ts';
import { absorb, currentProject, openProject } from './store.ts';

/** What files held before they were damaged on disk while the editor was open. */
export const lastReadable = new Map<string, Uint8Array>();

export class Saver {
  private constructor(
    private readonly storage: Storage,
    private stored: Stored,
  ) {}

  static async open(storage: Storage): Promise<Saver> {
    const stored = await storage.read();
    openProject(readProject(stored.files));
    return new Saver(storage, stored);
  }

  get unsaved(): boolean {
    return changesBetween(this.stored.files, filesOf(currentProject())).size > 0;
  }

  /** Saves what is unsaved, or takes in what changed in storage. Calls must not overlap. */
  async exchange(): Promise<void> {
    const { storage, stored } = this;
    const files = filesOf(currentProject());
    const changes = changesBetween(stored.files, files);
    if (changes.size === 0) {
      if ((await storage.revision()) !== stored.revision) await this.takeIn();
      return;
    }
    const revision = await storage.commit(changes, stored.revision);
    if (revision === null) await this.takeIn();
    else this.stored = { revision, files };
  }

  private async takeIn(): Promise<void> {
    const base = this.stored.files;
    const { revision, files: theirs } = await this.storage.read();
    const mine = filesOf(currentProject());
    const { files, clashes } = merge(base, mine, theirs);
    // Unchanged files keep their bytes' identity, by which changes are found quickly.
    this.stored = { revision, files: withChanges(base, changesBetween(base, theirs)) };
    const [changes, before] = [changesBetween(mine, files), currentProject()];
    if (changes.size > 0) absorb(changes);
    for (const path of Object.keys(currentProject().damaged)) {
      const bytes = mine.get(path);
      if (bytes && !(path in before.damaged)) lastReadable.set(path, bytes);
    }
    for (const { path, keptAs } of clashes)
      notify('error', `${path} was changed both here and on disk. The version from disk is kept as ${keptAs}.`);
  }
}
