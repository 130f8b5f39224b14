// Emits the call of an action's own code through its context, one object that is filled before each call.
import type { Storage } from '../../runtime/description.ts';
import type { Plain } from '../../runtime/index.ts';
import { type Operation, type Result, storageOf, storageOfValue } from '../lower/form.ts';
import { keepsOutputs } from '../lower/outputs.ts';
import { indexOf, literal, member } from './code.ts';
import { boxed, columnsOf, defaultOf, localsOf, operand, propertyLanes, storageOfResult } from './operands.ts';
import { type Columns, type Lanes, read, type Writer } from './writer.ts';

const BLANK: Readonly<Record<Storage, Plain>> = { number: 0, boolean: false, vector: { x: 0, y: 0 }, data: '' };

export function resultsOf(operation: Operation): Result[] {
  return Array.from(operation.defaults.keys(), (port) => ({ operation, port }));
}

/** The inputs that the node's code sees. */
export function contextInputs({ node, inputs }: Operation): string[] {
  const own = node.shape.script?.inputs ?? node.shape.definition.inputs;
  return [...inputs.keys()].filter((name) => Object.hasOwn(own, name));
}

export function storageOfInput({ node }: Operation, name: string): Storage {
  return storageOf(node.shape.inputs[name].type);
}

export function stateColumns(out: Writer, operation: Operation): [name: string, columns: Columns][] {
  return Object.entries(operation.node.shape.state).map(([name, initial]) => [
    name,
    out.field(operation, `state.${name}`, storageOfValue(initial)),
  ]);
}

export function contextOf(out: Writer, operation: Operation): string {
  const { index, defaults, node } = operation;
  const kind = literal(node.shape.script ? 'script' : node.shape.definition.id);
  const blanks = Object.fromEntries(
    contextInputs(operation).map((name) => [name, BLANK[storageOfInput(operation, name)]]),
  );
  const [inputs, outputs, state] = [blanks, Object.fromEntries(defaults), node.shape.state].map(
    (value) => `ownLayout(${kind}, ${literal(value)})`,
  );
  const made = node.shape.script
    ? `scripts.context(${inputs}, ${outputs}, ${state})`
    : `{ inputs: ${inputs}, outputs: ${outputs}, state: ${state}, game, node: ${indexOf(operation)}, self: 0, round: 0 }`;
  return out.bind('context', made, `context of ${index}`);
}

/** A script gets its own vectors and lists, since it may keep or change them. So does an output that a list's item is put in. */
function assign(out: Writer, { node }: Operation, owner: string, name: string, storage: Storage, value: Lanes): void {
  const { script, definition } = node.shape;
  if (!script && definition.outputs[name]?.type !== 'generic')
    propertyLanes(owner, name, storage).forEach((property, lane) => out.line(`${property} = ${value[lane]};`));
  else
    out.line(`${member(owner, name)} = ${script && storage === 'data' ? `scripts.copy(${value[0]})` : boxed(value)};`);
}

export function fillContext(
  out: Writer,
  operation: Operation,
  input = (name: string): Lanes => operand(out, operation, name),
): void {
  const context = contextOf(out, operation);
  // Outputs first: a handler may have made an output the same object as an input.
  for (const result of resultsOf(operation)) {
    const value = keepsOutputs(operation) ? read(columnsOf(out, result)) : defaultOf(out, result);
    assign(out, operation, `${context}.outputs`, result.port, storageOfResult(result), value);
  }
  for (const name of contextInputs(operation))
    assign(out, operation, `${context}.inputs`, name, storageOfInput(operation, name), input(name));
  for (const [name, columns] of stateColumns(out, operation))
    assign(out, operation, `${context}.state`, name, columns.storage, read(columns));
  out.line(`${context}.self = ${out.self(operation)};`);
}

/** Declares the variables for the outputs. They hold what the outputs read as if the node's code fails. */
export function declareOutputs(out: Writer, operation: Operation): void {
  for (const result of resultsOf(operation)) {
    localsOf(result).forEach((local, lane) => out.line(`let ${local} = ${defaultOf(out, result)[lane]};`));
  }
}

export function storeOutputs(out: Writer, operation: Operation): void {
  for (const result of resultsOf(operation))
    if (operation.stored.has(result.port)) out.write(columnsOf(out, result), localsOf(result));
}

/** Takes the outputs and the state back out of a built-in node's context. */
export function takeFromContext(out: Writer, operation: Operation): void {
  const context = contextOf(out, operation);
  for (const result of resultsOf(operation)) {
    const values = propertyLanes(`${context}.outputs`, result.port, storageOfResult(result));
    localsOf(result).forEach((local, lane) => out.line(`${local} = ${values[lane]};`));
  }
  storeOutputs(out, operation);
  for (const [name, columns] of stateColumns(out, operation)) out.write(columns, [member(`${context}.state`, name)]);
}
