// What can be done with assets and their folders, from the tree, the browser and the palette.
import { lookUp } from '../../compiler/project/project.ts';
import { chooseFiles } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { makerEntries } from '../makers/new-assets.ts';
import { type Edit, editProject } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { findUses, removeThing } from '../search/thing-actions.ts';
import { type Entry, openPopup } from '../shell/popups.ts';
import { show } from '../shell/views.ts';
import { starterEntry } from '../starter/offer.ts';
import { removeItem, renameItem } from '../tree/tree-edits.ts';

export function starterAddition(folder?: string): Entry {
  return starterEntry({ purpose: 'anything', folder, take: (id) => show({ kind: 'asset', id }) });
}

export function additions(folder?: string): Entry[] {
  return [
    starterAddition(folder),
    { title: 'Import files…', run: () => chooseFiles((files) => importFiles(files, { folder })) },
    { title: 'Import a folder…', run: () => chooseFiles((files) => importFiles(files, { folder }), true) },
    ...makerEntries({ folder }),
  ];
}

export function tidyFolder(typed: string): string {
  return typed
    .split(/[/\\]/)
    .map((name) => name.trim())
    .filter(Boolean)
    .join('/');
}

export function isWithin(folder: string | undefined, outer: string): boolean {
  return outer === '' || `${folder ?? ''}/`.startsWith(`${outer}/`);
}

export function moveAsset(id: string, folder: string): Edit {
  return editProject(
    ({ settings }) => lookUp(settings.assets, id) && (settings.assets[id].folder = tidyFolder(folder) || undefined),
  );
}

/** With all the folders in it. */
export function moveFolder(from: string, to: string): Edit {
  return editProject(({ settings }) => {
    for (const asset of Object.values(settings.assets))
      if (isWithin(asset.folder, from))
        asset.folder = tidyFolder(to + (asset.folder ?? '').slice(from.length)) || undefined;
  });
}

export function actionsOn(id: string): Entry[] {
  const { name, folder = '' } = currentProject().settings.assets[id];
  const thing = { kind: 'asset', id } as const;
  const rename = (next: string): unknown => transact('Rename', renameItem('asset', id, next));
  const move = (next: string): unknown => transact('Move to folder', moveAsset(id, next));
  return [
    {
      title: 'Rename',
      keys: 'F2',
      run: () => openPopup({ kind: 'name', label: `Rename ${name}`, name, take: rename }),
    },
    {
      title: 'Move to a folder…',
      keys: 'M',
      run: () => openPopup({ kind: 'name', label: `Folder of ${name}`, name: folder || '/', take: move }),
    },
    { title: 'Replace from a file…', run: () => chooseFiles((files) => importFiles(files, { replaces: id })) },
    { title: 'Find uses', keys: 'U', run: () => findUses(thing, name) },
    { title: 'Remove', keys: 'Delete', run: () => removeThing(thing, name, removeItem('asset', id)) },
  ];
}
