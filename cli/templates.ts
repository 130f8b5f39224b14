// Makes a new project, blank or as a copy of an example.
import { basename, join, resolve } from 'node:path';
import { blankProject, copyOfExample } from '../compiler/project/blank.ts';
import { FolderStorage, readFolder } from './folder-storage.ts';
import { TEMPLATES_FOLDER, templateNames } from './installation.ts';

export const BLANK = 'blank';
const EMPTY = 'empty';

export function allTemplates(): string[] {
  return [BLANK, EMPTY, ...templateNames()];
}

export async function createProject(folder: string, template: string): Promise<void> {
  const files =
    template === BLANK || template === EMPTY
      ? blankProject(basename(resolve(folder)), template === EMPTY)
      : copyOfExample(await readFolder(join(TEMPLATES_FOLDER, template)));
  FolderStorage.create(folder, files);
}
