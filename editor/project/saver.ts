// Keeps the open project and its storage the same, in both directions.
import { sameBytes } from '../../compiler/bytes.ts';
import { type Merged, merge } from '../../compiler/merge/merge.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { newId } from '../../compiler/project/ids.ts';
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

/** A save that got no answer, and so may or may not have been made. */
interface Sent {
  readonly changes: Changes;
  readonly receipt?: string;
}

/** The edits that are not saved. */
export interface Draft {
  /** The id in the settings of the game that they are to. */
  readonly game?: string;
  /** What the files that they are in held before, and what they hold now. */
  readonly base: Changes;
  readonly mine: Changes;
  readonly sent: Sent;
}

export interface Witness {
  /** It is given what is about to be written over. */
  saving(stored: Files): void;
  /** `isByEditor`: the changes came from another tab, and not from another program. */
  tookIn(before: Files, after: Files, isByEditor: boolean): void;
}

const NOTHING_SENT: Sent = { changes: new Map() };

/** What storage has had of a save that got no answer is this editor's own work, and no rival's. */
function baseFor(base: Files, { changes, receipt }: Sent, { files, receipts }: Stored): Files {
  const wasMade = receipts?.some((one) => one === receipt);
  const own = [...changes].filter(([path, bytes]) => wasMade || sameBytes(bytes ?? undefined, files.get(path)));
  return withChanges(base, new Map(own));
}

/** A folder's name can be given to a new game, once the old one has been deleted. */
function areOtherGames(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function tellOf({ clashes }: Merged): void {
  const told = clashes.map(({ path, keptAs }) =>
    keptAs
      ? `${path} was changed both here and elsewhere. Both versions are kept: see Problems.`
      : `${path} was removed elsewhere, and stays because it was being edited here.`,
  );
  if (told.length > 0) notify('error', told.slice(0, 3).join(' '));
}

export class Saver {
  private readonly writer = newId();
  private serial = 0;
  private sent = NOTHING_SENT;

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
    return this.sent.changes.size > 0 || changesBetween(this.stored.files, filesOf(currentProject())).size > 0;
  }

  get draft(): Draft {
    const [stored, files, { sent }] = [this.stored.files, filesOf(currentProject()), this];
    const paths = [...changesBetween(stored, files).keys(), ...sent.changes.keys()];
    const [base, mine] = [stored, files].map((side) => new Map(paths.map((path) => [path, side.get(path) ?? null])));
    return { game: currentProject().settings.id, base, mine, sent };
  }

  /**
   * Makes the edits of a tab that closed before they were saved, and returns whether any was still missing.
   * Where they clash with what has been saved since, that stands.
   */
  resume({ game, base, mine, sent }: Draft): boolean {
    if (areOtherGames(game, currentProject().settings.id)) return false;
    const now = filesOf(currentProject());
    const { files } = merge(baseFor(withChanges(now, base), sent, this.stored), now, withChanges(now, mine));
    const changes = changesBetween(now, files);
    if (changes.size === 0) return false;
    replaceProject('Bring back unsaved edits', readProject(withChanges(now, changes)));
    return true;
  }

  /** Saves what is unsaved, or takes in what changed in storage. Calls must not overlap. */
  async exchange(): Promise<void> {
    const { storage, stored } = this;
    const looksFirst = this.sent.changes.size > 0 || !this.unsaved;
    if (looksFirst && (await storage.revision()) !== stored.revision) return this.takeIn();
    const files = filesOf(currentProject());
    const { changes, receipt } = (this.sent = {
      changes: changesBetween(stored.files, files),
      receipt: `${this.writer}-${this.serial++}`,
    });
    if (changes.size === 0) return;
    const saving = storage.commit(changes, stored.revision, receipt);
    this.witness?.saving(stored.files);
    const revision = await saving;
    this.sent = NOTHING_SENT;
    if (revision === null) await this.takeIn();
    else this.stored = { ...stored, revision, files };
  }

  private async takeIn(): Promise<void> {
    const read = await this.storage.read();
    refuseNewer(read.files);
    // Unchanged files keep their bytes' identity, by which changes are found quickly.
    const theirs = withChanges(this.stored.files, changesBetween(this.stored.files, read.files));
    const [mine, before] = [filesOf(currentProject()), currentProject()];
    if (this.unsaved && areOtherGames(before.settings.id, readProject(theirs).settings.id))
      throw new Error('Another game has taken the place of this one, so this tab cannot save there.');
    const merged = merge(baseFor(this.stored.files, this.sent, read), mine, theirs);
    const othersIn = ({ receipts = [] }: Stored): string =>
      String(receipts.filter((one) => !one.startsWith(this.writer)));
    const isByEditor = othersIn(read) !== othersIn(this.stored);
    this.stored = { ...read, files: theirs };
    this.sent = NOTHING_SENT;
    const changes = changesBetween(mine, merged.files);
    if (changes.size > 0) {
      absorb(changes);
      this.witness?.tookIn(mine, merged.files, isByEditor);
    }
    tellOf(merged);
  }
}
