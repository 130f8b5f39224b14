// Finds where a script's text names the project's things and other scripts. It goes by tokens, so a script with a fault has them too.
import { once } from '../once.ts';
import type { TextFile } from '../project/project.ts';
import { NAME_ROOTS } from './mentions.ts';
import { jsTokens } from './parsers.ts';
import { ScriptError } from './script-error.ts';
import { transpile } from './transpile.ts';

interface Word {
  readonly name: string;
  readonly start: number;
  readonly line: number;
}

interface Spelling {
  /** Each is a root, such as `variables`, and the names after it. */
  readonly mentions: readonly { readonly line: number; readonly path: readonly Word[] }[];
  /** The paths that it imports from, without their quotes. */
  readonly imports: readonly Word[];
}

const BLANK = /Comment|WhiteSpace|LineTerminator/;
const isDot = (word?: Word): boolean => word?.name === '.' || word?.name === '?.';

function wordsOf(source: string): (Word & { readonly type: string })[] {
  let [start, line] = [0, 1];
  return Array.from(jsTokens(source), ({ type, value }) => {
    const word = { type, name: value, start, line };
    start += value.length;
    line += value.match(/\r\n?|[\n\u2028\u2029]/g)?.length ?? 0;
    return word;
  }).filter(({ type, name }) => !BLANK.test(type) && name !== '!');
}

/** Whether a root that the script may have declared for itself is the project's on a line. If in doubt, it is not. */
function freeIn(source: string): (root: Word) => boolean {
  try {
    const uses = transpile(source).scopes.scopes.flatMap(({ references }) => references);
    return ({ name, line }) => {
      const here = uses.filter(({ identifier }) => identifier.name === name && identifier.loc?.start.line === line);
      return here.length > 0 && here.every(({ resolved }) => !resolved);
    };
  } catch (error) {
    if (error instanceof ScriptError) return () => false;
    throw error;
  }
}

const spell = once(({ text: source }: TextFile): Spelling => {
  const words = wordsOf(source);
  const paths = words.flatMap((root, place) => {
    if (!NAME_ROOTS.includes(root.name) || isDot(words[place - 1])) return [];
    const path: Word[] = [root];
    for (let next = place + 1; isDot(words[next]) && words[next + 1]?.type === 'IdentifierName'; next += 2)
      path.push(words[next + 1]);
    return [path];
  });
  // A name that is declared stands somewhere with no full stop after it.
  const bare = new Set(paths.flatMap((path) => (path.length === 1 ? [path[0].name] : [])));
  const isFree = bare.size > 0 ? freeIn(source) : undefined;
  return {
    mentions: paths
      .filter(([root, next]) => next && (!bare.has(root.name) || isFree?.(root)))
      .map((path) => ({ line: path[0].line, path })),
    imports: words.flatMap(({ type, name, start, line }, place) =>
      type === 'StringLiteral' && ['from', 'import'].includes(words[place - 1]?.name)
        ? [{ name: name.slice(1, -1), start: start + 1, line }]
        : [],
    ),
  };
});

export function spellingOf(file: TextFile | undefined): Spelling {
  return file ? spell(file) : { mentions: [], imports: [] };
}
