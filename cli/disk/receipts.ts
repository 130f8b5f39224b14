// The receipts of a folder's latest commits. They lie beside its history, and nothing is lost without them.
import fs from 'node:fs';
import { join } from 'node:path';
import { withReceipt } from '../../compiler/project/storage.ts';
import { HISTORY_FOLDER } from './folder-vault.ts';
import { makeOwnFolder, readPlain, statsOf } from './plain-files.ts';

const FILE = '.receipts';

export function receiptsIn(root: string): string[] {
  const folder = join(root, HISTORY_FOLDER);
  const bytes = statsOf(folder)?.isDirectory() ? readPlain(join(folder, FILE)) : undefined;
  return new TextDecoder().decode(bytes).match(/\w+-\d+/g) ?? [];
}

export function addReceipt(root: string, receipt: string): void {
  const [folder, draft] = [join(root, HISTORY_FOLDER), join(root, HISTORY_FOLDER, `${FILE}-draft`)];
  try {
    makeOwnFolder(folder);
    fs.rmSync(draft, { force: true });
    fs.writeFileSync(draft, withReceipt(receiptsIn(root), receipt).join('\n'), { flag: 'wx' });
    fs.renameSync(draft, join(folder, FILE));
  } catch {
    // The commit has been made all the same.
  }
}
