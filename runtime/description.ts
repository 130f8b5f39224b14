// The scene description: everything that the runtime needs to run a game, apart from the assets' bytes.
import type { LogLevel } from './log.ts';
import type { Replay } from './replay.ts';
import type { Plain, Vector } from './world/plain-data.ts';

export const DESCRIPTION_FORMAT = 1;

/** An asset, object, scene or state is referred to by its index in the description. This is "none of them". */
export const NONE = -1;

export interface SceneDescription {
  format: number;
  /** What a browser remembers the player's options and saves under. */
  id: string;
  title: string;
  width: number;
  height: number;
  tickRate: number;
  /** How many play on one device, and the highest number that a player can have. */
  players: number;
  seats: number;
  /** How many sounds can be heard at once. */
  voices: number;
  /** How many cells the AI task may look at in one tick. */
  aiSteps: number;
  log: { level: LogLevel; muted: string[]; overlay: boolean };
  budgets: Budgets;
  /** A small meter is shown over the game. */
  showsMeter: boolean;
  assets: AssetDescription[];
  actions: InputActionDescription[];
  objects: GraphDescription[];
  /** One for each object, at the object's own index, and then one for each tag. */
  groups: GroupDescription[];
  game: GraphDescription;
  scenes: SceneContents[];
  /** Those of all scenes. */
  layers: LayerDescription[];
  /** The scenes that Next Scene goes through. */
  levels: number[];
  /** The scene that a game opens on when its first state names none. */
  firstScene: number;
  nodes: NodeDescription[];
  states: ScopeDescription[];
  tasks: ScopeDescription[];
  /** The fields of each kind of record: a table's, a message's, and what each waiting node keeps. */
  records: Record<string, RecordField[]>;
  /** The ids of the designer's messages. */
  messages: string[];
  /** Those that an Attract Mode plays. */
  replays: Replay[];
  /** The node families that the program calls, which are the chunks to link. */
  families: string[];
  /** Some node draws a shape or a line, which only the larger player can. */
  drawsVectors: boolean;
  /** The displays that its nodes are shown by, which are further chunks to link. */
  displays: string[];
  /** The effect graphs in use. */
  effects: EffectDescription[];
  translations?: Translations;
  /** The bodies of functions, which `linkProgram` joins: one that loads the scripts, and then one for each table. */
  program: string[];
  /** By table, in a build for the meter and the debugger. */
  probes?: GraphProbes[];
}

export interface EffectDescription {
  name: string;
  /** A fragment shader, as `runtime/shown/effects.ts` describes it. It is empty if the graph has a fault. */
  shader: string;
  /** Pixels by which it may draw beyond a sprite. */
  margin: number;
  /** The inputs of its node that the shader is given, in order. */
  parameters: string[];
  images: number[];
  /** It reads the softened picture, which takes work to make. */
  blurs: boolean;
}

/** Each row has one text in each of the languages. The first is the one that the game is written in. */
export interface Translations {
  languages: string[];
  rows: string[][];
}

/** Milliseconds for a frame, and megabytes of memory and of export. */
export interface Budgets {
  frame: number;
  memory: number;
  size: number;
}

/** What a probe is about: a node that runs, a flow output, or a wired input with the output that feeds it and, if that is a part's, its field. */
export type Spot = { node: string } & (
  | { kind: 'step' | 'value'; label: string }
  | { kind: 'exit'; port: string }
  | { kind: 'wire'; port: string; from: string; type: string; field?: { key: string; type: string } }
);

/** A variable that a node sets in each instance that it makes. A computed one has no value. */
export interface Gift {
  object: string;
  key: string;
  value?: Plain;
}

export interface GraphProbes {
  gifts: Gift[];
  spots: Spot[];
  /** For each On Start, by id: a word that changes with whatever it does. */
  starts: Record<string, string>;
}

export interface Animation {
  name: string;
  /** In the order in which they show, with any reversing done. The next two lists go with it. */
  frames: number[];
  seconds: number[];
  /** The name of the event that each frame raises, or "". */
  events: string[];
  once: boolean;
}

export const TILE_KINDS = ['solid', 'one-way', 'ladder', 'open'] as const;

/** In pixels from a frame's top left corner. */
export interface FrameShape {
  width: number;
  height: number;
  pivot: Vector;
  hitBox: { x: number; y: number; width: number; height: number };
  points: { name: string; x: number; y: number }[];
  /** A convex shape in place of the hit box, for a tile or a polygon Body: x and y of each corner, clockwise. */
  outline?: number[];
  /** As a tile: what it is to a Body, if not solid, and the ids of its tags. */
  tile?: (typeof TILE_KINDS)[number];
  tags?: string[];
  /** As a tile: convex outlines in place of the one, and the index of the animation that it plays. */
  pieces?: number[][];
  plays?: number;
}

