// Bytes by kind, as bars. Each kind opens to show what it is made of.
import './meter.css';
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import { bytesOf, formatBytes, type SizeRow } from '../../runtime/meter/figures.ts';
import { currentProject } from '../project/store.ts';
import { closePopup } from '../shell/popups.ts';
import { show } from '../shell/views.ts';

function lead(id: string): void {
  closePopup();
  show({ kind: lookUp(currentProject().settings.assets, id) ? 'asset' : 'graph', id });
}

export function Sizes({ label, kinds }: { label: string; kinds: readonly SizeRow[] }): ReactNode {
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
