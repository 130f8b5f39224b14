// Decides when to save and when to look for changes on disk, and says how that is going.
import { create } from 'zustand';
import type { Storage } from '../../compiler/project/storage.ts';
import { reasonOf } from '../../runtime/log.ts';
import { Saver } from './saver.ts';
import { useHistory } from './store.ts';

const SAVE_AFTER_MS = 250;
const LOOK_EVERY_MS = 1000;

export const useSaving = create<{ unsaved: boolean; failure?: string }>(() => ({ unsaved: false }));

/** Opens the project in a storage, and keeps it saved from then on. */
export async function startAutosave(storage: Storage): Promise<void> {
  const saver = await Saver.open(storage);
  let busy = false;
  let timer = 0;

  async function exchange(): Promise<void> {
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    const failure = await saver.exchange().then(() => undefined, reasonOf);
    const { unsaved } = saver;
    useSaving.setState({ unsaved, failure });
    busy = false;
    schedule(unsaved && !failure ? SAVE_AFTER_MS : LOOK_EVERY_MS);
  }

  function schedule(delay: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => void exchange(), delay);
  }

  useHistory.subscribe(() => {
    // Only the first change sets the timer, so that steady typing cannot put saving off for ever.
    if (!useSaving.getState().unsaved) schedule(SAVE_AFTER_MS);
    useSaving.setState({ unsaved: true });
  });
  document.addEventListener('visibilitychange', () => void exchange());
  addEventListener('beforeunload', (event) => {
    if (!saver.unsaved) return;
    event.preventDefault();
    void exchange();
  });
  schedule(LOOK_EVERY_MS);
}