/** Where a frame's pixels lie in its image. */
export interface Cut {
  x: number;
  y: number;
  width: number;
  height: number;
  /** They lie a quarter turn clockwise from upright. */
  turned: boolean;
  /** Where in the frame they begin, once they are upright. */
  left: number;
  top: number;
}

export interface ImageDescription {
  kind: 'image';
  id: string;
  name: string;
  /** Empty if the file is missing or damaged. */
  mime: string;
  /** Of the widest and the tallest frame. */
  frameWidth: number;
  frameHeight: number;
  frames: number;
  /** Frames lie on a grid, unless there are `cuts`. `cutOf` says where. */
  columns: number;
  margin?: Vector;
  spacing?: Vector;
  cuts?: Cut[];
  /** In an export: where the image lies in the atlas that is its file. */
  corner?: Vector;
  tileOffset?: Vector;
  smooth: boolean;
  shape: FrameShape;
  /** For the frames that differ from `shape`. */
  shapes: Record<number, FrameShape | undefined>;
  animations: Animation[];
  /** If it is picked by its pixels: for each row of them, the columns at which they turn opaque and clear in turn. */
  opaque?: number[][];
}

interface SoundDescription {
  kind: 'sound';
  id: string;
  name: string;
  /** Empty if the file is missing or damaged. */
  mime: string;
  /** Seconds, measured at import so that no decoder has a say in the simulation. */
  duration: number;
}

export interface BitmapFont {
  /** The text size at which it is drawn pixel for pixel. */
  size: number;
  lineHeight: number;
  /** Each is a code point, x, y, width and height in the image, x and y from the pen to there, and the pen's advance. */
  glyphs: number[][];
  /** Each is two code points, and what is added to the advance between them. */
  kernings?: number[][];
}

interface FontDescription {
  kind: 'font';
  id: string;
  name: string;
  /** Empty if the file is missing or damaged. A bitmap font's file is an image. */
  mime: string;
  bitmap?: BitmapFont;
}

export type AssetDescription = ImageDescription | SoundDescription | FontDescription;

/** How the view is fitted to the window. Fill shows more of the scene where the others leave bars. */
export const SCALINGS = ['fit', 'whole pixels', 'fill'] as const;

export const TOUCH_CORNERS = ['bottom left', 'bottom right', 'top left', 'top right'] as const;

/** One way in which an action can be pushed. Its controls add (x, y) to the action's value. */
interface WayDescription {
  name: string;
  x: number;
  y: number;
  /** For each player. */
  controls: string[][];
}

export interface InputActionDescription {
  id: string;
  name: string;
  kind: 'button' | 'axis' | 'direction';
  ways: WayDescription[];
  /** The share of a stick's or a trigger's travel that does nothing. */
  deadZone: number;
  /** Where its stick or button is on a touch screen. */
  touch?: (typeof TOUCH_CORNERS)[number];
}

export interface GroupDescription {
  id: string;
  /** The objects whose instances are in it from the start. */
  objects: number[];
  /** It is a tag that some node adds or removes. */
  changes: boolean;
}

/** How a field is stored: one number, two numbers, or any plain data. */
export type Storage = 'number' | 'boolean' | 'vector' | 'data';

export interface RecordField {
  key: string;
  /** A port's type, such as "image" or "list:number". */
  type: string;
  /** An infinite number is written as text, since JSON has none. */
  initial: Plain;
}

/** Its key is `variable.ID`, or `NODE.inputs.NAME`, `NODE.outputs.NAME`, `NODE.state.NAME`: the same in every build. */
export interface FieldDescription extends RecordField {
  storage: Storage;
  /** It is a setting of a node that is only seen, and so no part of the hash. */
  isCosmetic?: boolean;
}

export interface VariableDescription {
  id: string;
  name: string;
  key: string;
  type: string;
  /** For one of the game's that does not simply reset with the game. Options and saved ones never do. */
  lasts?: 'level' | 'saved' | 'option';
  /** What a value from an earlier build must keep to. */
  limits?: { min?: number; max?: number; options?: readonly string[] };
}

