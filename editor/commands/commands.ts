// The commands of the whole workspace. The palette, the menus and the keyboard all take theirs from these lists.
import { useDebugging } from '../debugger/options.ts';
import { activeCanvas } from '../graph/canvas.ts';
import { openHelp } from '../help/opening.ts';
import { askToKeepVersion } from '../history/keeping.ts';
import { homeAddress } from '../home/addresses.ts';
import { additions } from '../assets/asset-actions.ts';
import { showGuide, useGuide } from '../guide/progress.ts';
import { command, reloadPreview, restart } from '../preview/link.ts';
import { isPaused, usePreview } from '../preview/state.ts';
import { toggleLoop } from '../preview/looping.ts';
import { downloadProject } from '../project/downloading.ts';
import { currentProject } from '../project/store.ts';
import { checkAllReplays } from '../replays/checking.ts';
import { saveRecording } from '../replays/recording.ts';
import { redoAndShow, undoAndShow } from '../shell/history.ts';
import { type Entry, openPopup } from '../shell/popups.ts';
import { themeCommand } from '../shell/theme.tsx';
import { type LowerTab, show, useViews } from '../shell/views.ts';
import { addItem, readyMade } from '../tree/adding.ts';
import { graphCommands } from './graph-commands.ts';

export function openPalette(): void {
  openPopup({ kind: 'palette' });
}

export function openExport(): void {
  openPopup({ kind: 'export' });
}

export function projectCommands(): Entry[] {
  return [
    { title: 'Show the version history', run: () => show({ kind: 'history', id: '' }) },
    { title: 'Keep this version under a name', run: askToKeepVersion },
    { title: 'Download the project as a zip', run: downloadProject },
    { title: 'Export the game', run: openExport },
    ...(useGuide.getState().isShown ? [] : [{ title: 'Show the guide to a first game', run: () => showGuide(true) }]),
    { title: 'Go to all projects', run: () => location.assign(homeAddress()) },
  ];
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
  const paused = isPaused(usePreview.getState());
  const below = (title: string, lower: LowerTab): Entry => ({ title, run: () => useViews.setState({ lower }) });
  return [
    { title: 'Search everything', keys: 'Ctrl+K', run: openPalette },
    { title: 'Help', keys: 'F1', run: () => openHelp() },
    { title: 'Undo', keys: 'Ctrl+Z', run: undoAndShow },
    { title: 'Redo', keys: 'Ctrl+Shift+Z', run: redoAndShow },
    {
      title: paused ? 'Resume the game' : 'Pause the game',
      keys: 'F8',
      run: () => command(paused ? 'resume' : 'pause'),
    },
    { title: 'Step one tick', keys: 'Shift+F8', run: () => command('pause', 'step') },
    { title: 'Step back one tick', keys: 'F7', run: () => command('stepBack') },
    { title: 'Step to the next node', keys: 'F10', run: () => command('pause', 'stepNode') },
    { title: 'Restart the game', keys: 'F9', run: () => restart() },
    { title: 'Restart the scene that is being played', keys: 'Shift+F9', run: () => restart({ here: true }) },
    { title: 'Reload the preview', run: reloadPreview },
    { title: 'Start or stop looping', run: () => toggleLoop(currentProject().settings.tickRate) },
    { title: 'Pick an instance in the game', run: () => useDebugging.setState({ picking: true }) },
    { title: 'Remove all breakpoints', run: () => useDebugging.setState({ breakpoints: [] }) },
    { title: 'Save the play as a test', run: saveRecording },
    { title: 'Run all replays', run: () => void checkAllReplays() },
    ...projectCommands(),
    ...(['object', 'scene', 'subgraph', 'effect', 'script', 'table'] as const).map((kind) => ({
      title: `New ${kind}`,
      run: () => addItem(kind),
    })),
    ...readyMade('screen'),
    ...readyMade('effect'),
    ...additions(),
    { title: 'Browse the assets', run: () => show({ kind: 'assets', id: '' }) },
    below('Show the problems', 'problems'),
    below('Show the console', 'console'),
    below('Show the compiled game', 'compiled'),
    themeCommand(),
    { title: 'Go to the next panel', keys: 'F6', run: () => focusPanel(1) },
    { title: 'Go to the panel before', keys: 'Shift+F6', run: () => focusPanel(-1) },
  ];
}

/** Those that can be used now. */
export function allCommands(): Entry[] {
  const canvas = activeCanvas.current;
  return [...(canvas ? Object.values(graphCommands(canvas)).flat() : []), ...workspaceCommands()];
}
