// `npm run bench:edits`: how soon an edit shows in the running Coin Run, against restarting the preview, and in large projects.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { askedRounds } from './lib/options.mjs';
import { inTurns, median } from './lib/report.mjs';
import { largeGraph, VIEWPORT, withEditor } from './lib/served-editor.mjs';

const COIN_RUN = fileURLToPath(new URL('../projects/coin-run', import.meta.url));
const ADDED = 5000;
const EDITS = 10;
/** The graphs that the added nodes are in. With none, they are in the Hero's, which is the one that is edited. */
const PROJECTS = { plain: undefined, spread: 50, other: 1, single: 0 };

function rewrite(file, change) {
  const content = JSON.parse(readFileSync(file, 'utf8'));
  change(content);
  writeFileSync(file, JSON.stringify(content));
}

function writeProject(folder, graphs) {
  cpSync(COIN_RUN, folder, { recursive: true });
  if (graphs === undefined) return;
  rewrite(join(folder, 'wirecade.json'), ({ variables }) => (variables.total = { name: 'total', type: 'number' }));
  // Each row begins with On Start, and logs a line. The game would log them all on entering the level.
  rewrite(join(folder, 'wirecade.json'), (settings) => (settings.log = { level: 'warning' }));
  for (let n = 0; n < graphs; n++) {
    writeFileSync(join(folder, `objects/more${n}.graph.json`), JSON.stringify(largeGraph(`More ${n}`, ADDED / graphs)));
    rewrite(join(folder, 'scenes/meadow.scene.json'), ({ instances }) => (instances[`more${n}`] = { ...instances.amezhh, object: `more${n}` }));
  }
  if (graphs > 0) return;
  rewrite(join(folder, 'objects/hero.graph.json'), (hero) => {
    const { nodes, wires } = largeGraph('', ADDED);
    for (const [id, { at: [x, y], ...node }] of Object.entries(nodes)) hero.nodes[id] = { ...node, at: [x + 4000, y] };
    hero.wires.push(...wires);
  });
}

/** Runs in the editor, which notes the time of each key, and puts a script into each frame that it makes. */
function listenInEditor(script) {
  addEventListener('keydown', ({ timeStamp }) => (window.pressedAt = performance.timeOrigin + timeStamp), true);
  const set = Reflect.get(Element.prototype, 'setAttribute');
  HTMLIFrameElement.prototype.setAttribute = function (name, value) {
    set.call(this, name, /^srcdoc$/i.test(name) ? value.replace('<script', `<script>(${script})()</script><script`) : value);
  };
}

/** Notes the end of the first frame that is drawn once a message that edited or began the game has been carried out. */
function listenInFrame() {
  let [isChanged, isDue] = [false, false];
  const post = Reflect.get(MessagePort.prototype, 'postMessage');
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (['edited', 'started'].includes(message?.kind)) isChanged = true;
    if (message?.kind === 'obeyed' && isChanged) [isChanged, isDue] = [false, true];
    post.call(this, message, ...rest);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      if (isDue) parent.postMessage({ shownAt: performance.timeOrigin + performance.now() }, '*');
      isDue = false;
    });
}

async function measure(browser, url, project) {
  const context = await browser.newContext({ viewport: VIEWPORT, bypassCSP: true });
  await context.addInitScript(listenInEditor, String(listenInFrame));
  const page = await context.newPage();
  const status = page.getByLabel('Game status');
  const timeOf = async (keys) => {
    await page.waitForTimeout(700);
    await page.evaluate(() => {
      window.delay = new Promise((resolve, reject) => {
        addEventListener('message', ({ data }) => data.shownAt && resolve(data.shownAt - window.pressedAt));
        setTimeout(() => reject(new Error('Nothing showed.')), 20_000);
      });
    });
    await page.keyboard.press(keys);
    return page.evaluate(() => window.delay);
  };
  const command = async (text) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.locator('[cmdk-input]').fill(text);
  };
  await page.goto(`${url}&project=${project}`);
  await status.getByText('tick').waitFor();
  await page.getByRole('navigation', { name: 'Project' }).getByRole('button', { name: 'Hero', exact: true }).click();
  await command('Hero Platformer');
  await page.getByRole('option', { name: /^Platformer/ }).click();
  await page.locator('iframe').click();
  await page.keyboard.press('Space');
  await status.getByText('Meadow').waitFor();
  await page.waitForTimeout(2500);

  const sample = { value: [], wire: [], restart: [], reload: [] };
  const field = page.getByRole('application', { name: 'Graph' }).getByRole('textbox', { name: 'jump height' });
  for (let edit = 0; edit < EDITS; edit++) {
    await field.focus();
    sample.value.push(await timeOf('ArrowUp'));
  }
  const wire = page.getByLabel(/Wire from Platformer jumped/);
  const { x, y, width, height } = await wire.locator('.react-flow__edge-path').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  for (let edit = 0; edit < EDITS; edit++) {
    sample.wire.push(await timeOf(edit === 0 ? 'Delete' : edit % 2 ? 'ControlOrMeta+z' : 'ControlOrMeta+Shift+z'));
    await wire.waitFor({ state: edit % 2 ? 'attached' : 'detached' });
    await field.waitFor();
  }
  for (let edit = 0; edit < EDITS / 2; edit++) {
    await field.focus();
    sample.restart.push(await timeOf('Shift+F9'));
  }
  for (let edit = 0; edit < EDITS / 2; edit++) {
    await field.focus();
    await command('Reload the preview');
    sample.reload.push(await timeOf('Enter'));
  }
  await context.close();
  return sample;
}

const rounds = askedRounds(3);
const names = Object.keys(PROJECTS);
await withEditor(
  (home) => names.forEach((name) => writeProject(join(home, name), PROJECTS[name])),
  async (browser, url) => {
    const samples = await inTurns(names, rounds, (name) => measure(browser, url, name));
    const [plain, spread, other, single] = samples.map((all) => (what) => median(all.flatMap((sample) => sample[what])));
    const rows = { value: 'A changed value', wire: 'A changed wire', reload: 'Restarting the preview, in a new frame', restart: 'Restarting only the scene, in the running frame' };
    console.log('| Milliseconds until it shows | Coin Run | 5,000 more nodes, in 50 objects | In one object | In the edited graph |\n| --- | --- | --- | --- | --- |');
    for (const [what, label] of Object.entries(rows)) {
      const larger = [spread, other, single].map((of) => `${of(what).toFixed(0)} (${(of(what) / plain(what)).toFixed(2)}x)`);
      console.log(`| ${label} | ${plain(what).toFixed(0)} | ${larger.join(' | ')} |`);
    }
    const sooner = ['value', 'wire'].map((what) => plain('reload') / plain(what));
    console.log(`\nA value shows ${sooner[0].toFixed(1)}x sooner than a restart of the preview, and a wire ${sooner[1].toFixed(1)}x.`);
    if (sooner.some((ratio) => ratio < 5) || ['value', 'wire'].some((what) => Math.max(spread(what), other(what)) > 2 * plain(what))) process.exitCode = 1;
  },
);
