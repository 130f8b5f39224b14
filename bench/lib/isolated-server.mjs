// Serves a folder on loopback, isolated (for 5 µs timers) and barred from loading anything else.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

export function serve(folder) {
  const answer = async (request, response) => {
    const path = join(folder, new URL(request.url, 'http://localhost').pathname);
    const body = await readFile(path).catch(() => null);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
      'Content-Security-Policy': "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
    }).end(body);
  };
  const server = createServer((request, response) => void answer(request, response));
  return new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(server)));
}
