// Steps through frames in time, for a preview.
import { useEffect, useState } from 'react';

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
