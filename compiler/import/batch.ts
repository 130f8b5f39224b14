// Imports many files, and those in zips. One that is refused changes nothing, and does not hold up the others.
import { InputError } from '../input-error.ts';
import { compareText, fileName, type Project } from '../project/project.ts';
import { Identities } from './identity.ts';
import { EXTENSIONS, importFile, NotImportable } from './import-file.ts';
import { type Facts, type ImportOptions, Job, type Made, MissingFiles, refuse, type SourceFile } from './job.ts';
import { extensionOf, folderOf, type Offered, type Sources, sourcesOf } from './sources.ts';
import { filesInZip } from './zip.ts';

const MAX_ZIP_MEGABYTES = 500;

export interface Entry {
  readonly path: string;
  /** The folder that it was found in, from the one that was given. A file that was given by itself has none. */
  readonly folder?: string;
}

/** What came of one file. */
export type Outcome = { readonly path: string } & (
  | {
      readonly result: 'imported';
      readonly facts: Facts;
      readonly warnings: readonly string[];
      readonly made: readonly Made[];
      readonly companions: readonly SourceFile[];
    }
  /** A file is skipped if it only lay among others, and is of no kind that is imported. */
  | { readonly result: 'refused' | 'skipped'; readonly message: string; readonly missing: readonly string[] }
);

/** The files' own folders go under `folder`. */
interface BatchOptions extends ImportOptions {
  /** It is called before each file, and may throw to call the import off. */
  readonly onFile?: (path: string, done: number, all: number) => void | Promise<void>;
}

/** What systems and editors leave in folders. */
const LITTER = /(^|\/)(\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini|backups)(\/|$)/i;

function rankOf({ path }: Entry): number {
  const rank = EXTENSIONS.findIndex((group) => group.includes(extensionOf(path)));
  return rank < 0 ? EXTENSIONS.length : rank;
}

function failure({ path, folder }: Entry, error: unknown): Outcome {
  if (!(error instanceof InputError)) throw error;
  const result = error instanceof NotImportable && folder !== undefined ? 'skipped' : 'refused';
  const missing = error instanceof MissingFiles ? error.names : [];
  return { path, result, missing, message: `${fileName(path)} was not imported: ${error.message}.` };
}

/** Each zip becomes a folder of its name. */
async function withZipsOpen(
  given: Sources,
  entries: readonly Entry[],
  outcomes: Outcome[],
): Promise<[Sources, Entry[]]> {
  const [inner, all]: [Map<string, Offered>, Entry[]] = [new Map(), []];
  for (const entry of entries) {
    const { path } = entry;
    if (extensionOf(path) !== 'zip') {
      all.push(entry);
      continue;
    }
    try {
      if ((given.sizeOf(path) ?? refuse('it is not a file')) > MAX_ZIP_MEGABYTES * 1e6)
        refuse(`it is over ${MAX_ZIP_MEGABYTES} MB`);
      for (const [name, file] of filesInZip(await given.read(path))) {
        inner.set(`${path}/${name}`, file);
        all.push({ path: `${path}/${name}`, folder: [entry.folder, folderOf(name)].filter(Boolean).join('/') });
      }
    } catch (error) {
      outcomes.push(failure(entry, error));
    }
  }
  if (inner.size === 0) return [given, all];
  const zipped = sourcesOf(inner);
  const sources: Sources = {
    paths: [...(given.paths ?? []), ...inner.keys()],
    list: (folder) => [...new Set([...zipped.list(folder), ...given.list(folder)])],
    sizeOf: (path) => (inner.has(path) ? zipped : given).sizeOf(path),
    read: (path) => (inner.has(path) ? zipped : given).read(path),
  };
  return [sources, all];
}

export async function importBatch(
  before: Project,
  given: Sources,
  entries: readonly Entry[],
  { folder: outer, onFile, ...options }: BatchOptions = {},
): Promise<{ project: Project; outcomes: Outcome[] }> {
  const outcomes: Outcome[] = [];
  const [sources, all] = await withZipsOpen(given, entries, outcomes);
  const queue = all
    .filter(({ path, folder }) => folder === undefined || !LITTER.test(`${folder}/${fileName(path)}`))
    .sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.path, b.path));
  // A file that another has named belongs to that one, even if it was refused.
  const read = new Set<string>();
  const batch = { read, identities: new Identities(queue.map(({ path }) => path)) };
  let project = before;
  for (const [done, entry] of queue.entries()) {
    const { path, folder } = entry;
    if (read.has(path)) continue;
    await onFile?.(path, done, queue.length);
    const job = new Job(
      project,
      sources,
      path,
      { ...options, folder: [outer, folder].filter(Boolean).join('/') },
      batch,
    );
    try {
      if (folder !== undefined && rankOf(entry) === EXTENSIONS.length)
        throw new NotImportable('Wirecade does not read files of its kind');
      if (folder !== undefined && sources.sizeOf(path) === 0) throw new NotImportable('it is empty');
      const facts = await importFile(job);
      outcomes.push({
        path,
        result: 'imported',
        facts,
        warnings: job.warnings,
        made: [...job.made.values()],
        companions: job.companions,
      });
      project = job.project;
    } catch (error) {
      outcomes.push(failure(entry, error));
    }
  }
  return { project, outcomes };
}
