// The expressions for a node's inputs and outputs.
import type { Storage } from '../../runtime/description.ts';
import { type Operation, type Result, storageOf } from '../lower/form.ts';
import { literal, member } from './code.ts';
import { type Columns, type Lanes, lanesOf, read, type Writer } from './writer.ts';

export function storageOfResult({ operation, port }: Result): Storage {
  return storageOf(operation.node.shape.outputs[port].type);
}

export function columnsOf(out: Writer, result: Result): Columns {
  return out.field(result.operation, `outputs.${result.port}`, storageOfResult(result));
}

/** The variables that hold an output inside a function. */
export function localsOf(result: Result): Lanes {
  const { operation, port } = result;
  return lanesOf(
    storageOfResult(result),
    `v${operation.index}_${Object.keys(operation.node.shape.outputs).indexOf(port)}`,
  );
}

export function defaultOf(out: Writer, result: Result): Lanes {
  return out.constant(storageOfResult(result), result.operation.defaults.get(result.port));
}

/** A property of an object that is passed to a node's code, where a vector is `{ x, y }`. */
export function propertyLanes(owner: string, name: string, storage: Storage): Lanes {
  return lanesOf(storage, member(owner, name), ['.x', '.y']);
}

/** The one object that a polled event writes its outputs into, with a flag for each flow. */
export function outputsObject(out: Writer, { node, index, defaults }: Operation): string {
  const flags = Object.keys(node.shape.outputs).map((name) => [name, false]);
  const initial = literal({ ...Object.fromEntries(flags), ...Object.fromEntries(defaults) });
  return out.bind('outputs', `ownLayout(${literal(node.shape.definition.id)}, ${initial})`, `outputs of ${index}`);
}

/** The conditions under which a part or an event is switched on, given the expression for its `enabled`. */
export function conditionsOf(out: Writer, { states }: Operation, enabled: string): string[] {
  const inAnyState = states.length > 0 ? [`(${states.map((state) => out.inState(state)).join(' || ')})`] : [];
  return enabled === 'true' ? inAnyState : [enabled, ...inAnyState];
}

/** A polled event's wired `enabled` is computed at the start of the tick, so that its readers all see the same. */
export function conditionsOfPolled(out: Writer, event: Operation): string[] {
  const wired = event.node.sources.has('enabled');
  return conditionsOf(
    out,
    event,
    wired ? read(out.field(event, 'inputs.enabled', 'boolean'))[0] : operand(out, event, 'enabled')[0],
  );
}

function resultLanes(out: Writer, result: Result): Lanes {
  const { operation, port } = result;
  if (operation.role === 'part' || operation.stored.has(port)) return read(columnsOf(out, result));
  if (operation.role !== 'polled') return localsOf(result);
  const lanes = propertyLanes(outputsObject(out, operation), port, storageOfResult(result));
  const on = conditionsOfPolled(out, operation).join(' && ');
  return on ? lanes.map((value, lane) => `(${on} ? ${value} : ${defaultOf(out, result)[lane]})`) : lanes;
}

/** The value of an input. The value nodes that it needs must have been emitted. */
export function operand(out: Writer, operation: Operation, name: string): Lanes {
  const given = operation.inputs.get(name);
  const { type } = operation.node.shape.inputs[name];
  if (!given || given.kind === 'self') return [out.self(operation)];
  if (given.kind === 'constant') return out.constant(storageOf(type), given.value);
  if (given.kind === 'own') return read(out.columns(operation.table, given.field, storageOf(type)));
  const lanes = resultLanes(out, given.result);
  const from = storageOfResult(given.result);
  if (type !== 'text' || from === 'data') return lanes;
  return [`${from === 'number' ? 'formatNumber' : 'String'}(${lanes[0]})`];
}
