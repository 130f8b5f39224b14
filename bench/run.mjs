#!/usr/bin/env node
// `npm run bench`: compares Wirecade with its peers, on the workloads and by the method that README.md describes.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { chromium } from 'playwright-core';
import { findBrowser } from '../tools/browser.js';
import * as reference from './contestants/js-objects.mjs';
import { BENCHMARK_SCENES, MINIMAL_SCENES, exportGame } from './lib/gdevelop-export.mjs';
import { serve } from './lib/isolated-server.mjs';
import { readProjects } from './lib/wirecade-projects.mjs';
import { LIMIT_MS } from './lib/measure.mjs';
import { fail, roundsFrom } from './lib/options.mjs';
import { median } from './lib/report.mjs';
import { printTargets } from './lib/targets.mjs';
import { WORKLOADS, summarise } from './lib/workloads.mjs';

const ROOT = fileURLToPath(new URL('.', import.meta.url)), BUILD = join(ROOT, '.build');
const GAME = ['movers', 'bullets', 'crowd'];
const CONTESTANTS = {
  wirecade: ['movers', 'bullets', 'crowd', 'logic', 'submit'],
  'js-soa': [...GAME, 'logic'], 'js-objects': [...GAME, 'logic'], 'js-compiled': ['logic'],
  phaser: GAME, excalibur: GAME, kaplay: GAME, littlejs: GAME, gdevelop: [...GAME, 'logic'],
  litegraph: ['logic'], 'behave-graph': ['logic'], rete: ['logic'],
  'pixi-particle': ['submit'], 'pixi-particle-swap': ['submit'], 'pixi-sprite': ['submit'],
};
const MINIMAL = ['littlejs', 'kaplay', 'excalibur', 'pixi', 'phaser', 'gdevelop'];

/** The names a comma-separated option picks: an exact name, or else every name with that prefix and a dash. */
function pick(option, names) {
  const picked = option?.split(',').flatMap((word) => {
    const found = names.includes(word) ? [word] : names.filter((name) => name.startsWith(`${word}-`));
    return found.length ? found : fail(`Unknown name "${word}". Choose from: ${names.join(', ')}`);
  });
  return names.filter((name) => !picked || picked.includes(name));
}

/** Writes .build/<folder>/page.html and returns the paths of its scripts. */
async function buildPage(folder, contents, gdevelopScenes) {
  const dir = join(BUILD, folder);
  await mkdir(dir, { recursive: true });
  const scripts = [...(gdevelopScenes ? await exportGame(gdevelopScenes, dir) : []), 'bundle.js'];
  await esbuild.build({
    stdin: { contents, resolveDir: ROOT }, outfile: join(dir, 'bundle.js'), bundle: true, minify: true,
    conditions: ['production'], legalComments: 'none', logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"', WIRECADE_PROJECTS: JSON.stringify(readProjects()) },
  });
  await writeFile(join(dir, 'page.html'), `<!doctype html><meta charset="utf-8"><body>${scripts.map((s) => `<script src="${s}"></script>`).join('')}`);
  return scripts.map((script) => join(dir, script));
}

/** Runs `use(page)` in a new browser context, so that no heap or compiled code is shared between samples. */
async function withPage(folder, use) {
  const context = await browser.newContext({ viewport: { width: 320, height: 240 } });
  let timer;
  try {
    const page = await context.newPage();
    return await Promise.race([
      page.goto(`http://127.0.0.1:${server.address().port}/${folder}/page.html`).then(() => use(page)),
      new Promise((_, reject) => page.on('pageerror', reject)),
      new Promise((resolve) => { timer = setTimeout(resolve, timeout * 1000, { skipped: `not done in ${timeout} s` }); }),
    ]);
  } catch (error) {
    return { error: error.message };
  } finally {
    clearTimeout(timer);
    await context.close();
  }
}

const REFERENCES = { ...reference };

/** Sets `valid` on each sample by comparing it with the reference simulation after as many ticks. */
function verify(workload, samples) {
  const { kind, tolerance, create } = WORKLOADS[workload];
  const start = create(), sim = REFERENCES[kind]?.(start);
  let ticks = 0;
  for (const sample of samples.filter((s) => s.summary).sort((a, b) => a.ticks - b.ticks)) {
    if (kind === 'submit') {
      sample.valid = sample.summary.quads === start.entities.length && sample.summary.litPixels > 0;
      continue;
    }
    for (; ticks < sample.ticks; ticks++) sim.tick();
    sample.expected = summarise(kind, start, sim);
    // Some engines act on an event a tick after the reference does.
    const slack = tolerance && tolerance + 1 / ticks;
    sample.valid = Object.entries(sample.expected).every(([key, value]) =>
      Math.abs(sample.summary[key] - value) <= (key === 'count' ? 0 : Math.abs(value) * slack));
  }
}

