// Colours as project files write them: "#rrggbb".
import { colourNumberOf } from '../../runtime/index.ts';

export const COLOUR = /^#[\da-f]{6}$/i;

/** Red, green and blue, from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [16, 8, 0].map((shift) => (colourNumberOf(colour) >> shift) & 255);
}
