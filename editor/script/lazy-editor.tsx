// The code editor, fetched when it is first needed, since it is most of the editor's size.
import { lazy, type ReactNode, Suspense } from 'react';
import { whenReachable } from '../shell/fetching.ts';
import type { CodeEditorProps } from './code-editor.tsx';
import { Working } from '../shell/controls.tsx';

const CodeEditor = lazy(() => whenReachable(() => import('./code-editor.tsx')));

export function LazyEditor(props: CodeEditorProps): ReactNode {
  return (
    <Suspense
      fallback={
        <p className="nothing-here">
          <Working label="Loading the code editor" />
        </p>
      }
    >
      <CodeEditor key={props.path} {...props} />
    </Suspense>
  );
}
