// Works out how each node looks: which ports show, and how large it is. Sizes are declared, so none need be measured.
import { hasSocket } from '../../compiler/check/connection.ts';
import { findState } from '../../compiler/check/references.ts';
import { labelOfLostPort, type Shape, shapeOf, subtitleOf, valueOf } from '../../compiler/check/shape.ts';
import { isDisabled } from '../../compiler/flatten/disabled.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { withoutPins, type Written, writtenIn } from '../../compiler/formula/written.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { type Graph, hasScripts, lookUp, originalOf, type Project, splitEnd } from '../../compiler/project/project.ts';
import type { Side } from '../../compiler/project/subgraphs.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { familyOf } from '../../nodes/library.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import { clamp } from '../../runtime/maths.ts';
import { hasShortField } from '../fields/value-field.tsx';
import { useParsers } from '../shell/unread-scripts.ts';
import { useFolds } from './folds.ts';

/** The name of the spare socket on a subgraph's Inputs and Outputs. */
export const NEW_PORT = '+';

/** In pixels. nodes.css gives the rows the same heights. */
export const HEADER = 30;
export const PADDING = 5;
export const ROW = 24;
export const DOT: readonly [width: number, height: number] = [28, 24];
const MORE = 20;
const PICTURE_HEIGHTS: Readonly<Record<string, number | undefined>> = {
  input: 24,
  sound: 28,
  image: 42,
  easing: 44,
  particles: 96,
};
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
  /** A wire ends here, but the node has no such port, or its script has yet to be read. */
  readonly orphan?: 'gone' | 'unread';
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
  readonly isUse: boolean;
  /** Its ports may depend on a script that has yet to be read. */
  readonly isUnread: boolean;
  /** It is a reroute with neither a name nor a value. */
  readonly isDot: boolean;
  readonly disabled: boolean;
  /** What is shown under its ports: an input's keys, an asset, a curve or particles. */
  readonly picture?: {
    readonly type: PortType | 'easing' | 'particles';
    readonly value: unknown;
    /** Whose keys an input shows, if not the first player's. */
    readonly player?: number;
    readonly height: number;
  };
  readonly width: number;
  readonly height: number;
};

const SPARE: PortLook = { name: NEW_PORT, label: 'new port', port: { type: 'generic' }, socket: true };

/** While a script is broken, its node keeps the ports that it last had. */
const lastComplete = new Map<string, Shape>();

function steadyShape(project: Project, graph: Graph, id: string): Shape | undefined {
  const shape = shapeOf(project, graph, id);
  const script = shape?.definition.definedBy && shape.set[shape.definition.definedBy];
  if (!shape || typeof script !== 'string') return shape;
  if (!shape.incomplete) lastComplete.set(script, shape);
  return { ...(lastComplete.get(script) ?? shape), set: shape.set };
}

/** What an input stands for until it is wired or set. */
export function wordFor({ self }: Port): string {
  return self === 'record' ? 'Same' : self === 'uv' ? 'Here' : 'Self';
}

/** That of the wires that leave an output, which gives them their colour. */
export function typeOfOutput({ outputs }: NodeLook, name: string): PortType {
  return outputs.find((output) => output.name === name)?.port.type ?? 'generic';
}

export function widthOfFormula(written: Written): number {
  return Math.round(clamp(withoutPins(written).length * 6.7 + 14, 70, 230));
}

function widthOf(look: PortLook | undefined): number {
  if (!look) return 0;
  const written = writtenIn(look.port, look.field?.value);
  if (written) return 14 + (look.port.isFormula ? 0 : look.label.length * LETTER) + widthOfFormula(written) + 10;
  const field = look.field ? (FIELD_WIDTHS[look.port.type] ?? OTHER_FIELD_WIDTH) : look.self ? 32 : 0;
  return 14 + look.label.length * LETTER + field;
}

function limitsOf(project: Project, graph: Graph, { inputs, set }: Shape): string[] {
  const states = lookUp(inputs, 'states')?.type === 'states' && Array.isArray(set.states) ? set.states : [];
  return states.map((state) => findState(project, graph, state)?.name ?? 'a missing state');
}

const fedInputs = new WeakMap<Graph['wires'], Set<string>>();

/** "node.port" for each input that has a wire, on the node or on a copy of it. */
export function fedIn(whole: Graph): ReadonlySet<string> {
  const fed =
    fedInputs.get(whole.wires) ??
    new Set(whole.wires.map(({ to }) => `${originalOf(whole, splitEnd(to)[0])}.${splitEnd(to)[1]}`));
  fedInputs.set(whole.wires, fed);
  return fed;
}

/** A button has no way to be pushed but down, and only a direction has two axes. */
function isBesideThePoint(project: Project, { definition, set }: Shape, name: string): boolean {
  const kind = definition.id === 'input/action' && lookUp(project.settings.inputs, set.action)?.kind;
  return kind === 'button'
    ? ['x', 'y', 'direction'].includes(name)
    : kind === 'axis' && ['y', 'direction'].includes(name);
}

function pictureOf(shape: Shape, heading: PortLook | undefined, fed: (name: string) => boolean): NodeLook['picture'] {
  if (shape.definition.presets) {
    const value = JSON.stringify(
      Object.fromEntries(Object.keys(shape.inputs).map((name) => [name, valueOf(shape, name)])),
    );
    return { type: 'particles', value, height: PICTURE_HEIGHTS.particles ?? 0 };
  }
  const hasCurve = lookUp(shape.inputs, 'easing') && !fed('easing');
  const [type, value] = hasCurve
    ? (['easing', valueOf(shape, 'easing')] as const)
    : [heading?.port.type, heading?.field?.value];
  const height = PICTURE_HEIGHTS[type ?? ''];
  const player = type === 'input' ? Number(shape.set.player) || undefined : undefined;
  return type && height && typeof value === 'string' ? { type, value, player, height } : undefined;
}

