// What the scene view draws over an instance to show where it goes and what its Body is, and the handles that change those.
import { variablesIn } from '../../compiler/check/references.ts';
import { openedOf } from '../../compiler/flatten/open.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { fits } from '../../compiler/project/values.ts';
import { outlineAround } from '../../runtime/collision/outline.ts';
import { ANCHORS, piecesOf, shapeOf, type Vector } from '../../runtime/index.ts';
import type { Point } from '../graph/geometry.ts';
import { partsOf, type Setting } from './part-settings.ts';
import { BODY, CURVE, type Figure, type Piece } from './figures.ts';
import { minus, plus, turned } from './points.ts';

export const PATH = 'movement/follow-path';
/** A list of vectors with this name, as an imported line has, is drawn and dragged as a path is. */
const POINTS = 'points';
const RIGID = 'rigid/body';
const CIRCLE_CORNERS = 32;
/** Pixels from a path's end to the handle that makes it longer. */
const BEYOND = 16;
/** Pixels around an instance's middle that have no handle for adding, so that the instance can be dragged there. */
const CLEAR = 3;

export interface Guide {
  readonly kind: 'path' | 'outline';
  /** The line to draw, from the origin. */
  readonly line: readonly Point[];
  /** In the scene, with the degrees by which the guide is turned about it. */
  readonly origin: Point;
  readonly angle: number;
  /** The setting that can be dragged, as "NODE.INPUT", with its points. */
  readonly key?: string;
  readonly points: readonly Point[];
}

/** Dragging it moves the point at `index` of `points`. One that `adds` has brought that point with it. */
export interface Handle {
  readonly guide: Guide;
  readonly at: Point;
  readonly points: readonly Point[];
  readonly index: number;
  readonly adds: boolean;
}

const isOn = (setting: Setting): boolean => setting('enabled');
const asVector = ([x, y]: Point): Vector => ({ x, y });

export function paired(outline: readonly number[]): Point[] {
  return outline.flatMap((x, at) => (at % 2 === 0 ? [[x, outline[at + 1]] as Point] : []));
}

/** The corners of the convex shape around some points, in order. */
export function convexOf(points: readonly Point[]): Point[] {
  return paired(outlineAround(points.map(asVector)));
}

/** As short straight pieces, from the origin. */
export function lineThrough(points: readonly Point[], curved: boolean, closed: boolean): Point[] {
  return piecesOf(points.map(asVector), curved, closed).map(({ x, y }) => [x, y]);
}

export function cornersOf(left: number, top: number, right: number, bottom: number): Point[] {
  return paired([left, top, right, top, right, bottom, left, bottom]);
}

function boxOfShape({ size, anchor, offset }: Piece & { kind: 'shape' | 'patch' }): Point[] {
  const [left, top] = ANCHORS[anchor].map((share, axis) => offset[axis] - share * size[axis]);
  return cornersOf(left, top, left + size[0], top + size[1]);
}

/** The hit box and the outline of a figure's first picture, or else the box of its largest Shape, from the instance. */
function shapesOfPicture({ pieces }: Figure): [box: Point[], outline: Point[]] {
  const picture = pieces.find((piece) => piece.kind === 'picture');
  const shape = pieces
    .filter((piece) => piece.kind === 'shape' || piece.kind === 'patch')
    .filter(({ isGuide }) => !isGuide)
    .sort((a, b) => b.size[0] * b.size[1] - a.size[0] * a.size[1])
    .at(0);
  if (!picture) return [shape ? boxOfShape(shape) : cornersOf(-8, -8, 8, 8), []];
  const { pivot, hitBox, outline = [] } = shapeOf(picture.sheet, picture.frame);
  const { scale, offset } = picture;
  const place = ([x, y]: Point): Point => [offset[0] + (x - pivot.x) * scale[0], offset[1] + (y - pivot.y) * scale[1]];
  const box = cornersOf(hitBox.x, hitBox.y, hitBox.x + hitBox.width, hitBox.y + hitBox.height);
  return [box.map(place), paired(outline).map(place)];
}

