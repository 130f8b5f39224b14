// The entry of the browser chunk, which is what an export holds of the player.
export * from './kit.ts';
export { playPage } from './page.ts';
