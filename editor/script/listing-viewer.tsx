// Monaco on text that is only read. A click on a line, or Enter, goes to what the line is from.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Listing } from '../output/listing.ts';
import { LOOK, monaco, READ_ONLY } from './monaco.ts';

interface Props {
  readonly label: string;
  readonly listing: Listing;
  /** The lines to light up, from 0. */
  readonly marked: readonly number[];
  readonly onPick: (line: number) => void;
}

function wholeLine(line: number): monaco.Range {
  return new monaco.Range(line + 1, 1, line + 1, Number.MAX_SAFE_INTEGER);
}

export default function ListingViewer({ label, listing, marked, onPick }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();
  useEffect(() => {
    pick.current = onPick;
  });
  useEffect(() => {
    const made = monaco.editor.create(host.current as HTMLElement, {
      ...LOOK,
      ariaLabel: label,
      language: READ_ONLY,
      readOnly: true,
      lineNumbersMinChars: 5,
      folding: true,
    });
    const go = (): void => pick.current((made.getPosition()?.lineNumber ?? 1) - 1);
    made.onMouseUp(
      ({ target }) => target.type !== monaco.editor.MouseTargetType.SCROLLBAR && made.getSelection()?.isEmpty() && go(),
    );
    made.onKeyDown(({ keyCode }) => keyCode === monaco.KeyCode.Enter && go());
    setEditor(made);
    return () => made.dispose();
  }, [label]);

  useEffect(() => {
    if (!editor) return undefined;
    const top = editor.getScrollTop();
    editor.setValue(listing.text);
    editor.setScrollTop(top);
    const notes = Array.from(listing.notes, ([line, note]) => ({
      range: wholeLine(line),
      options: {
        showIfCollapsed: true,
        after: { content: `  ◂ ${note.replace(/\s/g, ' ')}`, inlineClassName: 'listing-note' },
      },
    }));
    const drawn = editor.createDecorationsCollection(notes);
    return () => drawn.clear();
  }, [editor, listing]);

  useEffect(() => {
    if (!editor || marked.length === 0) return undefined;
    const drawn = editor.createDecorationsCollection(
      marked.map((line) => ({ range: wholeLine(line), options: { isWholeLine: true, className: 'listing-mark' } })),
    );
    if (!editor.hasTextFocus()) editor.revealLineNearTop(marked[0] + 1, monaco.editor.ScrollType.Immediate);
    return () => drawn.clear();
  }, [editor, marked]);

  return <div ref={host} className="code-editor" />;
}
