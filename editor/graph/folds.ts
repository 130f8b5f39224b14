// Which nodes show all of their ports.
import { create } from 'zustand';

export const useFolds = create<{ unfolded: ReadonlySet<string> }>(() => ({ unfolded: new Set() }));

export function toggleFold(node: string): void {
  const unfolded = new Set(useFolds.getState().unfolded);
  if (!unfolded.delete(node)) unfolded.add(node);
  useFolds.setState({ unfolded });
}

export function unfold(nodes: readonly string[]): void {
  if (nodes.length > 0) useFolds.setState(({ unfolded }) => ({ unfolded: new Set([...unfolded, ...nodes]) }));
}
