// Decides when a version of the open project is kept, and goes back to one.
import { create } from 'zustand';
import { differences, lineOf } from '../../compiler/diff/diff.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { refuseNewer } from '../../compiler/project/migrations.ts';
import type { Files } from '../../compiler/project/project.ts';
import type { Vault } from '../../compiler/project/storage.ts';
import { reasonOf } from '../../runtime/log.ts';
import type { Witness } from '../project/saver.ts';
import { currentProject, replaceProject } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { openPopup } from '../shell/popups.ts';
import { type Version, Versions } from './versions.ts';

const KEEP_AFTER_MS = 60_000;
const MAX_ABOUT = 200;

interface Keeping {
  readonly versions?: Versions;
  /** It goes up whenever the list of versions may have changed. */
  readonly serial: number;
  readonly failure?: string;
}

export const useKeeping = create<Keeping>(() => ({ serial: 0 }));

let last: { readonly files: Files; readonly time: number } | undefined;
/** It runs while there are edits that no version has. */
let timer: number | undefined;

/** Resolves to whether it worked. A history that cannot be written must not hold up saving, so this never throws. */
export async function changeHistory(change: (versions: Versions) => Promise<void>): Promise<boolean> {
  const { versions } = useKeeping.getState();
  const failure = versions && (await change(versions).then(() => undefined, reasonOf));
  useKeeping.setState(({ serial }) => ({ serial: serial + 1, failure }));
  return failure === undefined;
}

function keep(files: Files, name?: string): Promise<boolean> {
  const before = last?.files;
  clearTimeout(timer);
  [last, timer] = [{ files, time: Date.now() }, undefined];
  return changeHistory(async (versions) => {
    const lines = before ? differences(readProject(before), readProject(files)).map(lineOf) : ['As it was opened'];
    await versions.keep(
      files,
      Array.from(lines.join('. ').slice(0, 2 * MAX_ABOUT))
        .slice(0, MAX_ABOUT)
        .join(''),
      name,
    );
  });
}

function keepPresent(name?: string): Promise<boolean> {
  return keep(filesOf(currentProject()), name);
}

/** A version is kept before the first edit of a visit, each minute of editing, and before what others have changed comes in. */
export function startKeeping(vault: Vault): Witness {
  useKeeping.setState({ versions: new Versions(vault) });
  document.addEventListener('visibilitychange', () => document.hidden && timer !== undefined && void keepPresent());
  return {
    saving(stored) {
      if (!last) void keep(stored);
      timer ??= window.setTimeout(() => void keepPresent(), KEEP_AFTER_MS);
    },
    takingIn(mine) {
      if (timer !== undefined || !last || Date.now() - last.time > KEEP_AFTER_MS) void keep(mine);
    },
  };
}

export function askToKeepVersion(): void {
  const take = async (name: string): Promise<void> => {
    if (await keepPresent(name)) notify('info', `This version is kept as "${name}", under History.`);
    else notify('error', `This version could not be kept. ${useKeeping.getState().failure}`);
  };
  openPopup({ kind: 'name', label: 'Keep this version as', name: '', take: (name) => void take(name) });
}

/** What it replaces is kept as a version first. */
export async function restore(versions: Versions, version: Version): Promise<void> {
  const files = await versions.read(version, filesOf(currentProject()));
  refuseNewer(files);
  if (!(await keepPresent()))
    throw new Error('The present version could not be kept, so nothing was restored. Download this one instead.');
  replaceProject('Restore version', readProject(files));
  await keepPresent();
  notify('info', 'That version is back. What it replaced is in the history too, and Undo returns to it.');
}
