import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesFrom } from '../compiler/testing/sketch.ts';
import { COIN_RUN, exampleFolder, scratch, wirecade, writeFiles } from './testing/command.ts';

const folderOf = (sketch) => writeFiles(scratch(onTestFinished), filesFrom(sketch));

test('new makes a blank game that runs, and does not write over one', () => {
  const folder = join(scratch(onTestFinished), 'my game');
  expect(wirecade('new', folder)).toMatchObject({ status: 0, stdout: expect.stringContaining(`edit "${folder}"`) });
  expect(wirecade('check', folder, '--json').json).toEqual({ problems: [] });
  const { json } = wirecade('run', folder, '--ticks', '5', '--json');
  expect(Object.keys(json)).toEqual(['tick', 'hash', 'state', 'scene', 'objects', 'variables', 'options', 'tasks']);
  expect(json).toMatchObject({ tick: 5, state: 'Playing', scene: 'Level', objects: { Player: 1 } });
  expect(wirecade('new', folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
});

test('a copy of the example passes its replay', () => {
  const folder = scratch(onTestFinished);
  wirecade('new', folder, '--template', 'coin-run');
  expect(wirecade('test', folder, '--json')).toMatchObject({ status: 0, json: { passed: 1, failed: 0 } });
});

test('test fails a replay that expects something else, or cannot be read', () => {
  const wrong = { format: 1, ticks: 1, expect: [{ tick: 1, variables: { score: 5 } }] };
  const folder = folderOf({
    variables: { score: 0 },
    files: {
      'replays/a.json': wrong,
      'replays/b.json': '{',
      'replays/c.json': { format: 1, ticks: 1, expects: [] },
      'replays/d.json': new Uint8Array([0xff]),
    },
  });
  expect(wirecade('test', folder, '--json')).toMatchObject({ status: 1, json: { passed: 0, failed: 4 } });
});

test('the seed decides the run', () => {
  const hashOf = (seed) => wirecade('run', COIN_RUN, '--seed', seed, '--json').json.hash;
  expect(hashOf('5')).toBe(hashOf('5'));
  expect(hashOf('5')).not.toBe(hashOf('6'));
});

test("run prints the meter's table, which changes no hash, and run and export name what is over its budget", () => {
  const work =
    'export default defineNode({ kind: "part", update() { for (let n = 0; n < 50000; n++) Math.sqrt(n); } });';
  const folder = folderOf({
    settings: { budgets: { frame: 0.01, size: 0.1 } },
    objects: { boss: { nodes: { a: ['script/script', { script: 'work' }] } } },
    scripts: { work },
  });
  const { hash } = wirecade('run', folder, '--json').json;
  const { status, stdout } = wirecade('run', folder);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`hash ${hash}`)]);
  expect(stdout).toMatch(/\n {2}settings +[\d.]+ +\d+%\n {4}boss +~[\d.]+ +\d+%\n {6}Script work.ts +~/);
  expect(stdout).toMatch(/warning: A frame takes .* over its budget of 0.01. The most goes to boss › Script work.ts/);
  expect(wirecade('run', folder, '--json', '--meter').json).toMatchObject({
    hash,
    meter: { counts: { instances: 1 } },
  });
  expect(wirecade('export', folder, '--out', join(folder, 'game.html'))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('over its budget of 0.1 MB'),
  });
});

test('with a cycle, check names it, and build and export write nothing', () => {
  const folder = folderOf({ game: { nodes: { a: 'math/add' }, wires: ['a.result a.b'] } });
  const problem = { severity: 'error', code: 'cycle', file: 'game.graph.json', node: 'a' };
  expect(wirecade('check', folder, '--json')).toMatchObject({ status: 1, json: { problems: [problem] } });
  const out = join(folder, 'out.html');
  for (const command of ['build', 'export']) {
    expect(wirecade(command, folder, '--out', out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Add → Add'),
    });
  }
  expect(existsSync(out)).toBe(false);
});

test('what a game logs stays out of the JSON, and a failing script fails the run', () => {
  const folder = folderOf({
    game: { nodes: { start: 'event/on-start', a: ['script/script', { script: 'a' }] }, wires: ['start.started a.run'] },
    scripts: { a: 'export default defineNode({ inputs: { run: flow() }, run() { console.log("hi"); throw 5; } });' },
  });
  expect(wirecade('run', folder, '--json')).toMatchObject({
    status: 1,
    json: { tick: 600 },
    stderr: 'hi\nGame › Script a.ts failed: 5\n',
  });
});

test('nodes lists each node with its ports', () => {
  expect(wirecade('nodes', '--json').json.find(({ id }) => id === 'math/add')).toMatchObject({
    kind: 'value',
    title: 'Add',
    summary: 'a plus b.',
    inputs: [{ name: 'a', type: 'number' }, { name: 'b' }],
    outputs: [{ name: 'result' }],
  });
});

