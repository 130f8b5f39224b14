// `wirecade pack` and `wirecade unpack`: a whole project as one zip.
import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../../compiler/project/json.ts';
import type { Files } from '../../compiler/project/project.ts';
import { checkZipSize, projectInZip } from '../../compiler/project/unzipping.ts';
import { zipOf } from '../../compiler/project/zipping.ts';
import { FolderStorage, readFolder } from '../folder-storage.ts';
import { writeOutput } from '../output.ts';

export function readZip(path: string): Promise<Files> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`There is no file ${path}.`);
  checkZipSize(path, stats.size);
  return projectInZip(path, new Uint8Array(readFileSync(path)));
}

export async function packCommand(folder: string, { out }: { out: string }): Promise<void> {
  writeOutput(out, zipOf(await readFolder(folder)));
}

export async function unpackCommand(path: string, { into }: { into: string }): Promise<void> {
  FolderStorage.create(into, await readZip(path));
  console.log(`Made ${into}. Open it with: wirecade edit ${into}`);
}