function hasUnreadScripts(project: Project): boolean {
  return !useParsers.getState().canParse && hasScripts(project);
}

function workOut(project: Project, graph: Graph, id: string, unfolded: boolean): NodeLook {
  const whole = wholeOf(project, graph);
  const fed = (name: string): boolean => fedIn(whole).has(`${originalOf(graph, id)}.${name}`);
  const shape = steadyShape(project, graph, id);
  const { type, copyOf } = graph.nodes[id];
  const isCopy = copyOf !== undefined;
  const isUnread = shape?.incomplete === true && hasUnreadScripts(project);
  const headingName = shape?.definition.subtitle;
  const structure = shape?.definition.structure;
  let more = 0;

  const inputLook = (from: Shape, name: string): PortLook => {
    const port = from.inputs[name];
    const open = !fed(name);
    const self = open && port.self !== undefined && lookUp(from.set, name) === undefined;
    const field =
      open &&
      !self &&
      (!isUnread || name === from.definition.definedBy) &&
      (hasShortField(port) || writtenIn(port, valueOf(from, name)))
        ? { value: valueOf(from, name) }
        : undefined;
    return { name, label: labelOfPort(name, port), port, socket: hasSocket(port), field, self };
  };
  const portsOn = (side: Side): PortLook[] => {
    const wires = wiringOf(whole)[side === 'inputs' ? 'into' : 'outOf'].get(id) ?? [];
    const wired = wires.map((wire) => splitEnd(side === 'inputs' ? wire.to : wire.from)[1]);
    const shown = Object.entries(shape?.[side] ?? {}).flatMap(([name, port]): PortLook[] => {
      const isHeading = side === 'inputs' && name === headingName;
      if (
        !shape ||
        (!wired.includes(name) && (port.field || port.hidden || port.type === 'states' || (isHeading && port.fixed)))
      )
        return [];
      const changed = side === 'inputs' && port.type !== 'type' && lookUp(shape.set, name) !== undefined;
      const folds =
        !wired.includes(name) &&
        (isCopy || isHeading || ((port.advanced === true || isBesideThePoint(project, shape, name)) && !changed));
      more += Number(folds);
      if (folds && !unfolded) return [];
      return [
        side === 'inputs' ? inputLook(shape, name) : { name, label: labelOfPort(name, port), port, socket: true },
      ];
    });
    const orphans = [...new Set(wired)].filter((name) => !lookUp(shape?.[side], name));
    return [
      ...shown,
      ...(structure === (side === 'inputs' ? 'outputs' : 'inputs') ? [SPARE] : []),
      ...orphans.map(
        (name): PortLook => ({
          name,
          label: labelOfLostPort(name),
          port: { type: 'generic' },
          socket: true,
          orphan: isUnread ? 'unread' : 'gone',
        }),
      ),
    ];
  };

  const isDot = structure === 'reroute' && !shape?.set.name && shape?.set.in === undefined;
  const [inputs, outputs] = [portsOn('inputs'), portsOn('outputs')].map((ports) => (isDot ? ports.slice(0, 1) : ports));
  const heading = shape && headingName ? inputLook(shape, headingName) : undefined;
  const title = shape?.title ?? type;
  const subtitle = shape ? subtitleOf(project, graph, shape) : '';
  const rows = Math.max(inputs.length, outputs.length);
  const picture = shape && !isCopy && (subtitle || !heading?.field) ? pictureOf(shape, heading, fed) : undefined;
  const headerWidth =
    44 + title.length * 7.6 + (heading ? Math.max(7, subtitle.length) * LETTER + 26 : 0) + (isCopy ? 18 : 0);
  const widths = Array.from({ length: rows }, (_, row) => widthOf(inputs[row]) + widthOf(outputs[row]) + 14);
  return {
    graph: graph.id,
    id,
    family: !shape ? 'unknown' : structure === 'formula' ? 'math' : familyOf(type),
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
    isUse: structure === 'use',
    isUnread,
    isDot,
    disabled: isDisabled(graph, id),
    picture,
    width: isDot
      ? DOT[0]
      : Math.ceil(Math.min(MAX_WIDTH, Math.max(picture ? 200 : MIN_WIDTH, headerWidth, ...widths)) / 10) * 10,
    height: isDot ? DOT[1] : HEADER + 2 * PADDING + rows * ROW + (picture?.height ?? 0) + (more > 0 ? MORE : 0),
  };
}

type Known = WeakMap<Project, Map<Graph, Map<string, NodeLook>>>;
const sure: Known = new WeakMap();
const guessed: Known = new WeakMap();

/** It is worked out when it is first asked for, so a large graph pays only for the nodes that are looked at. */
export function lookOf(project: Project, graph: Graph, id: string, unfolded = useFolds.getState().unfolded): NodeLook {
  const known = hasUnreadScripts(project) ? guessed : sure;
  if (!known.has(project)) known.set(project, new Map());
  const looks = known.get(project)?.get(graph) ?? new Map<string, NodeLook>();
  known.get(project)?.set(graph, looks);
  let look = looks.get(id);
  if (look?.unfolded !== unfolded.has(id)) looks.set(id, (look = workOut(project, graph, id, unfolded.has(id))));
  return look;
}
