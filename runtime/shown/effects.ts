// What the nodes that apply an effect tell the display that shows it.
//
// An effect's shader is given `vPixel`, the place in what it is applied to, in the game's pixels from the top left, and:
//   uSource, uSoft   that picture, and the same with mipmaps; `vPixel * uToSource.xy + uToSource.zw` is a place in either
//   uFrame           its width and height, and the canvas's pixels for one of its own
//   uScene           `vPixel * uScene.z + uScene.xy` is a place in the scene
//   uTime            game time and UI time
//   uGiven[]         the parameters, a vec4 each
//   uImage0...       the images
//   uTint            what the result is multiplied by
import type { Component } from '../components.ts';
import type { DataColumn } from '../world/table.ts';

export interface EffectComponent extends Component {
  readonly node: number;
  readonly id: string;
  /** Its index in the description, or NONE. */
  readonly effect: number;
  readonly on: 'sprites' | 'layer' | 'level' | 'screen';
  readonly layer?: DataColumn<string>;
  /** Among the effects on one thing, lower is applied first. */
  readonly order: number;
}
