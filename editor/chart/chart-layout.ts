// Lays a state chart out with dagre: where each state goes, and the line and the label of each arrow.
import { Graph as Diagram, layout } from '@dagrejs/dagre';
import type { Box } from '../graph/geometry.ts';
import { spanOf } from '../graph/packing.ts';
import { ANY, type ChartState, type Transition } from './transitions.ts';

const STATE = { width: 150, height: 52 };
const LETTER = 6.2;
const LINE = 22;
const MAX_LABEL = 300;
const LEGIBLE_SPAN = 1100;

type Spot = { readonly x: number; readonly y: number };

/** All the transitions from one state to another share an arrow. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly transitions: readonly Transition[];
  /** For an SVG path. */
  readonly path: string;
  readonly label: Box;
}

function curveThrough(points: readonly Spot[]): string {
  const bends = points.slice(1, -1).map(({ x, y }, place) => {
    const next = points[place + 2];
    const [toX, toY] = place + 3 === points.length ? [next.x, next.y] : [(x + next.x) / 2, (y + next.y) / 2];
    return `Q${x} ${y} ${toX} ${toY}`;
  });
  return `M${points[0].x} ${points[0].y}${bends.join('')}`;
}

interface Chart {
  readonly boxes: Map<string, Box>;
  readonly arrows: Arrow[];
}

function layOutAlong(rankdir: 'LR' | 'TB', states: readonly ChartState[], transitions: readonly Transition[]): Chart {
  const ids = [ANY, ...states.toSorted((a, b) => Number(b.isFirst) - Number(a.isFirst)).map(({ id }) => id)];
  const key = (id: string): string => `s${ids.indexOf(id)}`;
  const diagram = new Diagram({ multigraph: true }).setGraph({
    rankdir,
    ranksep: rankdir === 'LR' ? 40 : 28,
    nodesep: 36,
    edgesep: 18,
  });
  for (const id of ids) diagram.setNode(key(id), { ...STATE });
  const pairs = new Map(
    transitions.map(({ from, to }) => [
      `${key(from)} ${key(to)}`,
      transitions.filter((one) => one.from === from && one.to === to),
    ]),
  );
  // An arrow into the first state is laid out backwards, so that this stays at the head of the chart.
  const isBack = ({ from, to }: Transition): boolean =>
    from !== ANY && states.some(({ id, isFirst }) => isFirst && id === to);
  const edgeOf = (one: Transition): { v: string; w: string; name: string } =>
    isBack(one) ? { v: key(one.to), w: key(one.from), name: 'back' } : { v: key(one.from), w: key(one.to), name: 'on' };
  for (const alike of pairs.values()) {
    const width = Math.min(MAX_LABEL, Math.max(...alike.map(({ label }) => label.length * LETTER + 18)));
    diagram.setEdge(edgeOf(alike[0]), { width, height: alike.length * LINE, labelpos: 'c' });
  }
  layout(diagram);
  const boxAround = ({ x, y, width, height }: Box): Box => ({ x: x - width / 2, y: y - height / 2, width, height });
  const boxes = new Map(ids.map((id) => [id, boxAround(diagram.node(key(id)) as Box)]));
  const arrows = Array.from(pairs.values(), (alike): Arrow => {
    const [{ from, to }] = alike;
    const edge = diagram.edge(edgeOf(alike[0])) as Box & { points: Spot[] };
    const points = isBack(alike[0]) ? edge.points.toReversed() : edge.points;
    if (from !== to) return { from, to, transitions: alike, path: curveThrough(points), label: boxAround(edge) };
    // Dagre keeps room for a loop below its state, or beside it in a chart that runs downwards.
    const { x, y, width, height } = boxes.get(from) as Box;
    if (rankdir === 'TB') {
      const label = { x: x + width + 24, y: y + (height - edge.height) / 2, width: edge.width, height: edge.height };
      return { from, to, transitions: alike, path: `M${x + width} ${y + 10}c34 -8 34 40 0 32`, label };
    }
    const [middle, bottom] = [x + width / 2, y + height];
    const label = { x: middle - edge.width / 2, y: bottom + 22, width: edge.width, height: edge.height };
    return { from, to, transitions: alike, path: `M${middle + 20} ${bottom}c10 34 -50 34 -40 0`, label };
  });
  return { boxes, arrows };
}

/** It runs from left to right, unless it would then be too small to read and fits better downwards. */
export function layOutChart(states: readonly ChartState[], transitions: readonly Transition[]): Chart {
  const span = ({ boxes, arrows }: Chart): number => spanOf([...boxes.values(), ...arrows.map(({ label }) => label)]);
  const across = layOutAlong('LR', states, transitions);
  const down = span(across) > LEGIBLE_SPAN ? layOutAlong('TB', states, transitions) : across;
  return span(down) < span(across) ? down : across;
}
