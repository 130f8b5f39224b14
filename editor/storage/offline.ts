// Has the browser keep all of a hosted editor's files, so that it opens with no network.
import { create } from 'zustand';

export const useOffline = create<{ state: 'fetching' | 'ready' | 'unavailable' }>(() => ({ state: 'fetching' }));

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const { active, installing, waiting } = registration;
  const worker = active ?? installing ?? waiting;
  const look = (): void => {
    if (worker?.state === 'activated') useOffline.setState({ state: 'ready' });
    if (worker?.state === 'redundant' && !registration.active) useOffline.setState({ state: 'unavailable' });
  };
  worker?.addEventListener('statechange', look);
  look();
}

/** Browsers allow it over HTTPS and on localhost alone. */
export function keepForOffline(): void {
  register().catch(() => useOffline.setState({ state: 'unavailable' }));
}
