// Joins the chunks that a game needs, as an export does, so that it runs here on the very same code.
import { link } from '../compiler/export/chunks.ts';
import type { SceneDescription } from '../runtime/description.ts';
import type * as host from '../runtime/host.ts';
import type { Library } from '../runtime/program.ts';
import { installedChunks } from './installation.ts';

export async function linkGame(description: SceneDescription): Promise<{ core: typeof host; library: Library }> {
  const chunks = await installedChunks();
  const text = link(chunks, await chunks.families(description.families));
  // oxlint-disable-next-line typescript/no-implied-eval -- chunks are joined as text, as they are in an export
  const linked = new Function(`${text}\nreturn { core, families };`) as () => {
    core: typeof host;
    families: host.Family[];
  };
  const { core, families } = linked();
  return { core, library: await core.libraryOf(families) };
}
