// The name and the type of one field of a record, as a table's column or as a message's data.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import { FIELD_TYPES, type RecordField } from '../../compiler/project/schema.ts';
import { TypeField } from '../fields/type-field.tsx';
import { NameField } from '../fields/typed-field.tsx';
import { currentProject, transact } from '../project/store.ts';
import { removeThing } from '../search/thing-actions.ts';
import { IconButton } from '../shell/controls.tsx';
import { notify } from '../shell/notices.ts';
import { removeField, renameField, retypeField } from './record-edits.ts';

export function FieldLine({
  kind,
  id,
  field: { name, type },
}: {
  kind: string;
  id: string;
  field: RecordField;
}): ReactNode {
  const retype = (next: RecordField['type']): void => {
    const rows = Object.values(lookUp(currentProject().tables, kind)?.rows ?? {});
    if (transact('Change type', retypeField(kind, id, next)) && rows.some(({ set }) => lookUp(set, id) !== undefined))
      notify('info', `The cells of ${name} are emptied. Undo brings them back.`);
  };
  return (
    <>
      <NameField
        label="Field name"
        value={name}
        onChange={(next) => transact('Rename field', renameField(kind, id, next))}
      />
      <TypeField label={`Type of ${name}`} types={FIELD_TYPES} value={type} onChange={retype} />
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={() => removeThing({ kind: 'field', id }, name, removeField(kind, id))}
      />
    </>
  );
}
