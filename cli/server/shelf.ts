// The projects that the server offers: the folders in the home folder, and the one named on the command line.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readProject } from '../../compiler/project/files.ts';
import type { Listing } from '../../compiler/project/listing.ts';
import { freePath } from '../../compiler/project/paths.ts';
import { SETTINGS_FILE } from '../../compiler/project/project.ts';
import { FolderStorage, isProject } from '../folder-storage.ts';
import { allTemplates, createProject } from '../templates.ts';

function titleOf(folder: string): string {
  const { settings, damaged } = readProject(new Map([[SETTINGS_FILE, readFileSync(join(folder, SETTINGS_FILE))]]));
  return SETTINGS_FILE in damaged ? basename(folder) : settings.title;
}

export class Shelf {
  constructor(
    private readonly home: string,
    private readonly opened?: string,
  ) {}

  list(): Listing {
    const projects = this.folders().map((folder) => ({ id: this.idOf(folder), title: titleOf(folder), folder }));
    return { home: this.home, projects, opened: this.opened && this.idOf(this.opened), templates: allTemplates() };
  }

  /** An id is looked for among the projects, and is never made into a path. */
  storageOf(id: string): FolderStorage | undefined {
    const folder = this.folders().find((candidate) => this.idOf(candidate) === id);
    return folder === undefined ? undefined : FolderStorage.open(folder);
  }

  /** Returns the new project's id. */
  async create(title: string, template: string): Promise<string> {
    const folder = join(this.home, freePath(this.namesInHome(), '', title, ''));
    await createProject(folder, template, title, true);
    return this.idOf(folder);
  }

  /** A folder outside the home goes by its whole path, so that a tab left open cannot save into a namesake. */
  private idOf(folder: string): string {
    return folder === join(this.home, basename(folder)) ? basename(folder) : folder;
  }

  private namesInHome(): string[] {
    return existsSync(this.home) ? readdirSync(this.home).sort() : [];
  }

  private folders(): string[] {
    const all = [...(this.opened ? [this.opened] : []), ...this.namesInHome().map((name) => join(this.home, name))];
    return [...new Set(all)].filter(isProject);
  }
}
