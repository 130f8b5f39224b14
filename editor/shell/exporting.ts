// Exports the game as one file, and says how that went.
import { compile } from '../../compiler/compile.ts';
import { exportPage } from '../../compiler/export/pages.ts';
import { slugOf } from '../../compiler/project/paths.ts';
import { download } from '../../runtime/browser/download.ts';
import { reasonOf } from '../../runtime/log.ts';
import { fetchChunks } from '../project/server.ts';
import { currentProject } from '../project/store.ts';
import { notify } from './notices.ts';
import { useViews } from './views.ts';

async function attempt(): Promise<void> {
  const { build, problems } = compile(currentProject());
  if (!build) {
    useViews.setState({ lower: 'problems' });
    return notify('error', `The game cannot be exported yet. ${problems[0].message}`);
  }
  const file = new Blob([await exportPage(build, await fetchChunks())], { type: 'text/html' });
  const name = `${slugOf(build.description.title)}.html`;
  download(name, file);
  const lost = build.description.assets.flatMap((asset) => (asset.mime ? [] : [asset.name]));
  if (lost.length > 0)
    return notify('error', `Exported ${name} with placeholders for ${lost.join(', ')}. See Problems.`);
  notify('info', `Exported ${name} (${Math.ceil(file.size / 1000)} kB). It plays in a browser, with no network.`);
}

export function exportGame(): void {
  attempt().catch((error: unknown) => notify('error', `The game cannot be exported. ${reasonOf(error)}`));
}
