import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { produce } from 'immer';
import { expect, onTestFinished, test } from 'vitest';
import { check } from '../compiler/check/check.ts';
import { filesOf, readProject } from '../compiler/project/files.ts';
import { byId } from '../compiler/project/project.ts';
import { changesBetween } from '../compiler/project/storage.ts';
import { openProject } from './building.ts';
import { FolderStorage, readFolder } from './folder-storage.ts';
import { BIN, COIN_RUN, scratch, wirecade, writeFiles } from './testing/command.ts';

const named = ({ graphs }, name) => Object.values(graphs).find((graph) => graph.name === name);
const recordsOf = (records) => byId(records).map(([, record]) => record);

/** Coin Run in a repository. `merged` makes two edits on two branches, saving as the editor does, and merges them. */
async function repository() {
  const folder = writeFiles(scratch(onTestFinished), await readFolder(COIN_RUN));
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder, '.none'), GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) =>
    spawnSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
  const commit = () => [git('add', '-A'), git('commit', '-m', 'Edit')];
  git('init', '-b', 'main');
  expect(commit()[1].status).toBe(0);
  const start = await openProject(folder);
  async function merged(...edits) {
    for (const [n, edit] of edits.entries()) {
      git('checkout', '-f', '-B', `side${n}`, 'main');
      const storage = FolderStorage.open(folder);
      const { files, revision } = await storage.read();
      await storage.commit(
        changesBetween(files, filesOf(produce(readProject(files), (draft) => void edit(draft)))),
        revision,
      );
      expect(commit()[1].status).toBe(0);
    }
    return git('merge', '--no-edit', 'side0').status;
  }
  const both = (...edits) => filesOf(structuredClone(produce(start, (draft) => edits.forEach((edit) => edit(draft)))));
  return { folder, git, start, merged, both };
}

/** Edits every second record, so that each one's neighbours are edited on the other branch. */
const alternate = (parity) => (draft) => {
  const own = (records) => recordsOf(records).filter((_, n) => n % 2 === parity);
  for (const node of own(named(draft, 'Hero').nodes)) node.at[0] += 10;
  for (const instance of own(named(draft, 'Meadow').instances))
    Object.assign(instance, { name: `n${parity}`, at: [instance.at[0] + 1, instance.at[1]] });
};

test('edits to neighbouring nodes and to neighbouring instances merge cleanly, and pass check', async () => {
  const { folder, merged, both } = await repository();
  const pairs = [
    [alternate(0), alternate(1)],
    [
      (draft) => (named(draft, 'Slime').name = 'Blob'),
      (draft) => (recordsOf(named(draft, 'Coin').nodes)[0].at = [1, 2]),
    ],
    // A node is added right after one that the other branch moves.
    [
      (draft) =>
        (named(draft, 'Hero').nodes[`${byId(named(draft, 'Hero').nodes)[0][0]}a`] = { type: 'math/add', at: [0, 0] }),
      (draft) => (recordsOf(named(draft, 'Hero').nodes)[0].at = [1, 2]),
    ],
  ];
  for (const edits of pairs) {
    expect(await merged(...edits)).toBe(0);
    expect([...changesBetween(await readFolder(folder), both(...edits)).keys()]).toEqual([]);
    expect(wirecade('check', folder, '--json')).toMatchObject({ status: 0, json: { problems: [] } });
  }
});

test('with the merge driver, so do removals, additions at the end and two settings of one node; a real clash is named with its line', async () => {
  const { folder, git, start, merged, both } = await repository();
  const manual = readFileSync(new URL('../docs/keeping.md', import.meta.url), 'utf8');
  const [[, driver], [, attributes]] = [
    /merge\.wirecade\.driver '(.*)'/.exec(manual),
    /echo '(.*)' >> \.gitattributes/.exec(manual),
  ];
  git('config', 'merge.wirecade.driver', driver.replace('wirecade', `"${process.execPath}" "${BIN}"`));
  writeFileSync(join(folder, '.git/info/attributes'), `${attributes}\n`);
  const legs = (draft) => recordsOf(named(draft, 'Hero').nodes).find(({ type }) => type === 'movement/platformer');
  const edit = (n) => (draft) => {
    const { instances } = named(draft, 'Meadow');
    const [id, instance] = byId(named(start, 'Meadow').instances)[n];
    instances[`zz${n}`] = { ...instance, at: [n, n] };
    delete instances[id];
    legs(draft).set[n ? 'speed' : 'jumpHeight'] = 99;
  };
  expect(await merged(edit(0), edit(1))).toBe(0);
  expect([...changesBetween(await readFolder(folder), both(edit(0), edit(1))).keys()]).toEqual([]);

  expect(await merged(...[1, 2].map((speed) => (draft) => (legs(draft).set.speed = speed)))).toBe(1);
  const project = await openProject(folder);
  expect(check(project).problems).toMatchObject([
    { message: expect.stringMatching(/hero.graph.json.*line \d+ begins a merge conflict/) },
  ]);
  expect(named(project, 'Slime')).toBeDefined();
});
