// What the benchmarks of the editor share: large graphs, and the built editor served to a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { provideBrowser } from '../../tools/browser.js';

export const COMMAND = fileURLToPath(new URL('../../dist/cli/wirecade.js', import.meta.url));
export const VIEWPORT = { width: 1500, height: 900 };
const PITCH = [230, 170];
const ROW = [
  ['event/on-start'],
  ['flow/if', { condition: true }],
  ['variable/add', { variable: 'total' }],
  ['flow/log', { text: 'Total {total}' }],
  ['feel/shake'],
  ['variable/get', { variable: 'total' }],
  ['math/multiply', { b: { formula: 'total * 2' } }],
  ['math/add'],
  ['variable/set', { variable: 'total' }],
  ['instance/turn-by'],
];
const WIRES = ['0.started 1.do', '1.yes 2.do', '2.then 3.do', '3.then 4.do', '4.then 8.do', '5.value 6.a', '6.result 7.a', '7.result 8.value', '8.then 9.do'];

/** Rows of ten wired nodes, in a block that is about as wide as it is high. They need a variable "total". */
export function largeGraph(name, size) {
  const across = Math.max(1, Math.round(Math.sqrt(size) / ROW.length));
  const graph = { name, nodes: {}, wires: [] };
  for (let row = 0; row < size / ROW.length; row++) {
    ROW.forEach(([type, set], place) => {
      graph.nodes[`r${row}n${place}`] = { type, set, at: [((row % across) * ROW.length + place) * PITCH[0], Math.floor(row / across) * PITCH[1]] };
    });
    for (const [from, to] of WIRES.map((wire) => wire.split(' '))) graph.wires.push({ from: `r${row}n${from}`, to: `r${row}n${to}` });
  }
  return graph;
}

/** `fill` writes projects into a new folder. `work` is given a browser and the address at which they are served. */
export async function withEditor(fill, work) {
  const home = mkdtempSync(join(tmpdir(), 'wirecade-bench-'));
  fill(home);
  const browser = await chromium.launch({ executablePath: await provideBrowser() });
  const server = spawn(process.execPath, [COMMAND, 'edit', '--port', '0', '--no-open'], { env: { ...process.env, WIRECADE_HOME: home } });
  try {
    await work(browser, new URL(String((await once(server.stdout, 'data'))[0]).trim().split(' ').at(-1)).href);
    console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`);
  } finally {
    await browser.close();
    server.kill();
    rmSync(home, { recursive: true, force: true });
  }
}

const FRAMES = 120;

/** Moves the real pointer once a frame, there and back, with a button held. Gives milliseconds a frame. */
export async function sweep(page, session, from, button, reach) {
  const busy = async () => (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const mouse = (type, along, more) =>
    session.send('Input.dispatchMouseEvent', { type, x: from.x - along, y: from.y - along / 2, button, buttons: button === 'left' ? 1 : 4, ...more });
  await mouse('mouseMoved', 0, { button: 'none', buttons: 0 });
  await mouse('mousePressed', 0, { clickCount: 1 });
  const [began, before] = [performance.now(), await busy()];
  // The browser hands a move to the page with a frame, and answers when it has been handled.
  for (let frame = 1; frame <= FRAMES; frame++) await mouse('mouseMoved', reach * (1 - Math.abs((2 * frame) / FRAMES - 1)));
  const result = { frame: (performance.now() - began) / FRAMES, main: ((await busy()) - before) / FRAMES };
  await mouse('mouseReleased', 0, { buttons: 0, clickCount: 1 });
  await page.waitForTimeout(500);
  return result;
}