test.each([
  [2, ['fly']],
  [2, ['build', COIN_RUN]],
  [2, ['run', COIN_RUN, '--ticks', '-1']],
  [2, ['new', 'unmade', '--template', 'none']],
  [1, ['check', join(COIN_RUN, 'nowhere')]],
  [1, ['check', join(COIN_RUN, 'assets')]],
  [1, ['run', join(COIN_RUN, 'wirecade.json')]],
  [1, ['run', COIN_RUN, '--replay', join(COIN_RUN, 'assets/hero.png')]],
])('exits with %i and a message, not a stack, for %j', (status, args) => {
  const result = wirecade(...args);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/\w/) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test('a file that is missing, or is a folder, is named as that', () => {
  const folder = folderOf({});
  const [gone, scenes, file] = ['gone.json', 'scenes', 'wirecade.json'].map((name) => join(folder, name));
  expect(
    [
      ['run', folder, '--replay', gone],
      ['run', folder, '--load', scenes],
      ['merge', file, file, gone, 'wirecade.json'],
      ['build', folder, '--out', scenes],
      ['build', folder, '--out', join(file, 'out.json')],
    ].map((args) => wirecade(...args).stderr),
  ).toEqual([
    `There is no file ${gone}.\n`,
    `${scenes} is a folder. Give the path of a file.\n`,
    `There is no file ${gone}.\n`,
    `${scenes} is a folder. Give the path of a file.\n`,
    `${join(file, 'out.json')} has a file where it needs a folder. Give another path.\n`,
  ]);
});

test('run says what it takes when it is given a zip, a page or the settings', () => {
  const folder = writeFiles(folderOf({}), [
    ['game.zip', Uint8Array.of(0x50, 0x4b, 3, 4, 0xff)],
    ['game.html', '<!doctype html>'],
  ]);
  for (const file of ['game.zip', 'game.html', 'wirecade.json'])
    expect(wirecade('run', join(folder, file))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`${file} cannot be read: .* Give a project's folder`),
    });
});

test('run --save and --load go on to the same hash as a straight run, in the middle of a replay too', () => {
  const [game, save] = [exampleFolder('star-patrol'), join(scratch(onTestFinished), 'boss.json')];
  const run = (...args) => wirecade('run', game, '--replay', join(game, 'replays/win.json'), '--json', ...args).json;
  expect(run('--ticks', '3700', '--save', save).objects).toMatchObject({ Boss: 1 });
  const [straight, loaded] = [run(), run('--load', save)];
  expect({ ...loaded, tasks: {} }).toEqual({ ...straight, state: 'Won', tasks: {} });
  expect(run('--load', save, '--ticks', '120').tick).toBe(3820);
});

test('a save loads after the game is edited, and a file that is no save is refused by name', () => {
  const game = {
    nodes: { tick: 'event/on-tick', add: ['variable/add', { variable: 'score' }] },
    wires: ['tick.tick add.do'],
  };
  const folder = folderOf({ variables: { score: 0 }, game, objects: { coin: {} } });
  const save = join(folder, 'save.json');
  wirecade('run', folder, '--ticks', '10', '--save', save);
  const edited = folderOf({ variables: { lives: 3, score: 0 }, game, objects: { bat: {} } });
  const { json, stderr } = wirecade('run', edited, '--load', save, '--ticks', '5', '--json');
  expect([json.tick, json.variables, stderr]).toEqual([
    15,
    { lives: 3, score: 15 },
    expect.stringContaining('An object is no longer'),
  ]);
  const wrong = join(folder, 'wirecade.json');
  expect(wirecade('run', folder, '--load', wrong)).toMatchObject({
    status: 1,
    stderr: `${wrong} cannot be loaded: it is not a save.\n`,
  });
});

test('the log goes to standard error and to a file, and a lost asset is named there while the game runs', () => {
  const nodes = {
    start: 'event/on-start',
    log: ['flow/log', { level: 'warning', channel: 'ai' }],
    sprite: ['look/sprite', { image: 'art' }],
  };
  const assets = { art: { name: 'art', kind: 'image', file: 'assets/art.png' } };
  const folder = folderOf({ settings: { assets }, game: { nodes, wires: ['start.started log.do'] } });
  const { status, stderr } = wirecade('run', folder, '--json', '--log', join(folder, 'log.txt'));
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/The image art has lost its file.*\nwarning: \[ai\] Hello\n$/),
  ]);
  expect(readFileSync(join(folder, 'log.txt'), 'utf8')).toBe('     0 warning: [ai] Hello\n');
});

test('a save in the middle of a wave loads to its own hash, and is refused with a replay that is over by then', () => {
  const [game, save] = [exampleFolder('star-patrol'), join(scratch(onTestFinished), 'wave.json')];
  const run = (replay, ...args) => wirecade('run', game, '--replay', join(game, 'replays', replay), '--json', ...args);
  const { hash } = run('win.json', '--ticks', '1600', '--save', save).json;
  expect(run('win.json', '--load', save, '--ticks', '0').json.hash).toBe(hash);
  expect(run('demo.json', '--load', save)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('saved at tick 1600'),
  });
});

test('two copies of an example do not share their saves', () => {
  const ids = [0, 1].map(() => {
    const folder = scratch(onTestFinished);
    wirecade('new', folder, '--template', 'game-shell');
    return JSON.parse(readFileSync(join(folder, 'wirecade.json'), 'utf8')).id;
  });
  expect(new Set([undefined, ...ids]).size).toBe(3);
});
