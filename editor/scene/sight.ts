// All that the scene view shows at one moment. The picture, the lines over it and the tools all go by this.
import type { Project, Scene } from '../../compiler/project/project.ts';
import type { Point } from '../graph/geometry.ts';
import type { Area, Lens } from './lens.ts';
import type { Placed } from './placed.ts';
import type { Tool } from './tools.ts';

export interface Sight {
  readonly project: Project;
  readonly scene: Scene;
  readonly lens: Lens;
  /** The canvas's size in CSS pixels. */
  readonly room: Point;
  readonly camera: Area;
  /** How far each layer is moved by its parallax, from the back. */
  readonly shifts: readonly Point[];
  readonly placed: readonly Placed[];
  readonly selected: readonly Placed[];
  readonly tool: Tool;
  /** The one that is worked on, and how far that is moved. */
  readonly layer?: string;
  readonly shift: Point;
}

/** Where the pointer is in the scene, and the keys that are held. */
export interface Pointing {
  readonly point: Point;
  readonly shift: boolean;
  /** Alt turns snapping off. */
  readonly free: boolean;
}

/** Columns and rows of two opposite cells. */
export type Block = readonly [Point, Point];

/** It follows the pointer from a press until that is let go. */
export interface Drag {
  move?(to: Pointing): void;
  end?(): void;
  /** In place of `end`, if Escape is pressed. */
  cancel?(): void;
  /** What to outline meanwhile: two corners in the scene, or a block of cells. */
  box?: readonly [Point, Point];
  block?: Block;
}
