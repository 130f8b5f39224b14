import { existsSync, readdirSync, statSync, symlinkSync, watch } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readBundle } from '../../compiler/project/bundle.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';
import { FolderStorage } from '../folder-storage.ts';
import { COIN_RUN, scratch, serve, writeFiles } from '../testing/command.ts';
import { serveEditor } from './server.ts';

async function served(home, args) {
  const server = await serve(home, args);
  onTestFinished(() => server.stop());
  return server;
}

/** A home with the project "game" in it, beside a folder that is none of the server's business. */
function homeWithGame() {
  const top = scratch(onTestFinished);
  const [home, outside] = [join(top, 'home'), writeFiles(join(top, 'outside'), filesFrom({}))];
  return { home, outside, game: writeFiles(join(home, 'game'), filesFrom({})) };
}

const bundle = (texts, note = '') => ({
  note,
  changes: new Map(Object.entries(texts).map(([path, text]) => [path, text && Buffer.from(text)])),
});
const jsonOf = async (answer) => (await answer).json();
const revisionOf = async (server) => (await jsonOf(server.ask('GET', 'projects/game/revision'))).revision;

function statusOf(server, path, headers, method = 'GET') {
  return new Promise((resolve, reject) => {
    const asked = request(server.root, { path, headers, method, agent: false }, ({ statusCode }) => {
      resolve(statusCode);
      asked.destroy();
    });
    asked.on('error', reject).flushHeaders();
  });
}

test('it listens on loopback alone', async () => {
  const { server } = await serveEditor(undefined, 'token', 0);
  onTestFinished(() => void server.close());
  expect(server.address().address).toBe('127.0.0.1');
});

test('it serves the project that it is given, to its own page only', async () => {
  const { home, outside } = homeWithGame();
  const server = await served(home, [outside]);
  expect(await jsonOf(server.ask('GET', 'projects'))).toMatchObject({
    opened: outside,
    projects: [{ title: 'Test', isGuest: true }, { id: 'game' }],
  });
  const status = (path, more) => statusOf(server, path, { ...server.headers, ...more });
  expect([await status('/'), await status('/api/projects')]).toEqual([200, 200]);
  for (const headers of [
    { origin: 'https://example.org' },
    { origin: 'null' },
    { host: 'example.org' },
    { host: '127.0.0.1.example.org' },
  ])
    expect([await status('/', headers), await status('/api/projects', headers)]).toEqual([403, 403]);
  for (const path of [
    '/..%2f..%2fpackage.json',
    '/../../package.json',
    '/..%5c..%5cpackage.json',
    `/api/projects/${encodeURIComponent(COIN_RUN)}`,
    '/api/projects/..%2foutside',
  ])
    expect(await status(path)).toBe(404);
});

test('every project route needs the token, which no page gives away and a restart keeps', async () => {
  const { home } = homeWithGame();
  const server = await served(home);
  const token = new URL(server.url).searchParams.get('token');
  const routes = [
    'GET projects',
    'POST projects',
    'GET projects/game',
    'POST projects/game/commit',
    'GET projects/game/history',
    'DELETE projects/game',
    'DELETE bin/game',
  ];
  for (const [method, route] of routes.map((line) => line.split(' ')))
    for (const headers of [{}, { authorization: `Bearer ${'0'.repeat(token.length)}` }])
      expect(await statusOf(server, `/api/${route}`, headers, method)).toBe(401);
  expect(await (await fetch(server.root)).text()).not.toContain(token);
  expect(statSync(join(home, '.server/token')).mode & 0o077).toBe(0);
  expect((await served(home)).headers).toEqual(server.headers);
  expect((await served(homeWithGame().home)).headers).not.toEqual(server.headers);
});

