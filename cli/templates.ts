// Makes a new project, blank or as a copy of an example.
import { basename, join, resolve } from 'node:path';
import { blankProject, copyOfExample } from '../compiler/project/blank.ts';
import { FolderStorage, readFolder } from './folder-storage.ts';
import { TEMPLATES_FOLDER, templateNames } from './installation.ts';

export const BLANK = 'blank';

export function allTemplates(): string[] {
  return [BLANK, ...templateNames()];
}

export async function createProject(folder: string, template: string): Promise<void> {
  const files =
    template === BLANK
      ? blankProject(basename(resolve(folder)))
      : copyOfExample(await readFolder(join(TEMPLATES_FOLDER, template)));
  FolderStorage.create(folder, files);
}
