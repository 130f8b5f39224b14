// The bar along the top: the project's name and whether it is saved, the preview's controls, search, undo and Export.
import { Moon, Redo2, Sun, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { openPalette, toggleTheme } from '../commands/commands.ts';
import { HOME_ADDRESS } from '../home/home.tsx';
import { command, restart } from '../preview/link.ts';
import { isPaused, usePreview } from '../preview/state.ts';
import { useSaving } from '../project/autosave.ts';
import { useHistory } from '../project/store.ts';
import { IconButton } from './controls.tsx';
import { Keys } from './dialog.tsx';
import { exportGame } from './exporting.ts';
import { redoAndShow, undoAndShow } from './history.ts';
import { usePreferences } from './preferences.ts';

function SaveStatus(): ReactNode {
  const { unsaved, failure } = useSaving();
  const trouble = failure && `${unsaved ? 'Not saved' : 'Saved, but cut off'}. ${failure}`;
  return (
    <output className={failure ? 'save-status failed' : 'save-status'} aria-label="Saving" title={trouble}>
      {trouble ?? (unsaved ? 'Saving…' : 'Saved')}
    </output>
  );
}

export function TopBar(): ReactNode {
  const { project, past, future } = useHistory();
  const paused = usePreview(isPaused);
  const isHalted = usePreview(({ moment }) => moment?.halt !== undefined);
  const isDark = usePreferences(({ theme }) => theme === 'dark');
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
        {isHalted && (
          <button
            type="button"
            className="beside"
            title="Run up to this instance's next node (F10)"
            onClick={() => command('stepNode')}
          >
            Next node
          </button>
        )}
      </div>
      <div>
        <button type="button" className="quiet" onClick={openPalette}>
          Search everything <Keys keys="Ctrl+K" />
        </button>
        <IconButton
          icon={isDark ? Sun : Moon}
          label={`Use the ${isDark ? 'light' : 'dark'} theme`}
          onClick={toggleTheme}
        />
        <IconButton
          icon={Undo2}
          label={`Undo ${past.at(-1)?.label.toLowerCase() ?? ''}`}
          disabled={past.length === 0}
          onClick={undoAndShow}
        />
        <IconButton
          icon={Redo2}
          label={`Redo ${future.at(-1)?.label.toLowerCase() ?? ''}`}
          disabled={future.length === 0}
          onClick={redoAndShow}
        />
        <button type="button" className="primary" onClick={exportGame}>
          Export
        </button>
      </div>
    </header>
  );
}
