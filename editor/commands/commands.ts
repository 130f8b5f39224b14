// The commands of the whole workspace. The palette, the menus and the keyboard all take theirs from these lists.
import { activeCanvas } from '../graph/canvas.ts';
import { command, restart, usePreview } from '../preview/link.ts';
import { exportGame } from '../shell/exporting.ts';
import { redoAndShow, undoAndShow } from '../shell/history.ts';
import { type Entry, openPopup } from '../shell/popups.ts';
import { prefer, usePreferences } from '../shell/preferences.ts';
import { type LowerTab, useViews } from '../shell/views.ts';
import { addItem } from '../tree/adding.ts';
import { graphCommands } from './graph-commands.ts';

export function toggleTheme(): void {
  prefer({ theme: usePreferences.getState().theme === 'dark' ? 'light' : 'dark' });
}

export function openPalette(): void {
  openPopup({ kind: 'palette' });
}

/** The tree, the open view, the panel below it, and the inspector. */
function focusPanel(by: 1 | -1): void {
  const panels = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const here = panels.findIndex((panel) => panel.contains(document.activeElement));
  const next = panels.at((Math.max(here, -by) + by) % panels.length);
  const find = (selector: string): HTMLElement | null | undefined => next?.querySelector<HTMLElement>(selector);
  (
    find('[role=application], [aria-current=true] > button') ??
    find('.panel-body :is(input, select, button:enabled)') ??
    find('button')
  )?.focus();
}

export function workspaceCommands(): Entry[] {
  const paused = usePreview.getState().reading?.paused || usePreview.getState().held;
  const below = (title: string, lower: LowerTab): Entry => ({ title, run: () => useViews.setState({ lower }) });
  return [
    { title: 'Search everything', keys: 'Ctrl+K', run: openPalette },
    { title: 'Undo', keys: 'Ctrl+Z', run: undoAndShow },
    { title: 'Redo', keys: 'Ctrl+Shift+Z', run: redoAndShow },
    {
      title: paused ? 'Resume the game' : 'Pause the game',
      keys: 'F8',
      run: () => command(paused ? 'resume' : 'pause'),
    },
    { title: 'Step one tick', keys: 'Shift+F8', run: () => command('pause', 'step') },
    { title: 'Restart the game', keys: 'F9', run: () => restart() },
    { title: 'Export the game', run: exportGame },
    ...(['object', 'scene', 'subgraph', 'script', 'table'] as const).map((kind) => ({
      title: `New ${kind}`,
      run: () => addItem(kind),
    })),
    below('Show the problems', 'problems'),
    below('Show the console', 'console'),
    below('Show the compiled game', 'compiled'),
    { title: `Use the ${usePreferences.getState().theme === 'dark' ? 'light' : 'dark'} theme`, run: toggleTheme },
    { title: 'Go to the next panel', keys: 'F6', run: () => focusPanel(1) },
    { title: 'Go to the panel before', keys: 'Shift+F6', run: () => focusPanel(-1) },
  ];
}

/** Those that can be used now. */
export function allCommands(): Entry[] {
  const canvas = activeCanvas.current;
  return [...(canvas ? Object.values(graphCommands(canvas)).flat() : []), ...workspaceCommands()];
}
