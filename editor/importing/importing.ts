// Imports what a designer brings as one step of undo, and keeps what there is to tell about it.
import { create } from 'zustand';
import type { Entry, Outcome } from '../../compiler/import/batch.ts';
import { type ImportOptions, type Made } from '../../compiler/import/job.ts';
import { baseName, folded, folderOf, type Offered, sourcesOf } from '../../compiler/import/sources.ts';
import { madeLines } from '../../compiler/import/summary.ts';
import { InputError } from '../../compiler/input-error.ts';
import { listed } from '../../compiler/listed.ts';
import { reasonOf } from '../../runtime/log.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { whenReachable } from '../shell/fetching.ts';
import { notify } from '../shell/notices.ts';
import { show } from '../shell/views.ts';
import { recallCompanions, rememberCompanions } from './companions.ts';
import type { Dropped } from './dropped-files.ts';

/** Milliseconds of work after which the page gets a turn to show the progress. */
const BUSY_MS = 40;

interface Destination extends ImportOptions {
  /** A further edit for each file that became an asset, such as giving it to a node. */
  readonly followUp?: (asset: string) => Edit;
}

interface Importing {
  readonly progress?: { readonly file: string; readonly done: number; readonly all: number; readonly stop: () => void };
  readonly report?: { readonly lines: readonly string[]; readonly outcomes: readonly Outcome[] };
  /** Files that were refused for want of others. They are tried again when one of those is brought. */
  readonly waiting?: {
    readonly files: readonly Dropped[];
    readonly entries: readonly Entry[];
    readonly missing: readonly string[];
    readonly to: Destination;
  };
}

export const useImporting = create<Importing>(() => ({}));

export function closeReport(): void {
  useImporting.setState({ report: undefined, waiting: undefined });
}

function offered({ file }: Dropped): Offered {
  const refuse = (): never => {
    throw new InputError('it could not be read. If it is a folder, drop it outside the preview');
  };
  return { size: file.size, read: async () => new Uint8Array(await file.arrayBuffer().catch(refuse)) };
}

const madeBy = (outcome: Outcome): readonly Made[] => (outcome.result === 'imported' ? outcome.made : []);

/** If the project is edited meanwhile, the import is done again on what it has become. */
async function run(
  files: readonly Dropped[],
  entries: readonly Entry[],
  { followUp, ...options }: Destination,
): Promise<Outcome[]> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  let rested = performance.now();
  const onFile = async (path: string, done: number, all: number): Promise<void> => {
    useImporting.setState({ progress: { file: baseName(path), done, all, stop } });
    if (done === 0 || performance.now() - rested > BUSY_MS) {
      await new Promise((resume) => setTimeout(resume, 0));
      rested = performance.now();
    }
    stopping.signal.throwIfAborted();
  };
  const { importBatch } = await whenReachable(() => import('../../compiler/import/batch.ts'));
  const sources = sourcesOf(new Map(files.map((one) => [one.path, offered(one)])));
  for (;;) {
    const before = currentProject();
    const { project, outcomes } = await importBatch(before, sources, entries, { ...options, onFile });
    stopping.signal.throwIfAborted();
    if (currentProject() !== before) continue;
    const assets = outcomes
      .map(madeBy)
      .flatMap((made) => (made.every(({ kind }) => kind === 'asset') ? made.slice(0, 1) : []));
    return transact(
      'Import',
      inTurn(() => project, ...assets.flatMap(({ id }) => followUp?.(id) ?? [])),
    )
      ? outcomes
      : [];
  }
}

function showResult(made: readonly Made[], { followUp, folder }: Destination): void {
  const main = made.find(({ kind }) => kind === 'scene' || kind === 'table');
  if (main) show({ kind: main.kind === 'scene' ? 'scene' : 'table', id: main.id });
  else if (made.length > 0 && !followUp && folder === undefined)
    show(made.length > 1 ? { kind: 'assets', id: '' } : { kind: 'asset', id: made[0].id });
}

async function importNow(brought: readonly Dropped[], given: Destination): Promise<void> {
  const { waiting } = useImporting.getState();
  const isAwaited = ({ path }: Dropped): boolean =>
    waiting?.missing.some((name) => folded(name) === folded(baseName(path))) ?? false;
  const earlier = brought.some(isAwaited) ? waiting : undefined;
  const [files, to] = [[...(earlier?.files ?? []), ...brought], earlier?.to ?? given];
  // A folder that is searched for a missing file is not imported whole.
  const own = brought.filter(({ path }) => !earlier || !path.includes('/'));
  const entries = [
    ...(earlier?.entries ?? []),
    ...own.map(({ path }): Entry => ({ path, folder: folderOf(path) || undefined })),
  ];
  closeReport();
  const recalled = recallCompanions(files);
  const outcomes = await run([...recalled, ...files], entries, { ...to, unchanged: recalled.map(({ path }) => path) });
  rememberCompanions(outcomes);
  const made = outcomes.flatMap(madeBy);
  const lacking = outcomes.flatMap((one) => (one.result === 'refused' && one.missing.length > 0 ? [one] : []));
  const lines = madeLines(currentProject(), made);
  if (recalled.length > 0 && made.length > 0)
    lines.push(
      `As they were last time: ${listed(
        recalled.map(({ file }) => file.name),
        3,
      )}.`,
    );
  const hasNews = outcomes.some((one) => one.result !== 'imported' || one.warnings.length > 0);
  showResult(made, to);
  if (lacking.length > 0) {
    const again = entries.filter(({ path }) =>
      lacking.some((one) => one.path === path || one.path.startsWith(`${path}/`)),
    );
    useImporting.setState({
      waiting: { files, entries: again, missing: [...new Set(lacking.flatMap(({ missing }) => missing))], to },
    });
  }
  if (hasNews) useImporting.setState({ report: { lines, outcomes } });
  else if (made.length > 1 || made.some(({ isNew }) => !isNew)) notify('info', lines.join(' '));
  else if (entries.length === 0) notify('info', 'There are no files in that.');
}

let last: Promise<unknown> = Promise.resolve();

/** Imports take turns. */
export function importFiles(files: readonly Dropped[], to: Destination = {}): Promise<unknown> {
  last = last
    .then(() => importNow(files, to))
    .catch((error: unknown) => {
      const isStopped = error instanceof DOMException && error.name === 'AbortError';
      notify(
        isStopped ? 'info' : 'error',
        isStopped ? 'Nothing was imported.' : `Nothing was imported: ${reasonOf(error)}`,
      );
    })
    .finally(() => useImporting.setState({ progress: undefined }));
  return last;
}
