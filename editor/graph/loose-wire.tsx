// While a wire is dragged: which ports would take it, and why the one under the pointer would not.
import { useConnection } from '@xyflow/react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { InputError } from '../../compiler/input-error.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import type { Side } from '../../compiler/project/subgraphs.ts';
import { currentProject } from '../project/store.ts';
import { withoutGuessing } from '../shell/unread-scripts.ts';
import { NEW_PORT } from './looks.ts';
import { joining, whyNotWire } from './wire-edits.ts';

/** Whether a port would take the wire. There is no such function while none is dragged. */
export const useLooseWire = create<{ fits?: (end: string, side: Side) => boolean }>(() => ({}));

export function refusalOf(graphId: string, wire: Wire): string | undefined {
  const spare = [wire.from, wire.to].filter((end) => end.endsWith(`.${NEW_PORT}`));
  try {
    return spare.length === 1 ? undefined : withoutGuessing(() => whyNotWire(currentProject(), graphId, wire));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export function pickUpWire(graphId: string, end: string, side: Side): void {
  const known = new Map<string, boolean>();
  const fits = (other: string, its: Side): boolean => {
    if (its === side) return false;
    if (!known.has(other)) known.set(other, !refusalOf(graphId, joining({ end, side: its }, other)));
    return known.get(other) ?? false;
  };
  useLooseWire.setState({ fits });
}

export function putDownWire(): void {
  useLooseWire.setState({ fits: undefined });
}

export function WireRefusal({ graphId }: { graphId: string }): ReactNode {
  const why = useConnection(({ fromHandle, toHandle }) => {
    if (!fromHandle || !toHandle || fromHandle.type === toHandle.type) return undefined;
    const loose = {
      end: `${fromHandle.nodeId}.${fromHandle.id}`,
      side: fromHandle.type === 'source' ? 'inputs' : 'outputs',
    } as const;
    return refusalOf(graphId, joining(loose, `${toHandle.nodeId}.${toHandle.id}`));
  });
  return (
    why && (
      <p className="wire-refusal" role="status">
        {why}
      </p>
    )
  );
}
