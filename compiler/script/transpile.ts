// Turns a script's TypeScript into JavaScript with the same lines, and finds what each of its names refers to.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { type AnyNode, type Program, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { analyze, type Reference, type ScopeManager } from 'eslint-scope';
import { transform } from 'sucrase';
import { lineOf, ScriptError } from './script-error.ts';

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
  /** Where a token begins in the TypeScript. */
  readonly offsetOf: (node: AnyNode) => number;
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

export function transpile(source: string): Parsed {
  refuseDropped(source);
  try {
    const { code, sourceMap } = transform(source, {
      transforms: ['typescript'],
      disableESTransforms: true,
      filePath: 'script.ts',
      sourceMapOptions: { compiledFilename: 'script.js' },
    });
    const program = parse(code, { ecmaVersion: ECMASCRIPT, sourceType: 'module', locations: true, ranges: true });
    const parents = new Map<object, AnyNode | undefined>();
    fullAncestor(program, (node, _state, ancestors) => void parents.set(node, ancestors.at(-2)));
    const scopes = analyze(program as never, { ecmaVersion: ECMASCRIPT, sourceType: 'module' });
    const map = new TraceMap(JSON.stringify(sourceMap));
    const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
    const offsetOf = (node: AnyNode): number => {
      const { line, column } = originalPositionFor(map, { line: lineOf(node), column: node.loc?.start.column ?? 0 });
      return starts[(line ?? 1) - 1] + (column ?? 0);
    };
    return {
      code,
      program,
      scopes,
      free: scopes.globalScope?.through ?? [],
      parentOf: (node) => parents.get(node),
      offsetOf,
    };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = message.replace(/^Error transforming script\.ts: /, '').replace(/ \(\d+:\d+\)$/, '');
    throw new ScriptError(
      loc?.line ?? 1,
      reason.replace(/^[A-Z]/, (letter) => letter.toLowerCase()),
    );
  }
}
