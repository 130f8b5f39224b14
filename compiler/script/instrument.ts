// Rewrites a script so that it counts its steps and computes the same in every browser. Lines keep their numbers.
import type { AnyNode } from 'acorn';
import type MagicString from 'magic-string';
import { placeIn } from '../walk.ts';
import { full } from './parsers.ts';
import { ScriptError } from './script-error.ts';
import type { Parsed } from './transpile.ts';

/** The names through which instrumented code reaches the runtime. A script's own cannot begin like these. */
export const HOOKS = ['__step', '__enter', '__leave', '__power', '__isLoading', '__change', '__freeze'];

/**
 * Finds the writes to a variable of an outer function, and numbers those functions. One that ran as the file was loaded
 * would keep such a variable from call to call, outside the world, so the write is refused then.
 */
function capturedWrites({ scopes, parentOf }: Parsed): { writes: Map<unknown, number>; owners: unknown[] } {
  const [writes, owners] = [new Map<unknown, number>(), [] as unknown[]];
  for (const { variables, variableScope } of scopes.scopes.filter((scope) => scope.variableScope.type === 'function')) {
    for (const use of variables.flatMap(({ references }) => references)) {
      if (!use.isWrite() || use.from.variableScope === variableScope) continue;
      const body = (variableScope.block as unknown as { body: AnyNode }).body;
      if ((use.identifier as AnyNode).start < body.start) continue;
      writes.set(parentOf(use.identifier), placeIn(owners, variableScope.block));
    }
  }
  return { writes, owners };
}

export function instrument(parsed: Parsed, code: MagicString): void {
  const { code: source, program } = parsed;
  const { writes, owners } = capturedWrites(parsed);
  // Inner nodes are visited first, so what is added for an outer one must go outside of theirs.
  const wrap = ({ start, end }: Pick<AnyNode, 'start' | 'end'>, before: string, after: string): void => {
    code.prependRight(start, before).appendLeft(end, after);
  };
  /** Where a sign stands between two places, passing over comments. */
  const find = (sign: string, start: number, end: number): number =>
    start +
    source
      .slice(start, end)
      .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, (comment) => ' '.repeat(comment.length))
      .lastIndexOf(sign);

  full(program, (node) => {
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && 'body' in node) {
      wrap(node.body as AnyNode, '{__step();', '}');
    } else if (
      node.type === 'FunctionDeclaration' ||
      node.type === 'FunctionExpression' ||
      node.type === 'ArrowFunctionExpression'
    ) {
      const born = owners.includes(node) ? `const __born${owners.indexOf(node)}=__isLoading();` : '';
      // A generator is left and entered again at each yield, so its depth cannot be counted.
      const [enter, leave] = node.generator
        ? [`{${born}__step();`, '}']
        : [`{${born}__enter();try`, 'finally{__leave()}}'];
      if (node.body.type === 'BlockStatement') wrap(node.body, enter, leave);
      else
        wrap(
          { start: find('=>', node.params.at(-1)?.end ?? node.start, node.body.start) + 2, end: node.end },
          `${enter}{return(`,
          `)}${leave}`,
        );
    } else if (node.type === 'BinaryExpression' && node.operator === '**') {
      const at = find('**', node.left.end, node.right.start);
      code.update(at, at + 2, ',', { overwrite: false });
      wrap(node, ' __power(', ')');
    } else if (node.type === 'AssignmentExpression' && node.operator === '**=') {
      throw new ScriptError(node, 'write x = x ** y in place of x **= y, which differs between browsers');
    } else if (writes.has(node) && (node.type === 'AssignmentExpression' || node.type === 'UpdateExpression')) {
      // It begins with a name, since a bracket would join it to a line before that has no semicolon.
      wrap(node, ` __change(__born${writes.get(node)})(`, ')');
    }
  });
}
