// A project in a folder on disk. It works synchronously, so that two requests cannot interleave.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../compiler/project/json.ts';
import { kindOfFile, PROJECT_FOLDERS } from '../compiler/project/paths.ts';
import { compareText, type Files, SETTINGS_FILE } from '../compiler/project/project.ts';
import type { Changes, Storage, Stored } from '../compiler/project/storage.ts';
import { finishJournal, writeJournal } from './journal.ts';

export function isProject(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE)) && lstatSync(join(folder, SETTINGS_FILE)).isFile();
}

/** Links are not followed: a project from someone else must not be able to reach other files through one. */
function listFiles(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) return folder !== '' || PROJECT_FOLDERS.includes(path) ? listFiles(root, `${path}/`) : [];
    return entry.isFile() && kindOfFile(path) ? [path] : [];
  });
}

/** By path, something that changes whenever the file does. */
type Stamps = Map<string, string | undefined>;

function revisionOf(stamps: Stamps): string {
  const lines = [...stamps].flatMap(([path, stamp]) => (stamp ? [`${path}\n${stamp}\n`] : []));
  return createHash('sha256').update(lines.sort(compareText).join('')).digest('hex').slice(0, 16);
}

export class FolderStorage implements Storage {
  private constructor(private readonly root: string) {}

  static open(root: string): FolderStorage {
    if (!existsSync(root)) throw new InputError(`There is no folder ${root}.`);
    if (!statSync(root).isDirectory()) throw new InputError(`${root} is a file. Give the project's folder.`);
    finishJournal(root);
    if (!isProject(root))
      throw new InputError(
        `${root} has no plain file ${SETTINGS_FILE}, so it is not a project. Make one with "wirecade new".`,
      );
    return new FolderStorage(root);
  }

  /** The folder must be new, or hold only hidden files such as .git. */
  static create(root: string, files: Files): FolderStorage {
    if (
      existsSync(root) &&
      (!statSync(root).isDirectory() || readdirSync(root).some((name) => !name.startsWith('.')))
    ) {
      throw new InputError(`${root} already exists and is not an empty folder. Choose another.`);
    }
    mkdirSync(root, { recursive: true });
    writeJournal(root, files);
    return FolderStorage.open(root);
  }

  async revision(): Promise<string> {
    return revisionOf(this.stamps());
  }

  async read(): Promise<Stored> {
    // The revision comes first: if a file changes meanwhile, it will differ later and the reader will come back.
    const revision = revisionOf(this.stamps());
    return {
      revision,
      files: new Map(listFiles(this.root).map((path) => [path, new Uint8Array(readFileSync(join(this.root, path)))])),
    };
  }

  async commit(changes: Changes, baseRevision: string): Promise<string | null> {
    const stamps = this.stamps();
    if (revisionOf(stamps) !== baseRevision) return null;
    writeJournal(this.root, changes);
    // Only the written files are looked at again, so that what another program changed meanwhile still shows as a change.
    const after = this.stamps();
    for (const path of changes.keys()) stamps.set(path, after.get(path));
    return revisionOf(stamps);
  }

  private stamps(): Stamps {
    finishJournal(this.root);
    return new Map(
      listFiles(this.root).map((path) => {
        const { size, mtimeNs, ino } = statSync(join(this.root, path), { bigint: true });
        return [path, `${size} ${mtimeNs} ${ino}`];
      }),
    );
  }
}
