// The one message that is shown over the workspace, such as why an edit was refused.
import { create } from 'zustand';

export interface Notice {
  readonly level: 'info' | 'error';
  readonly text: string;
  /** Nodes of the open graph to light up while it shows, in order along a cycle. */
  readonly path?: readonly string[];
}

export const useNotice = create<{ notice?: Notice }>(() => ({}));

export function notify(level: Notice['level'], text: string, path?: readonly string[]): void {
  useNotice.setState({ notice: { level, text, path } });
}

export function dismissNotice(): void {
  useNotice.setState({ notice: undefined });
}
