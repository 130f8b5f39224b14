// The functions of formulas: every value node, by its title, and the short names that programmers expect.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { itemTypeOf, labelOfPort, nameOfType } from '../project/values.ts';
import { builtIn } from './members.ts';
import { FormulaError } from './parse.ts';
import { carrierOf, type Meaning, type Pieces, type Term } from './pieces.ts';
import { identifierOf } from './written.ts';

interface FormulaFunction {
  readonly definition: NodeDefinition;
  readonly parameters: readonly string[];
  /** If it is not the first. */
  readonly output?: string;
}

const SHORT: Readonly<Record<string, readonly [node: string, output?: string]>> = {
  abs: ['math/absolute'],
  ceil: ['math/ceiling'],
  sqrt: ['math/square-root'],
  sin: ['math/sine'],
  cos: ['math/cosine'],
  pow: ['math/power'],
  fract: ['math/fraction'],
  lerp: ['math/mix'],
  dice: ['random/whole'],
  if: ['logic/select'],
  vector: ['vector/make'],
  distance: ['vector/between', 'distance'],
  direction: ['vector/between', 'direction'],
  angleTo: ['vector/between', 'angle'],
  nearest: ['ai/nearest'],
  all: ['instance/all'],
  format: ['text/format-number'],
};

function functionOf(definition: NodeDefinition, output?: string): FormulaFunction {
  const ports = Object.entries(definition.inputs).filter(
    ([, { type, hidden, field }]) => type !== 'type' && !hidden && !field,
  );
  return { definition, parameters: ports.map(([name]) => name), output };
}

/** Those that operators and names stand for, and those whose ports depend on a table, are left out. */
function isFunction({ id, kind, structure, recordOf, endsEffect, inputs }: NodeDefinition): boolean {
  const picksField = Object.values(inputs).some(({ field }) => typeof field === 'object');
  const isOperator = /^(logic\/|math\/(add|subtract|multiply|divide|negate)$|instance\/self$)/.test(id);
  return kind === 'value' && !structure && !recordOf && !endsEffect && !picksField && !isOperator;
}

export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map([
  ...Object.entries(SHORT).map(
    ([name, [id, output]]) => [name, functionOf(library.get(id) as NodeDefinition, output)] as const,
  ),
  ...[...library.values()]
    .filter(isFunction)
    .map((definition) => [identifierOf(definition.title.toLowerCase()), functionOf(definition)] as const),
]);

/** How a name would be written, if it is that of a function which needs no arguments. */
export function callOf(name: string): string | undefined {
  const found = [...FUNCTIONS].find(([own]) => own.toLowerCase() === name.toLowerCase());
  return found?.[1].parameters.every((input) => found[1].definition.inputs[input].self) ? `${found[0]}()` : undefined;
}

export function signatureOf(name: string, { definition, parameters }: FormulaFunction): string {
  return `${name}(${parameters.map((one) => labelOfPort(one, definition.inputs[one])).join(', ')})`;
}

export function callFunction(pieces: Pieces, name: string, args: readonly Term[]): Term {
  const called = FUNCTIONS.get(name);
  if (!called) throw new FormulaError(`there is no function ${name}`);
  const { definition, output } = called;
  if ((name === 'min' || name === 'max') && args.length > 2)
    return args.reduce((a, b) => pieces.call(definition.id, { a, b }));
  // One point alone is measured from this instance.
  const parameters = definition.id === 'vector/between' && args.length === 1 ? ['to'] : called.parameters;
  if (args.length > parameters.length) throw new FormulaError(`${signatureOf(name, called)} is given too many values`);
  const given = Object.fromEntries(args.map((term, place) => [parameters[place], term]));
  const types = Object.entries(given).flatMap(([port, { type }]) => {
    const declared = definition.inputs[port].type;
    return declared === 'generic' ? [carrierOf(type)] : declared === 'genericList' ? (itemTypeOf(type) ?? []) : [];
  });
  const set = definition.inputs.type && types.length > 0 ? { type: types[0] } : {};
  if (Object.keys(definition.outputs).length === 1 || output) return pieces.call(definition.id, given, set, output);
  const piece = pieces.add(definition.id, given, set);
  const members = (): Meaning[] =>
    Object.entries(piece.shape.outputs).map(([port, { type }]) =>
      builtIn(port, nameOfType(type), () => pieces.output(piece, port)),
    );
  return { ...pieces.output(piece), members };
}
