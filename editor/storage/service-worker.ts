// Serves a hosted editor from the browser's cache. A new build takes over once every tab of the old one is closed.

/** The build fills these in. The page itself is "./". */
declare const FILES: readonly string[];
declare const BUILD: string;

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listen: (event: WorkerEvent) => void): void;
};
const { scope } = worker.registration;
/** One site can host the editor in several folders. */
const PREFIX = `wirecade ${scope} `;
const CACHE = PREFIX + BUILD;

async function fill(): Promise<void> {
  await (await caches.open(CACHE)).addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

async function answer(file: string, request: Request): Promise<Response> {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(fill()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/, '')
    .replace(/^(index\.html)?$/, './');
  if (method === 'GET' && url.startsWith(scope) && FILES.includes(file)) event.respondWith(answer(file, event.request));
});

export {};
