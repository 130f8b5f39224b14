// A colour, picked or typed. Typed with eight digits, it has an opacity too.
import type { ReactNode } from 'react';
import { TypedField } from '../fields/typed-field.tsx';
import { formatColour, parseColour } from './colours.ts';

export function ColourField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (colour: number) => void;
}): ReactNode {
  const text = formatColour(value);
  const opacity = text.slice(7).replace('00', '');
  return (
    <span className="line colour-field">
      <input
        type="color"
        aria-label={`Pick ${label}`}
        value={text.slice(0, 7)}
        onChange={({ target }) => onChange(parseColour(target.value + opacity) ?? value)}
      />
      <TypedField
        label={label}
        patient
        value={value}
        format={formatColour}
        parse={parseColour}
        advice='Write a colour as "#rrggbb", or with its opacity as "#rrggbbaa".'
        onChange={onChange}
      />
    </span>
  );
}
