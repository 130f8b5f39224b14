// A project in a folder on disk. It works synchronously, so that two requests cannot interleave.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../compiler/project/json.ts';
import { kindOfFile, PROJECT_FOLDERS } from '../compiler/project/paths.ts';
import { type Files, SETTINGS_FILE } from '../compiler/project/project.ts';
import type { Changes, Storage, Stored } from '../compiler/project/storage.ts';
import { finishJournal, writeJournal } from './journal.ts';

export function isProject(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE));
}

/** Links are not followed: a project from someone else must not be able to reach other files through one. */
function listFiles(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) return folder !== '' || PROJECT_FOLDERS.includes(path) ? listFiles(root, `${path}/`) : [];
    return entry.isFile() && kindOfFile(path) ? [path] : [];
  });
}

export class FolderStorage implements Storage {
  private constructor(private readonly root: string) {}

  static open(root: string): FolderStorage {
    if (!existsSync(root)) throw new InputError(`There is no folder ${root}.`);
    if (!statSync(root).isDirectory()) throw new InputError(`${root} is a file. Give the project's folder.`);
    finishJournal(root);
    if (!isProject(root))
      throw new InputError(`${root} has no ${SETTINGS_FILE}, so it is not a project. Make one with "wirecade new".`);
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
    return this.currentRevision();
  }

  async read(): Promise<Stored> {
    // The revision comes first: if a file changes meanwhile, it will differ later and the reader will come back.
    const revision = this.currentRevision();
    return {
      revision,
      files: new Map(listFiles(this.root).map((path) => [path, new Uint8Array(readFileSync(join(this.root, path)))])),
    };
  }

  async commit(changes: Changes, baseRevision: string): Promise<string | null> {
    if (this.currentRevision() !== baseRevision) return null;
    writeJournal(this.root, changes);
    return this.currentRevision();
  }

  private currentRevision(): string {
    finishJournal(this.root);
    const hash = createHash('sha256');
    for (const path of listFiles(this.root).sort()) {
      const { size, mtimeNs, ino } = statSync(join(this.root, path), { bigint: true });
      hash.update(`${path}\n${size} ${mtimeNs} ${ino}\n`);
    }
    return hash.digest('hex').slice(0, 16);
  }
}
