// Turns a script's TypeScript into JavaScript with the same lines, and finds what each of its names refers to.
import type { AnyNode, Program } from 'acorn';
import type { Reference, ScopeManager } from 'eslint-scope';
import { InputError } from '../input-error.ts';
import { conflictLine } from '../project/json.ts';
import { analyze, fullAncestor, parse, transform } from './parsers.ts';
import { ScriptError } from './script-error.ts';

const ECMASCRIPT = 2022;

/** Sucrase would drop these without a word, or turn them into what cannot run. */
const DROPPED: readonly (readonly [RegExp, string])[] = [
  [
    /(?:^|[;{}])[ \t]*(?:export\s+)?(?:namespace|module)[ \t]+[\w$.]+\s*\{/m,
    'a namespace is dropped when the script is compiled. Use a plain object, or a file of its own',
  ],
  [
    /^[ \t]*(?:export\s*=|import\s+[\w$]+\s*=)/m,
    'this kind of import or export is not compiled. Use import { } from, and export',
  ],
  [/^[ \t]*@[\w$]/m, 'decorators are not compiled. Call the function yourself'],
];

export interface Parsed {
  readonly code: string;
  readonly program: Program;
  readonly scopes: ScopeManager;
  /** The uses of names that the script does not declare. */
  readonly free: readonly Reference[];
  readonly parentOf: (node: object) => AnyNode | undefined;
}

function refuseDropped(source: string): void {
  const blanked = source.replace(/\/\*.*?\*\/|\/\/[^\n]*|(["'`])(?:\\.|(?!\1)[^\\])*\1/gs, (text) =>
    text.replace(/[^\n]/g, ' '),
  );
  for (const [pattern, message] of DROPPED) {
    const found = pattern.exec(blanked);
    if (found)
      throw new ScriptError(source.slice(0, found.index + found[0].trimEnd().length).split('\n').length, message);
  }
}

function faultOf(error: unknown): ScriptError {
  const { message, loc } = error as Error & { loc?: { line: number } };
  const reason = message.replace(/ \(\d+:\d+\)$/, '').replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  return new ScriptError(loc?.line ?? 1, reason);
}

export function transpile(source: string): Parsed {
  refuseDropped(source);
  try {
    const { code } = transform(source, {
      transforms: ['typescript'],
      disableESTransforms: true,
    });
    const program = parse(code, { ecmaVersion: ECMASCRIPT, sourceType: 'module', locations: true, ranges: true });
    const parents = new Map<object, AnyNode | undefined>();
    fullAncestor(program, (node, _state, ancestors) => void parents.set(node, ancestors.at(-2)));
    const scopes = analyze(program as never, { ecmaVersion: ECMASCRIPT, sourceType: 'module' });
    return {
      code,
      program,
      scopes,
      free: scopes.globalScope?.through ?? [],
      parentOf: (node) => parents.get(node),
    };
  } catch (error) {
    // The parsers have yet to come, which is no fault of the script.
    if (error instanceof InputError) throw error;
    const conflict = conflictLine(source);
    throw conflict ? new ScriptError(conflict, 'a merge conflict begins here') : faultOf(error);
  }
}

/** The game runs a script as the body of a function, where a few things that a module allows are faults. */
export function refuseAsBody(body: string): void {
  try {
    parse(`function body() { 'use strict'; ${body}\n}`, { ecmaVersion: ECMASCRIPT });
  } catch (error) {
    throw faultOf(error);
  }
}
