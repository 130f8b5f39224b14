// Names a build of an online game, so that a server can refuse a page that would play differently.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { SceneDescription } from '../../runtime/description.ts';
import { SERVER } from '../../runtime/net/terms.ts';
import type { Chunks } from './chunks.ts';

/** It goes by the description and the engine's code. Where the server is has no say, so that can be set after deploying. */
export async function editionIdOf(description: SceneDescription, chunks: Chunks): Promise<string> {
  const fields = description.game.fields.filter(({ key }) => key !== SERVER);
  const code = [chunks.core, await chunks.network(), ...(await chunks.families(description.families))];
  const all = JSON.stringify([{ ...description, game: { ...description.game, fields } }, code]);
  return bytesToHex(sha256(new TextEncoder().encode(all))).slice(0, 24);
}
