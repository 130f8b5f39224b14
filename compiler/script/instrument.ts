// Rewrites a script so that it counts its steps and computes the same in every browser. Lines keep their numbers.
import type { AnyNode, ExportDefaultDeclaration, Program } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { SCRIPT_PORTS } from '../../nodes/script/api.ts';
import { lookUp } from '../project/project.ts';
import { ScriptError } from './script-error.ts';

/** The names through which instrumented code reaches the runtime. */
export const STEP = '__step';
export const POWER = '__power';
export const DEFINITION = '__definition';

const NO_WAITING = 'a script cannot wait. Return a flow output, and wire it to a Wait node';
const NO_CLOCK = 'it would make replays differ. Use time or tick from the handler';
const OUT_OF_REACH = 'it is not declared, and a script reaches the game only through its ports';
const WHY_NOT: Readonly<Record<string, string>> = {
  Date: NO_CLOCK,
  performance: NO_CLOCK,
  setTimeout: NO_WAITING,
  setInterval: NO_WAITING,
  requestAnimationFrame: NO_WAITING,
  Promise: NO_WAITING,
};

/** The names that a script may use without declaring them: its own API, and the built-ins that are the same everywhere. */
const GLOBALS = new Set([
  ...SCRIPT_PORTS,
  ...`defineNode console Math JSON undefined NaN Infinity arguments isNaN isFinite parseInt parseFloat structuredClone
    Array Object Number String Boolean BigInt Symbol RegExp Map Set WeakMap WeakSet Reflect Error TypeError RangeError
    ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
    Float32Array Float64Array`.split(/\s+/),
]);

function refuseWhatCannotRun(program: Program): void {
  const declared = new Set<string>();
  const used: [name: string, node: AnyNode][] = [];
  // The walker calls a name that is being declared a VariablePattern.
  full(program, (node, _state, type) => {
    if (node.type === 'Identifier') {
      if (type === 'VariablePattern') declared.add(node.name);
      else used.push([node.name, node]);
    }
    if (/^(Import|MetaProperty|ExportNamed|ExportAll)/.test(node.type)) {
      throw new ScriptError(node, 'a script stands alone: it imports nothing, and exports only its node');
    }
    if (node.type === 'AwaitExpression' || ('async' in node && node.async) || ('await' in node && node.await)) {
      throw new ScriptError(node, NO_WAITING);
    }
  });
  for (const [name, node] of used) {
    if (declared.has(name) || GLOBALS.has(name)) continue;
    throw new ScriptError(node, `${name} is not available: ${lookUp(WHY_NOT, name) ?? OUT_OF_REACH}`);
  }
}

/** The script as statements that leave its definition in `DEFINITION`. */
export function instrument(source: string, program: Program, exported: ExportDefaultDeclaration): string {
  refuseWhatCannotRun(program);
  const code = new MagicString(source);
  // Inner nodes are visited first, so what is added for an outer one must go outside of theirs.
  const wrap = (node: AnyNode, before: string, after: string): void => {
    code.prependRight(node.start, before).appendLeft(node.end, after);
  };
  const replaceOperator = (left: AnyNode, right: AnyNode, operator: string, by: string): void => {
    const between = source
      .slice(left.end, right.start)
      .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, (comment) => ' '.repeat(comment.length));
    const at = left.end + between.indexOf(operator);
    code.update(at, at + operator.length, by);
  };

  full(program, (node) => {
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && 'body' in node) {
      wrap(node.body as AnyNode, `{${STEP}();`, '}');
    } else if (
      node.type === 'FunctionDeclaration' ||
      node.type === 'FunctionExpression' ||
      node.type === 'ArrowFunctionExpression'
    ) {
      if (node.body.type === 'BlockStatement') code.appendLeft(node.body.start + 1, `${STEP}();`);
      else wrap(node.body, `(${STEP}(),`, ')');
    } else if (node.type === 'BinaryExpression' && node.operator === '**') {
      replaceOperator(node.left, node.right, '**', ',');
      wrap(node, ` ${POWER}(`, ')');
    } else if (node.type === 'AssignmentExpression' && node.operator === '**=') {
      throw new ScriptError(node, 'write x = x ** y in place of x **= y, which differs between browsers');
    }
  });
  code.update(exported.start, source.indexOf('default', exported.start) + 'default'.length, `const ${DEFINITION} =`);
  return code.toString();
}
