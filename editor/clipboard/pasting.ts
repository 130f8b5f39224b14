// Copying, cutting, pasting and duplicating what is selected in a graph.
import { type RefObject, useEffect } from 'react';
import { listed } from '../../compiler/listed.ts';
import { activeCanvas } from '../graph/canvas.ts';
import { boundsOf, type Point, withFramed } from '../graph/geometry.ts';
import { adding, removeSelected } from '../graph/gestures.ts';
import { currentProject } from '../project/store.ts';
import { isInField } from '../shell/keys.ts';
import { notify } from '../shell/notices.ts';
import { seek, select, useViews } from '../shell/views.ts';
import { copyNodes, pasteNodes } from './clipboard.ts';

const DUPLICATE_OFFSET = 30;

/** A comment is copied with what it frames. */
function selectWhole(graphId: string): readonly string[] {
  const project = currentProject();
  const graph = project.graphs[graphId];
  const { selected } = useViews.getState();
  const whole = withFramed(project, graph, selected);
  if (whole.length > selected.length) select(whole);
  return whole;
}

function copySelected(graphId: string): string | undefined {
  return copyNodes(currentProject().graphs[graphId], selectWhole(graphId), currentProject());
}

export function paste(graphId: string, text: string, at: Point): void {
  let brought: readonly string[] = [];
  const pasted = adding(
    'Paste',
    graphId,
    pasteNodes(graphId, text, at, (names) => (brought = names)),
  );
  if (pasted.length > 0) seek(pasted);
  if (brought.length > 0) notify('info', `Pasted, with what these nodes need: ${listed(brought)}.`);
}

export function duplicateSelected(graphId: string): void {
  const [project, ids] = [currentProject(), selectWhole(graphId)];
  const { x, y } = boundsOf(project, project.graphs[graphId], ids);
  const text = copyNodes(project.graphs[graphId], ids);
  if (text)
    select(adding('Duplicate', graphId, pasteNodes(graphId, text, [x + DUPLICATE_OFFSET, y + DUPLICATE_OFFSET])));
}

function refused(keys: string): void {
  notify('error', `The browser keeps its clipboard from menus here. Press ${keys} on the canvas.`);
}

export function copyToClipboard(graphId: string, cut: boolean): void {
  const text = copySelected(graphId);
  if (!text) return;
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error());
  void written.then(
    () => cut && removeSelected(graphId, false),
    () => refused(cut ? 'Ctrl+X' : 'Ctrl+C'),
  );
}

export function pasteFromClipboard(graphId: string, at: Point): void {
  const read = navigator.clipboard?.readText() ?? Promise.reject(new Error());
  void read.then(
    (text) => paste(graphId, text, at),
    () => refused('Ctrl+V'),
  );
}

/** They act only while the canvas has the focus, and no field in it does. */
export function useClipboardEvents(canvas: RefObject<HTMLElement | null>, graphId: string): void {
  useEffect(() => {
    const handle = (event: ClipboardEvent): void => {
      const { activeElement } = document;
      if (!canvas.current?.contains(activeElement) || isInField(activeElement) || !event.clipboardData) return;
      const text = event.type === 'paste' ? event.clipboardData.getData('text/plain') : copySelected(graphId);
      if (!text) return;
      event.preventDefault();
      canvas.current.focus({ preventScroll: true });
      if (event.type === 'paste') paste(graphId, text, activeCanvas.current?.pointer() ?? [0, 0]);
      else event.clipboardData.setData('text/plain', text);
      if (event.type === 'cut') removeSelected(graphId, false);
    };
    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, [canvas, graphId]);
}
