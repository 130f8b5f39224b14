// `wirecade diff` and `wirecade merge`: two versions of a project, or of one of its files.
import { statSync } from 'node:fs';
import { differences, lineOf } from '../../compiler/diff/diff.ts';
import { InputError } from '../../compiler/input-error.ts';
import { mergeDocument } from '../../compiler/merge/merge-document.ts';
import { isDocument } from '../../compiler/project/documents.ts';
import { readProject } from '../../compiler/project/files.ts';
import { kindOfFile } from '../../compiler/project/paths.ts';
import type { Project } from '../../compiler/project/project.ts';
import { readFolder } from '../folder-storage.ts';
import { readBytes, replaceFile } from '../named-files.ts';
import { type JsonOption, print } from '../output.ts';
import { readZip } from './zips.ts';

async function projectAt(path: string): Promise<Project> {
  const isZip = /\.zip$/i.test(path) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return readProject(await (isZip ? readZip(path) : readFolder(path)));
}

export async function diffCommand(before: string, after: string, options: JsonOption): Promise<void> {
  const found = differences(await projectAt(before), await projectAt(after));
  print(options, { differences: found }, found.length > 0 ? found.map(lineOf) : ['No differences.']);
}

/** `path` is the file's place in its repository, in which the project may be a folder. */
export function mergeCommand(base: string, ours: string, theirs: string, path: string): void {
  const parts = path.split('/');
  const kind = parts.map((_, depth) => kindOfFile(parts.slice(depth).join('/'))).findLast(isDocument);
  const merged = kind && mergeDocument(kind, [readBytes(base), readBytes(ours), readBytes(theirs)]);
  if (!merged)
    throw new InputError(
      `${path} cannot be joined: it is no sound graph, scene, table or wirecade.json, or its wires clash.`,
    );
  if (merged.clashes) throw new InputError(`Both sides changed the same thing in ${path}.`);
  replaceFile(ours, merged.bytes);
}
