// Makes a new project, blank or as a copy of an example.
import { join } from 'node:path';
import { blankProject, newGameId } from '../compiler/project/blank.ts';
import { filesOf, readProject } from '../compiler/project/files.ts';
import { InputError } from '../compiler/project/json.ts';
import { FolderStorage } from './folder-storage.ts';
import { TEMPLATES_FOLDER, templateNames } from './installation.ts';

export const BLANK = 'blank';

export function allTemplates(): string[] {
  return [BLANK, ...templateNames()];
}

/** A copy of an example keeps the example's title unless `retitle` is set. It never shares the example's saves. */
export async function createProject(folder: string, template: string, title: string, retitle: boolean): Promise<void> {
  if (!allTemplates().includes(template))
    throw new InputError(`There is no template "${template}". Choose from: ${allTemplates().join(', ')}.`);
  const files =
    template === BLANK
      ? blankProject(title)
      : (await FolderStorage.open(join(TEMPLATES_FOLDER, template)).read()).files;
  const project = readProject(files);
  const settings = { ...project.settings, id: newGameId(), ...(retitle && { title }) };
  FolderStorage.create(folder, filesOf({ ...project, settings }));
}
