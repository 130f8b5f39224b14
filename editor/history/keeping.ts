// Decides when a version of the open project is kept, and goes back to one.
import { create } from 'zustand';
import { differences, lineOf } from '../../compiler/diff/diff.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { refuseNewer } from '../../compiler/project/migrations.ts';
import { type Files, lookUp } from '../../compiler/project/project.ts';
import type { Vault } from '../../compiler/project/storage.ts';
import { reasonOf } from '../../runtime/log.ts';
import type { Witness } from '../project/saver.ts';
import { currentProject, replaceProject } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { openPopup } from '../shell/popups.ts';
import { type Keeping, type Version, Versions } from './versions.ts';

/** A version is kept when saving has paused for this long, or has gone on for that long. */
const [PAUSE_MS, LONGEST_WAIT_MS] = [700, 20_000];
/** For this long, each such version takes the place of the one before. */
const STRETCH_MS = 60_000;
const MAX_ABOUT = 200;
const FROM_OUTSIDE = 'From outside the editor. ';

interface History {
  readonly versions?: Versions;
  /** It goes up whenever the list of versions may have changed. */
  readonly serial: number;
  readonly failure?: string;
}

export const useKeeping = create<History>(() => ({ serial: 0 }));

/** What is stored is in the history, or else this tab has made it and is about to put it there. */
let isCovered = false;
/** The present stretch of editing, and the version that stands for it so far. */
let stretch: { readonly began: number; version?: string } | undefined;
/** While there are saved edits that no version has. */
let waiting: { readonly since: number; readonly timer: number } | undefined;

/** Resolves to whether it worked. A history that cannot be written must not hold up saving, so this never throws. */
export async function changeHistory(change: (versions: Versions) => Promise<unknown>): Promise<boolean> {
  const { versions } = useKeeping.getState();
  const failure = versions && (await change(versions).then(() => undefined, reasonOf));
  useKeeping.setState(({ serial }) => ({ serial: serial + 1, failure }));
  return failure === undefined;
}

function describing(files: Files, cause = ''): Keeping['describe'] {
  return (before) => {
    const project = readProject(files);
    const lines = before ? differences(readProject(before), project).map(lineOf) : [];
    const about = `${Object.keys(project.damaged).length > 0 ? 'Damaged. ' : ''}${before ? cause + lines.join('. ') : 'As it was opened'}`;
    return Array.from(about.slice(0, 2 * MAX_ABOUT))
      .slice(0, MAX_ABOUT)
      .join('');
  };
}

/** What this tab has done. With `ends`, the next edits get a version of their own. */
function keepEdits(ends: boolean, files = filesOf(currentProject()), name?: string): Promise<boolean> {
  const own = stretch && Date.now() - stretch.began < STRETCH_MS ? stretch : { began: Date.now(), version: undefined };
  clearTimeout(waiting?.timer);
  [stretch, waiting] = [ends ? undefined : own, undefined];
  return changeHistory(async (versions) => {
    own.version = await versions.keep(files, { describe: describing(files), name, replaces: own.version });
  });
}

/** What this tab has found in storage. */
function keepFound(files: Files): void {
  isCovered = true;
  const keep = (versions: Versions): Promise<unknown> =>
    versions.keep(files, { describe: describing(files, FROM_OUTSIDE) });
  void changeHistory(keep).then((worked) => (isCovered &&= worked));
}

/** Nothing is written over before it is in the history, and this tab's edits follow it there as they are saved. */
export function startKeeping(vault: Vault): Witness {
  useKeeping.setState({ versions: new Versions(vault) });
  return {
    saving(stored) {
      if (!isCovered) keepFound(stored);
      const since = waiting?.since ?? Date.now();
      clearTimeout(waiting?.timer);
      const delay = Date.now() - since < LONGEST_WAIT_MS ? PAUSE_MS : 0;
      waiting = { since, timer: window.setTimeout(() => void keepEdits(false), delay) };
    },
    tookIn(before, after, isByEditor) {
      if (waiting) void keepEdits(true, before);
      stretch = undefined;
      // Another tab keeps its own versions.
      if (isByEditor) return void (isCovered = false);
      if (!isCovered) keepFound(before);
      keepFound(after);
    },
  };
}

/** The file as the newest version has it in which it can be read. */
export async function lastReadable(versions: Versions, path: string): Promise<Uint8Array | undefined> {
  const tried = new Set<string>();
  for (const version of await versions.list()) {
    const hash = lookUp(version.files, path);
    if (hash === undefined || tried.size === tried.add(hash).size) continue;
    const files = await versions.read({ ...version, files: { [path]: hash } }).catch(() => undefined);
    if (files && !(path in readProject(files).damaged)) return files.get(path);
  }
  return undefined;
}

export function askToKeepVersion(): void {
  const take = async (name: string): Promise<void> => {
    if (await keepEdits(true, filesOf(currentProject()), name))
      notify('info', `This version is kept as "${name}", under History.`);
    else notify('error', `This version could not be kept. ${useKeeping.getState().failure}`);
  };
  openPopup({ kind: 'name', label: 'Keep this version as', name: '', take: (name) => void take(name) });
}

/** What it replaces is kept as a version first. */
export async function restore(versions: Versions, version: Version): Promise<void> {
  const files = await versions.read(version, filesOf(currentProject()));
  refuseNewer(files);
  await versions.mend(filesOf(currentProject()));
  if (!(await keepEdits(true)))
    throw new Error('The present version could not be kept, so nothing was restored. Download this one instead.');
  replaceProject('Restore version', readProject(files));
  await keepEdits(true);
  notify('info', 'That version is back. What it replaced is in the history too, and Undo returns to it.');
}
