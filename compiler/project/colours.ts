// Colours as project files write them: "#rrggbb".

export const COLOUR = /^#[\da-f]{6}$/i;

/** Red, green and blue, from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
