// Stands in for the files that name large libraries, which then come with the second stage. See the aliases in vite.config.ts.
import { InputError } from '../../compiler/input-error.ts';
import type * as Parsers from '../../compiler/script/parsers.ts';
import type * as Dagre from '../graph/dagre.ts';
import { TOO_EARLY, useParsers } from './unread-scripts.ts';

export { skipsScripts } from './unread-scripts.ts';

function early(): never {
  throw new InputError(TOO_EARLY);
}

export let { analyze, full, fullAncestor, jsTokens, MagicString, parse, transform, Diagram, layout } = new Proxy(
  {} as typeof Parsers & typeof Dagre,
  { get: () => early },
);

export async function fetchParsers(): Promise<void> {
  ({ analyze, full, fullAncestor, jsTokens, MagicString, parse, transform } = await import(
    '../../compiler/script/parsers.ts'
  ));
  useParsers.setState({ canParse: true });
}

export async function fetchDagre(): Promise<void> {
  ({ Diagram, layout } = await import('../graph/dagre.ts'));
}
