// The Help tab, fetched with the whole manual when it is first opened.
import { lazy, type ReactNode, Suspense } from 'react';
import { Working } from '../shell/controls.tsx';
import { whenReachable } from '../shell/fetching.ts';

const HelpView = lazy(() => whenReachable(() => import('./help-view.tsx')));

export function LazyHelp(): ReactNode {
  return (
    <Suspense
      fallback={
        <p className="nothing-here">
          <Working label="Loading the manual" />
        </p>
      }
    >
      <HelpView />
    </Suspense>
  );
}
