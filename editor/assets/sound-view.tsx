// A sound's wave, and a button that plays it.
import { type ReactNode, useEffect, useState } from 'react';
import { notify } from '../shell/notices.ts';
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
  useEffect(() => {
    if (!playing) return undefined;
    const audio = new Audio(URL.createObjectURL(new Blob([bytes.slice()])));
    audio.addEventListener('ended', () => setHeard(bytes));
    audio.play().catch((error: DOMException) => {
      if (error.name === 'NotSupportedError') notify('error', 'This browser cannot play that sound.');
      if (error.name !== 'AbortError') setHeard(bytes);
    });
    return () => {
      audio.pause();
      URL.revokeObjectURL(audio.src);
    };
  }, [playing, bytes]);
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
