// One frame of an image, measured for all the sprites that show it.
import type { Texture } from 'pixi.js';
import type { FrameShape } from '../../description.ts';
import { mipmappedOf, silhouetteOf } from '../textures.ts';

export class Look {
  /** The pivot, from 0 to 1 across and down the texture. */
  readonly anchorX: number;
  readonly anchorY: number;
  /** The frame's pixels for one of the texture's, which differ where another texture stands in. */
  readonly unitX: number;
  readonly unitY: number;
  /** What is drawn, from the pivot and in the texture's pixels. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** How far the frame goes from its pivot, at most, along x and along y. */
  readonly reachX: number;
  readonly reachY: number;
  private mipmapped?: Look;
  private white?: Look;

  constructor(
    readonly texture: Texture,
    readonly shape: FrameShape,
  ) {
    const { pivot, width, height } = shape;
    const { orig, trim } = texture;
    this.anchorX = pivot.x / width;
    this.anchorY = pivot.y / height;
    this.unitX = width / orig.width;
    this.unitY = height / orig.height;
    this.left = (trim?.x ?? 0) - this.anchorX * orig.width;
    this.top = (trim?.y ?? 0) - this.anchorY * orig.height;
    this.right = this.left + (trim ?? orig).width;
    this.bottom = this.top + (trim ?? orig).height;
    this.reachX = Math.max(pivot.x, width - pivot.x);
    this.reachY = Math.max(pivot.y, height - pivot.y);
  }

  get far(): Look {
    return (this.mipmapped ??= new Look(mipmappedOf(this.texture), this.shape));
  }

  get silhouette(): Look {
    return (this.white ??= new Look(silhouetteOf(this.texture), this.shape));
  }
}
