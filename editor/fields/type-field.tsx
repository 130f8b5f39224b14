// Chooses the type of a variable, an option or a record's field.
import type { ReactNode } from 'react';
import { GAME } from '../../compiler/project/project.ts';
import type { ValueType } from '../../nodes/ports.ts';
import { Picker } from './pickers.tsx';

interface Props<Type> {
  readonly label?: string;
  readonly types: readonly string[];
  readonly value: Type;
  readonly onChange: (type: Type) => void;
}

export function TypeField<Type = ValueType>({ label = 'Type', types, value, onChange }: Props<Type>): ReactNode {
  return (
    <Picker
      graph={GAME}
      port={{ type: 'type', options: types }}
      label={label}
      value={value}
      onChange={(type) => onChange(type as Type)}
    />
  );
}
