// The bar along the top: the project's name and whether it is saved, the preview's controls, undo, and Export.
import { Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { exportPage } from '../../compiler/export/pages.ts';
import { slugOf } from '../../compiler/project/paths.ts';
import { download } from '../../runtime/browser/download.ts';
import { reasonOf } from '../../runtime/log.ts';
import { HOME_ADDRESS } from '../home/home.tsx';
import { command, restart, usePreview } from '../preview/link.ts';
import { useSaving } from '../project/autosave.ts';
import { compileNow } from '../project/compiling.ts';
import { redo, undo, useHistory } from '../project/store.ts';
import { IconButton } from './controls.tsx';
import { notify } from './notices.ts';
import { useViews } from './views.ts';

async function exportGame(chunks: Chunks): Promise<void> {
  const { build, problems } = compileNow();
  if (!build) {
    useViews.setState({ lower: 'problems' });
    return notify('error', `The game cannot be exported yet. ${problems[0].message}`);
  }
  const file = new Blob([await exportPage(build, chunks)], { type: 'text/html' });
  const name = `${slugOf(build.description.title)}.html`;
  download(name, file);
  const lost = build.description.assets.flatMap((asset) => (asset.mime ? [] : [asset.name]));
  if (lost.length > 0)
    return notify('error', `Exported ${name} with placeholders for ${lost.join(', ')}. See Problems.`);
  notify('info', `Exported ${name} (${Math.ceil(file.size / 1000)} kB). It plays in a browser, with no network.`);
}

function SaveStatus(): ReactNode {
  const { unsaved, failure } = useSaving();
  const trouble = failure && `${unsaved ? 'Not saved' : 'Saved, but cut off'}. ${failure}`;
  return (
    <output className={failure ? 'save-status failed' : 'save-status'} aria-label="Saving" title={trouble}>
      {trouble ?? (unsaved ? 'Saving…' : 'Saved')}
    </output>
  );
}

export function TopBar({ chunks }: { chunks: Chunks }): ReactNode {
  const { project, past, future } = useHistory();
  const paused = usePreview(({ reading }) => reading?.paused ?? false);
  const { title } = project.settings;
  useEffect(() => {
    document.title = `${title} · Wirecade`;
  }, [title]);
  return (
    <header className="top-bar">
      <div>
        <a className="brand" href={HOME_ADDRESS} title="All projects">
          Wirecade
        </a>
        <span className="project-title">{title}</span>
        <SaveStatus />
      </div>
      <div>
        <button type="button" className="steady" onClick={() => command(paused ? 'resume' : 'pause')}>
          {paused ? 'Resume' : 'Pause'}
        </button>
        <button type="button" title="Pause, and run one tick" onClick={() => command('pause', 'step')}>
          Step
        </button>
        <button type="button" title="Play from the first state" onClick={() => restart()}>
          Restart
        </button>
      </div>
      <div>
        <IconButton
          icon={Undo2}
          label={`Undo ${past.at(-1)?.label.toLowerCase() ?? ''}`}
          disabled={past.length === 0}
          onClick={undo}
        />
        <IconButton
          icon={Redo2}
          label={`Redo ${future.at(-1)?.label.toLowerCase() ?? ''}`}
          disabled={future.length === 0}
          onClick={redo}
        />
        <button
          type="button"
          className="primary"
          onClick={() =>
            void exportGame(chunks).catch((error: unknown) =>
              notify('error', `The game cannot be exported. ${reasonOf(error)}`),
            )
          }
        >
          Export
        </button>
      </div>
    </header>
  );
}