test('no path and no link takes it outside its projects', async () => {
  const { home, game, outside } = homeWithGame();
  for (const link of [join(home, 'linked'), join(game, 'assets'), join(game, '.wirecade-history')])
    symlinkSync(outside, link, 'junction');
  symlinkSync(join(outside, '..'), join(home, '.bin'), 'junction');
  const listing = () => new Set(readdirSync(outside, { recursive: true }));
  const [before, server] = [listing(), await served(home)];
  expect(await jsonOf(server.ask('GET', 'projects'))).toMatchObject({ projects: [{ id: 'game' }], bin: [] });
  expect(await jsonOf(server.ask('GET', 'projects/game/history'))).toEqual([]);
  const read = await server.ask(
    'POST',
    'projects/game/history/read',
    bundle({ scenes: null, '../wirecade.json': null }),
  );
  expect(readBundle(new Uint8Array(await read.arrayBuffer())).changes.size).toBe(0);

  const revision = await revisionOf(server);
  const attempts = [
    ...['../../outside/a.ts', 'assets/a.png', join(outside, 'a.ts'), 'scripts/..\\a.ts'].map((path) => [
      'POST',
      'projects/game/commit',
      bundle({ [path]: 'x' }, revision),
    ]),
    ['POST', 'projects', bundle({ 'wirecade.json': '{}', '../../outside/a.ts': 'x' }, 'New')],
    ['POST', 'projects/game/history/write', bundle({ abc: 'x' })],
    ['POST', 'projects/linked/commit', bundle({ 'scripts/a.ts': 'x' }, revision)],
    ['DELETE', 'projects/linked'],
    ['DELETE', 'projects/game'],
    ['DELETE', 'bin/outside'],
    ['DELETE', 'bin/..%2f..%2foutside'],
  ];
  for (const attempt of attempts) expect([attempt[1], (await server.ask(...attempt)).ok]).toEqual([attempt[1], false]);
  expect(listing()).toEqual(before);
  expect(await jsonOf(server.ask('POST', 'projects', bundle({ 'wirecade.json': '{}' }, '../../Up')))).toEqual({
    id: 'up',
  });
});

test('a request that says it is too large is refused before it is sent', async () => {
  const server = await served(homeWithGame().home);
  expect(
    await statusOf(server, '/api/projects/game/commit', { ...server.headers, 'content-length': 2e9 }, 'POST'),
  ).toBe(400);
});

test('a project goes into the bin with its history, and comes back under the id that open tabs have', async () => {
  const { home } = homeWithGame();
  const server = await served(home);
  await server.ask('POST', 'projects/game/history/write', bundle({ abc: 'x' }));
  await server.ask('DELETE', 'projects/game');
  expect(await jsonOf(server.ask('POST', 'projects', bundle({ 'wirecade.json': '{}' }, 'Game')))).toEqual({
    id: 'game-2',
  });
  expect(await jsonOf(server.ask('GET', 'projects'))).toMatchObject({
    projects: [{ id: 'game-2' }],
    bin: [{ id: 'game' }],
  });
  await server.ask('POST', 'bin/game/restore');
  expect(await jsonOf(server.ask('GET', 'projects/game/history'))).toEqual(['abc']);
  for (const route of ['projects/game', 'bin/game']) await server.ask('DELETE', route);
  expect(readdirSync(join(home, '.bin'))).toEqual(['.gitignore']);
});

const PATHS = Array.from({ length: 30 }, (_, n) => `assets/${n % 3}/${n}.png`);
const generation = (n) => Object.fromEntries(PATHS.map((path) => [path, String(n).padEnd(20_000)]));

async function generationsIn(game) {
  const { files } = await FolderStorage.open(game).read();
  return [...new Set(PATHS.map((path) => Buffer.from(files.get(path)).toString()))].map(Number);
}

test('killed ten times in the middle of saves, it leaves the old version or the new one', async () => {
  const { home, game } = homeWithGame();
  writeFiles(game, bundle(generation(0)).changes);
  const journal = join(game, '.wirecade-journal');
  let [saved, cutOff] = [0, 0];
  for (let round = 0; round < 10; round++) {
    const server = await serve(home);
    // In turn: as the save begins to be written, and as the first of its files takes its place.
    const watcher = watch(round % 2 ? join(game, 'assets/0') : game, (_, name) => {
      if (round % 2 || (name === '.wirecade-journal' && existsSync(join(game, '.wirecade-lock'))))
        void server.stop('SIGKILL');
    });
    try {
      for (;;) {
        const answer = await server.ask(
          'POST',
          'projects/game/commit',
          bundle(generation(saved + 1), await revisionOf(server)),
        );
        expect((await answer.json()).revision).toMatch(/^\w{16}$/);
        saved++;
      }
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    watcher.close();
    await server.stop('SIGKILL');
    cutOff += Number(existsSync(journal));
    const found = await generationsIn(game);
    expect([[saved], [saved + 1]]).toContainEqual(found);
    [saved] = found;
  }
  expect(cutOff).toBeGreaterThan(0);
});

test('two servers on one project never both save on top of one version', async () => {
  const { home, game } = homeWithGame();
  const servers = [await served(home), await served(home)];
  for (let round = 0; round < 5; round++) {
    const revision = await revisionOf(servers[0]);
    const answers = await Promise.all(
      servers.map((server, n) =>
        jsonOf(server.ask('POST', 'projects/game/commit', bundle(generation(2 * round + n), revision))),
      ),
    );
    expect(answers.filter((answer) => answer.revision === null)).toHaveLength(1);
    expect(await generationsIn(game)).toEqual([2 * round + answers.findIndex((answer) => answer.revision)]);
  }
});