/** Each graph has one table of instances. Tables are numbered: the objects, then the game, then the scenes. */
export interface GraphDescription {
  id: string;
  name: string;
  fields: FieldDescription[];
  variables: VariableDescription[];
  /** What it mentions, which is what has to be in memory while it is. `streams` are sounds that are not decoded. */
  uses: { assets: number[]; objects: number[]; streams: number[] };
}

/** Isometric is one diamond of diamonds. Staggered is diamonds that fill a rectangle. */
export const LAYOUTS = ['orthogonal', 'isometric', 'staggered', 'hexagonal'] as const;
export const STAGGERS = ['odd rows', 'even rows', 'odd columns', 'even columns'] as const;
/** Where the tiles of an orthogonal layout overlap, those that come later are in front. */
export const DRAW_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;

export type LooseTile = [x: number, y: number, tile: number, opacity: number];

export interface GridDescription {
  layout: (typeof LAYOUTS)[number];
  /** Of the box around a cell, and the top left corner of the first. */
  width: number;
  height: number;
  x: number;
  y: number;
  stagger: (typeof STAGGERS)[number];
  /** The length of a hexagon's straight side. */
  side: number;
}

export interface TileLayer {
  /** NONE stands for the built-in tiles. */
  images: number[];
  grid: GridDescription;
  solid: boolean | 'marked';
  /** Tiles are not stretched to their cells. */
  ownSize: boolean;
  drawOrder: (typeof DRAW_ORDERS)[number];
  columns: number;
  rows: number;
  /** Row by row: a packed tile, or NONE. */
  cells: number[];
  /** Those that are only drawn, over the cells. */
  loose: LooseTile[];
}

/** An image's first frame behind a layer's tiles. */
export interface BackdropDescription {
  image: number;
  at: Vector;
  scale: Vector;
  repeatX: boolean;
  repeatY: boolean;
}

export interface LayerDescription {
  id: string;
  name: string;
  scene: number;
  parallax: Vector;
  /** What is lower on the screen is drawn in front. */
  ySort: boolean;
  hidden: boolean;
  opacity: number;
  tint: number;
  backdrop?: BackdropDescription;
  tiles?: TileLayer;
}

export interface PlacedInstance {
  id: string;
  object: number;
  layer: number;
  x: number;
  y: number;
  angle?: number;
  player?: number;
  /** Overrides, by field key. */
  set?: Record<string, Plain>;
  /** Fields that point at another placed instance or at a list of them, by their indices in the scene. */
  links?: Record<string, number | number[]>;
}

/** A tree of boxes around the placed instances that nothing moves. */
export interface SceneryTree {
  /**
   * Parents before their children. Each has its left, top, right and bottom, the place of the next node that is not
   * below it, and its first item. A node's own items end where the next node's begin, so only leaves have any.
   */
  nodes: number[];
  /** For each item: the index of the placed instance, and the four edges of its box. */
  items: number[];
  boxes: number[];
  /** Differs between trees that differ. */
  stamp: number;
}

export interface SceneContents extends GraphDescription {
  width: number;
  height: number;
  background: number;
  /** Where the camera's middle is when layers of every parallax line up. */
  parallaxOrigin: Vector;
  /** From back to front. There is at least one. */
  layers: number[];
  instances: PlacedInstance[];
  scenery?: SceneryTree;
}

/** A node that the running game must know about: a part, an event, or one that a message may have to name. */
export interface NodeDescription {
  id: string;
  type: string;
  /** "Hero › Platformer" */
  label: string;
  file: string;
  table: number;
  /** The inputs that are fixed at compile time. */
  config: Record<string, Plain>;
  /** The inputs that have a wire. */
  wired: string[];
  /** For a part: the settings that no wire, state, override or node can vary, so that all instances share one value. */
  uniform: string[];
  /** The type of the record that its suspended flows, or its queued events, carry. */
  carries?: string;
  /** For a node that changes a field over time: that field's key, and the type of the record that it holds meanwhile. */
  glides?: { key: string; holds: string };
  /** For a part: the settings that depend on whose device it is shown on. */
  local?: string[];
}

/** A state or a task: something that flows can belong to. */
export interface ScopeDescription {
  name: string;
  node: number;
}

function graphAt({ objects, game, scenes }: SceneDescription, table: number): GraphDescription {
  return table === objects.length ? game : (objects[table] ?? scenes[table - objects.length - 1]);
}

export function movesWithCamera({ parallax }: LayerDescription): boolean {
  return parallax.x === 1 && parallax.y === 1;
}

/** What a save calls a node. */
export function keyOfNode(description: SceneDescription, node: number): string {
  const { table, id } = description.nodes[node];
  return `${graphAt(description, table).id}.${id}`;
}
