// A project in a folder on disk. It works synchronously, so that two requests cannot interleave.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../compiler/input-error.ts';
import { checkSizes, sizesAfter } from '../compiler/project/limits.ts';
import { refuseNewer } from '../compiler/project/migrations.ts';
import { kindOfFile, PROJECT_FOLDERS } from '../compiler/project/paths.ts';
import { compareText, type Files, SETTINGS_FILE } from '../compiler/project/project.ts';
import type { Changes, Storage, Stored } from '../compiler/project/storage.ts';
import { finishJournal, hasJournal, pendingIn, writeJournal } from './disk/journal.ts';
import { withLock } from './disk/lock.ts';
import { readPlain, statsOf } from './disk/plain-files.ts';
import { addReceipt, receiptsIn } from './disk/receipts.ts';

const MAX_READINGS = 5;

/** One whose very first save was cut off is a project too. */
export function isProject(folder: string): boolean {
  return Boolean(statsOf(join(folder, SETTINGS_FILE))?.isFile()) || hasJournal(folder);
}

/** Links are not followed. */
function listFiles(root: string, folder = ''): string[] {
  return fs.readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    const isOwn = folder === '' ? PROJECT_FOLDERS.includes(path) : !entry.name.startsWith('.');
    if (entry.isDirectory()) return isOwn ? listFiles(root, `${path}/`) : [];
    return entry.isFile() && kindOfFile(path) ? [path] : [];
  });
}

interface Found {
  /** Where its contents are. */
  readonly place: string;
  readonly size: number;
  /** It changes whenever the file does. */
  readonly stamp: string;
}

/** By path. */
type Survey = Map<string, Found>;

function revisionOf(survey: Survey): string {
  const lines = Array.from(survey, ([path, { stamp }]) => `${path}\n${stamp}\n`);
  return createHash('sha256').update(lines.sort(compareText).join('')).digest('hex').slice(0, 16);
}

function sizesIn(survey: Survey): Map<string, number> {
  return new Map(Array.from(survey, ([path, { size }]) => [path, size]));
}

export class FolderStorage implements Storage {
  private constructor(private readonly root: string) {}

  static open(root: string): FolderStorage {
    if (!fs.existsSync(root)) throw new InputError(`There is no folder ${root}.`);
    if (!fs.statSync(root).isDirectory()) throw new InputError(`${root} is a file. Give the project's folder.`);
    if (!isProject(root))
      throw new InputError(
        `${root} has no plain file ${SETTINGS_FILE}, so it is not a project. Make one with "wirecade new".`,
      );
    const storage = new FolderStorage(root);
    storage.recover();
    return storage;
  }

  /** The folder must be new, or hold only hidden files such as .git. */
  static create(root: string, files: Files): FolderStorage {
    const isNew = !fs.existsSync(root);
    if (!isNew && (!fs.statSync(root).isDirectory() || fs.readdirSync(root).some((name) => !name.startsWith('.'))))
      throw new InputError(`${root} already exists and is not an empty folder. Choose another.`);
    checkSizes(sizesAfter(new Map(), files));
    fs.mkdirSync(root, { recursive: true });
    try {
      withLock(root, () => writeJournal(root, files));
    } catch (error) {
      if (isNew) fs.rmSync(root, { recursive: true, force: true });
      throw error;
    }
    return FolderStorage.open(root);
  }

  async revision(): Promise<string> {
    this.recover();
    return revisionOf(this.survey());
  }

  /** It reads again if another program writes meanwhile, so that it does not get half of a save. */
  async read(): Promise<Stored> {
    for (let readings = 1; ; readings++) {
      this.recover();
      const survey = this.survey();
      checkSizes(sizesIn(survey));
      const files = new Map<string, Uint8Array>();
      for (const [path, { place }] of survey) {
        const bytes = readPlain(place);
        if (bytes) files.set(path, bytes);
      }
      // If it gives up, the revision will differ later, and the editor will come back.
      const revision = revisionOf(survey);
      if (readings === MAX_READINGS || revision === revisionOf(this.survey()))
        return { revision, files, receipts: receiptsIn(this.root) };
    }
  }

  async commit(changes: Changes, baseRevision: string, receipt?: string): Promise<string | null> {
    return withLock(this.root, () => {
      finishJournal(this.root);
      const survey = this.survey();
      if (revisionOf(survey) !== baseRevision) return null;
      checkSizes(sizesAfter(sizesIn(survey), changes));
      // Other programs take no lock, and may write one of these files while the journal is being written.
      const areUntouched = (): boolean => {
        const now: Survey = new Map();
        for (const path of changes.keys()) this.note(now, path);
        return [...changes.keys()].every((path) => now.get(path)?.stamp === survey.get(path)?.stamp);
      };
      if (!writeJournal(this.root, changes, areUntouched)) return null;
      if (receipt !== undefined) addReceipt(this.root, receipt);
      finishJournal(this.root);
      // Only the written files are looked at again, so that what another program changed meanwhile still shows as a change.
      for (const path of changes.keys()) this.note(survey, path);
      return revisionOf(survey);
    });
  }

  /** Finishes a save that was cut off. Where the disk will not have that, the project is read through the journal. */
  private recover(): void {
    try {
      if (hasJournal(this.root)) withLock(this.root, () => finishJournal(this.root));
    } catch (error) {
      if (error instanceof InputError) throw error;
    }
  }

  private note(survey: Survey, path: string, place: string | null = join(this.root, path)): void {
    const stats = place === null ? undefined : statsOf(place);
    if (!stats || place === null) return void survey.delete(path);
    const { size, mtimeNs, ctimeNs, ino } = stats;
    survey.set(path, { place, size: Number(size), stamp: `${size} ${mtimeNs} ${ctimeNs} ${ino}` });
  }

  private survey(): Survey {
    const survey: Survey = new Map();
    for (const path of listFiles(this.root)) this.note(survey, path);
    for (const [path, { from }] of pendingIn(this.root)) this.note(survey, path, from);
    return survey;
  }
}

export async function readFolder(folder: string): Promise<Files> {
  const { files } = await FolderStorage.open(folder).read();
  refuseNewer(files);
  return files;
}
