// What the game holds in memory, by kind and by asset or object, and what its export is made of.
import type { ReactNode } from 'react';
import { bytesOf, formatBytes } from '../../runtime/meter/figures.ts';
import { usePreview } from '../preview/state.ts';
import { useExportSize } from './export-size.ts';
import { NoReadings } from './no-readings.tsx';
import { Sizes } from './sizes.tsx';

export function MemoryView(): ReactNode {
  const reading = usePreview((preview) => preview.reading);
  const { size } = useExportSize();
  if (!reading) return <NoReadings />;
  return (
    <div className="meter">
      <h3>In memory: {formatBytes(bytesOf(reading.memory))}</h3>
      <Sizes label="Memory" kinds={reading.memory} />
      {size && <h3>Export: about {formatBytes(bytesOf(size))}</h3>}
      {size && <Sizes label="Export size" kinds={size} />}
      <p className="hint">
        Memory is counted. Of the world, only numbers are: not texts or lists. Rewinding holds{' '}
        {formatBytes(reading.timeline)} more, in the editor alone.
      </p>
    </div>
  );
}
