// `wirecade serve`, with real clients on real sockets.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client as Colyseus } from 'colyseus.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { party } from '../compiler/testing/online.ts';
import { describeSketch, filesFrom } from '../compiler/testing/sketch.ts';
import { library } from '../nodes/library.ts';
import { NetworkTransport } from '../runtime/browser/network/colyseus.ts';
import { Client } from '../runtime/net/client.ts';
import { editionOf } from '../runtime/net/terms.ts';
import { findRedis } from '../tools/browser.js';
import { COIN_RUN, scratch, wirecade, writeFiles } from './testing/command.ts';
import { freePort, serveGame } from './testing/game-server.ts';

const SKETCH = party({ most: 3, patience: 2 });
const folder = writeFiles(scratch(afterAll), filesFrom(SKETCH));
const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 20 });
const now = () => performance.now();

/** A player who walks to and fro. */
async function enter(server, wish, id) {
  const edition = editionOf(id ?? (await server.ask('status')).edition, {
    description: describeSketch(SKETCH),
    library,
  });
  const client = new Client(edition, { transport: new NetworkTransport(server.url), wish, now });
  const timer = setInterval(
    () => client.advance(16, { input: () => ({ actions: [client.prediction.tick % 40 < 20 ? 1 : -1] }) }),
    16,
  );
  onTestFinished(() => {
    clearInterval(timer);
    client.tether.leave();
  });
  await until(() => client.hasGame || client.tether.end);
  return client;
}

async function expectPlaying(server, clients) {
  const from = Math.max(...clients.map(({ prediction }) => prediction.tick));
  await until(() => clients.every(({ checked }) => checked?.tick > from));
  const own = clients.map(({ checked }) => checked);
  expect((await server.ask(`rooms/${clients[0].connection.code}`)).checks).toEqual(expect.arrayContaining(own));
  expect(clients.map(({ connection, repairs }) => [connection.status, repairs])).toEqual(
    clients.map(() => ['online', 0]),
  );
}

describe('one process', () => {
  let server;
  beforeAll(async () => {
    server = await serveGame(folder);
    return () => server.stop('SIGKILL');
  }, 60_000);

  test('it listens on loopback, and serves the very page that export writes', async () => {
    const file = join(scratch(onTestFinished), 'game.html');
    wirecade('export', folder, '--out', file);
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(server.url)).text()).toBe(readFileSync(file, 'utf8'));
    const statusOf = async (path, init) => (await fetch(server.url + path, init)).status;
    const post = (length) => ({ method: 'POST', body: 'x'.repeat(length) });
    const statuses = [
      statusOf('wirecade.json'),
      statusOf('rooms/NONE'),
      statusOf('', post(1)),
      statusOf('matchmake/create/game', post(5000)),
    ];
    expect(await Promise.all(statuses)).toEqual([404, 404, 405, 413]);
  });

  test('rooms are hosted, joined by code and matched, and are gone when all have left', async () => {
    const host = await enter(server, { how: 'host' });
    const strangers = [await enter(server, { how: 'quick' }), await enter(server, { how: 'quick' })];
    const wish = { how: 'join', code: host.connection.code };
    const friends = [host, await enter(server, wish), await enter(server, wish)];
    const refused = [
      await enter(server, wish),
      await enter(server, { how: 'join', code: 'AAAAA' }),
      await enter(server, wish, 'old'),
      await enter(server, { how: 'quick' }, 'old'),
    ];
    expect(refused.map(({ tether }) => tether.end)).toEqual(['full', 'unknown', 'full', 'build']);
    await expectPlaying(server, friends);
    await expectPlaying(server, strangers);
    expect(await server.ask('status')).toMatchObject({ rooms: 2, players: 5 });
    for (const { tether } of [...friends, ...strangers]) tether.leave();
    await until(async () => (await server.ask('status')).rooms === 0);
  }, 60_000);

  test('whatever else a client sends gets it dropped, and the room plays on', async () => {
    const host = await enter(server, { how: 'host' });
    const players = [host, await enter(server, { how: 'join', code: host.connection.code })];
    const { edition } = await server.ask('status');
    const offences = [
      [(room) => room.send('chat', { a: 1 }), 'malformed'],
      [(room) => room.connection.send(Uint8Array.of(13, 219, 255, 255, 255, 255)), 'malformed'],
      [(room) => room.connection.send(new Uint8Array()), 'malformed'],
      [(room) => room.connection.send('text'), 'malformed'],
      [(room) => room.sendBytes(0, Uint8Array.of(200)), 'malformed'],
      [(room) => room.connection.send(new Uint8Array(20_000)), 1009],
    ];
    for (const [offend, why] of offences) {
      const room = await vi.waitFor(() => new Colyseus(server.url).joinById(host.connection.code, { edition }), 10_000);
      const left = new Promise((resolve) => room.onLeave((code, reason) => resolve(reason || code)));
      offend(room);
      expect(await left).toBe(why);
    }
    await expectPlaying(server, players);
    expect(server.errors).toMatch(/turned away \(oversized\)/);
  }, 60_000);

  test('it names a port that is taken', () => {
    const { status, stderr } = wirecade('serve', folder, '--port', new URL(server.url).port);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is in use/)]);
  });
});

