// Takes in the files and folders that a designer drops or picks.
import type { DragEvent } from 'react';
import { notify } from '../shell/notices.ts';

const MAX_FILES = 20_000;

export interface Dropped {
  /** From the folder that was dropped, with its name. */
  readonly path: string;
  readonly file: File;
}

export type Taker = (files: readonly Dropped[]) => Promise<unknown>;

export function asDropped(files: Iterable<File>): Dropped[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function filesUnder(roots: readonly FileSystemEntry[]): Promise<Dropped[]> {
  const [found, entries]: [Dropped[], FileSystemEntry[]] = [[], [...roots]];
  for (const entry of entries) {
    if (entries.length > MAX_FILES)
      throw new RangeError(`That is over ${MAX_FILES} files. Drop its folders one by one.`);
    if (entry.isFile) {
      const file = await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail));
      found.push({ path: entry.fullPath.slice(1), file });
    } else if (!entry.name.startsWith('.')) {
      // A folder is read a batch at a time.
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> => new Promise((give, fail) => reader.readEntries(give, fail));
      for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
    }
  }
  return found;
}

export function chooseFiles(take: Taker, isFolder = false): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: isFolder,
  });
  input.addEventListener('change', () => void take(asDropped(input.files ?? [])));
  input.click();
}

/** The `onDragOver` of an element that takes dropped files. */
export function allowFiles(event: DragEvent): void {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
}

/** Hands a drop's files to `take`, and to no element further out. */
export function takeFiles(event: DragEvent, take: Taker): void {
  const { files, items } = event.dataTransfer;
  if (files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every(({ isFile }) => isFile)) return void take(asDropped(files));
  filesUnder(entries).then(take, (error: unknown) =>
    notify(
      'error',
      error instanceof RangeError ? error.message : 'That folder could not be read. Import it from Assets.',
    ),
  );
}
