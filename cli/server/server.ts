// The local server: the editor's files and the project routes, for pages on this computer and no others.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { InputError } from '../../compiler/input-error.ts';
import { LOOPBACK } from '../defaults.ts';
import { reasonOnDisk } from '../disk/plain-files.ts';
import { EDITOR_FOLDER } from '../installation.ts';
import { type Answer, answer } from './api.ts';
import type { FolderShelf } from './shelf.ts';
import { bears } from './token.ts';

const TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
};

const HEADERS = {
  // Isolation gives the meter a clock that ticks in 5 µs, not 100.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The second part keeps a script from sending the preview's frame to another site.
  'Content-Security-Policy': "frame-ancestors 'none'; frame-src 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** Any site can make a browser send a request here, directly or through a name that it points at this computer. */
function isOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function send(response: ServerResponse, [status, body]: Answer): void {
  const isBytes = body instanceof Uint8Array;
  const type = isBytes ? 'application/octet-stream' : 'application/json';
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': type, 'Cache-Control': 'no-store' })
    .end(isBytes ? body : JSON.stringify(body));
}

async function sendFile(response: ServerResponse, parts: readonly string[]): Promise<void> {
  const isPlain = parts.every((part) => /^\w[\w.-]*$/.test(part));
  const path = join(EDITOR_FOLDER, ...(parts.length > 0 ? parts : ['index.html']));
  const contents = isPlain ? await readFile(path).catch(() => undefined) : undefined;
  if (!contents) return send(response, [404, { error: 'There is no such file.' }]);
  // The same page, from any other server, keeps its projects in the browser.
  const marked = extname(path) === '.html' ? contents.toString().replace('<html', '<html data-served') : contents;
  response
    .writeHead(200, { ...HEADERS, 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' })
    .end(marked);
}

async function respond(
  shelf: FolderShelf,
  token: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!isOwnPage(request)) return send(response, [403, { error: "Only the editor's own page may use this server." }]);
  const [first, ...rest] = (request.url ?? '').replace(/\?.*/s, '').split('/').filter(Boolean).map(decodeURIComponent);
  if (first !== 'api') return sendFile(response, first === undefined ? [] : [first, ...rest]);
  if (!bears(token, request.headers.authorization))
    return send(response, [401, { error: 'Open the whole address that "wirecade edit" printed, with its token.' }]);
  return send(response, await answer(shelf, request, rest));
}

/** Resolves once it is listening. The editor's address has the token in it. */
export function serveEditor(shelf: FolderShelf, token: string, port: number): Promise<{ url: string; server: Server }> {
  const server = createServer((request, response) => {
    respond(shelf, token, request, response).catch((error: Error) => {
      send(response, [
        error instanceof InputError || error instanceof URIError ? 400 : 500,
        { error: reasonOnDisk(error) },
      ]);
    });
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.listen(port, LOOPBACK, () =>
      resolve({ url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`, server }),
    );
  });
}
