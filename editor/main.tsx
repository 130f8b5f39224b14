// Starts the editor: on the project that the address names, or else on the start screen.
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { reasonOf } from '../runtime/log.ts';
import { startKeeping } from './history/keeping.ts';
import { addressOf, homeAddress } from './home/addresses.ts';
import { startAutosave } from './project/autosave.ts';
import { Drafts } from './project/drafts.ts';
import { showFirstView } from './shell/places.ts';
import { prefer } from './shell/preferences.ts';
import { Workspace } from './shell/workspace.tsx';
import { browserShelf } from './storage/browser-shelf.ts';
import { keepForOffline } from './storage/offline.ts';
import { servedShelf } from './storage/served-shelf.ts';

async function firstScreen(): Promise<ReactNode> {
  // The local server marks the page that it hands out.
  const isServed = import.meta.env.DEV || 'served' in document.documentElement.dataset;
  const shelf = isServed ? servedShelf() : browserShelf;
  if (!isServed) keepForOffline();
  const query = new URLSearchParams(location.search);
  let id = query.get('project');
  if (id === null) {
    const listing = await shelf.list();
    if (listing.opened === undefined || query.has('projects')) {
      const { Home } = await import('./home/home.tsx');
      return <Home shelf={shelf} first={listing} />;
    }
    id = listing.opened;
    history.replaceState(null, '', addressOf(id));
  }
  await startAutosave(shelf.storageOf(id), new Drafts(id), startKeeping(shelf.vaultOf(id)));
  showFirstView();
  return <Workspace />;
}

function failure(error: unknown): ReactNode {
  return (
    <main className="nothing-here" role="alert">
      <p>{reasonOf(error)}</p>
      <a href={homeAddress()}>All projects</a>
    </main>
  );
}

prefer({});
const root = createRoot(document.getElementById('root') as HTMLElement);
root.render(await firstScreen().catch(failure));
