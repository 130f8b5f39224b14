// What the nodes that stretch, repeat and draw into images tell the display that shows them.
import type { Blend, Component, Drawn, SizedComponent } from '../components.ts';
import type { Vector } from '../world/plain-data.ts';
import type { Column, DataColumn, VectorColumns } from '../world/table.ts';

/** A nine-slice sprite has a border, and a tiling one a scroll. */
export interface PatchComponent extends SizedComponent {
  readonly node: number;
  readonly image: Column;
  readonly frame: Column;
  readonly scale: Column;
  readonly tint: Column;
  readonly blend: DataColumn<Blend>;
  readonly border?: Column;
  readonly scroll?: VectorColumns;
}

export interface CurveComponent extends Drawn {
  readonly node: number;
  readonly points: DataColumn<Vector[]>;
  readonly curved: Column;
  readonly closed: Column;
  readonly filled: Column;
  readonly width: Column;
  readonly colour: Column;
  readonly fill: Column;
  readonly blend: DataColumn<Blend>;
}

/** A camera that draws the level into an image. */
export interface FilmComponent extends Component {
  readonly node: number;
  readonly image: Column;
  readonly shows: DataColumn<'whole level' | 'around it' | 'around the view'>;
  readonly zoom: Column;
  readonly every: Column;
  readonly plain: Column;
}

export interface PaintCue {
  readonly form: 'paint';
  readonly node: number;
  readonly how: 'paint' | 'erase' | 'clear';
  readonly on: number;
  /** An image, or NONE for a disc. */
  readonly brush: number;
  readonly frame: number;
  /** In the scene, or with `isInImage` in the image's pixels. So is the size. */
  readonly x: number;
  readonly y: number;
  readonly isInImage: boolean;
  readonly size: number;
  readonly angle: number;
  readonly colour: number;
  readonly opacity: number;
}
