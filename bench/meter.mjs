// `npm run bench:meter`: what the meter, the debugger's probes and the timeline together add to a tick of Village.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { askedRounds } from './lib/options.mjs';
import { median } from './lib/report.mjs';
import { withEditor } from './lib/served-editor.mjs';
import { readExample } from './lib/wirecade-projects.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const ALLOWED = { share: 0.15, ms: 0.2 };

const files = readExample('village');
const lib = { entry: pathOf('lib/metered-village.mjs'), formats: ['iife'], name: 'village' };
const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
const rounds = askedRounds(7);

await withEditor(
  () => {},
  async (browser, url) => {
    const samples = [];
    for (let round = 0; round < rounds; round++) {
      // The editor's own page, so that the clock is as fine as the preview's.
      const page = await browser.newPage({ bypassCSP: true });
      await page.goto(url);
      await page.addScriptTag({ content: output[0].code });
      samples.push(await page.evaluate((all) => window.measure(all, 'Peasant'), files));
      await page.close();
    }
    const of = (figure) => median(samples.map(figure));
    const [plain, added, ratio] = [of((one) => one.plain), of((one) => one.metered - one.plain), of((one) => one.metered / one.plain)];
    console.log('| As exported, ms | In the preview, ms | Added, ms | Ratio |\n| --- | --- | --- | --- |');
    console.log(`| ${[plain, of((one) => one.metered), added].map((ms) => ms.toFixed(3)).join(' | ')} | ${ratio.toFixed(2)} |`);
    const [{ ticks, bytes, seconds }] = samples;
    console.log(`\nMedians of ${rounds} rounds of ${ticks} ticks. The timeline holds ${seconds.toFixed(0)} seconds in ${(bytes / 1e6).toFixed(1)} MB.`);
    if (added > ALLOWED.ms && ratio > 1 + ALLOWED.share) process.exitCode = 1;
  },
);
