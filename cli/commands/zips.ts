// `wirecade pack` and `wirecade unpack`: a whole project as one zip.
import { statSync } from 'node:fs';
import type { Files } from '../../compiler/project/project.ts';
import { checkZipSize, projectInZip } from '../../compiler/project/unzipping.ts';
import { zipOf } from '../../compiler/project/zipping.ts';
import { FolderStorage, readFolder } from '../folder-storage.ts';
import { readBytes, writeOutput } from '../named-files.ts';
import { announceProject } from '../output.ts';

export function readZip(path: string): Promise<Files> {
  checkZipSize(path, statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  return projectInZip(path, readBytes(path));
}

export async function packCommand(folder: string, { out }: { out: string }): Promise<void> {
  writeOutput(out, zipOf(await readFolder(folder)));
}

export async function unpackCommand(path: string, { into }: { into: string }): Promise<void> {
  FolderStorage.create(into, await readZip(path));
  announceProject(into);
}
