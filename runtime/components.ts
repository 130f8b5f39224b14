// The plain components through which parts are seen, heard and felt. Parts write them; the runtime reads them.
import type { ImageDescription, SceneDescription } from './description.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Column, DataColumn, VectorColumns } from './world/table.ts';

interface Component {
  readonly table: InstanceTable;
  /** 0 for the instances whose part is switched off. */
  readonly active: Column;
}

export interface SpriteComponent extends Component {
  readonly image: Column;
  readonly frame: Column;
  readonly offset: VectorColumns;
  readonly scale: VectorColumns;
  /** 1, or -1 to mirror the picture. */
  readonly facing: Column;
  readonly tint: Column;
  readonly opacity: Column;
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

export interface TextComponent extends Component {
  readonly text: DataColumn<string>;
  readonly anchor: DataColumn<Anchor>;
  readonly offset: VectorColumns;
  readonly size: Column;
  readonly colour: Column;
}

/** A looping sound is heard for as long as this says so. A sound that plays once leaves through the outbox. */
export interface LoopComponent {
  readonly node: number;
  readonly table: InstanceTable;
  /** Not 0 while it loops, and different for each start. */
  readonly looping: Column;
  readonly sound: Column;
  readonly volume: Column;
  readonly pitch: Column;
}

/** An upright box around the instance's position plus `offset`. */
export interface BodyComponent extends Component {
  readonly size: VectorColumns;
  readonly offset: VectorColumns;
  readonly onFloor: Column;
}

export class Components {
  readonly sprites: SpriteComponent[] = [];
  readonly texts: TextComponent[] = [];
  readonly loops: LoopComponent[] = [];
  readonly bodies = new Map<InstanceTable, BodyComponent>();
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
