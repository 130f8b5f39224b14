// Cues, which say what to do with a control. A step lists several, and the first whose control is on the screen is shown.
import { type Graph, wireId } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import type { Point } from '../graph/geometry.ts';
import type { View } from '../shell/views.ts';

/** A CSS selector, a button or a menu's entry by its words, or an empty place in the open graph. */
export type Target = string | { readonly words: string; readonly among?: string } | Point;

export interface Cue {
  readonly at: Target;
  /** Where a drag ends. */
  readonly to?: Target;
  readonly say: string;
}

/** A node's id, if the node is there, and the name of a port. */
export type End = readonly [node: string | undefined, port: string];

/** JSON's quoting is also CSS's, for what ids and names hold. */
export function labelled(label: string): string {
  return `[aria-label=${JSON.stringify(label)}]`;
}

function boxOf(node?: string): string {
  return `.react-flow__node[data-id=${JSON.stringify(node ?? '')}]`;
}

function socketOf([node, port]: End, side: 'inputs' | 'outputs'): string {
  return `${boxOf(node)} [data-side=${side}][data-port=${port}] .react-flow__handle`;
}

const SEARCH = '.node-search [cmdk-input]';
const OUT_OF_SIGHT: Cue = { at: labelled('Show the whole graph'), say: 'Click to bring the nodes into sight' };

export function typing(at: string, text: string): Cue {
  return { at, say: `Type “${text}” and press Enter` };
}

export function adding(query: string, spot: Point): Cue[] {
  return [
    typing(SEARCH, query),
    { at: spot, say: 'Double-click here' },
    { at: { words: 'Add node' }, say: 'Click here' },
  ];
}

export function isWired({ wires }: Graph, from: End, to: End): boolean {
  return wires.some((wire) => wire.from === from.join('.') && wire.to === to.join('.'));
}

export function wiring(from: End, to: End): Cue[] {
  return [
    {
      at: socketOf(from, 'outputs'),
      to: socketOf(to, 'inputs'),
      say: `Drag a wire from ${labelOfPort(from[1])} to ${labelOfPort(to[1])}`,
    },
    OUT_OF_SIGHT,
  ];
}

export function unwiring(wire: Wire, why: string): Cue[] {
  return [
    { at: `.react-flow__edge[data-id=${JSON.stringify(wireId(wire))}]`, say: `${why}. Click it, and press Delete` },
    OUT_OF_SIGHT,
  ];
}

/** If the node at the far end is not there yet, the wire is let go over nothing to add it. */
export function wiringToNew(from: End, to: End, query: string, spot: Point): Cue[] {
  if (to[0] !== undefined) return wiring(from, to);
  const at = socketOf(from, 'outputs');
  return [
    typing(SEARCH, query),
    { at, to: spot, say: `Drag from ${labelOfPort(from[1])}, and let go in the other ring` },
    { at, say: `Drag from ${labelOfPort(from[1])}, and let go over nothing` },
    OUT_OF_SIGHT,
  ];
}

/** For the field of an input, which is on its node or else in the inspector. */
export function filling([node, port]: End, say: string): Cue[] {
  const [box, field] = [boxOf(node), `.field${labelled(labelOfPort(port))}`];
  return [
    { at: `${box} ${field}`, say },
    { at: `body:has(${box}.selected) .inspector ${field}`, say },
    { at: `${box} header strong`, say: 'Click to select it' },
    OUT_OF_SIGHT,
  ];
}

export function pickingFromStarterSet(field: End, asset: string): Cue[] {
  return [
    { at: { words: asset, among: '.starter-choice' }, say: `Pick “${asset}”, or any that you like` },
    ...filling(field, 'Choose “Starter set…”'),
  ];
}

/** The way to a view. A scene's graph is reached through the scene. */
export function opening(wanted: View, shown: View, graph: Graph): Cue[] {
  if (wanted.kind === 'graph' && shown.kind === 'scene' && shown.id === wanted.id)
    return [{ at: { words: 'Scene graph' }, say: 'Open the scene’s graph' }];
  return [{ at: `.project-tree [data-item=${JSON.stringify(graph.id)}]`, say: `Open ${graph.name}` }];
}
