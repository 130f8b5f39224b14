// The Help tab, fetched with the whole manual when it is first opened.
import { lazy, type ReactNode, Suspense } from 'react';
import { whenReachable } from '../shell/fetching.ts';

const HelpView = lazy(() => whenReachable(() => import('./help-view.tsx')));

export function LazyHelp(): ReactNode {
  return (
    <Suspense fallback={<p className="nothing-here">Loading the manual…</p>}>
      <HelpView />
    </Suspense>
  );
}
