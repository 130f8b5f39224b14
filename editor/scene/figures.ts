// What an instance looks like in the scene view, worked out from the parts of its object and its children.
import { openedOf } from '../../compiler/flatten/open.ts';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { library } from '../../nodes/library.ts';
import type { Anchor, Blend, Form } from '../../runtime/components.ts';
import { ANCHORS, shapeOf } from '../../runtime/index.ts';
import { boundsOf } from '../../runtime/tiles/placing.ts';
import { placeholderSheet, type Sheet, sheetOf } from '../assets/sheets.ts';
import type { Point } from '../graph/geometry.ts';
import { partsOf, type Setting, sketched } from './part-settings.ts';
import { plus } from './points.ts';

const SPRITE = 'look/sprite';
const TEXT = 'look/text';
const SHAPE = 'look/shape';
const LINE = 'look/line';
const NINE_SLICE = 'picture/nine-slice';
const PATCHES = [NINE_SLICE, 'picture/tiling'];
export const CURVE = 'picture/curve';
const LIGHTS = ['light/point', 'light/spot'];
const CHILD = 'instance/child';
export const BODY = 'physics/body';
const UNSEEN_SIZE = 16;
const FAINT = 0.5;
/** The usual width and height of a letter, as shares of its text's size. */
const LETTER = [0.56, 1.2];

/** Children that are nested deeper, as those of a cycle are, are not shown. */
const MAX_DEPTH = 4;

interface Layered {
  readonly offset: Point;
  readonly opacity: number;
  readonly order: number;
  readonly colour: string;
  readonly blend: Blend;
  /** The game does not show it. */
  readonly isGuide?: true;
}

export type Piece = Layered &
  (
    | {
        readonly kind: 'picture';
        readonly sheet: Sheet;
        /** The id of its image, if it has one, and of the object whose placeholder otherwise stands in. */
        readonly image: string | null;
        readonly object: string;
        readonly frame: number;
        readonly scale: Point;
        readonly rotation: number;
      }
    | {
        readonly kind: 'caption';
        readonly text: string;
        readonly anchor: Anchor;
        readonly size: number;
        readonly font: string | null;
        readonly rim: boolean;
        readonly wrap: number;
        readonly fit: Point;
      }
    | {
        readonly kind: 'shape';
        readonly form: Form;
        readonly anchor: Anchor;
        readonly size: Point;
        readonly outline: number;
        readonly rounding: number;
      }
    | { readonly kind: 'line'; readonly to: Point; readonly width: number }
    | {
        readonly kind: 'patch';
        readonly image: string | null;
        readonly object: string;
        readonly frame: number;
        readonly anchor: Anchor;
        readonly size: Point;
        readonly scale: number;
        /** A tiling sprite has none. */
        readonly border?: number;
      }
    /** With no width it is filled. */
    | {
        readonly kind: 'curve';
        readonly points: Point[];
        readonly curved: boolean;
        readonly closed: boolean;
        readonly width?: number;
      }
  );

export interface Figure {
  /** From back to front. */
  readonly pieces: readonly Piece[];
  /** Of the box by which it is picked and snapped, and that box's middle from the instance. */
  readonly size: Point;
  readonly centre: Point;
}

/** Leaves out the parts that begin switched off, or that a wire or a state switches. If that is all of them, the first stands for the rest. */
function shownOf(graph: Graph, type: string, overrides: Instance['set']): Setting[] {
  const isSwitched = (setting: Setting): boolean => {
    const states = graph.nodes[setting.node ?? ''].set?.states;
    const isFirst = (id: unknown): boolean => lookUp(graph.nodes, id)?.set?.first === true || !lookUp(graph.nodes, id);
    const isWired = graph.wires.some(({ to }) => to === `${setting.node}.enabled`);
    return (
      isWired ||
      graph.nodes[setting.node ?? ''].disabled ||
      !setting('enabled') ||
      (Array.isArray(states) && states.length > 0 && !states.some(isFirst))
    );
  };
  const areAllSwitched = [SPRITE, SHAPE, LINE, TEXT, CHILD, CURVE, ...PATCHES].every((one) =>
    partsOf(graph, one, overrides).every(isSwitched),
  );
  const parts = partsOf(graph, type, overrides);
  return areAllSwitched ? parts.slice(0, 1) : parts.filter((setting) => !isSwitched(setting));
}

function layered(setting: Setting, colour: string, blend: Blend = setting('blend')): Layered {
  return {
    offset: setting('offset'),
    opacity: setting('opacity'),
    order: setting('order'),
    colour: setting(colour),
    blend,
  };
}

