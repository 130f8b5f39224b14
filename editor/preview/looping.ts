// Begins and ends a loop over a stretch of the play.
import { play } from './link.ts';
import { usePreview } from './state.ts';

/** Of a loop that is begun with nothing rewound. */
const LOOP_SECONDS = 3;

export function toggleLoop(tickRate: number): void {
  const { loop, tick = 0, first = 0, end = 0 } = usePreview.getState().moment ?? {};
  const from = tick < end ? tick : Math.max(first, end - LOOP_SECONDS * tickRate);
  play({ kind: 'loop', stretch: loop ? undefined : [from, end] });
}
