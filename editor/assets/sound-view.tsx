// A sound's wave, and a button that plays it.
import { type ReactNode, useState } from 'react';
import { useSound } from './playing.ts';
import { Waveform } from './waveform.tsx';

/** With `playsAnew`, it plays whenever it has been changed. */
export function SoundView({
  bytes,
  duration,
  playsAnew,
}: {
  bytes: Uint8Array;
  duration: number;
  playsAnew?: boolean;
}): ReactNode {
  const [heard, setHeard] = useState<Uint8Array | undefined>(bytes);
  const playing = heard === undefined || (playsAnew === true && heard !== bytes);
  useSound(playing ? bytes : undefined, setHeard);
  return (
    <div className="line sound-view">
      <div className="stack">
        <button type="button" className="steady" onClick={() => setHeard(playing ? bytes : undefined)}>
          {playing ? 'Stop' : 'Play'}
        </button>
        <span className="hint">{duration.toFixed(3)} seconds</span>
      </div>
      <Waveform bytes={bytes} bars={120} />
    </div>
  );
}
