// Lays an example's cards out in columns, with wires as level as they can be, and none behind a card.
import { splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import type { Side } from '../../compiler/project/subgraphs.ts';
import type { PortType } from '../../nodes/ports.ts';
import { around, overlaps, type Point, pointAlong } from '../graph/geometry.ts';
import { pack } from '../graph/packing.ts';
import type { Example } from './build-example.ts';
import { type Card, cardOf, middleOfRow } from './cards.ts';

const BETWEEN_COLUMNS = 40;
const CLEARANCE = 12;
const MARGIN = 14;
/** How far a card is moved from level to make room, in the order in which that is tried: down, and failing that, up. */
const SHIFTS = [4, -4].flatMap((step) => Array.from({ length: 60 }, (_, turn) => turn * step));
/** The shares of a wire's length at which it is looked at. Its ends touch their own cards. */
const ALONG = Array.from({ length: 39 }, (_, step) => (step + 1) / 40);

interface DrawnWire {
  readonly from: Point;
  readonly to: Point;
  readonly type: PortType;
}

export interface Drawing {
  readonly cards: readonly Card[];
  readonly wires: readonly DrawnWire[];
  readonly width: number;
  readonly height: number;
}

const nodeAt = (end: string): string => splitEnd(end)[0];

function rowOf(card: Card, side: Side, end: string): number {
  return card[side].findIndex(({ name }) => name === splitEnd(end)[1]);
}

/** Those whose ends are both among the cards. */
function wiresAmong(cards: readonly Card[], wires: readonly Wire[]): DrawnWire[] {
  return wires.flatMap(({ from, to }): DrawnWire[] => {
    const [source, target] = [from, to].map((end) => cards.find(({ id }) => id === nodeAt(end)));
    if (!source || !target) return [];
    const row = rowOf(source, 'outputs', from);
    return [
      {
        from: [source.x + source.width, source.y + middleOfRow(row)],
        to: [target.x, target.y + middleOfRow(rowOf(target, 'inputs', to))],
        type: source.outputs[row].type,
      },
    ];
  });
}

/** Whether no card covers another, or a wire. */
export function isClear(cards: readonly Card[], wires: readonly DrawnWire[]): boolean {
  const points = wires.flatMap(({ from, to }) => ALONG.map((share) => pointAlong(from, to, share)));
  return cards.every(
    (card) =>
      !cards.some((other) => other !== card && overlaps(around([card], CLEARANCE), other)) &&
      !points.some(([x, y]) => overlaps(card, { x, y: y - CLEARANCE / 2, width: 0, height: CLEARANCE })),
  );
}

/** A node stands after all that feed it, and one that nothing feeds stands just before the first that it feeds. */
function columnOf(id: string, wires: readonly Wire[]): number {
  const depthOf = (node: string): number =>
    Math.max(0, ...wires.filter(({ to }) => nodeAt(to) === node).map(({ from }) => depthOf(nodeAt(from)) + 1));
  const fed = wires.filter(({ from }) => nodeAt(from) === id).map(({ to }) => depthOf(nodeAt(to)));
  return depthOf(id) || (fed.length > 0 ? Math.min(...fed) - 1 : 0);
}

/** The cards that are wired to the first, each placed in the turn in which a wire reaches it. */
function layOutPiece(first: Card, all: readonly Card[], wires: readonly Wire[]): Card[] {
  const reached = new Map<string, Wire | undefined>([[first.id, undefined]]);
  const next = (): Wire | undefined =>
    wires.find(({ from, to }) => reached.has(nodeAt(from)) !== reached.has(nodeAt(to)));
  for (let wire = next(); wire; wire = next())
    reached.set(nodeAt(reached.has(nodeAt(wire.from)) ? wire.to : wire.from), wire);
  const own = Array.from(reached.keys(), (id) => all.find((card) => card.id === id) as Card);
  const columns = own.map(({ id }) => columnOf(id, wires));
  const leftOf = (column: number): number =>
    column === 0
      ? 0
      : leftOf(column - 1) + BETWEEN_COLUMNS + around(own.filter((_, place) => columns[place] === column - 1)).width;
  const placed: Card[] = [];
  own.forEach((card, place) => {
    const wire = reached.get(card.id);
    const [drawn] = wiresAmong([...placed, card], wire ? [wire] : []);
    const drop = drawn ? drawn.from[1] - drawn.to[1] : 0;
    const level = wire && nodeAt(wire.to) === card.id ? drop : -drop;
    const tries = SHIFTS.map((shift) => ({ ...card, x: leftOf(columns[place]), y: level + shift }));
    const fits = (one: Card): boolean => isClear([...placed, one], wiresAmong([...placed, one], wires));
    placed.push(tries.find(fits) ?? tries[0]);
  });
  return placed;
}

export function drawingOf(example: Example): Drawing {
  const { nodes, wires } = example.graph;
  const all = Object.keys(nodes).map((id) => cardOf(example, id));
  const pieces: Card[][] = [];
  for (const card of all)
    if (!pieces.flat().some(({ id }) => id === card.id)) pieces.push(layOutPiece(card, all, wires));
  const places = pack(pieces.map((piece) => around(piece)));
  const cards = pieces.flatMap((piece, n) => {
    const [x, y] = (['x', 'y'] as const).map((axis) => MARGIN + places[n][axis] - around(piece)[axis]);
    return piece.map((card) => ({ ...card, x: card.x + x, y: card.y + y }));
  });
  const { width, height } = around(cards, MARGIN);
  return { cards, wires: wiresAmong(cards, wires), width, height };
}
