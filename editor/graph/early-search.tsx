// Holds the keyboard while the node search is still being fetched, so that what is typed is kept and runs no shortcut.
import type { ReactNode } from 'react';
import { placeNear } from '../shell/dialog.tsx';
import { Loading } from '../shell/stages.tsx';
import type { NodeSearchProps } from './node-search.tsx';

export function EarlySearch({ at, typed = '', onType, onClose }: NodeSearchProps): ReactNode {
  return (
    <div className="early-search" style={placeNear(at)}>
      <input
        className="field"
        aria-label="Search nodes"
        placeholder="Search nodes…"
        autoFocus
        value={typed}
        onChange={({ target }) => onType(target.value)}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
        onBlur={onClose}
      />
      <Loading />
    </div>
  );
}
