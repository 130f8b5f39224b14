// Hands the designer a whole project as one zip.
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { slugOf } from '../../compiler/project/paths.ts';
import type { Files } from '../../compiler/project/project.ts';
import { zipOf } from '../../compiler/project/zipping.ts';
import { download } from '../../runtime/browser/download.ts';
import { currentProject } from './store.ts';

export function downloadBytes(name: string, bytes: Uint8Array, type: string): void {
  download(name, new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
}

export function downloadFiles(files: Files): void {
  downloadBytes(`${slugOf(readProject(files).settings.title)}.wirecade.zip`, zipOf(files), 'application/zip');
}

/** With the edits that are not saved. It needs neither the server nor storage. */
export function downloadProject(): void {
  downloadFiles(filesOf(currentProject()));
}
