// Refuses what would make a replay differ, or reach beyond the game, and says what to use instead.
import type { AnyNode } from 'acorn';
import type { Reference } from 'eslint-scope';
import { SCRIPT_PORTS } from '../../nodes/script/api.ts';
import { lookUp } from '../project/project.ts';
import { NAME_ROOTS } from './mentions.ts';
import { full } from './parsers.ts';
import { ScriptError } from './script-error.ts';
import type { Parsed } from './transpile.ts';

const NO_WAITING = 'a script cannot wait. Return a flow output, and wire it to a Wait node';
const NO_CLOCK = 'it would make replays differ. Use time or tick from the handler';
const NO_PAGE = 'a script cannot reach the page or the network. Use game, actions and the ports';
const NO_STORAGE = 'it would make replays differ. Use a saved variable, or Save Game';
const IN_STATE = 'it would be shared by all instances, and missed by saves and replays. Keep it in state';
const WHY_NOT: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    'Date performance Temporal': NO_CLOCK,
    'setTimeout setInterval requestAnimationFrame queueMicrotask Promise': NO_WAITING,
    'window document globalThis navigator location parent top fetch XMLHttpRequest WebSocket alert': NO_PAGE,
    'localStorage sessionStorage indexedDB': NO_STORAGE,
    crypto: 'it would make replays differ. Use random from the handler',
    Intl: "it would differ by the player's language. Use toFixed and padStart",
    require: 'use import { name } from "./other"',
    'self inputs outputs state time tick delta random log': 'take it from the handler, as in run({ self, inputs })',
  }).flatMap(([names, why]) => names.split(' ').map((name) => [name, why])),
);

/** What the runtime gives each script. */
export const GIVEN: readonly string[] = ['game', 'Math', 'console', 'defineNode', ...SCRIPT_PORTS, ...NAME_ROOTS];

/** The built-ins that are the same everywhere. */
const BUILT_IN = `JSON undefined NaN Infinity isNaN isFinite parseInt parseFloat structuredClone
  Array Object Number String Boolean BigInt Symbol RegExp Map Set WeakMap WeakSet Reflect Error TypeError RangeError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array`.split(/\s+/);

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin)$/;
const OF_COLLECTIONS = /^(set|add|delete|clear)$/;

/** Whether the expression is assigned to, counted up or down, or deleted. */
function isWritten(node: AnyNode, { parentOf }: Parsed): boolean {
  const parent = parentOf(node);
  if (parent?.type === 'AssignmentExpression') return parent.left === node;
  return parent?.type === 'UpdateExpression' || (parent?.type === 'UnaryExpression' && parent.operator === 'delete');
}

/** Whether a use of a name changes what the name holds, as `seen.push(x)` and `totals.a = 1` do. */
function changesThrough({ identifier }: Reference, parsed: Parsed, methods: readonly RegExp[]): boolean {
  let node = identifier as AnyNode;
  for (let outer; (outer = parsed.parentOf(node))?.type === 'MemberExpression' && outer.object === node; ) node = outer;
  if (node.type !== 'MemberExpression') return false;
  const [call, method] = [
    parsed.parentOf(node),
    node.property.type === 'Identifier' && !node.computed ? node.property.name : '',
  ];
  return (
    isWritten(node, parsed) ||
    (call?.type === 'CallExpression' && call.callee === node && methods.some((one) => one.test(method)))
  );
}

function refuseSharedState(parsed: Parsed): void {
  const top = parsed.scopes.scopes.find(({ type }) => type === 'module');
  for (const { variables, variableScope } of parsed.scopes.scopes) {
    for (const { name, defs, references, scope } of variables) {
      const [declared] = defs;
      if (name.startsWith('__'))
        throw new ScriptError(declared.name as AnyNode, 'a name cannot begin with two underscores');
      if (variableScope !== top) continue;
      const later = references.filter(({ from }) => from.variableScope !== top);
      const made = (declared.node as { init?: AnyNode }).init;
      const isCollection =
        made?.type === 'NewExpression' && made.callee.type === 'Identifier' && BUILT_IN.includes(made.callee.name);
      const isSticky = made?.type === 'Literal' && /[gy]/.test(made.regex?.flags ?? '');
      const isFile = (declared.node as AnyNode).type === 'ImportNamespaceSpecifier';
      const methods = [
        ...(isFile ? [] : [MUTATORS]),
        ...(isCollection ? [OF_COLLECTIONS] : []),
        ...(isSticky ? [/^(test|exec)$/] : []),
      ];
      // An enum is compiled to a function that fills in a parameter of the same name, which is not this variable.
      const change = later.find((use) => use.isWrite() || (scope === top && changesThrough(use, parsed, methods)));
      if (change)
        throw new ScriptError(
          change.identifier as AnyNode,
          `${name} is declared outside the node, so it cannot change: ${IN_STATE}`,
        );
    }
  }
}

export function refuseWhatCannotRun(parsed: Parsed): void {
  full(parsed.program, (node) => {
    if (node.type === 'ImportExpression' || (node.type === 'MetaProperty' && node.meta.name === 'import'))
      throw new ScriptError(node, 'import at the top of the file, as in import { name } from "./other"');
    if (node.type === 'AwaitExpression' || ('async' in node && node.async) || ('await' in node && node.await))
      throw new ScriptError(node, NO_WAITING);
    const member =
      node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier'
        ? node.property.name
        : '';
    if (/^(toLocale|localeCompare$)/.test(member))
      throw new ScriptError(node, `${member} differs by the player's language. Use toFixed, toUpperCase or <`);
  });
  for (const use of parsed.free) {
    const { name } = use.identifier;
    const at = use.identifier as AnyNode;
    if (!GIVEN.includes(name) && !BUILT_IN.includes(name))
      throw new ScriptError(
        at,
        `${name} is not available: ${lookUp(WHY_NOT, name) ?? 'it is not declared. Declare it with const, or import it'}`,
      );
    if (use.isWrite() || (!NAME_ROOTS.includes(name) && changesThrough(use, parsed, [])))
      throw new ScriptError(at, `${name} cannot be changed: ${IN_STATE}`);
  }
  refuseSharedState(parsed);
}
