// The keyboard and the clipboard on the canvas. They act only while the canvas has the focus, and no field in it does.
import { type RefObject, useEffect } from 'react';
import { currentProject } from '../project/store.ts';
import { isInField } from '../shell/keys.ts';
import { select } from '../shell/views.ts';
import { copySelected, duplicateSelected, paste, removeSelected } from './gestures.ts';
import type { Point } from './node-edits.ts';

interface CanvasKeys {
  /** Where the pointer last was, in the graph. */
  readonly pointer: () => Point;
  readonly openSearch: () => void;
}

export function useCanvasKeys(
  canvas: RefObject<HTMLElement | null>,
  graphId: string,
  { pointer, openSearch }: CanvasKeys,
): void {
  useEffect(() => {
    const isOurs = (): boolean =>
      (canvas.current?.contains(document.activeElement) ?? false) && !isInField(document.activeElement);
    const onKey = (event: KeyboardEvent): void => {
      const actions: Record<string, (() => void) | undefined> =
        event.ctrlKey || event.metaKey
          ? {
              a: () => select(Object.keys(currentProject().graphs[graphId].nodes)),
              d: () => duplicateSelected(graphId),
            }
          : { delete: () => removeSelected(graphId), backspace: () => removeSelected(graphId), a: openSearch };
      const action = isOurs() ? actions[event.key.toLowerCase()] : undefined;
      if (!action) return;
      event.preventDefault();
      // What has the focus may be about to go.
      canvas.current?.focus();
      action();
    };
    const onClipboard = (event: ClipboardEvent): void => {
      if (!isOurs() || !event.clipboardData) return;
      const text = event.type === 'paste' ? event.clipboardData.getData('text/plain') : copySelected(graphId);
      if (!text) return;
      event.preventDefault();
      canvas.current?.focus();
      if (event.type === 'paste') paste(graphId, text, pointer());
      else event.clipboardData.setData('text/plain', text);
      if (event.type === 'cut') removeSelected(graphId);
    };
    const listening = new AbortController();
    document.addEventListener('keydown', onKey, { signal: listening.signal });
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, onClipboard, { signal: listening.signal });
    return () => listening.abort();
  }, [canvas, graphId, pointer, openSearch]);
}
