// Rooms that are played over a poor network.
import { beforeAll, expect, test } from 'vitest';
import { readFolder } from '../../cli/folder-storage.ts';
import { EXAMPLES, exampleFolder } from '../../cli/testing/command.ts';
import { compile } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { inputAt, SKETCH } from '../../compiler/testing/every-part.ts';
import { network, seeded } from '../../compiler/testing/online.ts';
import { describeSketch } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { ReplayInput } from '../replay.ts';

beforeAll(() => library.get('rigid/body').prepare());

/** An example, with an Online Game node if it has none. */
async function online(name) {
  const files = new Map(await readFolder(exampleFolder(name)));
  const game = JSON.parse(new TextDecoder().decode(files.get('game.graph.json')));
  if (name !== 'duel') game.nodes = { ...game.nodes, online: { type: 'online/game' } };
  return compile(readProject(files.set('game.graph.json', new TextEncoder().encode(JSON.stringify(game))))).build
    .description;
}

/** Notes each tick at which a client's confirmed world is not the server's. */
function watched(description, options) {
  const [hashes, unequal] = [[], []];
  const net = network(description, { ...options, ticked: ({ tick, world }) => (hashes[tick] = world.hash()) });
  const join = (input) => {
    const player = Object.assign(net.join(), { input, compared: 0 });
    player.client.onConfirmed = (_, { tick, world }) => {
      player.compared++;
      if (world.hash() !== hashes[tick]) unequal.push(tick);
    };
    return player;
  };
  return { net, join, unequal };
}

test('four clients with 150 ms each way, jitter and dropped connections agree with the server on each of 10,000 ticks', async () => {
  const description = await online('duel');
  const { net, join, unequal } = watched(description, { seed: 11, delay: 150, jitter: 60 });
  const [move, fire] = ['Move', 'Fire'].map((name) => 2 * description.actions.findIndex((one) => one.name === name));
  const players = [1, 2, 3, 4].map((seed) => {
    const [random, actions] = [seeded(seed), []];
    return join(() => {
      if (random() < 0.06) for (const lane of [move, move + 1]) actions[lane] = Math.floor(random() * 3) - 1;
      if (random() < 0.04) actions[fire] = Number(random() < 0.7);
      return { actions };
    });
  });
  net.until(() => players.every(({ client }) => client.connection.status === 'online'));
  const [seats, scores] = [players.map(({ client }) => client.connection.player), new Set()];
  let drops = 0;
  while (net.room.game.tick < 10_000) {
    // Every other break is one that neither end is told of.
    players[drops % 4].lag.cut(500 + 2000 * net.random(), Math.floor(drops++ / 4) % 2 === 1);
    net.until(() => players[(drops - 1) % 4].client.connection.status === 'reconnecting');
    net.until(() => players[(drops - 1) % 4].client.connection.status === 'online').run(400);
    scores.add(JSON.stringify(net.variables.scores));
  }
  expect([unequal, net.lines, net.dropped]).toEqual([[], [], []]);
  expect([drops >= 12, scores.size > 2]).toEqual([true, true]);
  for (const [n, { client, compared }] of players.entries()) {
    expect([client.connection.player, client.repairs]).toEqual([seats[n], 0]);
    expect(compared).toBeGreaterThan(8000);
    expect(client.prediction.rolledBack).toBeGreaterThan(10_000);
  }
}, 120_000);

test.each(EXAMPLES.filter((name) => name !== 'duel'))(
  '%s plays online with one more node',
  async (name) => {
    const description = await online(name);
    const [, bytes] = [...(await readFolder(exampleFolder(name)))].find(([path]) => path.startsWith('replays/'));
    const replay = JSON.parse(new TextDecoder().decode(bytes));
    const { net, join, unequal } = watched(description, { delay: 30, jitter: 20 });
    const input = new ReplayInput(description, replay);
    const first = join(() => input.at(first.client.prediction.tick + 1));
    const second = join({ actions: [] });
    net.run(150);
    const late = join({ actions: [] });
    net.run(150);
    expect([unequal, net.dropped, first.client.repairs]).toEqual([[], [], 0]);
    expect([second.compared > 250, second.client.prediction.rolledBack > 0, late.compared > 100]).toEqual([
      true,
      true,
      true,
    ]);
  },
  60_000,
);

test('with every part in play, rigid bodies too, what a client predicts at rest is what the server comes to', () => {
  const game = { ...SKETCH.game, nodes: { ...SKETCH.game?.nodes, online: 'online/game' } };
  const { net, join, unequal } = watched(describeSketch({ ...SKETCH, game }), { delay: 50, jitter: 30 });
  const first = join(() => {
    const { x, y, press, pointer } = inputAt(Math.min(240, first.client.prediction.tick));
    return { actions: [x, y, Number(press), 0], pointer };
  });
  const { client } = join({ actions: [] });
  net.run(120);
  join({ actions: [] });
  net.run(200);
  const { tick, world } = client.prediction.game;
  const [guess, ahead] = [world.hash(), tick - net.room.game.tick];
  let truth;
  client.onConfirmed = (_, confirmed) => confirmed.tick === tick && (truth = confirmed.world.hash());
  net.run(30);
  expect([unequal, ahead > 0, client.prediction.rolledBack > 0, guess]).toEqual([[], true, true, truth]);
}, 60_000);