test('it holds no more rooms than it is told to, and tells its players when it stops', async () => {
  const server = await serveGame(folder, '--max-rooms', '1');
  onTestFinished(() => server.stop('SIGKILL'));
  const [first, second] = [await enter(server, { how: 'host' }), await enter(server, { how: 'host' })];
  await server.stop();
  await until(() => first.tether.end);
  expect([first.tether.end, second.tether.end]).toEqual(['closing', 'busy']);
}, 60_000);

test('it says what is wrong with a game or with how it is called', async () => {
  const redis = ['--redis', `redis://user:secret@127.0.0.1:${await freePort()}`];
  const outcomes = [
    [COIN_RUN],
    [folder, ...redis],
    [folder, '--redis', 'nowhere'],
    [folder, ...redis, '--public-address', 'ws://a'],
    [folder, ...redis, '--public-address', '127.0.0.1:1'],
  ].map((args) => wirecade('serve', ...args));
  expect(outcomes.map(({ status, stderr }) => [status, stderr])).toEqual([
    [1, expect.stringMatching(/not an online game/)],
    [2, expect.stringMatching(/needs its own --public-address/)],
    [2, expect.stringMatching(/such as redis:/)],
    [2, expect.stringMatching(/no scheme/)],
    [1, expect.stringMatching(/^Redis at 127\.0\.0\.1:\d+ cannot be used: .*ECONNREFUSED/)],
  ]);
}, 60_000);

test("with Redis, a room that one process has is joined through another, and killing one leaves the other's playing", async ({
  skip,
}) => {
  skip(!findRedis(), 'there is no redis-server');
  const port = await freePort();
  const redis = spawn(findRedis(), ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
    cwd: scratch(onTestFinished),
  });
  onTestFinished(() => void redis.kill('SIGKILL'));
  for (let said = ''; !said.includes('Ready to accept'); ) said += String(await once(redis.stdout, 'data'));
  const start = async () => {
    const own = await freePort();
    const server = await serveGame(
      folder,
      '--port',
      String(own),
      '--redis',
      `redis://127.0.0.1:${port}`,
      '--public-address',
      `127.0.0.1:${own}`,
    );
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  };
  const [one, other] = [await start(), await start()];
  const doomed = [await enter(one, { how: 'quick' }), await enter(other, { how: 'quick' })];
  const host = await enter(other, { how: 'host' });
  const lasting = [host, await enter(one, { how: 'join', code: host.connection.code })];
  await expectPlaying(one, doomed);
  await expectPlaying(other, lasting);
  expect([await one.ask('status'), await other.ask('status')]).toMatchObject([
    { rooms: 1, players: 2 },
    { rooms: 1, players: 2 },
  ]);

  await one.stop('SIGKILL');
  await until(() => doomed.every(({ tether }) => tether.end === 'lost'));
  await expectPlaying(other, lasting);
  // The dead process's room is still listed, and must not keep quick match from working.
  await expectPlaying(other, [await enter(other, { how: 'quick' }), await enter(other, { how: 'quick' })]);

  redis.kill('SIGKILL');
  await until(() => other.errors.includes('Rooms play on'));
  await expectPlaying(other, lasting);
}, 120_000);
