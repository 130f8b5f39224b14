// The plain components through which parts are seen, heard and felt. Parts write them; the runtime reads them.
import type { TileMap } from './tiles/tile-map.ts';
import type { EventOutput } from './events.ts';
import type { Box } from './figure.ts';
import type { Impact } from './impact.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Handle } from './instances.ts';
import type { Party } from './party.ts';
import type { EffectComponent } from './shown/effects.ts';
import type { AmbientComponent, LightComponent } from './shown/lights.ts';
import type { EmitterComponent, TrailComponent } from './shown/particles.ts';
import type { CurveComponent, FilmComponent, PatchComponent } from './shown/pictures.ts';
import type { Ui } from './shown/widgets.ts';
import type { Scope } from './stage/scope.ts';
import type { Vector } from './world/plain-data.ts';
import type { Column, DataColumn, VectorColumns } from './world/table.ts';

export interface Component {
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
  /** It begins switched on, and no wire switches it. */
  readonly isSteady: boolean;
  readonly name: string;
  /** No instance has another image, scale or offset than the others, or is flipped upside down by a setting of its own. */
  readonly hasOneSize: boolean;
  /** Nor does any differ in another setting of how it is drawn. Their frames and facings may. */
  readonly hasOneStyle: boolean;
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
  readonly rim: Column;
  readonly wrap: Column;
  readonly fit: VectorColumns;
  /** An asset, or NONE for the system's. */
  readonly font: number;
}

export const FORMS = ['rectangle', 'ellipse', 'triangle'] as const;
export type Form = (typeof FORMS)[number];

export const CLICKABLE = ['unless it comes and goes', 'always', 'never'] as const;

/** What is drawn at a size that it is given. A Body can fit it, and the pointer can pick it. */
export interface SizedComponent extends Drawn, Pick<SpriteComponent, 'isSteady'> {
  readonly clickable: (typeof CLICKABLE)[number];
  /** No instance has another size, anchor or offset than the others. */
  readonly hasOneSize: boolean;
  /** Without one, it is a rectangle. */
  readonly form?: DataColumn<Form>;
  readonly anchor: DataColumn<Anchor>;
  readonly size: VectorColumns;
}

