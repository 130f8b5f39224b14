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

/** Until then a script's node has only the ports that its wires name, and an edit that must read a script is refused. */
export let canParse = false;
/** The same, for components. */
export const useParsers = create(() => ({ canParse }));

export async function fetchParsers(): Promise<void> {
  ({ analyze, full, fullAncestor, jsTokens, MagicString, parse, transform, canParse } = await import(
    '../../compiler/script/parsers.ts'
  ));
  useParsers.setState({ canParse });
}

export async function fetchDagre(): Promise<void> {
  ({ Diagram, layout } = await import('../graph/dagre.ts'));
}
