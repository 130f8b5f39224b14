// The plain components through which parts are seen, heard and felt. Parts write them; the runtime reads them.
import type { FrameShape, ImageDescription, SceneDescription } from './description.ts';
import type { EventOutput } from './events.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Scope } from './stage/scope.ts';
import type { Column, DataColumn, VectorColumns } from './world/table.ts';

interface Component {
  readonly table: InstanceTable;
  /** 0 for the instances whose part is switched off. */
  readonly active: Column;
}

export const BLENDS = ['normal', 'add', 'multiply', 'screen'] as const;
export type Blend = (typeof BLENDS)[number];

/** What all that is drawn has. */
export interface Drawn extends Component {
  readonly offset: VectorColumns;
  readonly opacity: Column;
  /** Within a layer, higher is in front. */
  readonly order: Column;
}

export interface SpriteComponent extends Drawn {
  readonly name: string;
  readonly image: Column;
  readonly frame: Column;
  readonly scale: VectorColumns;
  readonly rotation: Column;
  /** 1, or -1 when it faces left. `flipX` mirrors it once more. */
  readonly facing: Column;
  readonly flipX: Column;
  readonly flipY: Column;
  readonly tint: Column;
  readonly blend: DataColumn<Blend>;
}

/** Where each anchor lies across and down the text, and on the screen, from 0 to 1. */
export const ANCHORS = {
  'top left': [0, 0],
  top: [0.5, 0],
  'top right': [1, 0],
  left: [0, 0.5],
  centre: [0.5, 0.5],
  right: [1, 0.5],
  'bottom left': [0, 1],
  bottom: [0.5, 1],
  'bottom right': [1, 1],
} as const;

export type Anchor = keyof typeof ANCHORS;

export interface TextComponent extends Drawn {
  readonly text: DataColumn<string>;
  readonly anchor: DataColumn<Anchor>;
  readonly size: Column;
  readonly colour: Column;
}

export const FORMS = ['rectangle', 'ellipse', 'triangle'] as const;
export type Form = (typeof FORMS)[number];

export interface ShapeComponent extends Drawn {
  readonly form: DataColumn<Form>;
  readonly anchor: DataColumn<Anchor>;
  readonly size: VectorColumns;
  readonly colour: Column;
  /** The width of its outline, or 0 to fill it. */
  readonly outline: Column;
  readonly rounding: Column;
  readonly blend: DataColumn<Blend>;
}

/** From the instance's position plus `offset`, to its position plus `to`. */
export interface LineComponent extends Drawn {
  readonly to: VectorColumns;
  readonly width: Column;
  readonly colour: Column;
  readonly blend: DataColumn<Blend>;
}

interface Heard {
  readonly node: number;
  readonly table: InstanceTable;
  /** The key of the option that is its bus's volume. */
  readonly bus: string;
  readonly sound: Column;
  readonly volume: Column;
}

/** A looping sound is heard for as long as this says so. A sound that plays once leaves through the outbox. */
export interface LoopComponent extends Heard {
  /** Not 0 while it loops, and different for each start. */
  readonly looping: Column;
  readonly pitch: Column;
  readonly pan: Column;
  readonly range: Column;
  readonly voices: Column;
}

/** Of all music, the one that began last is heard. */
export interface MusicComponent extends Heard {
  /** Not 0 while it plays, and higher for a later start. */
  readonly began: Column;
  /** Seconds since it began. */
  readonly played: Column;
  readonly loop: Column;
  readonly fade: Column;
}

/** An upright box. `measureBody` says where it is. */
export interface BodyComponent extends Component {
  readonly name: string;
  readonly size: VectorColumns;
  readonly offset: VectorColumns;
  readonly onFloor: Column;
  /** It is the one that moves its instance. */
  moves: boolean;
  /** The Sprite of the same name, or else the first. */
  sprite?: SpriteComponent;
}

/** Keeps its instances when the level changes. */
export interface KeeperComponent {
  readonly table: InstanceTable;
  readonly enabled: Column;
  readonly limits: readonly Scope[];
  readonly replacesPlaced: Column;
}

/** An Input node, which tells the host that an on-screen control is of use. */
export interface ListenerComponent {
  readonly table: InstanceTable;
  readonly action: number;
  readonly limits: readonly Scope[];
}

export interface FrameWatcher {
  readonly table: InstanceTable;
  readonly name: string;
  readonly fired: EventOutput;
}

function byTable<T extends Component & { name: string }>(all: readonly T[]): (T[] | undefined)[] {
  const lists: (T[] | undefined)[] = [];
  for (const one of all.toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name))))
    (lists[one.table.index] ??= []).push(one);
  return lists;
}

const NOTHING: readonly never[] = [];

export class Components {
  readonly sprites: SpriteComponent[] = [];
  readonly texts: TextComponent[] = [];
  readonly shapes: ShapeComponent[] = [];
  readonly lines: LineComponent[] = [];
  readonly loops: LoopComponent[] = [];
  readonly music: MusicComponent[] = [];
  readonly bodies: BodyComponent[] = [];
  readonly keepers: KeeperComponent[] = [];
  readonly listeners: ListenerComponent[] = [];
  readonly frameWatchers: FrameWatcher[] = [];
  private spritesByTable: (SpriteComponent[] | undefined)[] = [];
  private bodiesByTable: (BodyComponent[] | undefined)[] = [];

  /** Call once every part is installed. */
  link(): void {
    this.spritesByTable = byTable(this.sprites);
    this.bodiesByTable = byTable(this.bodies);
    for (const body of this.bodies) {
      const sprites = this.spritesOf(body.table);
      body.moves = this.bodiesOf(body.table)[0] === body;
      body.sprite = sprites.find(({ name }) => name === body.name) ?? sprites[0];
    }
  }

  /** In the order of their names, so the one with no name is first. */
  spritesOf(table: InstanceTable): readonly SpriteComponent[] {
    return this.spritesByTable[table.index] ?? NOTHING;
  }

  bodiesOf(table: InstanceTable): readonly BodyComponent[] {
    return this.bodiesByTable[table.index] ?? NOTHING;
  }
}

/** What a Sprite or a tile without an image measures, and a Sound without a sound lasts. */
export const PLACEHOLDER_IMAGE: ImageDescription = {
  kind: 'image',
  id: '',
  name: 'placeholder',
  mime: '',
  frameWidth: 16,
  frameHeight: 16,
  columns: 1,
  frames: 1,
  smooth: false,
  shape: { pivot: { x: 8, y: 8 }, hitBox: { x: 0, y: 0, width: 16, height: 16 }, points: [] },
  shapes: {},
  animations: [],
};
export const PLACEHOLDER_SECONDS = 0.15;

export function imageAt({ assets }: SceneDescription, index: number): ImageDescription {
  const asset = index >= 0 ? assets[index] : undefined;
  return asset?.kind === 'image' ? asset : PLACEHOLDER_IMAGE;
}

export function secondsOfSound({ assets }: SceneDescription, index: number): number {
  const asset = index >= 0 ? assets[index] : undefined;
  return asset?.kind === 'sound' ? asset.duration : PLACEHOLDER_SECONDS;
}

export function shapeOf(image: ImageDescription, frame: number): FrameShape {
  return image.shapes[frame] ?? image.shape;
}
