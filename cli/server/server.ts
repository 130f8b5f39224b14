// The local server: the editor's files and the project routes, for pages on this computer and no others.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { InputError } from '../../compiler/project/json.ts';
import { reasonOf } from '../../runtime/host.ts';
import { CHUNKS_FOLDER, EDITOR_FOLDER } from '../installation.ts';
import { type Answer, answer } from './api.ts';
import type { Shelf } from './shelf.ts';

const TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  // Isolation gives the meter a clock that ticks in 5 µs, not 100.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The second part keeps a script from sending the preview's frame to another site.
  'Content-Security-Policy': "frame-ancestors 'none'; frame-src 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** Any site can make a browser send a request here, directly or through a name that it points at this computer. */
function isOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function sendJson(response: ServerResponse, [status, body]: Answer): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

async function sendFile(response: ServerResponse, parts: readonly string[]): Promise<void> {
  const isPlain = parts.every((part) => /^\w[\w.-]*$/.test(part));
  const path =
    parts[0] === 'chunks'
      ? join(CHUNKS_FOLDER, ...parts.slice(1))
      : join(EDITOR_FOLDER, ...(parts.length > 0 ? parts : ['index.html']));
  const contents = isPlain ? await readFile(path).catch(() => undefined) : undefined;
  if (!contents) return sendJson(response, [404, { error: 'There is no such file.' }]);
  response
    .writeHead(200, { ...HEADERS, 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' })
    .end(contents);
}

async function respond(shelf: Shelf, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isOwnPage(request))
    return sendJson(response, [403, { error: "Only the editor's own page may use this server." }]);
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const parts = pathname.split('/').filter(Boolean).map(decodeURIComponent);
  if (parts[0] === 'api' && parts[1] === 'projects')
    return sendJson(response, await answer(shelf, request, parts.slice(2)));
  return sendFile(response, parts);
}

/** Resolves to the editor's address once it is listening. */
export function serveEditor(shelf: Shelf, port: number): Promise<string> {
  const server = createServer((request, response) => {
    respond(shelf, request, response).catch((error: unknown) => {
      sendJson(response, [
        error instanceof InputError || error instanceof URIError ? 400 : 500,
        { error: reasonOf(error) },
      ]);
    });
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.listen(port, '127.0.0.1', () => resolve(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
  });
}
