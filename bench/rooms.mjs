// `npm run bench:rooms`: one server process on loopback, holding rooms of Duel with four players each, for a bounded time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { atLeast, atMost, printRows } from './lib/report.mjs';
import { COMMAND } from './lib/served-editor.mjs';
import { exampleFolder } from './lib/wirecade-projects.mjs';

const PLAYERS = 4;
/** One player in every so many rooms runs the game too, and checks the server's hashes. */
const CHECKED = 5;
const WARMING_MS = 8000;
const JOINING_MS = 15_000;
const INTERFACES = '/proc/net/dev';

const { values } = parseArgs({ options: { rooms: { type: 'string', default: '50' }, seconds: { type: 'string', default: '30' } } });
const [rooms, seconds] = [Math.min(400, Number(values.rooms)), Math.min(300, Number(values.seconds))];
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const folder = exampleFolder('duel');

/** All that has crossed the loopback interface, with every header and acknowledgement. Only Linux tells. */
const onTheWire = () => (existsSync(INTERFACES) ? Number(/lo:\s*(\d+)/.exec(readFileSync(INTERFACES, 'utf8'))?.[1]) : NaN);

async function seated(player) {
  for (const until = performance.now() + JOINING_MS; !player.tether.isUp; await sleep(2))
    if (player.tether.end || performance.now() > until) throw new Error(`A player could not join: ${player.tether.end}`);
  return player;
}

await build({ configFile: false, logLevel: 'warn', build: { ssr: pathOf('lib/room-players.mjs'), outDir: pathOf('.build/rooms'), emptyOutDir: true } });
const { playersOf } = await import(new URL('.build/rooms/room-players.js', import.meta.url).href);
const server = spawn(process.execPath, [COMMAND, 'serve', folder, '--port', '0', '--max-rooms', String(rooms)], { stdio: ['ignore', 'pipe', 'inherit'] });
const players = [];
let frameAt = performance.now();
const frames = setInterval(() => {
  for (const player of players) player.advance(performance.now() - frameAt);
  frameAt = performance.now();
}, 1000 / 60);
try {
  const url = String((await once(server.stdout, 'data'))[0]).trim().split(' ').at(-1);
  const sample = async () => ({
    ...(await (await fetch(`${url}status`)).json()),
    at: performance.now(),
    wire: onTheWire(),
    seen: players.map(({ tick, tickAt, tether }) => ({ tick, tickAt, bytes: tether.sent + tether.received })),
  });
  const empty = await sample();
  const { light, whole, tickRate } = await playersOf(folder, url, empty.edition);
  for (let room = 0; room < rooms; room++) {
    const host = await seated((room % CHECKED === 0 ? whole : light)({ how: 'host' }));
    players.push(host, ...(await Promise.all(Array.from({ length: PLAYERS - 1 }, () => seated(light({ how: 'join', code: host.tether.code }))))));
  }
  await sleep(WARMING_MS);
  const before = await sample();
  await sleep(1000 * seconds);
  const after = await sample();
  const elapsed = (after.at - before.at) / 1000;
  const gained = (key) => after.seen.map((own, n) => own[key] - before.seen[n][key]);
  // Ticks come several at a time, so each player's are timed from one arrival to another, and a player who hears none counts as 0.
  const rates = gained('tick').map((ticks, n) => (after.at - after.seen[n].tickAt > 1000 ? 0 : (1000 * ticks) / gained('tickAt')[n]));
  const wire = (after.wire - before.wire) / elapsed / players.length / 1000;
  const core = (after.cpuMs - before.cpuMs) / (after.at - before.at);
  printRows([`${rooms} rooms of ${PLAYERS}, ${seconds} s`, 'Measured', 'Target'], [
    ['Players who are still in their rooms', ...atLeast(players.filter(({ tether }) => tether.isUp).length, rooms * PLAYERS)],
    ["The server's ticks, as a share of the tick rate", ...atLeast((after.ticks - before.ticks) / elapsed / rooms / tickRate, 0.995)],
    ['The same, as the slowest player received them', ...atLeast(Math.min(...rates) / tickRate, 0.99)],
    ['Ticks that the server was too slow for', ...atMost(after.slipped - before.slipped, 0)],
    ['Hashes that differed', ...atMost(players.reduce((sum, { repairs }) => sum + repairs, 0), 0)],
    ["kB/s of the busiest player's messages, both ways", ...atMost(Math.max(...gained('bytes')) / elapsed / 1000, 5)],
    ...(wire > 0 ? [['kB/s a player on the interface, with all headers and acknowledgements', ...atMost(wire, 5)]] : []),
    ["The server's share of one core, in %", 100 * core, ''],
    ['The same for each room', (100 * core) / rooms, ''],
    ["MB of the server's memory with no room", empty.memoryBytes / 1e6, ''],
    ['MB more for each room', (after.memoryBytes - empty.memoryBytes) / rooms / 1e6, ''],
  ]);
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
} finally {
  clearInterval(frames);
  for (const { tether } of players) tether.leave();
  server.kill();
}
