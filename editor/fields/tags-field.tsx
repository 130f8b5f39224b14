// A box to tick for each of the project's tags, and a field that makes a new one.
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { addTag } from '../data/record-edits.ts';
import { byName, type Edit, inTurn } from '../project/edit.ts';
import { transact, useProject } from '../project/store.ts';
import { NameField } from './typed-field.tsx';

interface Props {
  readonly ticked: readonly string[];
  /** Those that cannot be taken away here. */
  readonly inherited?: readonly string[];
  readonly setTag: (id: string, has: boolean) => Edit;
}

export function TagsField({ ticked, inherited, setTag }: Props): ReactNode {
  const all = byName(useProject().settings.tags ?? {});
  const create = (name: string): void => {
    const known = all.find(([, tag]) => tag.name === name)?.[0];
    const id = known ?? newId();
    transact('Add tag', inTurn(...(known ? [] : [addTag(id, name)]), setTag(id, true)));
  };
  return (
    <fieldset className="ticks" aria-label="Tags">
      {all.map(([id, { name }]) => (
        <label key={id}>
          <input
            type="checkbox"
            disabled={inherited?.includes(id)}
            checked={ticked.includes(id)}
            onChange={({ target }) => transact('Set tag', setTag(id, target.checked))}
          />
          {name}
        </label>
      ))}
      <NameField label="New tag" placeholder="new tag…" value="" onChange={create} />
    </fieldset>
  );
}
