// A project's earlier versions, in a hidden folder of the project, so that they go wherever it is moved.
import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../compiler/input-error.ts';
import type { Files } from '../../compiler/project/project.ts';
import type { Changes, Vault } from '../../compiler/project/storage.ts';
import { makeOwnFolder, readPlain, statsOf, writeDurably } from './plain-files.ts';

export const HISTORY_FOLDER = '.wirecade-history';
const NAME = /^[a-z\d][a-z\d-]{0,99}$/;

export class FolderVault implements Vault {
  private readonly folder: string;

  constructor(root: string) {
    this.folder = join(root, HISTORY_FOLDER);
  }

  async names(): Promise<string[]> {
    return this.exists() ? fs.readdirSync(this.folder).filter((name) => NAME.test(name)) : [];
  }

  async read(names: readonly string[]): Promise<Files> {
    const found = (this.exists() ? names : []).map((name) => [name, readPlain(this.pathOf(name))] as const);
    return new Map(found.flatMap(([name, bytes]) => (bytes ? [[name, bytes]] : [])));
  }

  async write(changes: Changes): Promise<void> {
    makeOwnFolder(this.folder);
    const draft = join(this.folder, `.draft-${process.pid}`);
    for (const [name, bytes] of changes) {
      const path = this.pathOf(name);
      try {
        if (bytes) writeDurably(draft, bytes);
        if (bytes) fs.renameSync(draft, path);
      } finally {
        fs.rmSync(bytes ? draft : path, { force: true });
      }
      // A save need not wait for a long version.
      await new Promise(setImmediate);
    }
  }

  private exists(): boolean {
    return statsOf(this.folder)?.isDirectory() ?? false;
  }

  private pathOf(name: string): string {
    if (!NAME.test(name)) throw new InputError(`${name} is not a name in a project's history.`);
    return join(this.folder, name);
  }
}
