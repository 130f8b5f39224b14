// The entry of the browser chunk.
export { playPage } from './page.ts';
export { servePreview } from './preview.ts';
