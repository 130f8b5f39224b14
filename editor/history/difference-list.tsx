// What differs between two versions of a project, as `wirecade diff` tells it.
import './history.css';
import type { ReactNode } from 'react';
import type { Difference } from '../../compiler/diff/difference.ts';

export function DifferenceList({ differences, none }: { differences: readonly Difference[]; none: string }): ReactNode {
  if (differences.length === 0) return <p className="hint">{none}</p>;
  return (
    <ul className="differences" aria-label="Differences">
      {differences.map(({ subject, changes }, place) => (
        <li key={place}>
          <strong>{subject}:</strong> {changes.join('; ')}
        </li>
      ))}
    </ul>
  );
}
