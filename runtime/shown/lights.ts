// What the lights tell the display that shows them.
import type { Component } from '../components.ts';
import type { Column, DataColumn, VectorColumns } from '../world/table.ts';

export interface LightComponent extends Component {
  readonly node: number;
  readonly colour: Column;
  readonly radius: Column;
  readonly strength: Column;
  readonly offset: VectorColumns;
  readonly flicker: Column;
  readonly shadows: DataColumn<'all' | 'tiles' | 'shapes' | 'none'>;
  readonly softness: Column;
  /** In degrees. A light that shines all round has neither. */
  readonly cone?: Column;
  readonly direction?: Column;
}

export interface AmbientComponent extends Component {
  readonly colour: Column;
  /** The name of the frontmost layer that is lit, or "" for all of the level's. */
  readonly upTo: DataColumn<string>;
}
