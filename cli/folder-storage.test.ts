import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderStorage } from './folder-storage.ts';
import { writeJournal } from './journal.ts';
import { scratch } from './testing/command.ts';

const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, text && Buffer.from(text)]));
const OLD = { 'wirecade.json': 'old', 'scripts/gone.ts': 'old' };
const CHANGES = filesOf({ 'wirecade.json': 'new', 'scripts/gone.ts': null, 'objects/a.graph.json': 'new' });
const NEW = { 'wirecade.json': 'new', 'objects/a.graph.json': 'new' };

function stored() {
  const root = join(scratch(onTestFinished), 'game');
  return { root, storage: FolderStorage.create(root, filesOf(OLD)) };
}

async function textsIn(root) {
  const { files } = await FolderStorage.open(root).read();
  return Object.fromEntries(Array.from(files, ([path, bytes]) => [path, Buffer.from(bytes).toString()]));
}

test('a commit writes and removes files, and leaves no journal', async () => {
  const { root, storage } = stored();
  expect(await storage.commit(CHANGES, await storage.revision())).toBe(await storage.revision());
  expect(await textsIn(root)).toEqual(NEW);
  expect(readdirSync(root).sort()).toEqual(['objects', 'scripts', 'wirecade.json']);
});

test('a commit is refused if a file has changed since its base', async () => {
  const { root, storage } = stored();
  const base = await storage.revision();
  writeFileSync(join(root, 'scripts/gone.ts'), 'theirs');
  expect(await storage.commit(CHANGES, base)).toBeNull();
  expect(await textsIn(root)).toEqual({ ...OLD, 'scripts/gone.ts': 'theirs' });
});

test('a write that stopped halfway through its renames is finished on opening', async () => {
  const { root } = stored();
  writeJournal(root, CHANGES);
  renameSync(join(root, '.wirecade-journal/0'), join(root, 'wirecade.json'));
  expect(await textsIn(root)).toEqual(NEW);
});

test('a write that stopped before its journal was whole changes nothing', async () => {
  const { root } = stored();
  writeJournal(root, CHANGES);
  rmSync(join(root, '.wirecade-journal/plan.json'));
  expect(await textsIn(root)).toEqual(OLD);
});

test.each(['../out.ts', 'scripts/../../out.ts', '.git/config', 'assets/linked.png'])(
  '%s is never written',
  async (path) => {
    const { root, storage } = stored();
    mkdirSync(join(root, '../outside'));
    symlinkSync(join(root, '../outside'), join(root, 'assets'), 'junction');
    await expect(
      storage.commit(filesOf({ 'wirecade.json': 'new', [path]: 'x' }), await storage.revision()),
    ).rejects.toThrow(path);
    expect(await textsIn(root)).toEqual(OLD);
    expect(
      readdirSync(join(root, '..'), { recursive: true }).filter((name) => /out\.ts|linked|config/.test(name)),
    ).toEqual([]);
  },
);

test('a file that another program changes during a commit still shows as changed', async () => {
  const { root, storage } = stored();
  const changes = filesOf({ 'wirecade.json': 'new' });
  const values = changes.values.bind(changes);
  // The contents are asked for once the base has been checked.
  changes.values = () => {
    writeFileSync(join(root, 'scripts/gone.ts'), 'theirs');
    return values();
  };
  const revision = await storage.commit(changes, await storage.revision());
  expect([null, await storage.revision()]).not.toContain(revision);
});

test('a journal that cannot be read is named', () => {
  const { root } = stored();
  writeJournal(root, CHANGES);
  writeFileSync(join(root, '.wirecade-journal/plan.json'), '');
  expect(() => FolderStorage.open(root)).toThrow(/plan\.json.*Move its folder away/);
});
