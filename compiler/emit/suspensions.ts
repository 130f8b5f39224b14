// Emits what a suspended flow keeps. It is a record whose keys are the same in every build, so that a save outlives edits.
import type { RecordField } from '../../runtime/description.ts';
import type { Plain, Vector } from '../../runtime/index.ts';
import { type Operation, type Step, storageOf } from '../lower/form.ts';
import { defaultOf } from '../project/values.ts';
import { literal, member } from './code.ts';
import { columnsOf, operand } from './operands.ts';
import { access } from './places.ts';
import { accessOf, callsOf } from './values.ts';
import { type Lanes, lanesOf, type Writer } from './writer.ts';

/** One lane of a value, with the expression that gives it as the flow is suspended. */
export interface Kept extends RecordField {
  readonly value: string;
}

function keptLanes(key: string, type: string, initial: Plain, values: Lanes): Kept[] {
  if (type !== 'vector') return [{ key, type, initial, value: values[0] }];
  const { x, y } = initial as unknown as Vector;
  return [x, y].map((lane, n) => ({ key: `${key}.${'xy'[n]}`, type: 'number', initial: lane, value: values[n] }));
}

/** The cells of the columns that a suspended flow takes along, and sees again while it is resumed. */
export function carriedCells(out: Writer, { carried }: Step): Kept[] {
  return carried.flatMap((result) => {
    const { operation, port } = result;
    const { type } = operation.node.shape.outputs[port];
    const cells = columnsOf(out, result).lanes.map((column) => `${column}.data[row]`);
    const initial = operation.defaults.get(port);
    // A column holds a boolean as 0 or 1.
    const isBoolean = type === 'boolean';
    return keptLanes(
      `${operation.node.id}.${port}`,
      isBoolean ? 'number' : type,
      isBoolean ? Number(initial) : initial,
      cells,
    );
  });
}

/** One of a node's own inputs, as it was when the node began. */
export function keptInput(out: Writer, { node }: Operation, name: string, values: Lanes): Kept[] {
  const port = node.shape.inputs[name];
  return keptLanes(
    name,
    port.type,
    out.numbering.constant(node.graph, port.type, port.default ?? defaultOf(port.type)),
    values,
  );
}

/** Describes a kind of record, and returns the expression that makes one. */
export function recordOf(out: Writer, { node }: Operation, kind: 'locals' | 'held', kept: readonly Kept[]): string {
  out.records[typeOfKept(node.graph.id, node.id, kind)] = kept.map(({ key, type, initial }) => ({
    key,
    type,
    initial,
  }));
  return `{ ${kept.map(({ key, value }) => `${literal(key)}: ${value}`).join(', ')} }`;
}

export function typeOfKept(graph: string, node: string, kind: 'locals' | 'held'): string {
  return `record:${graph}.${node}.${kind}`;
}

/** The arguments of a timed action's `update` that can differ from one run of it to the next. */
function heldArguments({ node, inputs }: Operation): string[] {
  const { definition, inputs: ports } = node.shape;
  return (definition.args ?? []).filter(
    (name) => ports[name]?.field || (inputs.has(name) && inputs.get(name)?.kind !== 'constant'),
  );
}

/** Has the flow that was just suspended change the action's field as it waits. */
export function emitGlideStart(out: Writer, operation: Operation, waiting: string): void {
  const field = accessOf(out, operation);
  const held = heldArguments(operation).flatMap((name) =>
    keptInput(
      out,
      operation,
      name,
      field && operation.node.shape.inputs[name].field ? field.present : operand(out, operation, name),
    ),
  );
  const { whose, tables = [] } = operation.place ?? {};
  // A variable of the game or of a scene is on that one's only instance.
  const [target] = whose === 'only' ? [`${out.table(tables[0])}.only`] : operand(out, operation, 'target');
  out.line(`flows.glide(${waiting}, ${target}, ${recordOf(out, operation, 'held', held)});`);
}

export function emitGlide(out: Writer, operation: Operation): void {
  const { index, place, node } = operation;
  if (!place) return;
  const held = heldArguments(operation).map((name): [string, Lanes] => [
    name,
    lanesOf(storageOf(node.shape.inputs[name].type), name, ['.x', '.y']).map((key) => member('held', key)),
  ]);
  out.block(`function glide${index}(row, held, target, progress)`, () =>
    out.guarded(operation, () => {
      const given = new Map([...held, ['progress', ['progress']]]);
      const whose = place.whose === 'only' ? 'target' : place.whose;
      access(out, operation, { ...place, whose }, 'target').write(() =>
        callsOf(out, operation, ['update'], undefined, given),
      );
    }),
  );
}
