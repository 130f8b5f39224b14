// What the picture of an example shows of each node. All but the node that it is about show only the ports in use, so
// that pictures are small, and do not change when another port does.
import { shapeOf, subtitleOf } from '../../compiler/check/shape.ts';
import { lookUp } from '../../compiler/project/project.ts';
import type { Side } from '../../compiler/project/subgraphs.ts';
import type { PortType } from '../../nodes/ports.ts';
import type { Box } from '../graph/geometry.ts';
import { lookOf, NEW_PORT, type PortLook, wordFor } from '../graph/looks.ts';
import type { Example } from './build-example.ts';
import { valueWords } from './value-words.ts';

/** In pixels. */
export const HEADER = 24;
export const INSET = 11;
export const LETTERING = 12;
const ROW = 20;
const PADDING = 3;
const BETWEEN_SIDES = 14;

interface CardPort {
  readonly name: string;
  readonly label: string;
  readonly type: PortType;
  readonly hasSocket: boolean;
  readonly value: string;
  /** The example gave it the value, which is otherwise its default. */
  readonly isSet: boolean;
}

export interface Card extends Box, Readonly<Record<Side, readonly CardPort[]>> {
  readonly id: string;
  readonly family: string;
  readonly title: string;
  readonly subtitle: string;
  readonly isSubject: boolean;
}

/** In ems. They are reckoned and not measured, so that every machine draws the same, and are no less than Inter's or Arial's. */
const LETTER_WIDTHS: readonly [letters: RegExp, width: number][] = [
  [/[ il.,:;'!|jI]/, 0.3],
  [/[ftr()[\]/]/, 0.4],
  [/[mwMW%@]/, 0.92],
  [/[A-Z#+=<>]/, 0.71],
];

function widthOf(text: string): number {
  const ems = Array.from(text, (letter) => LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.6);
  return ems.reduce((sum, one) => sum + one, 0) * LETTERING;
}

/** From a card's top edge to the middle of a row of ports. */
export function middleOfRow(row: number): number {
  return HEADER + PADDING + (row + 0.5) * ROW;
}

/** It is at the origin until it is laid out. */
export function cardOf({ project, graph, subject }: Example, id: string): Card {
  const [look, shape] = [lookOf(project, graph, id, new Set()), shapeOf(project, graph, id)];
  const { type: nodeType, set } = graph.nodes[id];
  const isSubject = nodeType === subject;
  const portsOn = (side: Side): CardPort[] =>
    look[side].flatMap(({ name, label, port, socket, self, field }: PortLook) => {
      const isWired = graph.wires.some(({ from, to }) => (side === 'inputs' ? to : from) === `${id}.${name}`);
      const given = side === 'inputs' ? lookUp(set, name) : undefined;
      const isSet = given !== undefined;
      if (name === NEW_PORT || !(isSubject || isWired || isSet)) return [];
      const value = self ? wordFor(port) : valueWords(project, graph, port.type, given ?? field?.value);
      return [{ name, label: port.isFormula ? '' : label, type: port.type, hasSocket: socket, value, isSet }];
    });
  const limits = look.onlyIn.map(
    (state): CardPort => ({
      name: state,
      label: 'only in',
      type: 'states',
      hasSocket: false,
      value: state,
      isSet: true,
    }),
  );
  const [inputs, outputs] = [[...portsOn('inputs'), ...limits], portsOn('outputs')];
  const subtitle = shape ? subtitleOf(project, graph, shape) : '';
  const rows = Math.max(inputs.length, outputs.length);
  const wordsOf = (port?: CardPort): string => (port ? `${port.label} ${port.value}`.trim() : '');
  const widths = Array.from(
    { length: rows },
    (_, row) =>
      widthOf(wordsOf(inputs[row]) + wordsOf(outputs[row])) + (inputs[row] && outputs[row] ? BETWEEN_SIDES : 0),
  );
  // Bold letters are wider.
  const headerWidth = widthOf(look.title) * 1.08 + (subtitle ? widthOf(` ${subtitle}`) : 0);
  return {
    id,
    family: look.family,
    title: look.title,
    subtitle,
    isSubject,
    inputs,
    outputs,
    x: 0,
    y: 0,
    width: Math.ceil((Math.max(headerWidth, ...widths) + 2 * INSET) / 2) * 2,
    height: HEADER + (rows > 0 ? 2 * PADDING + rows * ROW : 0),
  };
}
