// A plain web host on this computer, which tells upper from lower case and notes what it does not have.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const FOLDER = '/Deep/er%20Still/v1.0/';

/** `read` gives the bytes of a path within the folder, or nothing. It may take its time. */
export async function host(read) {
  const failed = [];
  const server = createServer(({ url }, response) => {
    const path = url.startsWith(FOLDER) ? url.slice(FOLDER.length).replace(/\?.*/, '') || 'index.html' : '';
    void Promise.resolve(path && read(path)).then((bytes) => {
      if (!bytes) failed.push(url);
      response.writeHead(bytes ? 200 : 404, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
      });
      response.end(bytes || '');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const root = `http://127.0.0.1:${server.address().port}/`;
  return {
    root,
    url: root + FOLDER.slice(1),
    failed,
    async stop() {
      server.close().closeAllConnections();
    },
  };
}

/** Puts a plain host of the built editor in the place of its server. */
export async function hostEditor(editor) {
  await editor.server.stop();
  editor.server = await host((path) =>
    readFile(new URL(`../../dist/editor/${path}`, import.meta.url)).catch(() => undefined),
  );
}
