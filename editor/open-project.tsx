// Opens a project in the workspace. This and all that it imports are the editor's first stage.
import type { ReactNode } from 'react';
import type { Shelf } from '../compiler/project/listing.ts';
import { startKeeping } from './history/keeping.ts';
import { startAutosave } from './project/autosave.ts';
import { Drafts } from './project/drafts.ts';
import { showFirstView } from './shell/places.ts';
import { Workspace } from './shell/workspace.tsx';

export async function workspaceFor(shelf: Shelf, id: string): Promise<ReactNode> {
  await startAutosave(shelf.storageOf(id), new Drafts(id), startKeeping(shelf.vaultOf(id)));
  showFirstView();
  return <Workspace />;
}
