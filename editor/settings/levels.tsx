// The list of levels that Next Scene goes through.
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { byName, editProject, inTurn } from '../project/edit.ts';
import { shifted } from '../project/ordering.ts';
import { transact } from '../project/store.ts';
import { dropSpareState } from '../scene/scene-states.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { changeSettings } from './settings-edits.ts';

function setLevels(levels: string[]): void {
  changeSettings('Edit levels', (draft) => (draft.levels = levels.length > 0 ? levels : undefined));
}

/** Levels after the first are played in that one's state, and need none of their own. */
function addLevel(levels: readonly string[], id: string): void {
  const list = editProject(({ settings }) => (settings.levels = [...levels, id]));
  transact('Edit levels', levels.length > 0 ? inTurn(list, dropSpareState(id)) : list);
}

export function Levels({ project: { settings, graphs } }: { project: Project }): ReactNode {
  const levels = (settings.levels ?? []).filter((id) => lookUp(graphs, id)?.kind === 'scene');
  const others = byName(graphs).filter(([id, { kind }]) => kind === 'scene' && !levels.includes(id));
  return (
    <fieldset className="card" aria-label="Levels">
      <h3>
        Levels <span className="hint">in the order in which Next Scene goes through them</span>
      </h3>
      {levels.map((id, place) => {
        const { name } = graphs[id];
        return (
          <div key={id} className="line">
            <span className="grow">
              {place + 1}. {name}
            </span>
            <IconButton
              icon={ArrowUp}
              label={`Move ${name} earlier`}
              disabled={place === 0}
              onClick={() => setLevels(shifted(levels, id, -1))}
            />
            <IconButton
              icon={ArrowDown}
              label={`Move ${name} later`}
              disabled={place === levels.length - 1}
              onClick={() => setLevels(shifted(levels, id, 1))}
            />
            <IconButton
              icon={X}
              label={`Take ${name} off the list`}
              onClick={() => setLevels(levels.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      <Select
        label="Add a level"
        value=""
        options={[['', 'Add a level…'], ...others.map(([id, { name }]) => [id, name] as const)]}
        onChange={(id) => addLevel(levels, id)}
      />
    </fieldset>
  );
}
