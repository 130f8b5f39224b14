// Works out how each node looks: which ports show, and how large it is. Sizes are declared, so none need be measured.
import { hasSocket } from '../../compiler/check/connection.ts';
import { addTo } from '../../compiler/check/cycles.ts';
import { findState } from '../../compiler/check/references.ts';
import { labelOfLostPort, type Shape, shapeOf, subtitleOf, valueOf } from '../../compiler/check/shape.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { type Graph, lookUp, originalOf, type Project, splitEnd } from '../../compiler/project/project.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { familyOf } from '../../nodes/library.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import { hasShortField } from '../fields/value-field.tsx';
import type { Side } from './wire-edits.ts';

/** In pixels. graph.css gives the rows the same heights. */
export const HEADER = 30;
export const PADDING = 5;
export const ROW = 24;
const MORE = 20;
const PICTURE_HEIGHTS: Partial<Record<PortType, number>> = { input: 24, sound: 28, image: 42 };
const FIELD_WIDTHS: Partial<Record<PortType, number>> = { number: 58, vector: 104, boolean: 22, colour: 36 };
const OTHER_FIELD_WIDTH = 112;
const LETTER = 6.8;
const MIN_WIDTH = 130;
const MAX_WIDTH = 340;

export interface PortLook {
  readonly name: string;
  readonly label: string;
  readonly port: Port;
  readonly socket: boolean;
  /** The value to edit, for an input that has no wire. */
  readonly field?: { readonly value: unknown };
  /** Until it is wired, it stands for the running instance, or for the same field of the node's record. */
  readonly self?: boolean;
  /** A wire ends here, but the node has no such port. */
  readonly orphan?: boolean;
}

export type NodeLook = {
  readonly graph: string;
  readonly id: string;
  readonly family: string;
  readonly title: string;
  readonly name: string;
  readonly summary: string;
  /** The input that is picked in the header. */
  readonly heading?: PortLook;
  readonly inputs: readonly PortLook[];
  readonly outputs: readonly PortLook[];
  /** How many ports are folded away, or would be. */
  readonly more: number;
  readonly unfolded: boolean;
  readonly isCopy: boolean;
  /** The names of the states that it is limited to. */
  readonly onlyIn: readonly string[];
  readonly pictureHeight: number;
  readonly width: number;
  readonly height: number;
};

/** While a script is broken, its node keeps the ports that it last had. */
const lastComplete = new Map<string, Shape>();

function steadyShape(project: Project, graph: Graph, id: string): Shape | undefined {
  const shape = shapeOf(project, graph, id);
  const script = shape?.definition.definedBy && shape.set[shape.definition.definedBy];
  if (!shape || typeof script !== 'string') return shape;
  if (!shape.incomplete) lastComplete.set(script, shape);
  return { ...(lastComplete.get(script) ?? shape), set: shape.set };
}

function widthOf(look: PortLook | undefined): number {
  if (!look) return 0;
  const field = look.field ? (FIELD_WIDTHS[look.port.type] ?? OTHER_FIELD_WIDTH) : look.self ? 32 : 0;
  return 14 + look.label.length * LETTER + field;
}

function limitsOf(project: Project, graph: Graph, { inputs, set }: Shape): string[] {
  const states = lookUp(inputs, 'states')?.type === 'states' && Array.isArray(set.states) ? set.states : [];
  return states.map((state) => findState(project, graph, state)?.name ?? 'a missing state');
}

interface Wiring {
  /** The wired ports of each drawn node. */
  readonly drawn: Record<Side, Map<string, string[]>>;
  /** "node.port" for each input that has a wire, on the node or on a copy of it. */
  readonly fed: Set<string>;
}

