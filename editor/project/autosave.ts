// Decides when to save and when to look for changes made elsewhere, and says how that is going.
import { create } from 'zustand';
import { conflictsOf } from '../../compiler/merge/conflicts.ts';
import type { Project } from '../../compiler/project/project.ts';
import type { Storage } from '../../compiler/project/storage.ts';
import { reasonOf } from '../../runtime/log.ts';
import { notify } from '../shell/notices.ts';
import type { Drafts } from './drafts.ts';
import { Saver, type Witness } from './saver.ts';
import { currentProject, useHistory } from './store.ts';

const SAVE_AFTER_MS = 250;
const LOOK_EVERY_MS = 1000;
/** A save that takes longer goes on, but the designer is told. */
const SLOW_MS = 5000;

interface Saving {
  readonly unsaved: boolean;
  readonly failure?: string;
  /** After a failure: the browser has the unsaved edits, so they would outlive this tab. */
  readonly isStashed?: boolean;
}

export const useSaving = create<Saving>(() => ({ unsaved: false }));

async function resumeDrafts(saver: Saver, drafts: Drafts): Promise<void> {
  const left = await drafts.left();
  const conflicts = conflictsOf(currentProject()).length;
  const resumed = left.filter((draft) => draft && saver.resume(draft));
  if (left.includes(undefined))
    notify('error', 'The tab closed before its last edits were saved. This is the last version that was.');
  else if (conflictsOf(currentProject()).length > conflicts)
    notify('error', 'The tab closed before its last edits were saved, and they clash with later ones. See Problems.');
  else if (resumed.length > 0) notify('info', 'The tab closed before its last edits were saved. They are back.');
}

/** Opens the project in a storage, and keeps it saved from then on. */
export async function startAutosave(storage: Storage, drafts: Drafts, witness: Witness): Promise<void> {
  const saver = await Saver.open(storage, witness);
  await resumeDrafts(saver, drafts);
  let busy = false;
  let timer = 0;
  let stashed: Project | undefined;

  function stash(): void {
    if (!saver.unsaved || stashed === currentProject()) return;
    stashed = currentProject();
    void drafts.stash(saver.draft).then((isStashed) => useSaving.setState({ isStashed }));
  }

  function report(failure?: string): void {
    const { unsaved } = saver;
    useSaving.setState({ unsaved, failure });
    if (unsaved && (failure || stashed)) stash();
    if (unsaved) return;
    stashed = undefined;
    drafts.clear();
  }

  async function exchange(): Promise<void> {
    if (busy) return;
    busy = true;
    clearTimeout(timer);
    const slow = setInterval(() => saver.unsaved && report('Saving is taking a long time.'), SLOW_MS);
    const failure = await saver.exchange().then(() => undefined, reasonOf);
    clearInterval(slow);
    report(failure);
    busy = false;
    schedule(saver.unsaved && !failure ? SAVE_AFTER_MS : LOOK_EVERY_MS);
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
    // What is half typed in a field counts too.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!saver.unsaved) return;
    event.preventDefault();
    void exchange();
    stash();
  });
  addEventListener('pagehide', () => saver.unsaved && void drafts.stash(saver.draft, true));
  useSaving.setState({ unsaved: saver.unsaved });
  schedule(SAVE_AFTER_MS);
}
