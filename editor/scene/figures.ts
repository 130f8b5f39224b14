// What an instance looks like in the scene view, worked out from its object's Sprite and Text parts.
import { byId, type Graph, layersOf, lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/schema.ts';
import { fits } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import { placeholderSheet, type Sheet, sheetOf } from '../assets/sheets.ts';
import type { Point } from '../graph/node-edits.ts';

const SPRITE = 'look/sprite';
const TEXT = 'look/text';
const BODY = 'physics/body';
/** Stands in for text that only the running game knows. */
const WIRED_TEXT = '(wired text)';
const UNSEEN_SIZE = 16;

export interface Picture {
  readonly sheet: Sheet;
  readonly frame: number;
  readonly offset: Point;
  readonly scale: Point;
  readonly opacity: number;
}

export interface Caption {
  readonly text: string;
  readonly anchor: string;
  readonly offset: Point;
  readonly size: number;
  readonly colour: string;
}

export interface Figure {
  readonly pictures: readonly Picture[];
  readonly captions: readonly Caption[];
  /** Of the box by which it is picked and snapped, which is centred on the instance. */
  readonly size: Point;
}

/** For each part of a type: a function that gives its settings, with the instance's overrides. */
function partsOf(graph: Graph, type: string, overrides: Instance['set']): (<Value>(name: string) => Value)[] {
  const ports = library.get(type)?.inputs ?? {};
  const isWired = (input: string): true | undefined =>
    (input.endsWith('.text') && graph.wires.some(({ to }) => to === input)) || undefined;
  return byId(graph.nodes)
    .filter(([, node]) => node.type === type && node.copyOf === undefined)
    .map(
      ([id, { set }]) =>
        <Value>(name: string) =>
          [
            isWired(`${id}.${name}`) && WIRED_TEXT,
            lookUp(overrides, `${id}.${name}`),
            lookUp(set, name),
            ports[name].default,
          ].find((value) => fits(ports[name], value)) as Value,
    );
}

export function figureOf(project: Project, graph: Graph | undefined, overrides?: Instance['set']): Figure {
  if (!graph) return { pictures: [], captions: [], size: [UNSEEN_SIZE, UNSEEN_SIZE] };
  const pictures = partsOf(graph, SPRITE, overrides).map((setting): Picture => {
    const sheet = sheetOf(project, setting('image')) ?? placeholderSheet(graph.id);
    return {
      sheet,
      frame: Math.floor(Math.abs(setting('startFrame'))) % sheet.frames,
      offset: setting('offset'),
      scale: setting('scale'),
      opacity: setting('opacity'),
    };
  });
  if (
    pictures.length === 0 &&
    Object.values(graph.nodes).some(({ type }) => library.get(type)?.needs?.includes(SPRITE))
  ) {
    pictures.push({ sheet: placeholderSheet(graph.id), frame: 0, offset: [0, 0], scale: [1, 1], opacity: 1 });
  }
  const captions = partsOf(graph, TEXT, overrides).map(
    (setting): Caption => ({
      text: setting('text'),
      anchor: setting('anchor'),
      offset: setting('offset'),
      size: setting('size'),
      colour: setting('colour'),
    }),
  );
  const [picture] = pictures;
  const body = partsOf(graph, BODY, overrides)[0]?.<Point>('size');
  const size = picture
    ? [picture.sheet.frameWidth * picture.scale[0], picture.sheet.frameHeight * picture.scale[1]]
    : [body?.[0] || UNSEEN_SIZE, body?.[1] || UNSEEN_SIZE];
  return { pictures, captions, size: size.map(Math.abs) as Point };
}

export interface Placed {
  readonly id: string;
  readonly at: Point;
  readonly layer: number;
  readonly figure: Figure;
}

/** From back to front, as the game draws them. */
export function placedIn(project: Project, scene: Scene): Placed[] {
  const layers = layersOf(scene).map(([id]) => id);
  const usual = new Map(Object.values(project.graphs).map((graph) => [graph.id, figureOf(project, graph)]));
  return byId(scene.instances)
    .sort(([, a], [, b]) => (a.object < b.object ? -1 : Number(a.object > b.object)))
    .map(([id, { object, layer = '', at, set }]) => ({
      id,
      at,
      layer: Math.max(0, layers.indexOf(layer)),
      figure: (!set && usual.get(object)) || figureOf(project, lookUp(project.graphs, object), set),
    }))
    .sort((a, b) => a.layer - b.layer);
}

/** The instances whose boxes meet a rectangle, given by two corners. */
export function placedWithin(placed: readonly Placed[], a: Point, b: Point): Placed[] {
  return placed.filter(({ at, figure: { size } }) =>
    [0, 1].every(
      (axis) =>
        at[axis] + size[axis] / 2 >= Math.min(a[axis], b[axis]) &&
        at[axis] - size[axis] / 2 <= Math.max(a[axis], b[axis]),
    ),
  );
}

/** Puts the middle of an instance's feet on the grid, so that it stands flush on tiles. */
export function snap([x, y]: Point, { size }: Figure, grid: number): Point {
  return [Math.round(x / grid) * grid, Math.round((y + size[1] / 2) / grid) * grid - size[1] / 2];
}
