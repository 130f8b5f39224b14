// Lets a component show what comes of some work that takes time.
import { useEffect, useState } from 'react';
import { reasonOf } from '../../runtime/log.ts';

interface Awaited<T> {
  readonly value?: T;
  readonly failure?: string;
  /** The value, if there is one, is that of earlier work. */
  readonly isStale: boolean;
}

/** It is done again whenever `work` is another function. */
export function useAwaited<T>(work: () => Promise<T>): Awaited<T> {
  const [outcome, setOutcome] = useState<{ of?: typeof work; value?: T; failure?: string }>({});
  useEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setOutcome({ of: work, value }),
      (error: unknown) => isWanted && setOutcome({ of: work, failure: reasonOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [work]);
  return { value: outcome.value, failure: outcome.failure, isStale: outcome.of !== work };
}
