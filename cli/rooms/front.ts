// What a game's server answers over HTTP: the game's page, its figures, and Colyseus's matchmaking.
import { createHash } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { House } from './house.ts';

/** Colyseus would read a request of any length. */
const MAX_REQUEST = 512;
const MATCHMAKING = /^\/matchmake\/(create|joinOrCreate|joinById)\/\w{1,16}$/;
const SAFE = { 'x-content-type-options': 'nosniff', 'cache-control': 'no-cache' };

function answer(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { ...SAFE, 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function frontOf(house: House, page: Uint8Array, matchmaking: RequestListener): RequestListener {
  const [packed, etag] = [gzipSync(page), `W/"${createHash('sha256').update(page).digest('base64url')}"`];

  function sendPage({ headers }: IncomingMessage, response: ServerResponse): void {
    const isPacked = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const own = { ...SAFE, etag, vary: 'accept-encoding', 'content-type': 'text/html; charset=utf-8' };
    if (headers['if-none-match'] === etag) response.writeHead(304, own).end();
    else
      response
        .writeHead(200, { ...own, ...(isPacked && { 'content-encoding': 'gzip' }) })
        .end(isPacked ? packed : page);
  }

  return (request, response) => {
    const { method = '', url = '', headers } = request;
    const [path] = url.split('?');
    const authority = house.rooms.get(/^\/rooms\/(\w+)$/.exec(path)?.[1] ?? '')?.authority;
    if (MATCHMAKING.test(path) && ['POST', 'OPTIONS'].includes(method)) {
      if (method === 'OPTIONS' || Number(headers['content-length']) <= MAX_REQUEST)
        return matchmaking(request, response);
      response.setHeader('connection', 'close');
      answer(response, 413, { error: `A request must give its length, of at most ${MAX_REQUEST} bytes.` });
    } else if (method !== 'GET' && method !== 'HEAD') answer(response, 405, { error: 'Only GET is allowed here.' });
    else if (path === '/' || path === '/index.html') sendPage(request, response);
    else if (path === '/status') answer(response, 200, { edition: house.edition.id, ...house.figures });
    else if (authority)
      answer(response, 200, { tick: authority.game.tick, players: authority.taken, checks: authority.checks });
    else answer(response, 404, { error: 'There is nothing here.' });
  };
}
