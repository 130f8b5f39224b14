// The entry of the browser chunk, which is what an export holds of the player.
export { playPage } from './page.ts';
