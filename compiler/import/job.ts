// One file's import while it runs: the project as it grows, the files that it has read, and what it has to say.
import { InputError } from '../input-error.ts';
import { listed } from '../listed.ts';
import type { Project } from '../project/project.ts';
import type { Pair, Source } from '../project/schema-terms.ts';
import type { Identities } from './identity.ts';
import { baseName, findFile, type Sources } from './sources.ts';

export const MAX_FILE_MEGABYTES = 64;
const MAX_WARNINGS = 100;
export const NO_END = 'These files lack the mark of their end, and may be cut short';

export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What a file holds, in the words of its own format. */
export type Facts = Record<string, unknown>;

/** Something in the project that an import made, or found there and brought up to date. */
export interface Made {
  readonly kind: 'asset' | 'scene' | 'object' | 'table';
  readonly id: string;
  readonly isNew: boolean;
}

export interface ImportOptions {
  /** Cuts a plain image into frames of this size. */
  readonly grid?: Pair;
  /** Where the asset browser lists new assets. */
  readonly folder?: string;
  /** The id of an asset that the file is to replace, whatever that came from. */
  readonly replaces?: string;
  /** The paths of companions that are as they were at the last import. What was made of them keeps its present pixels. */
  readonly unchanged?: readonly string[];
}

export class MissingFiles extends InputError {
  constructor(readonly names: readonly string[]) {
    super(`it needs ${listed(names, 20)}, which ${names.length > 1 ? 'were' : 'was'} not found`);
  }
}

export function refuse(why: string): never {
  throw new InputError(why);
}

/** Does `work` for each item. All the files that they miss are then asked for at once. */
export async function forAll<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const [results, missing]: [Result[], Set<string>] = [[], new Set()];
  for (const item of items) {
    try {
      results.push(await work(item));
    } catch (error) {
      if (!(error instanceof MissingFiles)) throw error;
      for (const name of error.names) missing.add(name);
    }
  }
  if (missing.size > 0) throw new MissingFiles([...missing]);
  return results;
}

/** What the jobs of one batch share. `read` gets the path of each file that is opened. */
interface Batch {
  readonly read: Set<string>;
  readonly identities: Identities;
}

export class Job {
  readonly made = new Map<string, Made>();
  private readonly files = new Map<string, SourceFile>();
  private readonly said = new Set<string>();
  /** By the warning that they are listed in. */
  private readonly subjects = new Map<string, Set<string>>();

  /** `project` is replaced as things are added, and never changed. */
  constructor(
    public project: Project,
    readonly sources: Sources,
    readonly path: string,
    readonly options: ImportOptions,
    private readonly batch: Batch,
  ) {}

  /** The other files that it has read. */
  get companions(): SourceFile[] {
    return [...this.files.values()].filter(({ path }) => path !== this.path);
  }

  get warnings(): string[] {
    const lists = Array.from(this.subjects, ([text, names]) => `${text}: ${listed([...names], 20)}.`);
    const all = [...this.said, ...lists];
    return all.length > MAX_WARNINGS
      ? [...all.slice(0, MAX_WARNINGS), `There are ${all.length - MAX_WARNINGS} more.`]
      : all;
  }

  /** A whole sentence. Or with `subject`, the start of one that goes on to list all its subjects. */
  warn(text: string, subject?: string): void {
    if (subject === undefined) this.said.add(text);
    else this.subjects.set(text, (this.subjects.get(text) ?? new Set<string>()).add(subject));
  }

  sourceAt(path: string, part?: string): Source {
    const file = this.batch.identities.of(path);
    return part === undefined ? { file } : { file, part };
  }

  /** Of the things that were imported before, those that came from a file. */
  fromFile<T extends { source?: Source }>(all: Readonly<Record<string, T>>, file: string): [string, T][] {
    return this.batch.identities.find(all, file);
  }

  fromSource<T extends { source?: Source }>(
    all: Readonly<Record<string, T>>,
    { file, part }: Source,
  ): [string, T] | undefined {
    return this.fromFile(all, file).find(([, { source }]) => source?.part === part);
  }

  note(made: Made): void {
    if (!this.made.has(made.id)) this.made.set(made.id, made);
  }

  async open(path: string): Promise<SourceFile> {
    const known = this.files.get(path);
    if (known) return known;
    this.batch.read.add(path);
    const bytes = await this.about(path, async () => {
      const size = this.sources.sizeOf(path) ?? refuse('it is not a file');
      if (size > MAX_FILE_MEGABYTES * 1e6) refuse(`it is over ${MAX_FILE_MEGABYTES} MB`);
      return size > 0 ? await this.sources.read(path) : refuse('it is empty');
    });
    this.files.set(path, { path, bytes });
    return { path, bytes };
  }

  /** The file that the one at `from` names. */
  async companion(from: string, written: string): Promise<SourceFile> {
    const path = findFile(this.sources, from, written);
    if (path === undefined) throw new MissingFiles([baseName(written)]);
    return this.open(path);
  }

  /** Puts a companion's name before any complaint about it. */
  async about<T>(path: string, work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (path === this.path || !(error instanceof InputError) || error instanceof MissingFiles) throw error;
      throw new InputError(`${baseName(path)} cannot be read: ${error.message}`);
    }
  }
}
