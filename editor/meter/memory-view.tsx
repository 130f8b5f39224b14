// What the game holds in memory, by kind and by asset or object, and what its export is made of.
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import { bytesOf, formatBytes, type SizeRow } from '../../runtime/meter/figures.ts';
import { usePreview } from '../preview/state.ts';
import { currentProject } from '../project/store.ts';
import { show } from '../shell/views.ts';
import { useExportSize } from './export-size.ts';

function lead(id: string): void {
  show({ kind: lookUp(currentProject().settings.assets, id) ? 'asset' : 'graph', id });
}

function Sizes({ label, kinds }: { label: string; kinds: readonly SizeRow[] }): ReactNode {
  const whole = bytesOf(kinds) || 1;
  const cells = ({ name, bytes }: SizeRow): ReactNode => (
    <>
      <span className="cost-name">{name}</span>{' '}
      <span className="bar">
        <span style={{ width: `${(100 * bytes) / whole}%` }} />
      </span>
      <span className="cost-time">{formatBytes(bytes)}</span>
    </>
  );
  return (
    <ul className="sizes" aria-label={label}>
      {kinds.map((kind) => (
        <li key={kind.name} aria-label={kind.name}>
          <details>
            <summary className="cost">{cells(kind)}</summary>
            {kind.rows.map(({ id, ...row }) => (
              <button
                key={id ?? row.name}
                type="button"
                className="cost"
                disabled={id === undefined}
                onClick={() => id !== undefined && lead(id)}
              >
                {cells(row)}
              </button>
            ))}
          </details>
        </li>
      ))}
    </ul>
  );
}

export function MemoryView(): ReactNode {
  const reading = usePreview((preview) => preview.reading);
  const { size } = useExportSize();
  if (!reading) return null;
  return (
    <div className="meter">
      <h3>In memory: {formatBytes(bytesOf(reading.memory))}</h3>
      <Sizes label="Memory" kinds={reading.memory} />
      {size && <h3>Export: {formatBytes(bytesOf(size))}</h3>}
      {size && <Sizes label="Export size" kinds={size} />}
      <p className="hint">
        All of these are counted. Of the world, only numbers are: not texts or lists. Rewinding holds{' '}
        {formatBytes(reading.timeline)} more, in the editor alone.
      </p>
    </div>
  );
}
