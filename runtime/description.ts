// The scene description: everything that the runtime needs to run a game, apart from the assets' bytes.
import type { Plain } from './world/plain-data.ts';

export const DESCRIPTION_FORMAT = 1;

/** An asset, object, scene or state is referred to by its index in the description. This is "none of them". */
export const NONE = -1;

export interface SceneDescription {
  format: number;
  title: string;
  width: number;
  height: number;
  tickRate: number;
  assets: AssetDescription[];
  actions: InputActionDescription[];
  objects: GraphDescription[];
  game: GraphDescription;
  scenes: SceneContents[];
  /** The scene that a game opens on when its first state names none. */
  firstScene: number;
  nodes: NodeDescription[];
  states: ScopeDescription[];
  tasks: ScopeDescription[];
  /** The node families that the program calls, which are the chunks to link. */
  families: string[];
  /** The body of a function of (game, library, support) that returns a `Program`. */
  program: string;
}

export interface Animation {
  name: string;
  frames: number[];
  fps: number;
}

export interface ImageDescription {
  kind: 'image';
  id: string;
  name: string;
  mime: string;
  frameWidth: number;
  frameHeight: number;
  columns: number;
  frames: number;
  animations: Animation[];
}

export interface SoundDescription {
  kind: 'sound';
  id: string;
  name: string;
  mime: string;
  /** Seconds, measured at import so that no decoder has a say in the simulation. */
  duration: number;
}

export type AssetDescription = ImageDescription | SoundDescription;

export interface InputActionDescription {
  id: string;
  name: string;
  /** Holding the key with this `KeyboardEvent.code` adds (x, y) to the action's value. A button uses x alone. */
  keys: { code: string; x: number; y: number }[];
}

/** How a field is stored: one number, two numbers, or any plain data. */
export type Storage = 'number' | 'boolean' | 'vector' | 'data';

export interface FieldDescription {
  /** `variable.ID`, or `NODE.inputs.NAME`, `NODE.outputs.NAME`, `NODE.state.NAME`. The same in every build. */
  key: string;
  storage: Storage;
  /** An infinite number is written as text, since JSON has none. */
  initial: Plain;
}

/** Each graph has one table of instances. Tables are numbered: the objects, then the game, then the scenes. */
export interface GraphDescription {
  id: string;
  name: string;
  fields: FieldDescription[];
  variables: { id: string; name: string; key: string }[];
}

export interface TileLayer {
  image: number;
  size: number;
  solid: boolean;
  columns: number;
  rows: number;
  /** Row by row: the image's frame, or NONE. */
  cells: number[];
}

export interface LayerDescription {
  parallax: number;
  tiles?: TileLayer;
}

export interface PlacedInstance {
  object: number;
  layer: number;
  x: number;
  y: number;
  /** Overrides, by field key. */
  set?: Record<string, Plain>;
  /** Fields that point at another placed instance, by its index in the scene. */
  links?: Record<string, number>;
}

export interface SceneContents extends GraphDescription {
  width: number;
  height: number;
  background: number;
  /** From back to front. */
  layers: LayerDescription[];
  instances: PlacedInstance[];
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
}

/** A state or a task: something that flows can belong to. */
export interface ScopeDescription {
  name: string;
  node: number;
}
