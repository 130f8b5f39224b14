// What scripts can do to the game. This file imports nothing, because the script editor reads it as typings.

/** A number that stands for something of one kind. Keep it in `state` or compare it, but do no sums with it. */
type Id<Kind> = number & { readonly kind?: Kind };

/** One instance in the running game, or 0 for none. A destroyed one does nothing, and reads as defaults. */
export type Instance = Id<'instance'>;
export type GameObject = Id<'object'>;
export type Tag = Id<'tag'>;
export type Group = GameObject | Tag;
export type Sound = Id<'sound'>;
export type Image = Id<'image'>;
export type State = Id<'state'>;
export type Scene = Id<'scene'>;

/** In pixels. y points down. */
export interface Point {
  x: number;
  y: number;
}

/** A part's output, from `fields`. It can be read with `game.get`. */
export interface Reading<Value> {
  readonly reads: Value;
}

/** A variable or a part's setting, from `fields`. It can be read with `game.get`, and changed with `game.set`. */
export interface Field<Value> extends Reading<Value> {
  readonly writes: (value: Value) => void;
}

export interface Message<Data> {
  readonly carries: Data;
}

/** One of the game's inputs, for the player of the running instance. */
export interface Action {
  /** It went down in this tick. */
  readonly pressed: boolean;
  readonly released: boolean;
  readonly held: boolean;
  /** -1 for left, 1 for right. */
  readonly x: number;
  /** -1 for up, 1 for down. */
  readonly y: number;
  /** x and y together, no longer than 1. */
  readonly direction: Point;
  readonly ticksHeld: number;
}

export interface Hit {
  at: Point;
  /** 0, if it hit a tile. */
  other: Instance;
  normal: Point;
  distance: number;
}

export interface Search {
  /** Where to measure from, if not from the running instance. */
  near?: Point;
  /** In pixels. Without it, they are found at any distance. */
  radius?: number;
  sort?: 'nearest' | 'farthest';
  without?: Group;
  atMost?: number;
}

export interface GameApi {
  /** Whether an instance is still in the game. */
  exists(instance: Instance): boolean;
  /** Whether an instance has a tag, or is of an object or of one that is based on it. */
  is(instance: Instance, group: Group): boolean;
  position(instance: Instance): Point;
  /** In pixels a second. */
  velocity(instance: Instance): Point;
  /** In degrees, clockwise. */
  angle(instance: Instance): number;
  setPosition(instance: Instance, to: Point): void;
  /** It moves only an instance that has a Body. */
  setVelocity(instance: Instance, to: Point): void;
  setAngle(instance: Instance, degrees: number): void;
  /** Reads a variable or a part's value: `game.get(other, fields.Hero.Health.current)`. */
  get<Value>(instance: Instance, field: Reading<Value>): Value;
  /** Changes a variable or a part's setting: `game.set(self, fields.Hero.Platformer.speed, 200)`. */
  set<Value>(instance: Instance, field: Field<Value>, value: NoInfer<Value>): void;

  /** Every instance of an object, or with a tag. */
  all(group: Group): Instance[];
  count(group: Group): number;
  /** The other instances of an object or with a tag, the nearest first. */
  find(group: Group, search?: Search): Instance[];
  /** The nearest other instance in this scene, or 0. */
  nearest(group: Group, near?: Point): Instance;
  /** The frontmost instance that covers a point, or 0. */
  instanceAt(point: Point, group?: Group): Instance;
  /** The first solid along a line, or the first of `alsoHits`, or null. 0° is to the right. */
  castRay(from: Point, degrees: number, length: number, alsoHits?: Group): Hit | null;
  /** Whether no solid lies between two points. */
  lineOfSight(from: Point, to: Point): boolean;
  /** Whether a point is in a solid tile or in another instance's solid Body. */
  solidAt(point: Point, radius?: number): boolean;

  /** The frame of the tile at a point, or -1 if there is none. */
  tileAt(point: Point, layer?: string): number;
  tileHasTag(point: Point, tag: Tag, layer?: string): boolean;
  /** Puts a tile in the cell at a point. The frame -1 takes it away. */
  setTile(point: Point, frame: number, layer?: string): void;

  /** Makes a new instance, at the running one unless told where. What is set on it now is there for its On Start. */
  spawn(object: GameObject, at?: Point, more?: { velocity?: Point; angle?: number; layer?: string }): Instance;
  destroy(instance: Instance): void;
  addTag(instance: Instance, tag: Tag): void;
  removeTag(instance: Instance, tag: Tag): void;
  /** Takes some of an instance's Health. Returns false if it has none, is safe, or is dead already. */
  hurt(instance: Instance, amount?: number): boolean;
  heal(instance: Instance, amount?: number): void;

  /** Sends a message to one instance: `game.send(other, messages.Hit, { [fields.Hit.amount]: 2 })`. */
  send<Data>(to: Instance, message: Message<Data>, data?: Partial<NoInfer<Data>>): void;
  /** Sends a message to an object or a tag, or else to everyone. */
  broadcast<Data>(message: Message<Data>, data?: Partial<NoInfer<Data>>, group?: Group): void;
  /** Plays a sound once. `pan` is -1 for left and 1 for right. */
  play(sound: Sound, how?: { volume?: number; pitch?: number; pan?: number }): void;
  /** Shakes the screen by some pixels. */
  shake(strength?: number, seconds?: number): void;

  /** Whether the game, or an instance, is in a state. */
  inState(state: State, instance?: Instance): boolean;
  /** Changes state at the start of the next tick. An object's state is the running instance's, unless another is given. */
  goToState(state: State, instance?: Instance): void;
  goToScene(scene: Scene): void;
}

/** The families whose nodes each function calls. A game is linked with only those that its scripts need. */
export const API_FAMILIES: Readonly<Record<keyof GameApi, string>> = {
  exists: 'script',
  is: 'script',
  position: 'script',
  velocity: 'script',
  angle: 'script',
  setPosition: 'script',
  setVelocity: 'script',
  setAngle: 'script',
  get: 'script',
  set: 'script',
  all: 'instance',
  count: 'instance',
  find: 'instance',
  nearest: 'ai',
  instanceAt: 'instance',
  castRay: 'physics',
  lineOfSight: 'physics',
  solidAt: 'physics',
  tileAt: 'tile',
  tileHasTag: 'tile',
  setTile: 'tile',
  spawn: 'instance',
  destroy: 'script',
  addTag: 'script',
  removeTag: 'script',
  hurt: 'play',
  heal: 'play',
  send: 'script',
  broadcast: 'script',
  play: 'script',
  shake: 'feel',
  inState: 'script',
  goToState: 'state',
  goToScene: 'state',
};
