import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { scratch } from '../../cli/testing/command.ts';
import { filesOf } from '../../compiler/project/files.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';
import { setText } from '../script/script-edits.ts';
import { renameItem } from '../tree/tree-edits.ts';
import { Saver } from './saver.ts';
import { currentProject, transact, undo } from './store.ts';

/** Edits a.ts in the editor while a file is changed on disk, and returns a reader of the files once all is saved. */
async function editBoth(changedOnDisk, edit = setText('scripts/a.ts', 'mine')) {
  const root = scratch(onTestFinished);
  const saver = await Saver.open(FolderStorage.create(root, filesFrom({ scripts: { a: 'old', b: 'old' } })));
  transact('Edit', edit);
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

test.each(['scripts/a.ts', 'scripts/b.ts', 'scripts/new.ts'])(
  'undo takes back my edit, and keeps their change to %s',
  async (path) => {
    await editBoth(path);
    for (let step = 0; step < 3; step++) undo();
    expect(currentProject().texts['scripts/a.ts'].text).toBe('old');
    expect(Array.from(filesOf(currentProject()).values(), (bytes) => Buffer.from(bytes).toString())).toContain(
      'theirs',
    );
  },
);

test('a change on disk to a file that was renamed here is kept aside', async () => {
  const read = await editBoth('scripts/a.ts', renameItem('script', 'a', 'c'));
  expect([read('scripts/c.ts'), read('conflicts/a.ts')]).toEqual(['old', 'theirs']);
});
