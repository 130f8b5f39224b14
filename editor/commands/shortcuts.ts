// Runs commands by their keys. A graph's work only while its canvas has the focus, and no field in it does.
import { useEffect } from 'react';
import { activeCanvas } from '../graph/canvas.ts';
import { KEYS_IN_PREVIEW } from '../preview/link.ts';
import { isInField, isTyping } from '../shell/keys.ts';
import { type Entry, usePopup } from '../shell/popups.ts';
import { workspaceCommands } from './commands.ts';
import { graphCommands } from './graph-commands.ts';
import { keysOf, usualKeys } from './key-names.ts';

/** The browser gives these as clipboard events, with the text. */
const OF_CLIPBOARD = /^Ctrl\+[CXV]$/;

function commandFor(event: KeyboardEvent): Entry | undefined {
  const keys = keysOf(event);
  const { target } = event;
  const canvas = activeCanvas.current;
  const isOnCanvas =
    target instanceof Element &&
    canvas?.element.contains(target) &&
    !isInField(target) &&
    !target.closest('.picker-list');
  const isButtons = target instanceof HTMLButtonElement && keys === 'Enter';
  // What is half typed in a field is undone there. A script's typing is in the project's history.
  const isFields =
    keys.endsWith('Z') && isTyping(target) && !(target as Element).closest('.monaco-editor, .field:not([data-typed])');
  if (isButtons || isFields || OF_CLIPBOARD.test(keys)) return undefined;
  // The selected node's help is as likely to be wanted from its settings in the inspector.
  const isGraphs = isOnCanvas || keys === 'F1';
  return [...(canvas && isGraphs ? Object.values(graphCommands(canvas)).flat() : []), ...workspaceCommands()].find(
    (one) => one.keys === keys,
  );
}

function runWorkspaceKeys(keys: string): void {
  workspaceCommands()
    .find((one) => one.keys === usualKeys(keys))
    ?.run();
}

export function useShortcuts(): void {
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: KeyboardEvent): void => {
      // Everything is saved already, and the browser's own dialog would only confuse.
      if (keysOf(event) === 'Ctrl+S') event.preventDefault();
      const isCaught = event.target instanceof Element && event.target.matches('.catcher');
      const command = usePopup.getState().popup || isCaught ? undefined : commandFor(event);
      if (!command) return;
      event.preventDefault();
      event.stopPropagation();
      // What has the focus may be about to go.
      const canvas = activeCanvas.current?.element;
      if (canvas?.contains(document.activeElement) && !isInField(document.activeElement))
        canvas.focus({ preventScroll: true });
      command.run();
    };
    // Before Monaco, which has an undo history of its own.
    addEventListener('keydown', handle, { capture: true, signal: listening.signal });
    addEventListener(KEYS_IN_PREVIEW, (event) => runWorkspaceKeys((event as CustomEvent<string>).detail), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);
}
