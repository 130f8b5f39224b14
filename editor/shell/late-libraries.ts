// Stands in for the files that name large libraries, which then come with the second stage. See the aliases in vite.config.ts.
import { create } from 'zustand';
import { InputError } from '../../compiler/project/json.ts';
import type * as Parsers from '../../compiler/script/parsers.ts';
import type * as Dagre from '../graph/dagre.ts';

export const TOO_EARLY = 'The editor is still loading. Try again in a moment.';

function early(): never {
  throw new InputError(TOO_EARLY);
}

export let { analyze, full, fullAncestor, jsTokens, MagicString, parse, transform, Diagram, layout } = new Proxy(
  {} as typeof Parsers & typeof Dagre,
  { get: () => early },
);

/** No script can be read, and so no node of one drawn, until they are here. */
export const useParsers = create(() => ({ areHere: false }));

export async function fetchParsers(): Promise<void> {
  ({ analyze, full, fullAncestor, jsTokens, MagicString, parse, transform } = await import(
    '../../compiler/script/parsers.ts'
  ));
  useParsers.setState({ areHere: true });
}

export async function fetchDagre(): Promise<void> {
  ({ Diagram, layout } = await import('../graph/dagre.ts'));
}