function picturesOf(project: Project, graph: Graph, overrides: Instance['set']): (Piece & { kind: 'picture' })[] {
  const types = Object.values(graph.nodes).map(({ type }) => type);
  const isImplied = !types.includes(SPRITE) && types.some((type) => library.get(type)?.needs?.includes(SPRITE));
  const sprites = shownOf(graph, SPRITE, overrides);
  const defaults: Setting = (name) => library.get(SPRITE)?.inputs[name].default as never;
  return (isImplied ? [defaults] : sprites).map((setting) => {
    const sheet = sheetOf(project, setting('image')) ?? placeholderSheet(graph.id);
    const [x, y] = setting<Point>('scale');
    const animation = sheet.animations.find(({ name }) => name === (setting('animation') || 'idle'));
    return {
      ...layered(setting, 'tint'),
      kind: 'picture',
      sheet,
      image: setting('image'),
      object: graph.id,
      frame: animation?.frames[0] ?? Math.floor(Math.abs(setting('startFrame'))) % sheet.frames,
      scale: [setting('flipX') ? -x : x, setting('flipY') ? -y : y],
      rotation: setting<number>('rotation') * (setting('flipX') ? -1 : 1),
    };
  });
}

/** From the instance: the middle of a picture, or one of its named points. */
function placeOn({ sheet, frame, scale, offset }: Piece & { kind: 'picture' }, name?: string): Point {
  const { pivot, points, width, height } = shapeOf(sheet, frame);
  const point = name === undefined ? { x: width / 2, y: height / 2 } : points.find((one) => one.name === name);
  return point ? [offset[0] + (point.x - pivot.x) * scale[0], offset[1] + (point.y - pivot.y) * scale[1]] : [0, 0];
}

function anchored({ anchor, offset }: { anchor: Anchor; offset: Point }, size: Point): Omit<Figure, 'pieces'> {
  return { size, centre: [0, 1].map((axis) => offset[axis] + (0.5 - ANCHORS[anchor][axis]) * size[axis]) as Point };
}

/** That of its first picture, or else of its first Shape, its Bodies or its first Text. */
function boxOf(pieces: readonly Piece[], bodies: readonly Setting[]): Omit<Figure, 'pieces'> {
  const picture = pieces.find((piece) => piece.kind === 'picture');
  const shape = pieces.find((piece) => piece.kind === 'shape' || piece.kind === 'patch');
  const caption = pieces.find((piece) => piece.kind === 'caption');
  if (picture) {
    const { width, height } = shapeOf(picture.sheet, picture.frame);
    return {
      size: [Math.abs(width * picture.scale[0]), Math.abs(height * picture.scale[1])],
      centre: placeOn(picture),
    };
  }
  if (shape) return anchored(shape, shape.size.map(Math.abs) as Point);
  if (caption && bodies.length === 0) {
    const lines = caption.text.split('\n');
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1);
    return anchored(caption, [longest * caption.size * LETTER[0], lines.length * caption.size * LETTER[1]]);
  }
  const corners = bodies.flatMap((body) => {
    const half = body<Point>('size').map((length) => (length || UNSEEN_SIZE) / 2);
    const points = body('shape') === 'polygon' ? body<Point[]>('points') : [];
    return (points.length > 2 ? points : [half, half.map((length) => -length)]).flatMap((point) =>
      point.map((lane, axis) => lane + body<Point>('offset')[axis]),
    );
  });
  const [left, top, right, bottom] = boundsOf(
    corners.length > 0 ? corners : [-1, -1, 1, 1].map((side) => (side * UNSEEN_SIZE) / 2),
  );
  return { size: [right - left, bottom - top], centre: [(left + right) / 2, (top + bottom) / 2] };
}

function pieceOfShape(setting: Setting): Piece {
  return {
    ...layered(setting, 'colour'),
    kind: 'shape',
    form: setting('form'),
    anchor: setting('anchor'),
    size: setting('size'),
    outline: setting('outline'),
    rounding: setting('rounding'),
  };
}

function pieceOfLine(setting: Setting): Piece {
  return { ...layered(setting, 'colour'), kind: 'line', to: setting('to'), width: setting('width') };
}

function pieceOfText(setting: Setting): Piece {
  return {
    ...layered(setting, 'colour', 'normal'),
    kind: 'caption',
    text: sketched(setting('text')),
    anchor: setting('anchor'),
    size: setting('size'),
    font: setting('font'),
    rim: setting('rim'),
    wrap: setting('wrap'),
    fit: setting('fit'),
  };
}

