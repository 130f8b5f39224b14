// The projects that the server offers: the folders in the home folder, and the one named on the command line.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../compiler/input-error.ts';
import { readProject } from '../../compiler/project/files.ts';
import type { Listed, Listing } from '../../compiler/project/listing.ts';
import { freePath, PROJECT_FOLDERS } from '../../compiler/project/paths.ts';
import { type Files, GAME_FILE, SETTINGS_FILE } from '../../compiler/project/project.ts';
import { makeOwnFolder, readPlain, statsOf } from '../disk/plain-files.ts';
import { FolderStorage, isProject } from '../folder-storage.ts';

/** What cannot be read must not keep the other projects from being listed. */
function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

function titleOf(folder: string): string {
  const bytes = orElse(undefined, () => readPlain(join(folder, SETTINGS_FILE))) ?? new Uint8Array();
  const { settings, damaged } = readProject(new Map([[SETTINGS_FILE, bytes]]));
  return SETTINGS_FILE in damaged ? basename(folder) : settings.title;
}

/** A save renames each file into place, which stamps its folder. The root is stamped by merely opening the project. */
function timeOf(folder: string): number {
  const stamps = [SETTINGS_FILE, GAME_FILE, ...PROJECT_FOLDERS].map((name) =>
    orElse(0, () => statsOf(join(folder, name))?.mtimeMs ?? 0),
  );
  return Math.max(...stamps.map(Number));
}

function entriesOf(folder: string): fs.Dirent[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
}

/** A link to a folder is not one. */
function projectsIn(parent: string): string[] {
  const names = entriesOf(parent).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
  return names
    .sort()
    .map((name) => join(parent, name))
    .filter((folder) => orElse(false, () => isProject(folder)));
}

/** An id is looked for among the projects, and is never made into a path. */
export class FolderShelf {
  private readonly bin: string;

  constructor(
    private readonly home: string,
    private readonly opened?: string,
  ) {
    this.bin = join(home, '.bin');
  }

  list(): Listing {
    const listed = (folder: string, id: string): Listed => ({
      id,
      title: titleOf(folder),
      time: timeOf(folder),
      folder,
      isGuest: id === folder,
    });
    return {
      home: this.home,
      projects: this.folders().map((folder) => listed(folder, this.idOf(folder))),
      bin: this.binned().map((folder) => listed(folder, basename(folder))),
      opened: this.opened && this.folders().includes(this.opened) ? this.idOf(this.opened) : undefined,
    };
  }

  folderOf(id: string): string | undefined {
    return this.folders().find((folder) => this.idOf(folder) === id);
  }

  /** Returns the new project's id. It is not that of one in the bin, into which a tab may still want to save. */
  create(title: string, files: Files): string {
    const name = freePath([...this.namesIn(this.home), ...this.namesIn(this.bin)], '', title, '');
    FolderStorage.create(join(this.home, name), files);
    return name;
  }

  remove(id: string): void {
    const folder = this.among(projectsIn(this.home), id);
    makeOwnFolder(this.bin);
    this.move(folder, this.bin);
  }

  restore(id: string): void {
    this.move(this.among(this.binned(), id), this.home);
  }

  purge(id: string): void {
    fs.rmSync(this.among(this.binned(), id), { recursive: true });
  }

  private among(folders: readonly string[], name: string): string {
    const folder = folders.find((one) => basename(one) === name);
    if (!folder) throw new InputError(`The project "${name}" is not there any more.`);
    return folder;
  }

  private move(folder: string, parent: string): void {
    const name = basename(folder);
    fs.renameSync(
      folder,
      join(parent, statsOf(join(parent, name)) ? freePath(this.namesIn(parent), '', name, '') : name),
    );
  }

  /** A folder outside the home goes by its whole path, so that a tab left open cannot save into a namesake. */
  private idOf(folder: string): string {
    return folder === join(this.home, basename(folder)) ? basename(folder) : folder;
  }

  private namesIn(folder: string): string[] {
    return folder === this.bin && !this.hasBin() ? [] : entriesOf(folder).map(({ name }) => name);
  }

  private hasBin(): boolean {
    return statsOf(this.bin)?.isDirectory() ?? false;
  }

  private binned(): string[] {
    return this.hasBin() ? projectsIn(this.bin) : [];
  }

  private folders(): string[] {
    return [...new Set([...(this.opened && isProject(this.opened) ? [this.opened] : []), ...projectsIn(this.home)])];
  }
}
