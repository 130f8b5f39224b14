// The bar along the top: the project's menu and whether it is saved, the preview's controls, search, undo and Export.
import { ChevronDown, CircleHelp, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { openExport, openPalette, projectCommands } from '../commands/commands.ts';
import { openHelp } from '../help/opening.ts';
import { homeAddress } from '../home/addresses.ts';
import { command, restart } from '../preview/link.ts';
import { isPaused, usePreview } from '../preview/state.ts';
import { SaveStatus } from '../project/save-status.tsx';
import { useHistory } from '../project/store.ts';
import { IconButton } from './controls.tsx';
import { Keys } from './dialog.tsx';
import { redoAndShow, undoAndShow } from './history.ts';
import { openMenuAt } from './popups.ts';
import { useHasSecondStage } from './stages.tsx';
import { ThemeButton } from './theme.tsx';

export function TopBar(): ReactNode {
  const { project, past, future } = useHistory();
  const paused = usePreview(isPaused);
  const isEarly = !useHasSecondStage();
  const isHalted = usePreview(({ moment }) => moment?.halt !== undefined);
  const { title } = project.settings;
  useEffect(() => {
    document.title = `${title} · Wirecade`;
  }, [title]);
  return (
    <header className="top-bar">
      <div>
        <a className="brand" href={homeAddress()} title="All projects">
          Wirecade
        </a>
        <button
          type="button"
          className="quiet project-menu"
          aria-label={`Project menu: ${title}`}
          aria-haspopup="menu"
          onClick={({ currentTarget }) => openMenuAt(currentTarget, 'Project', projectCommands())}
        >
          <span className="project-title">{title}</span>
          <ChevronDown size={14} aria-hidden />
        </button>
        <SaveStatus />
      </div>
      <div>
        <button
          type="button"
          className="steady"
          disabled={isEarly}
          onClick={() => command(paused ? 'resume' : 'pause')}
        >
          {paused ? 'Resume' : 'Pause'}
        </button>
        <button
          type="button"
          title="Pause, and run one tick"
          disabled={isEarly}
          onClick={() => command('pause', 'step')}
        >
          Step
        </button>
        <button type="button" title="Play from the first state" disabled={isEarly} onClick={() => restart()}>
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
        <IconButton icon={CircleHelp} label="Help (F1)" onClick={() => openHelp()} />
        <ThemeButton />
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
        <button type="button" className="primary" onClick={openExport}>
          Export
        </button>
      </div>
    </header>
  );
}
