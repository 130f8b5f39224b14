// A colour as the makers hold it: a pixel's four bytes read as one number, so that red is the lowest and alpha the highest.

export const CLEAR = 0;

export function colourFrom([red, green, blue, alpha]: readonly number[]): number {
  return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

export function channelsOf(colour: number): number[] {
  return [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255, colour >>> 24];
}

/** "#rrggbb", with "aa" after it unless it is opaque. */
export function formatColour(colour: number): string {
  const channels = channelsOf(colour).slice(0, colour >>> 24 === 255 ? 3 : 4);
  return `#${channels.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Takes 3, 4, 6 or 8 digits, with or without "#". */
export function parseColour(text: string): number | undefined {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text.trim())?.[1];
  if (!digits) return undefined;
  const long = (digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f');
  return colourFrom([0, 2, 4, 6].map((at) => Number.parseInt(long.slice(at, at + 2), 16)));
}

/** Weighs each by its alpha, so that a fade to clear does not pass through the clear colour's hue. */
export function mix(from: number, to: number, share: number): number {
  const [a, b] = [channelsOf(from), channelsOf(to)];
  const alpha = a[3] + (b[3] - a[3]) * share;
  if (alpha === 0) return CLEAR;
  const weight = (b[3] * share) / alpha;
  return colourFrom([...[0, 1, 2].map((at) => a[at] + (b[at] - a[at]) * weight), alpha].map(Math.round));
}
