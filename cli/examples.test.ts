// The example games: that each is sound and can be won, and that the small ones stay small.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readProject } from '../compiler/project/files.ts';
import { FolderStorage } from './folder-storage.ts';
import { EXAMPLES, exampleFolder, wirecade } from './testing/command.ts';

const SEEN_OR_HEARD = ['look/sprite', 'look/text', 'sound/sound'];

const open = async (name) => readProject((await FolderStorage.open(exampleFolder(name)).read()).files);
const typesIn = ({ graphs }) =>
  Object.values(graphs).flatMap(({ nodes }) => Object.values(nodes).map(({ type }) => type));

test.each(EXAMPLES)('the example %s has no problem and passes its replays', (name) => {
  expect(wirecade('check', exampleFolder(name), '--json').json).toEqual({ problems: [] });
  const { passed, failed } = wirecade('test', exampleFolder(name), '--json').json;
  expect([passed > 0, failed]).toEqual([true, 0]);
});

test.each([
  ['breakout', 30],
  ['sokoban', 18],
  ['slingshot', 22],
])('%s has no script, and at most %i nodes besides Sprite, Text and Sound', async (name, most) => {
  const types = typesIn(await open(name));
  expect(types).not.toContain('script/script');
  expect(types.filter((type) => !SEEN_OR_HEARD.includes(type)).length).toBeLessThanOrEqual(most);
});

test("horde's replay expects 10,000 monsters with thousands of shots, several upgrades, and a win", async () => {
  const { graphs, settings, texts } = await open('horde');
  const named = (records, values) =>
    Object.fromEntries(Object.entries(values).map(([id, value]) => [records[id]?.name, value]));
  const facts = JSON.parse(texts['replays/win.json'].text).expect;
  const crowded = facts
    .map(({ objects }) => named(graphs, objects))
    .filter(({ Monster, Bat, Brute }) => Monster + Bat + Brute >= 10_000);
  expect(crowded.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...crowded.map(({ Spark }) => Spark))).toBeGreaterThan(2000);
  expect(named(settings.variables, facts.at(-1).variables).level).toBeGreaterThan(10);
  expect(graphs[facts.at(-1).scene].name).toBe('Field');
  expect(graphs.game.nodes[facts.at(-1).state].set.name).toBe('Won');
});

test("duel's replay is a match of four at one keyboard, two of whom join late, up to its winner", () => {
  const replay = join(exampleFolder('duel'), 'replays/win.json');
  const after = (...more) => wirecade('run', exampleFolder('duel'), '--replay', replay, '--json', ...more).json;
  expect(after('--ticks', '150')).toMatchObject({ state: 'Playing', objects: { Tank: 2 } });
  const { state, objects, variables } = after();
  expect([state, objects.Tank, variables.scores[variables.winner - 1]]).toEqual(['Won', 4, variables.goal]);
});

test.each([
  ['breakout', { state: 'Won' }],
  ['coin-run', { state: 'Won' }],
  ['slingshot', { scene: 'Victory' }],
  ['sokoban', { scene: 'The End' }],
  ['village', { state: 'Won', objects: { Peasant: 200 } }],
])('the replay of %s ends at its goal', (name, goal) => {
  const replay = join(exampleFolder(name), 'replays/win.json');
  expect(wirecade('run', exampleFolder(name), '--replay', replay, '--json').json).toMatchObject(goal);
});
