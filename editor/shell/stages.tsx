// The editor comes in two stages. The first is enough to edit a graph, and the second is fetched as soon as that shows.
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import { whenReachable } from './fetching.ts';
import { fetchDagre, fetchParsers } from './late-libraries.ts';
import type * as SecondStage from './second-stage.ts';

type Stage = typeof SecondStage;
type Components = { [Name in keyof Stage as Name extends Capitalize<Name> ? Name : never]: Stage[Name] };

const useStage = create<{ stage?: Stage }>(() => ({}));
let fetching: Promise<Stage> | undefined;

export function fetchSecondStage(): Promise<Stage> {
  return (fetching ??= whenReachable(() =>
    Promise.all([import('./second-stage.ts'), fetchParsers(), fetchDagre()]),
  ).then(([stage]) => {
    useStage.setState({ stage });
    return stage;
  }));
}

/** At once if it is here, and otherwise when it has come. */
export function withSecondStage(work: (stage: Stage) => unknown): void {
  const { stage } = useStage.getState();
  if (stage) work(stage);
  else void fetchSecondStage().then(work);
}

/** A component of the second stage. Until that is here, it shows `meanwhile`. */
export function later<Name extends keyof Components>(name: Name, meanwhile?: ReactNode): Components[Name] {
  function Later(props: ComponentProps<ComponentType>): ReactNode {
    const Component = useStage(({ stage }) => stage?.[name] as ComponentType | undefined);
    return Component ? <Component {...props} /> : meanwhile;
  }
  return Later as Components[Name];
}

export const LOADING: ReactNode = <p className="nothing-here">Loading…</p>;
