// Keeps what differs from one player's device to the next out of the game that a room shares.
import { once } from '../once.ts';
import { labelOfPort } from '../project/values.ts';
import { addTo, postOrder } from '../walk.ts';
import { type CheckedGraph, type CheckedNode, sourcesOf } from './checked.ts';
import type { Reporter } from './problem.ts';

/** The settings of a widget that move no other. */
const KEEP_LAYOUT = ['text', 'value', 'max', 'colour', 'accented', 'align'];

interface Use {
  readonly reader: CheckedNode;
  readonly input: string;
  /** The node whose output differs. */
  readonly local: CheckedNode;
}

/** Where local values end up: at the inputs of parts, events and actions. */
function usesIn({ nodes }: CheckedGraph): Use[] {
  const locals = nodes.filter(({ shape }) => shape.definition.isLocal);
  const readers = new Map<CheckedNode, Omit<Use, 'local'>[]>();
  for (const reader of locals.length > 0 ? nodes : [])
    for (const [input, { node }] of reader.sources) addTo(readers, node, { reader, input });
  const isValue = ({ shape }: CheckedNode): boolean => shape.definition.kind === 'value';
  const after = (node: CheckedNode): Omit<Use, 'local'>[] => readers.get(node) ?? [];
  return locals.flatMap((local) =>
    postOrder([local], (node) =>
      after(node)
        .map(({ reader }) => reader)
        .filter(isValue),
    )
      .order.flatMap(after)
      .flatMap((use) => (isValue(use.reader) ? [] : [{ ...use, local }])),
  );
}

function isOnlySeen({ shape: { definition } }: CheckedNode, input?: string): boolean {
  const { cosmetic, onlySeen, kind } = definition;
  // An action runs within a tick, which is the same on every device.
  return (
    (cosmetic && kind === 'part') || onlySeen === true || (input !== undefined && onlySeen?.includes(input) === true)
  );
}

function outermostOf(node: CheckedNode): CheckedNode {
  return node.panel ? outermostOf(node.panel.node) : node;
}

function isControl(node: CheckedNode): boolean {
  return !isOnlySeen(node, 'image') || node.drawings.some(({ exits }) => exits.size > 0);
}

/** Why a use cannot be in a shared game, if it cannot. */
function faultOf({ reader, input, local }: Use, { nodes }: CheckedGraph): string | undefined {
  if (reader.draws) return undefined;
  const differs = `${local.shape.title} differs from one player's device to the next`;
  const elsewhere = 'or move it to the scene that Online Game gives each player as their own';
  if (!isOnlySeen(reader, input)) {
    const port = labelOfPort(input, reader.shape.inputs[input]);
    return `is part of the game that all players share, but its ${port} depends on ${local.shape.title}, which differs from one device to the next. Use that only for a Camera, a Text or other looks, ${elsewhere}.`;
  }
  const chance = sourcesOf([reader]).find(({ shape }) => shape.definition.forDrawing === false);
  if (chance)
    return `reads ${chance.shape.title}, which changes the shared game, and ${differs}. Put that in a variable first.`;
  if (KEEP_LAYOUT.includes(input) || !('in' in reader.shape.inputs)) return undefined;
  const control = nodes.find((node) => outermostOf(node) === outermostOf(reader) && isControl(node));
  return (
    control &&
    `is laid out with ${control.shape.title}, which must be in the same place for all players, but ${differs}. Give it a Panel of its own, ${elsewhere}.`
  );
}

const faultsIn = once((checked: CheckedGraph) =>
  usesIn(checked).map((use) => ({ ...use, fault: faultOf(use, checked) })),
);

/** For a graph without cycles. It marks the parts whose settings each device computes again for its player. */
export function markLocal(checked: CheckedGraph): void {
  const uses = usesIn(checked);
  const refused = new Set(uses.flatMap((use) => (faultOf(use, checked) ? [use.reader] : [])));
  for (const { reader, input } of uses)
    if (!reader.draws && !refused.has(reader)) reader.local = [...new Set(reader.local).add(input)];
}

export function checkLocal(checked: CheckedGraph, report: Reporter): void {
  const told = new Set<CheckedNode>();
  for (const { reader, input, fault } of faultsIn(checked)) {
    if (!fault || told.has(reader)) continue;
    told.add(reader);
    report.at(checked.graph.file, reader.id).about(input).add('error', 'not-shared', `${reader.label} ${fault}`);
  }
}
