// Where each frame of an image lies in its file.
import type { Cut, ImageDescription } from './description.ts';

export type Cutting = Pick<ImageDescription, 'frameWidth' | 'frameHeight' | 'columns' | 'margin' | 'spacing' | 'cuts'>;

export function cutOf(
  { frameWidth: width, frameHeight: height, columns, margin, spacing, cuts }: Cutting,
  frame: number,
): Cut {
  if (cuts) return cuts[frame] ?? cuts[0];
  const x = (margin?.x ?? 0) + (frame % columns) * (width + (spacing?.x ?? 0));
  const y = (margin?.y ?? 0) + Math.floor(frame / columns) * (height + (spacing?.y ?? 0));
  return { x, y, width, height, turned: false, left: 0, top: 0 };
}
