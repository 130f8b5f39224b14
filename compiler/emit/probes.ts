// Emits the probes through which the meter and the debugger see into a graph. They only read, and an export has none.
import type { Spot } from '../../runtime/description.ts';
import { siteOf } from '../../runtime/gauge.ts';
import type { Operation } from '../lower/form.ts';
import { isListed } from '../lower/numbering.ts';
import { indexOf } from './code.ts';
import { operand } from './operands.ts';
import type { Writer } from './writer.ts';

function spotOf({ spots }: Writer, key: string, spot: Spot): number {
  const known = spots?.get(key) ?? [spots?.size ?? 0, spot];
  spots?.set(key, known);
  return known[0];
}

function spotOfNode(out: Writer, { node: { id, label }, role }: Operation): number {
  return spotOf(out, id, { kind: role === 'value' ? 'value' : 'step', node: id, label });
}

/** Charges the time of what `body` writes to a node. It opens no block, so the body's variables stay in scope. */
export function emitTimed(out: Writer, operation: Operation, body: () => void): void {
  if (!out.spots) return body();
  const site = isListed(operation.node) ? indexOf(operation) : siteOf(operation.table, spotOfNode(out, operation));
  const outer = out.temporary('site');
  out.line(`const ${outer} = gauge.timing ? gauge.enter(${site}) : 0;`);
  body();
  out.line(`if (gauge.timing) gauge.leave(${outer});`);
}

/** Arithmetic takes far less time than reading a clock does, so only a node that is given the game is timed by itself. */
export function emitTimedIfHeavy(out: Writer, operation: Operation, body: () => void): void {
  if (operation.node.shape.definition.args?.includes('game')) emitTimed(out, operation, body);
  else body();
}

/** Shows what comes in by a node's wires. The values that it needs must have been emitted. */
export function emitWireProbes(out: Writer, operation: Operation, eachRound = false): void {
  if (!out.spots) return;
  const { id, sources, shape } = operation.node;
  const calls = [...sources].flatMap(([port, source]) => {
    const { type, everyRound = false } = shape.inputs[port];
    if (!operation.inputs.has(port) || everyRound !== eachRound) return [];
    const from = `${source.node.id}.${source.port}`;
    const { definition, outputs } = source.node.shape;
    const { type: own, memberOf, ofEvent } = outputs[source.port];
    const isStored = definition.kind === 'part' && !memberOf && !ofEvent;
    const field = isStored ? { key: `${source.node.id}.outputs.${source.port}`, type: own } : undefined;
    const spot = spotOf(out, `>${id}.${port}`, { kind: 'wire', node: id, port, from, type, field });
    return `probe.saw(${[spot, 'row', ...operand(out, operation, port)].join(', ')});`;
  });
  if (calls.length > 0) out.line(`if (row === probe.row) { ${calls.join(' ')} }`);
}

/** A place at which the game can halt. */
export function emitHalt(out: Writer, operation: Operation): void {
  if (out.spots) out.line(`if (probe.halting) probe.reach(${spotOfNode(out, operation)}, row);`);
}

export function emitPulse(out: Writer, { node: { id } }: Operation, port: string): void {
  if (!out.spots) return;
  const spot = spotOf(out, `${id}.${port}`, { kind: 'exit', node: id, port });
  out.line(`if (row === probe.row) probe.saw(${spot}, row, game.tick);`);
}
