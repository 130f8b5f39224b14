// Chooses the type of a variable, an option or a record's field.
import type { ReactNode } from 'react';
import { GAME } from '../../compiler/project/project.ts';
import type { ValueType } from '../../nodes/ports.ts';
import { Picker } from './pickers.tsx';

interface Props {
  readonly label?: string;
  readonly types: readonly string[];
  readonly value: ValueType;
  readonly onChange: (type: ValueType) => void;
}

export function TypeField({ label = 'Type', types, value, onChange }: Props): ReactNode {
  return (
    <Picker
      graph={GAME}
      port={{ type: 'type', options: types }}
      label={label}
      value={value}
      onChange={(type) => onChange(type as ValueType)}
    />
  );
}
