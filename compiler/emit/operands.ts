// The expressions for a node's inputs and outputs.
import type { Storage } from '../../runtime/description.ts';
import { ANY_PLAYER } from '../../runtime/index.ts';
import { valueOf } from '../check/shape.ts';
import { type Operation, type Result, storageOf } from '../lower/form.ts';
import { writeExpression } from '../expressions.ts';
import { isOnline, seatsOf } from '../project/online.ts';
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

/** Whose controls a polled event reads: one player's, everyone's, or, if left out, those of each instance's own. */
export function playerOf({ numbering }: Writer, { node: { shape, graph } }: Operation): number | undefined {
  if (!shape.definition.args?.includes('forPlayer')) return ANY_PLAYER;
  const chosen = valueOf(shape, 'player');
  if (chosen !== 'own') return Math.min(Number(chosen), seatsOf(numbering.project)) || ANY_PLAYER;
  if (graph.kind !== 'object') return ANY_PLAYER;
  return (numbering.project.settings.players ?? 1) > 1 || isOnline(numbering.project) ? undefined : 1;
}

/** The object that a polled event writes its outputs into, with a flag for each flow. It may have one for each player. */
export function outputsObject(out: Writer, operation: Operation, player?: number): string {
  const { node, index, table, defaults } = operation;
  const flags = Object.keys(node.shape.outputs).map((name) => [name, false]);
  const initial = literal({ ...Object.fromEntries(flags), ...Object.fromEntries(defaults) });
  const one = `ownLayout(${literal(node.shape.definition.id)}, ${initial})`;
  if (playerOf(out, operation) !== undefined) return out.bind('outputs', one, `outputs of ${index}`);
  const all = out.bind(
    'outputs',
    `Array.from({ length: ${seatsOf(out.numbering.project) + 1} }, () => ${one})`,
    `outputs of ${index}`,
  );
  return `${all}[${player ?? `game.input.playerOf(${read(out.columns(table, 'player', 'number'))[0]})`}]`;
}

/** The conditions under which a part or an event is switched on, given the expression for its `enabled`. */
export function conditionsOf(out: Writer, { states, node }: Operation, enabled: string): string[] {
  const { lastsThroughPause } = node.shape.definition;
  const inAnyState =
    states.length > 0 ? [`(${states.map((state) => out.inState(state, lastsThroughPause)).join(' || ')})`] : [];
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
  if (operation.folded)
    return [
      writeExpression(operation.node.shape.definition.compute as string, (name) => operand(out, operation, name)),
    ];
  if (operation.role !== 'polled') return localsOf(result);
  const lanes = propertyLanes(outputsObject(out, operation), port, storageOfResult(result));
  const on = conditionsOfPolled(out, operation).join(' && ');
  return on ? lanes.map((value, lane) => `(${on} ? ${value} : ${defaultOf(out, result)[lane]})`) : lanes;
}

/** A value as one expression, in which a vector is `{ x, y }`. */
export function boxed(lanes: Lanes): string {
  return lanes.length > 1 ? `{ x: ${lanes[0]}, y: ${lanes[1]} }` : lanes[0];
}

function givenLanes(out: Writer, operation: Operation, name: string): Lanes {
  const given = operation.inputs.get(name);
  const { type } = operation.node.shape.inputs[name];
  if (!given || given.kind === 'self') return [out.self(operation)];
  if (given.kind === 'constant') return out.constant(storageOf(type), given.value);
  if (given.kind === 'own') return read(out.columns(operation.table, given.field, storageOf(type)));

  const whole = resultLanes(out, given.result);
  const from = given.member ? storageOf(given.member.type) : storageOfResult(given.result);
  const lanes = given.member ? propertyLanes(whole[0], given.member.key, from) : whole;
  if (type !== 'text' || from === 'data') return lanes;
  return [`${from === 'number' ? 'formatNumber' : 'String'}(${lanes[0]})`];
}

/** The value of an input. The value nodes that it needs must have been emitted. */
export function operand(out: Writer, operation: Operation, name: string): Lanes {
  const { inputs } = operation.node.shape;
  const lanes = givenLanes(out, operation, name);
  const members = [...(inputs[name].fields ? operation.inputs.keys() : [])].flatMap((other) => {
    const { memberOf } = inputs[other];
    return memberOf?.port === name ? [`${literal(memberOf.key)}: ${boxed(givenLanes(out, operation, other))}`] : [];
  });
  return members.length > 0 ? [`{ ...${lanes[0]}, ${members.join(', ')} }`] : lanes;
}
