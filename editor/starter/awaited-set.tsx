// What stands in for the starter set until it is here.
import type { ReactNode } from 'react';
import { Working } from '../shell/controls.tsx';

export function AwaitedSet({ failure }: { failure?: string }): ReactNode {
  if (failure === undefined)
    return (
      <p className="nothing-here">
        <Working label="Loading the starter set" />
      </p>
    );
  return (
    <p className="nothing-here" role="alert">
      The starter set could not be fetched: {failure.replace(/\.?$/, '.')} Reload the page, and try again.
    </p>
  );
}
