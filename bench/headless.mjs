// `npm run bench:headless`: how many times faster than real time `wirecade test` plays Coin Run.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { askedRounds } from './lib/options.mjs';
import { atLeast, median, printRows } from './lib/report.mjs';
import { COMMAND } from './lib/served-editor.mjs';
import { exampleFolder } from './lib/wirecade-projects.mjs';

/** Each is a new game. V8 goes on compiling the engine through about the first five. */
const PLAYS = 15;
const WARMING = 6;

const rounds = askedRounds(9);
const folder = mkdtempSync(join(tmpdir(), 'wirecade-bench-'));
try {
  cpSync(exampleFolder('coin-run'), folder, { recursive: true });
  for (let n = 1; n < PLAYS; n++) copyFileSync(join(folder, 'replays/win.json'), join(folder, `replays/win-${n}.json`));
  const samples = Array.from({ length: rounds }, () => JSON.parse(execFileSync(process.execPath, [COMMAND, 'test', folder, '--json'])).replays);
  const played = (samples[0][0].ticks / 60) * 1000;
  const [first, second, later] = [[0, 1], [1, 2], [WARMING, PLAYS]].map((plays) =>
    median(samples.map((replays) => median(replays.slice(...plays).map(({ milliseconds }) => milliseconds)))));
  printRows([`Coin Run, ${samples[0][0].ticks} ticks`, 'ms', 'Times real time', 'Target'], [
    ['The first play, while V8 compiles the engine', first, played / first, ''],
    ['The second', second, played / second, ''],
    [`After ${WARMING} plays`, later, ...atLeast(played / later, 500)],
  ]);
  const extra = median(samples.map((replays) => replays.slice(0, WARMING).reduce((sum, { milliseconds }) => sum + milliseconds - later, 0)));
  console.log(`Until V8 has compiled the engine, playing takes ${Math.round(extra)} ms more in all, once in a process.`);
  console.log(`Node ${process.version}, rounds: ${rounds}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
