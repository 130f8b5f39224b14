// Starts the editor: on the project that the address names, or else on the list of projects.
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { previewPage } from '../compiler/export/pages.ts';
import { reasonOf } from '../runtime/log.ts';
import { addressOf, Home, HOME_ADDRESS } from './home/home.tsx';
import { followExportSize } from './meter/export-size.ts';
import { startAutosave } from './project/autosave.ts';
import { startCompiling } from './project/compiling.ts';
import { fetchChunks, listProjects, storageOf } from './project/server.ts';
import { showFirstView } from './shell/places.ts';
import { prefer } from './shell/preferences.ts';
import { Workspace } from './shell/workspace.tsx';

async function firstScreen(): Promise<ReactNode> {
  const query = new URLSearchParams(location.search);
  let id = query.get('project');
  if (id === null) {
    const listing = await listProjects();
    if (listing.opened === undefined || query.has('projects')) return <Home listing={listing} />;
    id = listing.opened;
    history.replaceState(null, '', addressOf(id));
  }
  const [chunks, page] = await Promise.all([
    fetchChunks(),
    fetchChunks().then(previewPage),
    startAutosave(storageOf(id)),
  ]);
  startCompiling();
  followExportSize(chunks);
  showFirstView();
  return <Workspace chunks={chunks} page={page} />;
}

function failure(error: unknown): ReactNode {
  return (
    <main className="nothing-here" role="alert">
      <p>{reasonOf(error)}</p>
      <a href={HOME_ADDRESS}>All projects</a>
    </main>
  );
}

prefer({});
const root = createRoot(document.getElementById('root') as HTMLElement);
root.render(await firstScreen().catch(failure));
