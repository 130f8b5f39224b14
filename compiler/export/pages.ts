// The two pages that run a game: the exported file, and the editor's preview frame.
import { type SizeRow, sizeRow } from '../../runtime/meter/figures.ts';
import type { Build } from '../compile.ts';
import { toBase64 } from '../project/storage.ts';
import { type Chunks, link } from './chunks.ts';

/** Nothing may come from the network or go to it. The program is text, so making a function of it must be allowed. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; media-src blob:; base-uri 'none'; form-action 'none'";

const STYLE = `html, body { height: 100%; margin: 0; overflow: hidden; background: #000; color: #fff; font: 16px system-ui, sans-serif;
  touch-action: none; -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }`;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** In minified code, these occur only in strings and patterns, where the escape means the same. */
function escapeScript(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3c');
}

function page(title: string, body: string, script: string): string {
  return `<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<body>
<canvas role="img" aria-label="${escapeHtml(title)}"></canvas>
${body}<script>{
${escapeScript(script)}
}</script>
</body>
</html>
`;
}

/** The whole game in one file. The same build gives the same bytes, in the editor and on the command line. */
export async function exportPage({ description, assets }: Build, chunks: Chunks): Promise<string> {
  const data = JSON.stringify({ description, assets: assets.map(toBase64) }).replaceAll('<', '\\u003c');
  const start = `const data = JSON.parse(document.getElementById('game').textContent);
window.wirecade = ${await chunks.player('browser')}(core).playPage(document.querySelector('canvas'), data, families);`;
  return page(
    description.title,
    `<script type="application/json" id="game">${data}</script>\n`,
    `${link(chunks, await chunks.families(description.families))}\n${start}`,
  );
}

/** What the bytes of the exported file are. The assets are worked out, so this is quick however large they are. */
export async function sizeOfExport({ description, assets }: Build, chunks: Chunks): Promise<SizeRow[]> {
  const bytesIn = (text: string): number => {
    const wide = text.match(/[^\0-\x7f]+/g)?.join('') ?? '';
    return text.length - wide.length + new TextEncoder().encode(wide).length;
  };
  const whole = bytesIn(await exportPage({ description, assets: assets.map(() => new Uint8Array()) }, chunks));
  const families = await chunks.families(description.families);
  const engine = sizeRow('engine', [
    sizeRow('kernel and renderer', [], bytesIn(chunks.core) + bytesIn(await chunks.player('browser'))),
    ...description.families.map((name, n) => sizeRow(`${name} nodes`, [], bytesIn(families[n]))),
  ]);
  const files = description.assets.map(({ id, name }, n) => ({
    id,
    name,
    bytes: 4 * Math.ceil(assets[n].length / 3),
    rows: [],
  }));
  return [engine, sizeRow('assets', files), sizeRow('graphs and scenes', [], whole - engine.bytes)];
}

/** The player alone. Games, with their families and assets, reach it in messages. */
export async function previewPage(chunks: Chunks): Promise<string> {
  const start = `${await chunks.player('preview')}(core).servePreview(document.querySelector('canvas'), (chunk) => Function('return ' + chunk)()(core));`;
  return page('Game', '', `${link(chunks, [])}\n${start}`);
}
