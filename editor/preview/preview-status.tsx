// What the preview's header says: what a click would do, and where the game is.
import type { ReactNode } from 'react';
import { nameOfSpeed, useDebugging } from '../debugger/options.ts';
import { usePreview } from './state.ts';

export function Hint({ focused }: { focused: boolean }): ReactNode {
  const picking = useDebugging((debugging) => debugging.picking);
  const hint = usePreview(({ moment, beganAgain }) => {
    if (moment?.halt) return `Halted at ${moment.halt.label}`;
    if (moment?.loop) return 'Looping your recorded input';
    if (moment?.paused) return moment.tick < moment.end ? 'Click to play on from here' : 'Paused. Click to go on';
    if (focused) return '';
    return beganAgain ? 'Begun again, to show your edit. Click to play' : 'Click to play';
  });
  return (picking || hint) && <span className="click-to-play">{picking ? 'Click an instance to watch it' : hint}</span>;
}

export function Whereabouts(): ReactNode {
  const moment = usePreview((preview) => preview.moment);
  const speed = useDebugging((debugging) => debugging.speed);
  if (!moment) return null;
  const how = moment.paused ? 'paused' : speed !== 1 && nameOfSpeed(speed);
  const place = [...new Set([moment.state, moment.scene])].filter(Boolean).join(' › ');
  return (
    <output className="hint whereabouts" aria-label="Game status" aria-live="off">
      <bdi>{[place, `tick ${moment.tick.toLocaleString('en')}`, how].filter(Boolean).join(' · ')}</bdi>
    </output>
  );
}
