import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchChunks } from './installed.ts';

test('chunks that could not be fetched are asked for again, and those that came are not', async () => {
  const fetch = vi.fn(async () => Response.json({ families: [] }));
  fetch.mockResolvedValueOnce(new Response('', { status: 503 }));
  vi.stubGlobal('fetch', fetch);
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(fetchChunks()).rejects.toThrow('chunks/manifest.json could not be fetched');
  expect(await fetchChunks()).toBe(await fetchChunks());
  expect(fetch.mock.calls.filter(([path]) => path === 'chunks/manifest.json')).toHaveLength(2);
});
