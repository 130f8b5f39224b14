// Where a frame lies in the file that the player has for its image, which in an export may be an atlas.
import type { Cut, ImageDescription } from '../description.ts';
import { cutOf } from '../index.ts';

export function cutInFile(image: ImageDescription, frame: number): Cut {
  const cut = cutOf(image, frame);
  return image.corner ? { ...cut, x: cut.x + image.corner.x, y: cut.y + image.corner.y } : cut;
}
