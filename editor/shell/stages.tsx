// The editor comes in two stages. The first is enough to edit a graph, and the second is fetched as soon as that shows.
import { type ComponentProps, type ComponentType, createElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { Working } from './controls.tsx';
import { whenReachable } from './fetching.ts';
import { fetchDagre, fetchParsers } from './late-libraries.ts';
import type * as SecondStage from './second-stage.ts';

type Stage = typeof SecondStage;
type Components = { [Name in keyof Stage as Name extends Capitalize<Name> ? Name : never]: Stage[Name] };

const useStage = create<{ stage?: Stage; hasFailed?: boolean }>(() => ({}));
let fetching: Promise<Stage> | undefined;

async function fetchAll(): Promise<Stage> {
  try {
    const [stage] = await whenReachable(() => Promise.all([import('./second-stage.ts'), fetchParsers(), fetchDagre()]));
    useStage.setState({ stage });
    return stage;
  } catch (error) {
    useStage.setState({ hasFailed: true });
    throw error;
  }
}

export function fetchSecondStage(): Promise<Stage> {
  return (fetching ??= fetchAll());
}

export function useHasSecondStage(): boolean {
  return useStage(({ stage }) => stage !== undefined);
}

/** At once if it is here, and otherwise when it has come. */
export function withSecondStage(work: (stage: Stage) => unknown): void {
  const { stage } = useStage.getState();
  if (stage) work(stage);
  else void fetchSecondStage().then(work, () => {});
}

/** A component of the second stage. Until that is here, `Meanwhile` takes its place and its props. */
export function later<Name extends keyof Components>(
  name: Name,
  Meanwhile?: ComponentType<ComponentProps<Components[Name]>>,
): Components[Name] {
  function Later(props: ComponentProps<ComponentType>): ReactNode {
    const Component = useStage(({ stage }) => (stage?.[name] ?? Meanwhile) as ComponentType | undefined);
    return Component && createElement(Component, props);
  }
  return Later as Components[Name];
}

/** A browser never tries a failed `import()` again, so only loading the page anew can help. */
export function Loading(): ReactNode {
  if (!useStage(({ hasFailed }) => hasFailed))
    return (
      <p className="nothing-here">
        <Working label="Loading" />
      </p>
    );
  return (
    <p className="nothing-here" role="alert">
      This part of the editor could not be fetched.{' '}
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}
