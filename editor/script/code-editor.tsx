// Monaco on one file. This module is loaded when a file is first opened.
import { type ReactNode, useEffect, useRef } from 'react';
import type { Problem } from '../../compiler/check/problem.ts';
import { monaco, THEME } from './monaco.ts';

export interface CodeEditorProps {
  readonly path: string;
  readonly text: string;
  readonly problems: readonly Problem[];
  /** Takes the focus, at this line if there is one, whenever it is a new object. */
  readonly visit?: { readonly line?: number };
  readonly onChange: (text: string) => void;
}

/** Models outlive the editor, so each file keeps its own undo history. */
function modelOf(path: string, text: string): monaco.editor.ITextModel {
  const uri = monaco.Uri.file(`/project/${path}`);
  return (
    monaco.editor.getModel(uri) ??
    monaco.editor.createModel(text, path.endsWith('.ts') ? 'typescript' : 'plaintext', uri)
  );
}

export default function CodeEditor({ path, text, problems, visit, onChange }: CodeEditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<monaco.editor.IStandaloneCodeEditor>(undefined);
  const report = useRef<typeof onChange>(undefined);
  /** What was typed and has not yet come back as `text`. Fast typing can run ahead of rendering. */
  const typed = useRef<string[]>([]);
  const model = modelOf(path, text);

  useEffect(() => {
    const made = monaco.editor.create(host.current as HTMLElement, {
      model,
      theme: THEME,
      ariaLabel: path,
      automaticLayout: true,
      fixedOverflowWidgets: true,
      minimap: { enabled: false },
      stickyScroll: { enabled: false },
      scrollBeyondLastLine: false,
      acceptSuggestionOnCommitCharacter: false,
      lineNumbersMinChars: 3,
      fontSize: 13,
      tabSize: 2,
      padding: { top: 8 },
    });
    made.onDidChangeModelContent(() => {
      if (!report.current) return;
      typed.current.push(model.getValue());
      report.current(model.getValue());
    });
    editor.current = made;
    return () => made.dispose();
  }, [model, path]);

  useEffect(() => {
    const echo = typed.current.lastIndexOf(text);
    typed.current = echo < 0 ? [] : typed.current.slice(echo + 1);
    // A change that came from the project must not be reported back to it.
    report.current = undefined;
    if (echo < 0 && model.getValue() !== text)
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
  }, [model, text]);
  useEffect(() => {
    report.current = onChange;
  });

  useEffect(() => {
    const markers = problems.flatMap(({ file, line = 0, severity, message }) => {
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
  }, [model, path, problems]);

  useEffect(() => {
    if (!visit) return;
    if (visit.line) editor.current?.setPosition({ lineNumber: visit.line, column: 1 });
    if (visit.line) editor.current?.revealLineInCenter(visit.line);
    editor.current?.focus();
  }, [visit]);

  return <div ref={host} className="code-editor" />;
}
