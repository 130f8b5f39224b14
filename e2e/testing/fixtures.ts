// Gives each test its own server and home folder, and fails it on any uncaught error or request to another host.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { scratch, serve } from '../../cli/testing/command.ts';
import { Editor } from './editor.ts';
import { listenToSounds } from './senses.ts';

function watch(context, isAllowed) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => {
    if (!/^(blob|data):/.test(request.url()) && !isAllowed(request.url())) faults.push(`Requested ${request.url()}`);
  });
  return faults;
}

/** With no graphics card, a preview at the display's rate takes the cores from the editor. The game keeps its speed. */
function slowThePreview(rest) {
  if (window === top) return;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => setTimeout(() => request(draw), document.hasFocus() ? 45 : rest);
}

/** Chromium loads these pages of its address bar for each new window, and so for each test, even when headless. */
const UNUSED_FEATURES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup';

/** Chromium heeds only the last `--disable-features`, so ours must repeat Playwright's, which only a browser can tell. */
async function playwrightsDisabledFeatures(chromium, options) {
  const browser = await chromium.launch(options);
  const { commandLine } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getInfo');
  await browser.close();
  return /--disable-features=(\S+)/.exec(commandLine)?.[1] ?? '';
}

export const test = base.extend({
  launchOptions: [
    async ({ launchOptions, playwright }, provide) => {
      const theirs = await playwrightsDisabledFeatures(playwright.chromium, launchOptions);
      const args = [...(launchOptions.args ?? []), `--disable-features=${theirs},${UNUSED_FEATURES}`];
      await provide({ ...launchOptions, args });
    },
    { scope: 'worker' },
  ],

  /** Milliseconds between the preview's frames while it is not being played. Over 80 or so, its game runs slow. */
  previewRest: [45, { option: true }],

  async editor({ page, context, previewRest }, provide) {
    const cleanUps = [];
    const home = scratch((cleanUp) => cleanUps.push(cleanUp));
    const editor = new Editor(page, home, await serve(home));
    const faults = watch(context, (url) => url.startsWith(editor.server.root));
    await context.addInitScript(listenToSounds);
    await context.addInitScript(slowThePreview, previewRest);
    await provide(editor);
    await page.close();
    await editor.server.stop();
    for (const cleanUp of cleanUps) cleanUp();
    expect(faults).toEqual([]);
  },

  /** The screen and the devices that `openOffline` has. */
  device: [{}, { option: true }],

  /** Opens an exported file from disk, in a browser that has no network, after running some scripts in its page. */
  async openOffline({ browser, device }, provide) {
    const context = await browser.newContext({ offline: true, viewport: { width: 480, height: 270 }, ...device });
    const faults = watch(context, (url) => url.startsWith('file:') && url.endsWith('.html'));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await context.addInitScript(listenToSounds);
    await provide(async (file, ...scripts) => {
      const page = await context.newPage();
      for (const script of scripts) await page.addInitScript(...[script].flat());
      await page.goto(pathToFileURL(file).href);
      await page.evaluate(() => window.wirecade.ready);
      return page;
    });
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** The path of a file in the corpus. Without a corpus, the test is skipped. */
export function corpusFile(path) {
  const corpus = process.env.WIRECADE_CORPUS;
  test.skip(!corpus, 'WIRECADE_CORPUS is not set');
  return join(corpus ?? '', path);
}

export { expect };
