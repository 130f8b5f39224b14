// Plays frames and sounds, for a preview.
import { useEffect, useState } from 'react';
import { notify } from '../shell/notices.ts';

/** Before an animation that plays once begins again. */
const REST_SECONDS = 0.6;
const LEAST_SECONDS = 1 / 60;

/** The step that is due. One of no length is held. */
export function useStep(seconds: readonly number[], isPlaying: boolean, once = false): number {
  const [count, setCount] = useState(0);
  const step = count % seconds.length;
  const wait =
    seconds[step] && Math.max(LEAST_SECONDS, seconds[step]) + (once && step === seconds.length - 1 ? REST_SECONDS : 0);
  const moves = isPlaying && seconds.length > 1 && wait > 0;
  useEffect(() => {
    const timer = moves ? setTimeout(() => setCount(count + 1), wait * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [count, wait, moves]);
  return step;
}

/** Plays whichever sound it is given, and stops the one before. */
export function useSound(bytes: Uint8Array | undefined, onEnd: (bytes: Uint8Array) => void): void {
  useEffect(() => {
    if (!bytes) return undefined;
    const audio = new Audio(URL.createObjectURL(new Blob([bytes.slice()])));
    audio.addEventListener('ended', () => onEnd(bytes));
    audio.play().catch((error: DOMException) => {
      if (error.name === 'NotSupportedError') notify('error', 'This browser cannot play that sound.');
      if (error.name !== 'AbortError') onEnd(bytes);
    });
    return () => {
      audio.pause();
      URL.revokeObjectURL(audio.src);
    };
  }, [bytes, onEnd]);
}
