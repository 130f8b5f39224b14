// The settings that the parts which are drawn have in common, and how far one that has a size reaches.
import {
  type Anchor,
  ANCHORS,
  BLENDS,
  CLICKABLE,
  type Column,
  type SizedComponent,
  type Vector,
} from '../runtime/index.ts';
import type { Extent } from './define-node.ts';
import { fixed } from './engine-ports.ts';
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

export const clickable = fixed(
  choice(CLICKABLE, { advanced: true, summary: 'Whether the pointer is on the instance when it is on this.' }),
);

/** Whether a part begins switched on, and no wire switches it. */
export function isSteady(active: Column, wired: readonly string[]): boolean {
  return active.initial !== 0 && !wired.includes('enabled');
}

export const SHAPE_EXTENT: Extent = {
  settings: ['size', 'anchor', 'offset'],
  measure({ size, anchor, offset }: { size: Vector; anchor: Anchor; offset: Vector }) {
    const [across, down] = ANCHORS[anchor].map((share: number) => Math.max(share, 1 - share));
    return { x: Math.abs(size.x) * across + Math.abs(offset.x), y: Math.abs(size.y) * down + Math.abs(offset.y) };
  },
};

interface Sized {
  readonly active: Column;
  readonly wired: readonly string[];
  readonly uniform: readonly string[];
  readonly config: Pick<SizedComponent, 'clickable'>;
}

/** What the runtime must know of such a part, besides its settings. */
export function traitsOf({
  active,
  wired,
  uniform,
  config,
}: Sized): Pick<SizedComponent, 'active' | 'clickable' | 'isSteady' | 'hasOneSize'> {
  const hasOneSize = SHAPE_EXTENT.settings.every((name) => uniform.includes(name));
  return { active, clickable: config.clickable, isSteady: isSteady(active, wired), hasOneSize };
}
