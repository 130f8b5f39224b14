// The code editor and the viewer of listings, fetched when first needed, since Monaco is most of the editor's size.
import { type ComponentProps, lazy, type ReactNode, Suspense } from 'react';
import { whenReachable } from '../shell/fetching.ts';
import { Working } from '../shell/controls.tsx';

const CodeEditor = lazy(() => whenReachable(() => import('./code-editor.tsx')));
const ListingViewer = lazy(() => whenReachable(() => import('./listing-viewer.tsx')));

const LOADING = (
  <p className="nothing-here">
    <Working label="Loading the code editor" />
  </p>
);

export function LazyEditor(props: ComponentProps<typeof CodeEditor>): ReactNode {
  return (
    <Suspense fallback={LOADING}>
      <CodeEditor key={props.path} {...props} />
    </Suspense>
  );
}

export function LazyListing(props: ComponentProps<typeof ListingViewer>): ReactNode {
  return (
    <Suspense fallback={LOADING}>
      <ListingViewer {...props} />
    </Suspense>
  );
}
