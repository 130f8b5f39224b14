import fs, { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FolderStorage } from './folder-storage.ts';
import { writeJournal } from './disk/journal.ts';
import { scratch, writeFiles } from './testing/command.ts';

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
  renameSync(join(root, '.wirecade-journal/1'), join(root, 'wirecade.json'));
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
  const keys = changes.keys.bind(changes);
  // The paths are asked for once the base has been checked.
  changes.keys = () => {
    writeFileSync(join(root, 'scripts/gone.ts'), 'theirs');
    return keys();
  };
  const revision = await storage.commit(changes, await storage.revision());
  expect([null, await storage.revision()]).not.toContain(revision);
});

test('a save that finds the disk full leaves nothing behind', async () => {
  const { root, storage } = stored();
  const base = await storage.revision();
  const { outcome } = await withFailures(
    (_, name) => name === 'writeFile',
    () => storage.commit(CHANGES, base),
  );
  expect([outcome.code, readdirSync(root).sort()]).toEqual(['ENOSPC', ['scripts', 'wirecade.json']]);
});

test('a commit is refused if another program writes one of its files while it is under way', async () => {
  const { root, storage } = stored();
  const base = await storage.revision();
  const meddle = (_, name) => name === 'fsync' && writeFileSync(join(root, 'wirecade.json'), 'theirs');
  expect((await withFailures(meddle, () => storage.commit(CHANGES, base))).outcome).toBeNull();
  expect(await textsIn(root)).toEqual({ ...OLD, 'wirecade.json': 'theirs' });
});

test('a journal that cannot be read is named', () => {
  const { root } = stored();
  writeJournal(root, CHANGES);
  writeFileSync(join(root, '.wirecade-journal/plan.json'), '');
  expect(() => FolderStorage.open(root)).toThrow(/plan\.json.*Move its folder away/);
});

const OPERATIONS = 'access close fsync lstat mkdir open readdir readFile rename rm writeFile'.split(' ');

/** Has the file operations fail for which `fails` says so, by their number. A write that fails is left half done. */
async function withFailures(fails, work) {
  let [count, depth] = [0, 0];
  const spies = OPERATIONS.map((name) => {
    const real = fs[`${name}Sync`];
    return vi.spyOn(fs, `${name}Sync`).mockImplementation((...args) => {
      try {
        if (depth++ > 0 || !fails(count++, name)) return real(...args);
        if (name === 'writeFile' && typeof args[0] === 'number') real(args[0], args[1].slice(0, 1));
        throw Object.assign(new Error(`${name} failed`), { code: 'ENOSPC' });
      } finally {
        depth--;
      }
    });
  });
  const outcome = await work().catch((error) => error);
  for (const spy of spies) spy.mockRestore();
  return { outcome, count };
}

test.each([
  ['once', (failing) => (n) => n === failing],
  ['and so does every one after it', (failing) => (n) => n >= failing],
])('when each file operation of a save fails in turn, %s, the project is the old or the new one', async (_, from) => {
  const more = (text) => Object.fromEntries([1, 2, 3].map((n) => [`assets/deep/${n}.png`, text]));
  const [before, after] = [
    { ...OLD, ...more('old') },
    { ...NEW, ...more('new') },
  ];
  const changes = new Map([...CHANGES, ...filesOf(more('new'))]);
  const home = scratch(onTestFinished);
  const seen = [];
  for (let failing = 0; ; failing++) {
    const root = writeFiles(join(home, String(failing)), filesOf(before));
    const storage = FolderStorage.open(root);
    const base = await storage.revision();
    const { outcome, count } = await withFailures(from(failing), () => storage.commit(changes, base));
    const texts = await textsIn(root);
    expect(outcome instanceof Error ? [before, after] : [after]).toContainEqual(texts);
    if (count <= failing) break;
    seen.push(texts['wirecade.json']);
    await storage.commit(changes, await storage.revision());
    expect(await textsIn(root)).toEqual(after);
  }
  // There is one moment before which all is old, and after which all is new.
  expect(seen.join(' ')).toMatch(/^(old ){30,}new( new){20,}$/);
});

test('a save that was cut off is read through its journal while the disk lets nothing be written', async () => {
  const { root } = stored();
  writeJournal(root, CHANGES);
  const { outcome } = await withFailures(
    (_, name) => /mkdir|rename|rm|write/.test(name),
    () => textsIn(root),
  );
  expect([outcome, readdirSync(root)]).toEqual([NEW, expect.arrayContaining(['.wirecade-journal'])]);
});

test('what someone changed after a save was cut off is not lost when that is finished', async () => {
  const { root } = stored();
  writeJournal(root, CHANGES);
  writeFiles(root, filesOf({ 'wirecade.json': 'pulled', 'scripts/gone.ts': 'pulled' }));
  expect(await textsIn(root)).toEqual({ ...NEW, 'conflicts/wirecade.json': 'pulled', 'scripts/gone.ts': 'pulled' });
});

test('no link is read through, in the project or in its journal', async () => {
  const { root } = stored();
  const outside = writeFiles(join(root, '../outside'), filesOf({ 'secret.png': 'secret' }));
  writeJournal(root, filesOf({ 'scripts/b.ts': 'new' }));
  rmSync(join(root, '.wirecade-journal/0'));
  for (const link of ['.wirecade-journal/0', 'scripts/a.ts'])
    symlinkSync(join(outside, 'secret.png'), join(root, link));
  symlinkSync(outside, join(root, 'assets'), 'junction');
  expect(await textsIn(root)).toEqual(OLD);
});

test('a journal that came with a project cannot write outside it', () => {
  const { root } = stored();
  const plan = JSON.stringify([{ path: '../out.ts', removed: false }]);
  writeFiles(join(root, '.wirecade-journal'), filesOf({ 'plan.json': plan, 0: 'x' }));
  expect(() => FolderStorage.open(root)).toThrow('../out.ts is not a file that a project can have');
  expect(readdirSync(join(root, '..'))).toEqual(['game']);
});

test('a project that is too large is refused by its sizes, before any file is read', async () => {
  const { root, storage } = stored();
  truncateSync(join(root, 'scripts/gone.ts'), 257e6);
  const { outcome } = await withFailures(
    (_, name) => name === 'readFile',
    () => storage.read(),
  );
  expect(outcome.message).toContain('scripts/gone.ts is over 256 MB');
});