function pieceOfPatch(setting: Setting, object: string, hasBorder: boolean): Piece {
  return {
    ...layered(setting, 'tint'),
    kind: 'patch',
    image: setting('image'),
    object,
    frame: setting('frame'),
    anchor: setting('anchor'),
    size: setting('size'),
    scale: setting('scale'),
    border: hasBorder ? setting('border') : undefined,
  };
}

/** Its fill, and then its line. */
function piecesOfCurve(setting: Setting): Piece[] {
  const curve = {
    kind: 'curve',
    points: setting<Point[]>('points'),
    curved: setting<boolean>('curved'),
    closed: setting<boolean>('closed'),
  } as const;
  const width = setting<number>('width');
  return [
    ...(setting('filled') ? [{ ...layered(setting, 'fill'), ...curve }] : []),
    ...(width > 0 ? [{ ...layered(setting, 'colour'), ...curve, width }] : []),
  ];
}

/** The scene view is not darkened, so a ring says how far a light reaches. */
function pieceOfLight(setting: Setting): Piece {
  const across = 2 * setting<number>('radius');
  return {
    isGuide: true,
    offset: setting('offset'),
    opacity: 0.6,
    order: 0,
    colour: setting('colour'),
    blend: 'normal',
    kind: 'shape',
    form: 'ellipse',
    anchor: 'centre',
    size: [across, across],
    outline: 1,
    rounding: 0,
  };
}

export function figureOf(project: Project, own: Graph | undefined, overrides?: Instance['set'], depth = 0): Figure {
  if (!own || depth > MAX_DEPTH) return { pieces: [], size: [UNSEEN_SIZE, UNSEEN_SIZE], centre: [0, 0] };
  const graph = openedOf(project, own);
  const shown = (type: string): Setting[] => shownOf(graph, type, overrides);
  const pictures = picturesOf(project, graph, overrides);
  const shapes = shown(SHAPE).map(pieceOfShape);
  const lines = shown(LINE).map(pieceOfLine);
  const captions = shown(TEXT).map(pieceOfText);
  const curves = shown(CURVE).flatMap(piecesOfCurve);
  const patches = PATCHES.flatMap((type) =>
    shown(type).map((patch) => pieceOfPatch(patch, graph.id, type === NINE_SLICE)),
  );
  const rings = LIGHTS.flatMap((type) => partsOf(graph, type, overrides)).map(pieceOfLight);
  const children = shown(CHILD).flatMap((setting) => {
    const at = plus(pictures[0] ? placeOn(pictures[0], setting('point')) : [0, 0], setting('offset'));
    const { pieces } = figureOf(project, lookUp(project.graphs, setting('object')), undefined, depth + 1);
    return pieces.map((piece) => ({ ...piece, offset: plus(piece.offset, at) }));
  });
  const bodies = partsOf(graph, BODY, overrides).filter((body) => body('enabled'));
  const pieces = [...rings, ...shapes, ...patches, ...curves, ...lines, ...pictures, ...children, ...captions];
  return {
    pieces: pieces.sort((a, b) => a.order - b.order),
    ...boxOf([...pictures, ...shapes, ...patches, ...captions], bodies),
  };
}

/** The piece that an object is best known by: its image, or else its largest solid Shape, unless the placeholder is larger. */
export function emblemOf({ pieces }: Figure): Piece | undefined {
  const shown = pieces.filter(({ isGuide }) => !isGuide);
  const areaOf = (piece: Piece): number => {
    // A faint one is a shadow, a glow or a range.
    if (piece.opacity < FAINT) return 0;
    if (piece.kind === 'shape' || piece.kind === 'patch') return Math.abs(piece.size[0] * piece.size[1]);
    if (piece.kind !== 'picture') return 0;
    const [width, height] = boxOf([piece], []).size;
    return width * height;
  };
  return (
    shown.find((piece) => piece.kind === 'picture' && piece.image !== null) ??
    shown.sort((a, b) => areaOf(b) - areaOf(a)).at(0)
  );
}

/** Puts the middle of an instance's feet on the grid, so that it stands flush on tiles. */
export function snap([x, y]: Point, { size, centre }: Figure, grid: number): Point {
  const feet = centre[1] + size[1] / 2;
  return [Math.round(x / grid) * grid, Math.round((y + feet) / grid) * grid - feet];
}