export interface ShapeComponent extends SizedComponent {
  readonly form: DataColumn<Form>;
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
interface LoopComponent extends Heard {
  /** Not 0 while it loops, and different for each start. */
  readonly looping: Column;
  readonly pitch: Column;
  readonly pan: Column;
  readonly range: Column;
  readonly voices: Column;
}

/** Of all music, the one that began last is heard. */
interface MusicComponent extends Heard {
  /** Not 0 while it plays, and higher for a later start. */
  readonly began: Column;
  /** Seconds since it began. */
  readonly played: Column;
  readonly loop: Column;
  readonly fade: Column;
}

export const BODY_SHAPES = ['box', 'circle', 'polygon'] as const;
export const BODY_KINDS = ['sensor', 'solid', 'one-way', 'ladder'] as const;

/** The sides on which a Body was stopped in its last move, as bits. */
export const ON_FLOOR = 1;
export const AT_CEILING = 2;
export const AT_LEFT = 4;
export const AT_RIGHT = 8;
export const ANY_SIDE = ON_FLOOR | AT_CEILING | AT_LEFT | AT_RIGHT;

/** `hullOf` says where it is. */
export interface BodyComponent extends Component {
  readonly name: string;
  readonly shape: DataColumn<(typeof BODY_SHAPES)[number]>;
  readonly kind: DataColumn<(typeof BODY_KINDS)[number]>;
  readonly size: VectorColumns;
  readonly offset: VectorColumns;
  readonly points: DataColumn<Vector[]>;
  readonly turns: Column;
  /** Groups, or NONE. */
  readonly solidFor: number;
  readonly passesThrough: number;
  readonly blocked: Column;
  /** The instance that it stands on. */
  readonly floor: Column;
  /** For one that may be solid: 1 if it moved in the last tick. */
  readonly stirs: Column;
  /** What no instance's settings can change. */
  isAlwaysBox: boolean;
  readonly isAlwaysSensor: boolean;
  readonly hasOneSize: boolean;
  /** Its box, measured from the instance, if that is the same for all at all times. */
  fixedBox: Box | undefined;
  /** Its place among its object's Bodies. The first is the one that moves the instance. */
  place: number;
  moves: boolean;
  /** The Sprite of the same name, or else the first. */
  sprite: SpriteComponent | undefined;
  /** With no Sprite, the largest Shape. */
  drawnShape: SizedComponent | undefined;
  /** What other parts make of the Body that moves. */
  isRigid: boolean;
  legs: LegsComponent | undefined;
  bounce: BounceComponent | undefined;
  sticky: StickyComponent | undefined;
}

/** Makes a Body stop dead at a solid, where others slide along it. */
interface StickyComponent extends Component {
  /** 1 until it has come out of the instance that fired it, which meanwhile does not stop it. */
  readonly isInMaker: Column;
}

/** Makes a Body walk: it stands still on slopes, and keeps to them going down. */
interface LegsComponent extends Component {
  /** Degrees. */
  readonly maxSlope: Column;
  /** 1 while one-way platforms do not hold it. */
  readonly dropping: Column;
  readonly climbing: Column;
}

interface BounceComponent extends Component {
  /** The share of its speed into a surface that it keeps. */
  share(row: number, normalX: number, normalY: number): number;
  /** Called once the velocity has been turned round, which it may change further. */
  bounced(row: number, impact: Impact, other: Handle): void;
}

/** Hears of the solid tiles that its instances' Bodies strike. */
export interface TileWatcher {
  readonly table: InstanceTable;
  struck(row: number, map: TileMap, cell: number, impact: Impact): void;
}

/** Keeps its instances when the level changes. */
interface KeeperComponent {
  readonly table: InstanceTable;
  readonly enabled: Column;
  readonly limits: readonly Scope[];
  readonly replacesPlaced: Column;
}

/** An Input node, which tells the host that an on-screen control is of use. */
interface ListenerComponent {
  readonly table: InstanceTable;
  readonly action: number;
  readonly limits: readonly Scope[];
}

interface FrameWatcher {
  readonly table: InstanceTable;
  readonly name: string;
  readonly fired: EventOutput;
}

function byTable<T extends Component & { name?: string }>(all: readonly T[]): (T[] | undefined)[] {
  const lists: (T[] | undefined)[] = [];
  for (const one of all.toSorted(({ name: a = '' }, { name: b = '' }) => (a < b ? -1 : Number(a > b))))
    (lists[one.table.index] ??= []).push(one);
  return lists;
}

function areaOf({ size }: SizedComponent): number {
  return size.x.initial * size.y.initial;
}

const NOTHING: readonly never[] = [];

export class Components {
  readonly sprites: SpriteComponent[] = [];
  readonly texts: TextComponent[] = [];
  readonly shapes: ShapeComponent[] = [];
  readonly lines: LineComponent[] = [];
  readonly patches: PatchComponent[] = [];
  readonly curves: CurveComponent[] = [];
  readonly films: FilmComponent[] = [];
  readonly emitters: EmitterComponent[] = [];
  readonly trails: TrailComponent[] = [];
  readonly lights: LightComponent[] = [];
  readonly ambients: AmbientComponent[] = [];
  readonly casters: Component[] = [];
  readonly effects: EffectComponent[] = [];
  ui: Ui | undefined = undefined;
  party: Party | undefined = undefined;
  readonly loops: LoopComponent[] = [];
  readonly music: MusicComponent[] = [];
  readonly bodies: BodyComponent[] = [];
  readonly legs: LegsComponent[] = [];
  readonly bounces: BounceComponent[] = [];
  readonly sticky: StickyComponent[] = [];
  readonly tileWatchers: TileWatcher[] = [];
  /** The objects whose Bodies the rigid body engine moves, with which of their instances a walker can push. */
  readonly rigid = new Map<InstanceTable, Column>();
  readonly keepers: KeeperComponent[] = [];
  readonly listeners: ListenerComponent[] = [];
  readonly frameWatchers: FrameWatcher[] = [];
  private spritesByTable: (SpriteComponent[] | undefined)[] = [];
  private shapesByTable: (SizedComponent[] | undefined)[] = [];
  private bodiesByTable: (BodyComponent[] | undefined)[] = [];

  /** Call once every part is installed. */
  link(): void {
    this.spritesByTable = byTable(this.sprites);
    this.shapesByTable = byTable<SizedComponent>([...this.shapes, ...this.patches]);
    this.bodiesByTable = byTable(this.bodies);
    for (const body of this.bodies) {
      const sprites = this.spritesOf(body.table);
      const isOwn = ({ table }: Component): boolean => body.moves && table === body.table;
      body.place = this.bodiesOf(body.table).indexOf(body);
      body.moves = body.place === 0;
      body.legs = this.legs.find(isOwn);
      body.bounce = this.bounces.find(isOwn);
      body.sticky = this.sticky.find(isOwn);
      body.isRigid = this.rigid.has(body.table);
      body.isAlwaysBox &&= !body.isRigid;
      body.sprite = sprites.find(({ name }) => name === body.name) ?? sprites[0];
      body.drawnShape = body.sprite ? undefined : this.mainShapeOf(body.table);
    }
  }

  /** In the order of their names, so the one with no name is first. */
  spritesOf(table: InstanceTable): readonly SpriteComponent[] {
    return this.spritesByTable[table.index] ?? NOTHING;
  }

  shapesOf(table: InstanceTable): readonly SizedComponent[] {
    return this.shapesByTable[table.index] ?? NOTHING;
  }

  /** The largest that does not begin switched off, and so not a health bar. */
  mainShapeOf(table: InstanceTable): SizedComponent | undefined {
    let main: SizedComponent | undefined;
    for (const shape of this.shapesOf(table))
      if (shape.active.initial !== 0 && (!main || areaOf(shape) > areaOf(main))) main = shape;
    return main;
  }

  bodiesOf(table: InstanceTable): readonly BodyComponent[] {
    return this.bodiesByTable[table.index] ?? NOTHING;
  }
}
