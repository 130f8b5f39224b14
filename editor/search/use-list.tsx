// Lists of the places that use something. A click on one goes there.
import { type ReactNode, useMemo } from 'react';
import { useProject } from '../project/store.ts';
import { showPlace } from '../shell/places.ts';
import { useSought, useSoughtName } from './thing-actions.ts';
import { type Use, usesOf } from './uses.ts';

const MAX_SHOWN = 300;

export function UseList({ uses, before }: { uses: readonly Use[]; before?: () => void }): ReactNode {
  return (
    <ul className="lines" aria-label="Uses">
      {uses.slice(0, MAX_SHOWN).map(({ where, what, place }, index) => (
        <li key={index}>
          <button
            type="button"
            onClick={() => {
              before?.();
              showPlace(place);
            }}
          >
            {where} › {what}
          </button>
        </li>
      ))}
      {uses.length > MAX_SHOWN && <li className="nothing-here">And {uses.length - MAX_SHOWN} more.</li>}
    </ul>
  );
}

export function UsesView(): ReactNode {
  const project = useProject();
  const [{ thing }, name] = [useSought(), useSoughtName()];
  const uses = useMemo(() => (thing ? usesOf(project, [thing]) : []), [project, thing]);
  return uses.length > 0 ? (
    <UseList uses={uses} />
  ) : (
    <p className="nothing-here">Nothing uses {name}. Pick it in a node, or remove it if it is not needed.</p>
  );
}
