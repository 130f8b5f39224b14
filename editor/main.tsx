// Starts the editor: on the project that the address names, or else on the start screen.
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { reasonOf } from '../runtime/log.ts';
import { addressOf, homeAddress } from './home/addresses.ts';
import { prefer } from './shell/preferences.ts';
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
  return (await import('./open-project.tsx')).workspaceFor(shelf, id);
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
