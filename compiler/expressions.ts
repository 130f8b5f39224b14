// The expressions that the simplest nodes have in place of functions.
import type { NodeDefinition, Expression } from '../nodes/define-node.ts';

/** `lanesOf` gives an argument's expression, or a vector's two. The result needs no brackets around it. */
export function writeExpression(expression: Expression, lanesOf: (name: string) => readonly string[]): string {
  const written = expression.replace(
    /\$(\w+)(?:\.([xy]))?/g,
    (_, name: string, axis?: string) => lanesOf(name)[Number(axis === 'y')],
  );
  return /^[\w$.]+$/.test(expression) ? written : `(${written})`;
}

/** Whether all that a node does is written as expressions, so that it calls nothing and cannot fail. */
export function isAllExpressions({ compute, update, test, choose }: NodeDefinition): boolean {
  const all = [compute, update, test, choose].flatMap((one) =>
    typeof one === 'object' && one ? Object.values(one) : (one ?? []),
  );
  return all.length > 0 && all.flat().every((one) => typeof one === 'string');
}

/** What a node with one output, and no vector among its arguments, gives for these values. */
export function evaluate({ compute, args = [] }: NodeDefinition, values: readonly unknown[]): unknown {
  const work =
    typeof compute === 'string'
      ? // oxlint-disable-next-line typescript/no-implied-eval -- an expression is the library's own text, and the values are passed to it
        new Function(...args.map((name) => `$${name}`), `return ${compute}`)
      : compute;
  return (work as (...all: unknown[]) => unknown)(...values);
}
