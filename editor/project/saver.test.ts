import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { scratch } from '../../cli/testing/command.ts';
import { filesOf } from '../../compiler/project/files.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';
import { setText } from '../script/script-edits.ts';
import { addVariable } from '../settings/variable-edits.ts';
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
  expect([read('scripts/a.ts'), read('conflicts/scripts/a.ts')]).toEqual(['mine', 'theirs']);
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

test('a change on disk to a file that was renamed here follows it', async () => {
  const read = await editBoth('scripts/a.ts', renameItem('script', 'a', 'c'));
  expect(read('scripts/c.ts')).toBe('theirs');
});

async function opened() {
  const root = scratch(onTestFinished);
  const storage = FolderStorage.create(root, filesFrom({ settings: { id: 'first' }, scripts: { a: 'old', b: 'old' } }));
  const type = (text) => transact('Edit', setText('scripts/a.ts', text));
  const onDisk = async () => (await FolderStorage.open(root).read()).files;
  const saver = await Saver.open(storage);
  async function saveUnanswered(text) {
    storage.commit = async (...args) => {
      delete storage.commit;
      await storage.commit(...args);
      throw new Error('No answer');
    };
    type(text);
    await expect(saver.exchange()).rejects.toThrow('No answer');
  }
  return { root, storage, type, onDisk, saver, saveUnanswered };
}

const scriptsIn = (files) =>
  [...files]
    .flatMap(([path, bytes]) => (path.endsWith('.ts') ? [`${path} ${Buffer.from(bytes).toString()}`] : []))
    .sort();

async function settle(saver) {
  for (let round = 0; round < 3; round++) await saver.exchange();
}

test.each([false, true])(
  'a save that was made but got no answer does not clash with the edits after it (tab closed: %s)',
  async (closes) => {
    const { storage, saver, type, onDisk, saveUnanswered } = await opened();
    await saveUnanswered('first');
    type('second');
    const { draft } = saver;
    const next = closes ? await Saver.open(storage) : saver;
    if (closes) expect(next.resume(draft)).toBe(true);
    await settle(next);
    expect(scriptsIn(await onDisk())).toEqual(['scripts/a.ts second', 'scripts/b.ts old']);
  },
);

test("a closed tab's edits join what has changed since, and are not made twice", async () => {
  const { root, storage, saver, type, onDisk } = await opened();
  type('mine');
  const { draft } = saver;
  for (const name of 'ab') writeFileSync(join(root, `scripts/${name}.ts`), 'theirs');
  const next = await Saver.open(storage);
  expect([next.resume(draft), next.resume(draft)]).toEqual([true, false]);
  await settle(next);
  expect(scriptsIn(await onDisk())).toEqual([
    'conflicts/scripts/a.ts mine',
    'scripts/a.ts theirs',
    'scripts/b.ts theirs',
  ]);
});

test('once a project is of a newer format, nothing more is saved into it', async () => {
  const { root, storage, saver, type, onDisk } = await opened();
  writeFileSync(join(root, 'wirecade.json'), '{ "format": 99 }');
  const before = await onDisk();
  type('mine');
  for (let round = 0; round < 2; round++) await expect(saver.exchange()).rejects.toThrow('newer Wirecade');
  expect([await onDisk(), saver.unsaved]).toEqual([before, true]);
  await expect(Saver.open(storage)).rejects.toThrow('newer Wirecade');
});

test.each(['later', 'old'])('a closed tab whose last save was made does not make it again over "%s"', async (text) => {
  const { root, storage, saver, saveUnanswered } = await opened();
  await saveUnanswered('mine');
  const { draft } = saver;
  writeFileSync(join(root, 'scripts/a.ts'), text);
  expect((await Saver.open(storage)).resume(draft)).toBe(false);
});

test('undoing a save that got no answer is an unsaved edit', async () => {
  const { storage, saver, onDisk, saveUnanswered } = await opened();
  await saveUnanswered('');
  undo();
  const { draft, unsaved } = saver;
  const next = await Saver.open(storage);
  expect([unsaved, next.resume(draft)]).toEqual([true, true]);
  await settle(next);
  expect(scriptsIn(await onDisk())).toEqual(['scripts/a.ts old', 'scripts/b.ts old']);
});

test("one game's edits never go into another that has taken its folder", async () => {
  const { root, storage, saver, type } = await opened();
  type('mine');
  writeFileSync(join(root, 'wirecade.json'), '{ "format": 1, "id": "second" }');
  await expect(saver.exchange()).rejects.toThrow('Another game');
  const { draft } = saver;
  expect((await Saver.open(storage)).resume(draft)).toBe(false);
});

test('undo takes back my edit to a file that they have changed elsewhere since', async () => {
  const { root, saver } = await opened();
  transact('Add', addVariable('game', 'mine'));
  await settle(saver);
  const path = join(root, 'wirecade.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"Test"', '"Theirs"'));
  await settle(saver);
  undo();
  const { title, variables } = currentProject().settings;
  expect([title, variables]).toEqual(['Theirs', {}]);
});
