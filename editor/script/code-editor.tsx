// Monaco on one file, with its problems and the faults of the running game marked. This module is loaded when a file is first opened.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Problem } from '../../compiler/check/problem.ts';
import type { Project } from '../../compiler/project/project.ts';
import { useConsole } from '../preview/console.ts';
import { LOOK, modelOf, monaco, teachProject } from './monaco.ts';

interface CodeEditorProps {
  readonly path: string;
  readonly text: string;
  readonly problems: readonly Problem[];
  /** For a script: the project whose things it can name. */
  readonly project?: Project;
  /** Takes the focus, at this line if there is one, whenever it is a new object. */
  readonly visit?: { readonly line?: number };
  readonly onChange: (text: string) => void;
}

/** The least edit that turns the model's text into this, so that an undo leaves the cursor where it happened. */
function catchUp(editor: monaco.editor.IStandaloneCodeEditor, model: monaco.editor.ITextModel, given: string): void {
  const [old, text] = [model.getValue(), given.replace(/\r\n|\r|\n/g, model.getEOL())];
  if (old === text) return;
  let [start, tail] = [0, 0];
  while (start < old.length && old[start] === text[start]) start++;
  while (start + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(old.length - tail));
  model.applyEdits([{ range, text: text.slice(start, text.length - tail) }]);
  if (!editor.hasTextFocus()) return;
  editor.setPosition(model.getPositionAt(text.length - tail));
  editor.revealPosition(model.getPositionAt(text.length - tail));
}

export default function CodeEditor({ path, text, problems, project, visit, onChange }: CodeEditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<monaco.editor.IStandaloneCodeEditor>(undefined);
  const report = useRef<typeof onChange>(undefined);
  /** What was typed and has not yet come back as `text`. Fast typing can run ahead of rendering. */
  const typed = useRef<string[]>([]);
  const [first] = useState(text);
  const faults = useConsole((state) => state.lines);

  useEffect(() => {
    const model = modelOf(path, first);
    const made = monaco.editor.create(host.current as HTMLElement, { ...LOOK, model, ariaLabel: path });
    made.onDidChangeModelContent(() => {
      if (!report.current) return;
      typed.current.push(model.getValue());
      report.current(model.getValue());
    });
    editor.current = made;
    return () => {
      made.dispose();
      // What other scripts import is the project's text, and not a model that was left behind.
      model.dispose();
    };
  }, [first, path]);

  useEffect(() => {
    if (project) teachProject(project, path);
  }, [project, path]);

  useEffect(() => {
    const echo = typed.current.lastIndexOf(text);
    typed.current = echo < 0 ? [] : typed.current.slice(echo + 1);
    // A change that came from the project must not be reported back to it.
    report.current = undefined;
    const model = editor.current?.getModel();
    if (echo < 0 && editor.current && model) catchUp(editor.current, model, text);
  }, [text]);
  useEffect(() => {
    report.current = onChange;
  });

  useEffect(() => {
    const model = editor.current?.getModel();
    if (!model) return;
    const thrown = faults.flatMap(({ place, text: message }) =>
      place ? [{ ...place, severity: 'error', message }] : [],
    );
    const markers = [...problems, ...thrown].flatMap(({ file, line = 0, severity, message }) => {
      if (file !== path || line < 1 || line > model.getLineCount()) return [];
      const range = {
        startLineNumber: line,
        endLineNumber: line,
        startColumn: model.getLineFirstNonWhitespaceColumn(line),
        endColumn: model.getLineMaxColumn(line),
      };
      return [{ ...range, message, severity: monaco.MarkerSeverity[severity === 'error' ? 'Error' : 'Warning'] }];
    });
    monaco.editor.setModelMarkers(model, 'wirecade', markers);
  }, [path, problems, faults]);

  useEffect(() => {
    if (!visit) return;
    if (visit.line) editor.current?.setPosition({ lineNumber: visit.line, column: 1 });
    if (visit.line) editor.current?.revealLineInCenter(visit.line);
    editor.current?.focus();
  }, [visit]);

  return <div ref={host} className="code-editor" />;
}
