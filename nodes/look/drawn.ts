// The settings that the parts which are drawn have in common.
import { ANCHORS, type Anchor, BLENDS } from '../../runtime/index.ts';
import { choice, number, vector } from '../ports.ts';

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
