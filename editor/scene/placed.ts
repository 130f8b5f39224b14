// The instances of a scene as the view shows them, and finding those under the pointer.
import { scalerFor } from '../../compiler/emit/scaling.ts';
import { sameItems } from '../../compiler/memory.ts';
import {
  byId,
  compareText,
  type Graph,
  layersOf,
  lookUp,
  type Project,
  type Scene,
} from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { useDecoded } from '../assets/sheets.ts';
import type { Point } from '../graph/geometry.ts';
import { type Figure, figureOf, type Piece } from './figures.ts';
import { type Guide, guidesOf, lineThrough } from './guides.ts';
import { distanceToStretch, minus, plus, turned } from './points.ts';

/** Pixels. A thinner stroke is picked as if it were this wide. */
const LEAST_STROKE = 6;

export interface Placed {
  readonly id: string;
  readonly instance: Instance;
  /** Where it is shown, which on a layer with parallax is not where it is. */
  readonly at: Point;
  readonly angle: number;
  /** Counted from the back. */
  readonly layer: number;
  readonly figure: Figure;
  /** Its paths and Bodies. */
  readonly guides: readonly Guide[];
  /** Its layer is neither hidden nor locked. */
  readonly isFree: boolean;
}

type Look = Pick<Placed, 'figure' | 'guides'>;

/** A drag changes one instance at a time, so the looks of the others are kept while nothing that they go by changes. */
let kept = { given: [] as unknown[], looks: new WeakMap<Instance | Graph, Look>() };

function lookerFor(project: Project): (instance: Instance) => Look {
  const objects = Object.values(project.graphs).filter(({ kind }) => kind !== 'scene');
  const given = [project.settings, project.binaries, useDecoded.getState(), ...objects];
  if (!sameItems(given, kept.given)) kept = { given, looks: new WeakMap() };
  const { looks } = kept;
  const overridesOf = scalerFor(project);
  return (instance) => {
    const object = lookUp(project.graphs, instance.object);
    const key = object && !instance.set && !instance.scale && !instance.angle ? object : instance;
    const known = looks.get(key);
    if (known) return known;
    const set = overridesOf(instance);
    const figure = figureOf(project, object, set);
    const look = { figure, guides: guidesOf(project, { ...instance, at: [0, 0], set }, figure, true) };
    looks.set(key, look);
    return look;
  };
}

/** From back to front, as the game draws them. `shifts` are how far each layer is moved by its parallax. */
export function placedIn(project: Project, scene: Scene, shifts: readonly Point[] = []): Placed[] {
  const layers = layersOf(scene);
  const places = new Map<unknown, number>(layers.map(([id], place) => [id, place]));
  const lookOf = lookerFor(project);
  const orderOf = ({ figure }: Placed): number => figure.pieces.at(-1)?.order ?? 0;
  return byId(scene.instances)
    .map(([id, instance]): Placed => {
      const layer = places.get(instance.layer) ?? 0;
      const { hidden, locked } = layers[layer]?.[1] ?? {};
      const at = plus(instance.at, shifts[layer] ?? [0, 0]);
      return { id, instance, at, angle: instance.angle ?? 0, layer, isFree: !hidden && !locked, ...lookOf(instance) };
    })
    .sort(
      (a, b) =>
        a.layer - b.layer ||
        (layers[a.layer]?.[1].ySort ? a.at[1] - b.at[1] : 0) ||
        orderOf(a) - orderOf(b) ||
        compareText(a.instance.object, b.instance.object),
    );
}

/** With their origins in the scene. */
export function guidesAt({ at, guides }: Placed): Guide[] {
  return guides.map((guide) => ({ ...guide, origin: plus(at, guide.origin) }));
}

/** Clockwise from its own top left. */
export function cornersOfPlaced({ at, angle, figure: { size, centre } }: Placed): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => plus(at, turned(plus(centre, [(x * size[0]) / 2, (y * size[1]) / 2]), angle)));
}

/** The free instances whose boxes meet a rectangle, given by two corners. */
export function placedWithin(placed: readonly Placed[], a: Point, b: Point): Placed[] {
  const meet = (one: readonly Point[], other: readonly Point[]): boolean =>
    [0, 1].every((axis) => {
      const [these, those] = [one, other].map((corners) => corners.map((corner) => corner[axis]));
      return Math.min(...these) <= Math.max(...those) && Math.max(...these) >= Math.min(...those);
    });
  const box: Point[] = [a, b, [a[0], b[1]], [b[0], a[1]]];
  return placed.filter((one) => {
    const corners = one.isFree ? cornersOfPlaced(one) : undefined;
    const upright = (points: Point[]): Point[] => points.map((point) => turned(point, -one.angle));
    return corners && meet(corners, box) && (one.angle === 0 || meet(upright(corners), upright(box)));
  });
}

/** `point` is from the instance, as if that were not turned. */
function isOnStroke(piece: Piece, point: Point): boolean {
  if (piece.kind !== 'line' && piece.kind !== 'curve') return false;
  const line =
    piece.kind === 'line'
      ? [piece.offset, piece.to]
      : lineThrough(piece.points, piece.curved, piece.closed).map((one) => plus(one, piece.offset));
  const reach = Math.max(piece.width ?? 0, LEAST_STROKE) / 2;
  return line.slice(1).some((to, n) => distanceToStretch(point, line[n], to) <= reach);
}

/** The frontmost that is drawn, unless a smaller one that draws nothing is there too. */
export function placedAt(placed: readonly Placed[], point: Point): Placed | undefined {
  const areaOf = ({ figure: { size } }: Placed): number => size[0] * size[1];
  const boxed = new Set(placedWithin(placed, point, point));
  const isStruck = ({ isFree, figure, at, angle }: Placed): boolean =>
    isFree && figure.pieces.some((piece) => isOnStroke(piece, turned(minus(point, at), -angle)));
  const all = placed.filter((one) => boxed.has(one) || isStruck(one));
  const drawn = all.findLast(({ figure }) => figure.pieces.length > 0);
  const unseen = all
    .filter(({ figure }) => figure.pieces.length === 0)
    .sort((a, b) => areaOf(a) - areaOf(b))
    .at(0);
  return unseen && (!drawn || areaOf(unseen) < areaOf(drawn)) ? unseen : drawn;
}
