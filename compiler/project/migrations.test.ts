// Each folder of testing/frozen was written by the release that began its format, and is never changed.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { library } from '../../nodes/library.ts';
import { upgraded } from '../../runtime/formats.ts';
import { Game, libraryOf, migrate, parseSave, playReplay, REPLAY_FORMAT, report } from '../../runtime/host.ts';
import { SAVE_FORMAT } from '../../runtime/saves/save.ts';
import { compile } from '../compile.ts';
import { filesFrom, formula, problemsOf, say, start } from '../testing/sketch.ts';
import { filesOf, readProject } from './files.ts';
import { PROJECT_FORMAT, refuseNewer, upgradeFiles } from './migrations.ts';
import { parseReplay } from './replay-file.ts';
import { projectInZip } from './unzipping.ts';

const FROZEN = new URL('../testing/frozen/', import.meta.url);
const SAMPLES = readdirSync(FROZEN).filter((name) => /^\d+-/.test(name));
const text = (bytes) => new TextDecoder().decode(bytes);
const frozen = (sample, file) => new Uint8Array(readFileSync(new URL(`${sample}/${file}`, FROZEN)));
const projectOf = (sample) => projectInZip(sample, frozen(sample, 'project.zip'));

test('every format of project, save and replay has a frozen sample', async () => {
  const formatsIn = (files) => [...new Set(files.map((bytes) => JSON.parse(text(bytes)).format))].sort((a, b) => a - b);
  const upTo = (last) => Array.from({ length: last }, (_, n) => n + 1);
  const projects = await Promise.all(SAMPLES.map(projectOf));
  expect(formatsIn(projects.map((files) => files.get('wirecade.json')))).toEqual(upTo(PROJECT_FORMAT));
  expect(formatsIn(SAMPLES.map((sample) => frozen(sample, 'save.json')))).toEqual(upTo(SAVE_FORMAT));
  expect(formatsIn(SAMPLES.map((sample) => frozen(sample, 'replay.json')))).toEqual(upTo(REPLAY_FORMAT));
});

test.each(SAMPLES)(
  '%s opens whole, and plays its replay to the same end, from the start and from its save',
  async (sample) => {
    const { build, problems } = compile(readProject(await projectOf(sample)));
    expect(problems).toEqual([]);
    await libraryOf([Object.fromEntries(library)]);
    const replay = parseReplay(text(frozen(sample, 'replay.json')));
    const [straight, loaded] = [0, 1].map(() => new Game(build.description, library, replay));
    expect(migrate(loaded, parseSave(text(frozen(sample, 'save.json'))), true)).toEqual([]);
    expect([loaded.tick > 0, replay.expect.some(({ tick }) => tick > loaded.tick)]).toEqual([true, true]);
    for (const game of [straight, loaded]) {
      expect(playReplay(game, replay, (input) => game.step(input))).toEqual([]);
      expect([...game.log.faults]).toEqual([]);
    }
    expect(report(loaded).variables).toEqual(report(straight).variables);
  },
);

test('every node that was released still has its ports, with their types, defaults and choices', () => {
  const released = readFileSync(new URL('nodes.jsonl', FROZEN), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(released.length).toBeGreaterThan(300);
  for (const node of released) {
    for (const port of Object.values(node.inputs))
      if (port.options) port.options = expect.arrayContaining(port.options);
    expect(library.get(node.id)).toMatchObject(node);
  }
});

test('steps run in order, from the format that something has', () => {
  const steps = [(done) => [...done, 'to 2'], (done) => [...done, 'to 3']];
  expect([1, 2, 3, 4, 0, '1'].map((format) => upgraded([], format, steps))).toEqual([
    ['to 2', 'to 3'],
    ['to 3'],
    [],
    [],
    [],
    [],
  ]);
});

test('an upgraded project gets the new number, and keeps all else', () => {
  const files = filesFrom({ settings: { later: 'kept' } });
  const next = upgradeFiles(files, [(older) => new Map(older).set('assets/new', new Uint8Array(1))]);
  expect(JSON.parse(text(next.get('wirecade.json')))).toMatchObject({ format: 2, later: 'kept' });
  expect([next.has('assets/new'), next.get('game.graph.json')]).toEqual([true, files.get('game.graph.json')]);
});

test('a newer project, save and replay are each refused as that', () => {
  const newer = (file, format) =>
    JSON.stringify({ ...JSON.parse(text(frozen(SAMPLES[0], file))), format: format + 1, more: 1 });
  expect(() => refuseNewer(filesFrom({ settings: { format: PROJECT_FORMAT + 1 } }))).toThrow('newer Wirecade');
  expect(() => parseSave(newer('save.json', SAVE_FORMAT))).toThrow('newer Wirecade');
  expect(() => parseReplay(newer('replay.json', REPLAY_FORMAT))).toThrow('newer Wirecade');
});

test('an unknown node is named, and is written again with its values and wires, as are unknown fields everywhere', () => {
  const later = { deep: [1, { a: 2 }] };
  const sketch = {
    settings: { later, inputs: { a: { name: 'A', kind: 'button', later } } },
    objects: {
      hero: {
        later,
        nodes: { new: { type: 'future/node', set: { later }, later }, say: say() },
        wires: ['new.out say.do'],
      },
    },
    scenes: {
      level: { later, layers: { a: { name: 'A', later } }, instances: { a: { object: 'hero', at: [0, 0], later } } },
    },
    tables: { loot: { later, rows: { a: { later } } } },
  };
  expect(problemsOf(sketch)).toContainEqual(expect.objectContaining({ code: 'unknown-node', node: 'new' }));
  const files = filesFrom(sketch);
  const written = filesOf(structuredClone(readProject(files)));
  for (const [path, bytes] of files) {
    const { variables: _none, ...given } = JSON.parse(text(bytes));
    expect(JSON.parse(text(written.get(path)))).toMatchObject(given);
  }
});

test.each(['random', 'clamp', 'time', 'Platformer', 'log'])(
  "a designer's own %s is not shadowed by the built-in name",
  (name) => {
    const game = {
      nodes: { start: 'event/on-start', say: say(formula(`${name}#mine + 1`)) },
      wires: ['start.started say.do'],
    };
    const variables = { mine: { name, type: 'number', value: 41 } };
    expect(start({ variables, game, objects: { thing: { name } } }).step().lines).toEqual(['42']);
  },
);
