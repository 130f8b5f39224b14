import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { scratch } from '../../cli/testing/command.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';
import { setText } from '../script/script-edits.ts';
import { Saver } from './saver.ts';
import { currentProject, transact } from './store.ts';

/** Edits a.ts in the editor while a file is changed on disk, and returns a reader of the files once all is saved. */
async function editBoth(changedOnDisk) {
  const root = scratch(onTestFinished);
  const saver = await Saver.open(FolderStorage.create(root, filesFrom({ scripts: { a: 'old', b: 'old' } })));
  transact('Edit', setText('scripts/a.ts', 'mine'));
  writeFileSync(join(root, changedOnDisk), 'theirs');
  for (let round = 0; round < 2; round++) await saver.exchange();
  expect(saver.unsaved).toBe(false);
  return (path) => readFileSync(join(root, path), 'utf8');
}

test('changes to different files, here and on disk, are joined', async () => {
  const read = await editBoth('scripts/b.ts');
  expect([read('scripts/a.ts'), read('scripts/b.ts')]).toEqual(['mine', 'theirs']);
  expect(currentProject().texts['scripts/b.ts'].text).toBe('theirs');
});

test('where both changed one file, both versions are kept', async () => {
  const read = await editBoth('scripts/a.ts');
  expect([read('scripts/a.ts'), read('conflicts/a.ts')]).toEqual(['mine', 'theirs']);
});
