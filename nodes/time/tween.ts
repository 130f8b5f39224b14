// The Tween action: changes a property smoothly over time.
import { mixColours } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { field, generic, pick, target, uiClock } from '../engine-ports.ts';
import { boolean, choice, flow, number } from '../ports.ts';
import { EASINGS } from './easings.ts';

export const tween = defineNode({
  id: 'time/tween',
  kind: 'action',
  title: 'Tween',
  summary: 'Takes a position, a variable or a setting smoothly to a value. A later Tween of the same thing takes over.',
  keywords: ['animate', 'ease', 'easing', 'move to', 'fade', 'slide', 'lerp', 'interpolate', 'grow', 'glide'],
  subtitle: 'property',
  inputs: {
    do: flow(),
    property: pick('property', { default: 'position', missing: 'error', options: ['number', 'vector', 'colour'] }),
    to: generic<number>(),
    seconds: number(0.5, { unit: 's', min: 0 }),
    easing: { ...choice(Object.keys(EASINGS)), default: 'sine in out' },
    relative: boolean(false, { advanced: true, summary: 'To is added to the value that it begins at.' }),
    uiClock: uiClock(),
    target: target({ advanced: true }),
    present: field<number>({ pickedBy: 'property' }),
    isColour: { ...boolean(), hidden: true, derive: ({ type }) => type === 'colour' },
  },
  outputs: { started: flow(), done: flow() },
  wait: ({ inputs }) => inputs.seconds,
  args: ['present', 'to', 'relative', 'easing', 'isColour', 'progress'],
  update(from, to, relative, easing, isColour, progress) {
    const amount = progress === 1 ? 1 : (EASINGS[easing]?.(progress) ?? progress);
    if (isColour) return mixColours(from, to, amount);
    const end = relative ? from + to : to;
    return amount === 1 ? end : from + (end - from) * amount;
  },
});
