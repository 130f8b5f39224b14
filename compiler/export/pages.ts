// The two pages that run a game: an export's, and the editor's preview frame.
import { type Chunks, link } from './chunks.ts';

const STYLE = `html, body { height: 100%; margin: 0; overflow: hidden; background: #000; color: #fff; font: 16px system-ui, sans-serif;
  touch-action: none; -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }
#loading { position: fixed; z-index: 9; inset: 0; display: grid; gap: 3vmin; place-content: center; justify-items: center;
  padding: 5vmin; background: #12141c; text-align: center; overflow-wrap: anywhere; }
#loading img { width: 22vmin; height: 22vmin; object-fit: contain; }
#loading h1 { margin: 0; font-size: max(18px, 5vmin); }
#loading progress { width: 50vmin; accent-color: #7d8aff; }`;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** In minified code, what is escaped occurs only in strings and patterns, where the escape means the same. */
function script(code: string): string {
  return `<script>{\n${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}\n}</script>\n`;
}

/**
 * Nothing may come from the network or go to it, but for an online game's rooms, whose server a player may choose. The
 * program is text, so making a function of it must be allowed.
 */
function opening(title: string, icon: string, hasOwnFiles = false, isOnline = false): string {
  const policy = `default-src 'none'; script-src ${hasOwnFiles ? "'self' " : ''}'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:; media-src blob:; base-uri 'none'; form-action 'none'${isOnline ? '; connect-src http: https: ws: wss:' : ''}`;
  return `<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${escapeHtml(icon)}">
<style>${STYLE}</style>
<body>
<canvas role="img" aria-label="${escapeHtml(title)}"></canvas>
`;
}

const CLOSING = '</body>\n</html>\n';

interface GamePage {
  readonly title: string;
  readonly icon: string;
  /** Statements that define `core`, `families`, `player` and `displays`. */
  readonly engine: string;
  readonly licences: string;
  /** How many parts the archive comes in, and whether they are files beside the page. */
  readonly parts: number;
  readonly hasOwnFiles: boolean;
  /** The id of an online game's build. */
  readonly edition?: string;
}

/** The code of one part, which moves the loading bar on as it arrives. */
export function partCode(place: number, base64: string): string {
  return `wirecadePart(${place},"${base64}")`;
}

/** What goes before the scripts of the parts, and what after. */
export function gamePage({ title, icon, engine, licences, parts, hasOwnFiles, edition }: GamePage): [string, string] {
  const loader = `const screen = document.getElementById('loading'), bar = screen.querySelector('progress');
screen.querySelector('img').src = document.querySelector('link').href;
window.wirecadePart = Object.assign((place, text) => {
  wirecadePart.parts[place] = text;
  bar.value++;
  document.currentScript.remove();
}, { screen, parts: Array(${parts}) });`;
  const connect = edition ? `, (made) => network.connect(made, '${edition}')` : '';
  const start = `window.wirecade = player.playPage(document.querySelector('canvas'), wirecadePart, families, displays${connect});
delete window.wirecadePart;`;
  return [
    `${opening(title, icon, hasOwnFiles, edition !== undefined)}<div id="loading" role="status"><img alt=""><h1>${escapeHtml(title)}</h1><progress aria-label="Loading" value="1" max="${parts + 2}"></progress><noscript>This game needs JavaScript.</noscript></div>\n${script(loader)}`,
    `${script(`${engine}\n${start}`)}<!--\n${licences.replace(/--(?=!?>)|<!(?=--)/g, '$& ')}-->\n${CLOSING}`,
  ];
}

/** The player alone. Games, with their families and assets, reach it in messages. */
export async function previewPage(chunks: Chunks): Promise<string> {
  const start = `${await chunks.player('preview')}(core).servePreview(document.querySelector('canvas'), (chunk) => Function('return ' + chunk)()(core));`;
  return `${opening('Game', 'data:,')}${script(`${link(chunks, [])}\n${start}`)}${CLOSING}`;
}
