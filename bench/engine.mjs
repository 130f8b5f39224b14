// `npm run bench:engine -- [PART...]`: what the runtime allocates, how it grows, and what scenery, Horde and an empty tick cost.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { provideBrowser } from '../tools/browser.js';
import { serve } from './lib/isolated-server.mjs';
import { fail, roundsFrom } from './lib/options.mjs';
import { atLeast, atMost, inTurns, median, printRows } from './lib/report.mjs';
import { readExample, readProjects } from './lib/wirecade-projects.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const FOLDER = pathOf('.build/engine');
const QUARTER_FRAME_MS = 4.17;
/** Ticks to warm up with, and then to measure. */
const TICKS = { 'movers-10k': 1500, 'movers-100k': 500, bullets: 600, crowd: 1500, logic: 5000, 'submit-moving': 400, 'submit-churn': 400 };

/** `work` gets a function that calls the trial in a new page, and that page's DevTools session. */
async function withTrial(work) {
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/page.html`);
    const call = (method, ...given) => page.evaluate(([name, all]) => window.trial[name](...all), [method, given]);
    return await work(call, await page.context().newCDPSession(page));
  } finally {
    await page.close();
  }
}

/** The bytes that some work puts on the JavaScript heap, whether or not they are collected again. */
async function allocatedBy(session, work) {
  await session.send('HeapProfiler.startSampling', { samplingInterval: 256, includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true });
  await work();
  const bytesIn = ({ selfSize, children }) => children.reduce((sum, child) => sum + bytesIn(child), selfSize);
  // What lies outside `run` is the harness's own.
  const inRun = (node) => (node.callFrame.functionName === 'run' ? bytesIn(node) : node.children.reduce((sum, child) => sum + inRun(child), 0));
  const bytes = inRun((await session.send('HeapProfiler.stopSampling')).profile.head);
  // Each reading of the clock allocates a number, so there is always something to see.
  if (bytes === 0) throw new Error('The profile shows no allocation at all, so it has missed the ticks.');
  return bytes;
}

async function heldBy(session) {
  // Typed arrays are let go by the collection after the one that finds them dead.
  for (let n = 0; n < 2; n++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

const PARTS = {
  async allocation() {
    const rows = [];
    for (const [name, ticks] of Object.entries(TICKS)) {
      await withTrial(async (call, session) => {
        await call('start', 'workload', name);
        await call('run', ticks);
        const [bytes, { instances }] = [(await allocatedBy(session, () => call('run', ticks))) / ticks, await call('counts')];
        rows.push([name, instances, bytes, ...atMost(bytes / instances, 1)]);
      });
    }
    for (const name of readdirSync(pathOf('../projects'))) {
      await withTrial(async (call, session) => {
        const ticks = await call('start', 'example', readExample(name));
        const instances = sumOf((await call('trace', ticks)).map(({ counts }) => sumOf(Object.values(counts)))) / ticks;
        for (let warmed = ticks; warmed < 10_000; warmed += ticks) await call('restart').then(() => call('run', ticks));
        await call('restart');
        const bytes = (await allocatedBy(session, () => call('run', ticks))) / ticks;
        rows.push([name, instances, bytes, bytes / instances, '']);
      });
    }
    printRows(['Allocation', 'Instances', 'Bytes a tick', 'For each instance', 'Target'], rows);
  },

  async growth() {
    const rows = [];
    for (const name of ['movers-10k', 'bullets', 'crowd', 'logic']) {
      const samples = await inTurns([1, 10], rounds, (times) => withTrial(async (call, session) => {
        const before = await heldBy(session);
        await call('start', 'workload', name, times);
        await call('run', TICKS[name]);
        return { ms: await call('run', TICKS[name]), megabytes: ((await heldBy(session)) - before) / 1e6 };
      }));
      for (const [figure, what] of [['ms', 'ms a tick'], ['megabytes', 'MB']]) {
        const [few, many] = samples.map((all) => median(all.map((sample) => sample[figure])));
        rows.push([`${name}, ${what}`, few, many, ...atMost(many / few, 12)]);
      }
    }
    printRows(['Growth', 'As it is', 'Ten times as large', 'Ratio', 'Target'], rows);
  },

  async scenery() {
    const samples = await inTurns([1000, 100_000], rounds, (count) => withTrial(async (call) => {
      await call('start', 'scenery', count);
      await call('run', 300);
      return { ms: await call('run', 300), ...(await call('drawn')) };
    }));
    const [few, many] = samples.map((all) => median(all.map(({ ms }) => ms)));
    if (samples.flat().some(({ quads }) => quads !== samples[0][0].quads || quads === 0)) throw new Error('The two sizes do not show the same props.');
    printRows(['Scenery', '1,000 props', '100,000 props', 'Ratio', 'Target'], [[`ms a frame, with ${samples[0][0].quads} in view`, few, many, ...atMost(many / few, 1.5)]]);
  },

  async horde() {
    const monstersIn = ({ Monster, Bat, Brute, Giant }) => Monster + Bat + Brute + Giant;
    const [samples] = await inTurns([readExample('horde')], rounds, (files) => withTrial(async (call) => {
      const all = await call('trace', await call('start', 'example', files));
      // While a menu is open, nothing moves and no count changes.
      return all.filter(({ counts }, n) => monstersIn(counts) >= 10_000 && JSON.stringify(counts) !== JSON.stringify(all[n - 1].counts));
    }));
    const meanOf = (figure) => median(samples.map((ticks) => sumOf(ticks.map(figure)) / ticks.length));
    const slow = median(samples.map((ticks) => ticks.map(({ ms }) => ms).toSorted((a, b) => b - a)[Math.floor(ticks.length / 100)]));
    printRows(['Horde with 10,000 monsters', 'Figure', 'Target'], [
      ['Seconds of it', ...atLeast(samples[0].length / 60, 10)],
      ['Monsters', meanOf(({ counts }) => monstersIn(counts)), ''],
      ['Shots', ...atLeast(meanOf(({ counts }) => counts.Spark + counts.Bolt), 2000)],
      ['A tick, ms', ...atMost(meanOf(({ ms }) => ms), QUARTER_FRAME_MS)],
      ['One tick in a hundred is over, ms', slow, ''],
    ]);
  },

  async empty() {
    const [samples] = await inTurns([30_000], rounds, (ticks) => withTrial(async (call) => {
      await call('start', 'empty');
      await call('run', ticks);
      return call('run', ticks);
    }));
    printRows(['An empty tick', 'ms'], [['With every task timed', median(samples)]]);
  },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { rounds: { type: 'string', default: '9' } } });
const [rounds, unknown] = [roundsFrom(values.rounds), positionals.find((name) => !Object.hasOwn(PARTS, name))];
if (unknown) fail(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}`);

const lib = { entry: pathOf('lib/engine-trials.mjs'), formats: ['iife'], name: 'trials' };
const define = { 'process.env.NODE_ENV': '"production"', WIRECADE_PROJECTS: JSON.stringify(readProjects()) };
const [{ output }] = await build({ configFile: false, logLevel: 'error', define, build: { lib, write: false } });
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/trials.js`, output[0].code);
writeFileSync(`${FOLDER}/page.html`, '<!doctype html><meta charset="utf-8"><body><script src="trials.js"></script>');
const server = await serve(FOLDER);
const browser = await chromium.launch({ executablePath: await provideBrowser() });
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, rounds: ${rounds}`);
} finally {
  await browser.close();
  server.close();
}