function lineOfBody(setting: Setting, figure: Figure): Point[] {
  const [[first, , last], outline] = shapesOfPicture(figure);
  const size = setting<Point>('size');
  const [x, y] = size.map((length, axis) => (length ? 0 : (first[axis] + last[axis]) / 2));
  const [across, down] = size.map((length, axis) => Math.abs(length || last[axis] - first[axis]) / 2);
  if (setting('shape') === 'circle') {
    const rim = Array.from({ length: CIRCLE_CORNERS }, (_, n) =>
      turned([Math.min(across, down), 0], (360 * n) / CIRCLE_CORNERS),
    );
    return rim.map((point) => [x + point[0], y + point[1]]);
  }
  const polygons = setting('shape') === 'polygon' ? [convexOf(setting('points')), outline] : [];
  return polygons.find(({ length }) => length > 0) ?? cornersOf(x - across, y - down, x + across, y + down);
}

/** Its paths, and with `withBodies` its Bodies. */
export function guidesOf(
  project: Project,
  { object, at, angle = 0, set }: Instance,
  figure: Figure,
  withBodies: boolean,
): Guide[] {
  const own = lookUp(project.graphs, object);
  if (!own) return [];
  const graph = openedOf(project, own);
  const keyOf = ({ node }: Setting, input: string): string | undefined =>
    graph.wires.some(({ to }) => to === `${node}.${input}`) ? undefined : `${node}.${input}`;
  const paths = partsOf(graph, PATH, set)
    .filter((setting) => isOn(setting) && setting('along') === null)
    .map((setting): Guide => {
      const points = setting<Point[]>('path');
      return {
        kind: 'path',
        line: lineThrough(points, setting('curved'), setting('repeat') === 'loop'),
        origin: at,
        angle: 0,
        key: keyOf(setting, 'path'),
        points,
      };
    });
  const curves = partsOf(graph, CURVE, set)
    .filter(isOn)
    .map((setting): Guide => {
      const [points, offset] = [setting<Point[]>('points'), setting<Point>('offset')];
      return {
        kind: 'path',
        line: lineThrough(points, setting('curved'), setting('closed')),
        origin: plus(at, turned(offset, angle)),
        angle,
        key: keyOf(setting, 'points'),
        points,
      };
    });
  const bodies = (withBodies ? partsOf(graph, BODY, set).filter(isOn) : []).map((setting): Guide => {
    const line = lineOfBody(setting, figure);
    const isPolygon = setting('shape') === 'polygon';
    const turn = isPolygon || setting('turns') || partsOf(graph, RIGID, set).length > 0 ? angle : 0;
    const key = isPolygon ? keyOf(setting, 'points') : undefined;
    return {
      kind: 'outline',
      line: [...line, line[0]],
      origin: plus(at, turned(setting('offset'), turn)),
      angle: turn,
      key,
      points: line,
    };
  });
  const lines = variablesIn(project, own).flatMap(({ id, name, port }): Guide[] => {
    const points = (fits(port, set?.[id]) ? set?.[id] : port.default) as Point[];
    const isLine = name === POINTS && port.type === 'list:vector' && points.length > 0;
    return isLine ? [{ kind: 'path', line: points, origin: at, angle: 0, key: id, points }] : [];
  });
  return [...bodies, ...paths, ...curves, ...lines];
}

export function inScene({ origin, angle }: Guide, point: Point): Point {
  return plus(origin, turned(point, angle));
}

export function inGuide({ origin, angle }: Guide, point: Point): Point {
  return turned(minus(point, origin), -angle);
}

/** One at each point, and one that adds a point before each and after a path's last. */
export function handlesOf(guide: Guide): Handle[] {
  const { kind, key, points } = guide;
  if (key === undefined) return [];
  const before = (index: number): Point => points[index - 1] ?? (kind === 'path' ? [0, 0] : points[points.length - 1]);
  const added = points.map(([x, y], index): Point => [(x + before(index)[0]) / 2, (y + before(index)[1]) / 2]);
  if (kind === 'path') {
    const [end, from] = [before(points.length), before(points.length - 1)];
    const length = Math.hypot(end[0] - from[0], end[1] - from[1]);
    const [x, y] = length > 0 ? [(end[0] - from[0]) / length, (end[1] - from[1]) / length] : [1, 0];
    added.push([end[0] + x * BEYOND, end[1] + y * BEYOND]);
  }
  return [
    ...added
      .map((point, index) => ({
        guide,
        at: inScene(guide, point),
        points: points.toSpliced(index, 0, point),
        index,
        adds: true,
      }))
      .filter(({ at }) => Math.hypot(...minus(at, guide.origin)) >= CLEAR),
    ...points.map((point, index) => ({ guide, at: inScene(guide, point), points, index, adds: false })),
  ];
}
