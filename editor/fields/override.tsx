// A variable or a setting that a placed instance, or an object that is based on another, can give a value of its own.
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Field } from '../../compiler/check/references.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { ValueField } from './value-field.tsx';

interface Props {
  readonly field: Field;
  /** Missing while it is not overridden. */
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  /** Shown in place of the usual field. */
  readonly children?: ReactNode;
}

export function Override({ field: { name, owner, port }, value, onChange, children }: Props): ReactNode {
  return (
    <Row label={name} hint={port.summary}>
      {children || (
        <ValueField
          graph={owner.id}
          port={port}
          label={name}
          value={value === undefined ? port.default : value}
          onChange={onChange}
        />
      )}
      {value !== undefined && (
        <IconButton icon={RotateCcw} label={`Reset ${name}`} onClick={() => onChange(undefined)} />
      )}
    </Row>
  );
}
