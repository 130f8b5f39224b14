// Draws how loud a sound is along its length.
import { type ReactNode, useEffect, useState } from 'react';

const SAMPLE_RATE = 8000;
const decoded = new WeakMap<Uint8Array, Promise<Float32Array>>();

function samplesOf(bytes: Uint8Array): Promise<Float32Array> {
  const decode = (): Promise<Float32Array> =>
    new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer).then(
      (buffer) => buffer.getChannelData(0),
      () => new Float32Array(),
    );
  const samples = decoded.get(bytes) ?? decode();
  decoded.set(bytes, samples);
  return samples;
}

function peaksOf(samples: Float32Array, bars: number): number[] {
  const peaks = Array.from({ length: bars }, (_, bar) =>
    samples
      .subarray((bar * samples.length) / bars, ((bar + 1) * samples.length) / bars)
      .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
  const loudest = Math.max(...peaks) || 1;
  return peaks.map((peak) => Math.max(0.04, peak / loudest));
}

export function Waveform({ bytes, bars }: { bytes: Uint8Array; bars: number }): ReactNode {
  const [peaks, setPeaks] = useState<number[]>([]);
  useEffect(() => {
    let wanted = true;
    void samplesOf(bytes).then((samples) => wanted && setPeaks(peaksOf(samples, bars)));
    return () => {
      wanted = false;
    };
  }, [bytes, bars]);
  return (
    <svg className="waveform" viewBox={`0 -1 ${bars} 2`} preserveAspectRatio="none" aria-hidden>
      <path d={peaks.map((peak, bar) => `M${bar + 0.5} ${-peak}V${peak}`).join('')} />
    </svg>
  );
}