async function measureWorkloads(workloads) {
  const results = workloads.flatMap((workload) =>
    peers.filter((peer) => CONTESTANTS[peer].includes(WORKLOADS[workload].kind)).map((peer) => ({ workload, peer, samples: [] })));
  for (const peer of new Set(results.map((r) => r.peer))) {
    await buildPage(peer, `
      import * as contestant from './contestants/${peer}.mjs';
      import { measure } from './lib/measure.mjs';
      window.measure = (name, scale) => measure(contestant, name, scale);`, peer === 'gdevelop' && BENCHMARK_SCENES);
  }
  for (let round = 0; round < rounds; round++) {
    for (const { workload, peer, samples } of round % 2 ? results.toReversed() : results) {
      if (samples[0]?.skipped || samples[0]?.error) continue;
      const smaller = results.find((r) => r.peer === peer && r.workload === WORKLOADS[workload].tenTimes);
      if (round === 0 && smaller?.samples[0].ms * 10 > LIMIT_MS) {
        samples.push({ skipped: `${smaller.workload} over ${LIMIT_MS / 10} ms` });
        continue;
      }
      const began = Date.now();
      const sample = await withPage(peer, (page) => page.evaluate((args) => window.measure(...args), [workload, scale]));
      samples.push(sample);
      console.error(`round ${round + 1} ${workload} ${peer}: ${sample.error ?? sample.ms?.toPrecision(3) ?? 'timed out'} (${Date.now() - began} ms)`);
    }
  }
  for (const workload of workloads) verify(workload, results.filter((r) => r.workload === workload).flatMap((r) => r.samples));
  return results.map(({ samples, ...names }) => {
    const times = samples.flatMap((s) => s.ms ?? []);
    const status = samples.some((s) => s.error) ? 'ERROR' : samples.some((s) => s.valid === false) ? 'MISMATCH'
      : samples[0].skipped ? `skipped: ${samples[0].skipped}` : 'ok';
    return { ...names, status, ...(times.length && { ms: median(times), min: Math.min(...times), max: Math.max(...times) }), samples };
  });
}

async function measureSize(peer) {
  const folder = `minimal-${peer}`;
  const scripts = await buildPage(folder, `import './minimal/${peer}.mjs';`, peer === 'gdevelop' && MINIMAL_SCENES);
  const minify = async (path) => (await esbuild.transform(await readFile(path), { minify: true, legalComments: 'none' })).code;
  const code = Buffer.from((await Promise.all(scripts.map(minify))).join(''));
  // The game works if holding the right arrow changes the picture.
  const check = await withPage(folder, async (page) => {
    await page.waitForTimeout(1000);
    await page.mouse.click(10, 10);
    const before = await page.screenshot();
    await page.keyboard.press('ArrowRight', { delay: 300 });
    return { moved: !before.equals(await page.screenshot({ path: join(BUILD, folder, 'screenshot.png') })) };
  });
  return { peer, minified: code.length, gzip: gzipSync(code, { level: 9 }).length, status: check.moved ? 'ok' : 'ERROR', error: check.error };
}

function printTable(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const lines = [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)];
  console.log(`${lines.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`).join('\n')}\n`);
}

function print({ results, sizes }) {
  const figure = (n) => (Number.isFinite(n) ? String(Number(n.toPrecision(3))) : '');
  const best = (workload) => Math.min(...results.filter((r) => r.workload === workload && r.status === 'ok').map((r) => r.ms));
  const proof = ({ summary = {}, expected, ticks }) => Object.entries(summary).filter(([key]) => key !== 'count')
    .map(([key, value]) => `${key} ${Math.round(value)}${expected ? `/${Math.round(expected[key])}` : ''}`)
    .concat(ticks ? `${ticks} ticks` : []).join(', ');
  if (results.length) {
    printTable([['workload', 'contestant', 'ms/tick', 'range', 'x best', 'status', 'round 1: got/reference'], ...results.map((r) => [
      r.workload, r.peer, figure(r.ms), r.samples.length > 1 ? `${figure(r.min)}-${figure(r.max)}` : '',
      figure(r.ms / best(r.workload) || NaN), r.status, proof(r.samples[0]),
    ])]);
  }
  if (sizes.length) {
    printTable([['minimal game', 'minified kB', 'gzip kB', 'status'],
      ...sizes.map((s) => [s.peer, (s.minified / 1000).toFixed(1), (s.gzip / 1000).toFixed(1), s.status])]);
  }
}

const { values: args } = parseArgs({
  options: {
    only: { type: 'string' }, peers: { type: 'string' }, json: { type: 'string' },
    rounds: { type: 'string', default: '3' }, window: { type: 'string', default: '1' },
  },
});
const only = pick(args.only, [...Object.keys(WORKLOADS), 'size']), peers = pick(args.peers, Object.keys(CONTESTANTS));
const rounds = roundsFrom(args.rounds), scale = Number(args.window), timeout = 30 + 2 * scale;
if (!(scale > 0)) fail('--window takes a number above 0.');

const began = Date.now();
await rm(BUILD, { recursive: true, force: true });
const server = await serve(BUILD);
const browser = await chromium.launch({
  executablePath: findBrowser('chromium') ?? fail('Chromium is not on PATH. Set CHROMIUM_PATH.'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run',
    '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
try {
  const results = await measureWorkloads(only.filter((name) => name !== 'size')), sizes = [];
  for (const name of only.includes('size') ? MINIMAL : []) {
    if (peers.some((peer) => peer.startsWith(name))) sizes.push(await measureSize(name));
  }
  const report = {
    chromium: browser.version(), node: process.version, cpu: `${cpus().length} x ${cpus()[0].model}`,
    versions: JSON.parse(await readFile(join(ROOT, 'package.json'))).dependencies,
    rounds, window: scale, seconds: Math.round((Date.now() - began) / 1000), results, sizes,
  };
  print(report);
  printTargets(results);
  console.log(`Chromium ${report.chromium}, ${report.cpu}, rounds: ${rounds}, ${report.seconds} s`);
  if (args.json) await writeFile(args.json, `${JSON.stringify(report, null, 1)}\n`);
  if ([...results, ...sizes].some((r) => r.status === 'ERROR' || r.status === 'MISMATCH')) process.exitCode = 1;
} finally {
  await browser.close();
  server.close();
}