function lookOf(project: Project, graph: Graph, id: string, wiring: Wiring, unfolded: boolean): NodeLook {
  const shape = steadyShape(project, graph, id);
  const { type, copyOf } = graph.nodes[id];
  const isCopy = copyOf !== undefined;
  const headingName = shape?.definition.subtitle;
  let more = 0;

  const inputLook = (from: Shape, name: string): PortLook => {
    const port = from.inputs[name];
    const open = !wiring.fed.has(`${originalOf(graph, id)}.${name}`);
    const self = open && port.self !== undefined && lookUp(from.set, name) === undefined;
    const field = open && !self && hasShortField(port) ? { value: valueOf(from, name) } : undefined;
    return { name, label: labelOfPort(name, port), port, socket: hasSocket(port), field, self };
  };
  const portsOn = (side: Side): PortLook[] => {
    const wired = wiring.drawn[side].get(id) ?? [];
    const shown = Object.entries(shape?.[side] ?? {}).flatMap(([name, port]): PortLook[] => {
      const isHeading = side === 'inputs' && name === headingName;
      if (
        !shape ||
        (!wired.includes(name) && (port.field || port.hidden || port.type === 'states' || (isHeading && port.fixed)))
      )
        return [];
      const changed = side === 'inputs' && port.type !== 'type' && lookUp(shape.set, name) !== undefined;
      const folds = !wired.includes(name) && (isCopy || isHeading || (port.advanced === true && !changed));
      more += Number(folds);
      if (folds && !unfolded) return [];
      return [
        side === 'inputs' ? inputLook(shape, name) : { name, label: labelOfPort(name, port), port, socket: true },
      ];
    });
    const orphans = [...new Set(wired)].filter((name) => !lookUp(shape?.[side], name));
    return [
      ...shown,
      ...orphans.map(
        (name): PortLook => ({
          name,
          label: labelOfLostPort(name),
          port: { type: 'generic' },
          socket: true,
          orphan: true,
        }),
      ),
    ];
  };

  const [inputs, outputs] = [portsOn('inputs'), portsOn('outputs')];
  const heading = shape && headingName ? inputLook(shape, headingName) : undefined;
  const title = shape?.title ?? type;
  const subtitle = shape ? subtitleOf(project, graph, shape) : '';
  const rows = Math.max(inputs.length, outputs.length);
  const pictureHeight = (!isCopy && subtitle && heading?.field && PICTURE_HEIGHTS[heading.port.type]) || 0;
  const headerWidth =
    44 + title.length * 7.6 + (heading ? Math.max(7, subtitle.length) * LETTER + 26 : 0) + (isCopy ? 18 : 0);
  const widths = Array.from({ length: rows }, (_, row) => widthOf(inputs[row]) + widthOf(outputs[row]) + 14);
  return {
    graph: graph.id,
    id,
    family: shape ? familyOf(type) : 'unknown',
    title,
    name: `${title} ${subtitle}`.trim(),
    summary: shape?.summary ?? '',
    heading,
    inputs,
    outputs,
    more,
    unfolded,
    isCopy,
    onlyIn: shape ? limitsOf(project, graph, shape) : [],
    pictureHeight,
    width: Math.ceil(Math.min(MAX_WIDTH, Math.max(pictureHeight ? 200 : MIN_WIDTH, headerWidth, ...widths)) / 10) * 10,
    height: HEADER + 2 * PADDING + rows * ROW + pictureHeight + (more > 0 ? MORE : 0),
  };
}

export function looksOf(project: Project, graph: Graph, unfolded: ReadonlySet<string>): Map<string, NodeLook> {
  const wiring: Wiring = { drawn: { inputs: new Map(), outputs: new Map() }, fed: new Set() };
  const whole = wholeOf(project, graph);
  for (const { from, to } of whole.wires) {
    const [target, input] = splitEnd(to);
    addTo(wiring.drawn.outputs, ...splitEnd(from));
    addTo(wiring.drawn.inputs, target, input);
    wiring.fed.add(`${originalOf(whole, target)}.${input}`);
  }
  return new Map(Object.keys(graph.nodes).map((id) => [id, lookOf(project, graph, id, wiring, unfolded.has(id))]));
}
