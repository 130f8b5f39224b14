// The settings that the parts which are drawn have in common, and how far one that has a size reaches.
import { ANCHORS, type Anchor, BLENDS, type Vector } from '../runtime/index.ts';
import type { Extent } from './define-node.ts';
import { choice, number, vector } from './ports.ts';

export const DRAWN = {
  offset: vector(0, 0, { unit: 'px', advanced: true, scales: 'place' }),
  opacity: number(1, { min: 0, max: 1, advanced: true }),
  order: number(0, { advanced: true, summary: 'Within a layer, higher is in front.' }),
};

export const blend = choice(BLENDS, {
  advanced: true,
  summary: 'Add and screen lighten what is behind. Multiply darkens it.',
});

export const anchor = {
  ...choice(Object.keys(ANCHORS) as Anchor[], {
    summary: 'Which part of the screen it is pinned to. On an object: which point of it lies on the instance.',
  }),
  default: 'centre',
};

export const SHAPE_EXTENT: Extent = {
  settings: ['size', 'anchor', 'offset'],
  measure({ size, anchor, offset }: { size: Vector; anchor: Anchor; offset: Vector }) {
    const [across, down] = ANCHORS[anchor].map((share: number) => Math.max(share, 1 - share));
    return { x: Math.abs(size.x) * across + Math.abs(offset.x), y: Math.abs(size.y) * down + Math.abs(offset.y) };
  },
};

/** Whether all instances of such a part reach equally far, given its `uniform`. */
export function hasOneSize(uniform: readonly string[]): boolean {
  return SHAPE_EXTENT.settings.every((name) => uniform.includes(name));
}
