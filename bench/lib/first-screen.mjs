// Opens the editor while all but its first stage is held back, and weighs what it was sent.
import { gzipSync } from 'node:zlib';

/**
 * Call before the page is opened. `bytes` gives the gzipped size of the editor's own files so far, and `release` lets the
 * rest through. Once its workspace is there, the editor fetches its own page again before it asks for its second stage, and
 * that is what is held.
 */
export async function holdBack(page) {
  const sizes = new Map();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*', async (route) => {
    const isProbe = route.request().resourceType() === 'fetch' && new URL(route.request().url()).pathname === '/';
    if (isProbe && (await page.locator('.workspace').count()) > 0) await released;
    await route.continue();
  });
  page.on('response', (response) => {
    const { pathname } = new URL(response.url());
    if (!pathname.includes('/api/')) sizes.set(pathname, response.body().then((body) => gzipSync(body).length, () => 0));
  });
  const bytes = async () => (await Promise.all(sizes.values())).reduce((sum, size) => sum + size, 0);
  return { bytes, release, paths: () => [...sizes.keys()] };
}
