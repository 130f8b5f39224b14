import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderVault } from '../../cli/disk/folder-vault.ts';
import { scratch } from '../../cli/testing/command.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';
import { tooOld } from './thinning.ts';
import { Versions } from './versions.ts';

const at = (step) => filesFrom({ scripts: { a: `step ${step}` } });
const saying = (about, more) => ({ describe: () => about, ...more });

function history(now) {
  const root = scratch(onTestFinished);
  const open = () => new Versions(new FolderVault(root), now);
  const folder = join(root, '.wirecade-history');
  return { open, folder, contents: () => readdirSync(folder).filter((name) => name.length === 64) };
}

test('versions come back byte for byte, store each content once, and give it up with the last that needs it', async () => {
  const { open, contents } = history();
  const versions = open();
  await Promise.all([1, 2, 2, 3].map((step) => versions.keep(at(step), saying(`to ${step}`))));
  const all = await open().list();
  expect(all.map(({ about }) => about)).toEqual(['to 3', 'to 2', 'to 1']);
  expect(await Promise.all(all.map((version) => open().read(version)))).toEqual([3, 2, 1].map(at));
  expect(contents()).toHaveLength(at(1).size + 2);
  await versions.forget(all[1]);
  expect([contents().length, await versions.read(all[2])]).toEqual([at(1).size + 1, at(1)]);
});

test('as a history grows old it is thinned, but for what has a name', async () => {
  let time = 1e12;
  const versions = history(() => time).open();
  for (let step = 0; step < 30; step++) {
    time += step === 28 ? 5 * 86_400_000 : 60_000;
    await versions.keep(at(step), saying('', { name: step === 1 ? 'Demo' : undefined }));
  }
  const all = await versions.list();
  expect([all.length, all.at(-1).name]).toEqual([22, 'Demo']);
  expect(await versions.read(all.at(-1))).toEqual(at(1));
});

test('a year of versions a minute apart leaves all of the last hour, and one from every week', () => {
  const all = Array.from({ length: 525_600 }, (_, minutes) => ({ time: 1e12 - minutes * 60_000 }));
  const gone = new Set(tooOld(all, 1e12));
  const left = all.filter((version) => !gone.has(version));
  expect([left.slice(0, 60), left.length < 250]).toEqual([all.slice(0, 60), true]);
  expect(Math.max(...left.slice(1).map(({ time }, n) => left[n].time - time))).toBe(7 * 86_400_000);
});

test('a damaged copy is named and never restored, and a list that cannot be read keeps all contents', async () => {
  const { open, folder, contents } = history();
  for (const step of [1, 2]) await open().keep(at(step), saying(''));
  const [second, first] = await open().list();
  writeFileSync(join(folder, second.files['scripts/a.ts']), 'damaged');
  await expect(open().read(second)).rejects.toThrow('scripts/a.ts is missing or damaged');
  await open().mend(at(2));
  expect(await open().read(second)).toEqual(at(2));
  writeFileSync(join(folder, first.id), '{');
  const before = contents();
  await open().forget(second);
  expect([await open().list(), contents()]).toEqual([[], before]);
});

test('a version takes the place of the one before it only while that is the newest and has no name', async () => {
  const versions = history().open();
  const keep = (step, more) =>
    versions.keep(at(step), {
      describe: (before) => `${before && Buffer.from(before.get('scripts/a.ts')).toString()} to ${step}`,
      ...more,
    });
  const abouts = async () => (await versions.list()).map(({ about }) => about).slice(0, -1);
  await keep(1);
  const third = await keep(3, { replaces: await keep(2) });
  expect(await abouts()).toEqual(['step 1 to 3']);
  await keep(5, { replaces: await keep(4, { name: 'Demo' }) });
  await keep(6, { replaces: third });
  expect(await abouts()).toEqual(['step 5 to 6', 'step 4 to 5', 'step 3 to 4', 'step 1 to 3']);
});
