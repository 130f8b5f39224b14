// The right field for a value of any type. Nodes, the inspector, variables and overrides all use it.
import type { ReactNode } from 'react';
import { isReference } from '../../compiler/check/references.ts';
import { defaultOf, fits, itemTypeOf } from '../../compiler/project/values.ts';
import type { ItemType, Port } from '../../nodes/ports.ts';
import { type FieldProps, Picker, StatesField } from './pickers.tsx';
import { NumberField, PairField, parseNumber, TextField, TypedField } from './typed-field.tsx';

/** Instances exist only in a running game, so these come from a wire. */
export function hasField({ type }: Port): boolean {
  return !['flow', 'instance', 'list:instance', 'list:object'].includes(type);
}

function parseItem(type: ItemType, text: string): unknown {
  if (type === 'number') return parseNumber(text);
  return type === 'boolean' ? { true: true, false: false }[text] : text;
}

function ListField({ port, label, value, onChange, item }: FieldProps & { item: ItemType }): ReactNode {
  const parse = (text: string): unknown[] | undefined => {
    const items = text.trim() === '' ? [] : text.split(',').map((part) => parseItem(item, part.trim()));
    return fits(port, items) ? items : undefined;
  };
  return (
    <TypedField
      label={label}
      value={value as unknown[]}
      onChange={onChange}
      format={(items) => items.join(', ')}
      parse={parse}
      placeholder="empty; or a, b, c"
    />
  );
}

export function ValueField(props: FieldProps): ReactNode {
  const { port, label, onChange } = props;
  const { type, min, max } = port;
  if (!hasField(port)) return null;
  if (type === 'choice' || isReference(type)) return <Picker {...props} />;
  // A value of the wrong type is listed under Problems. Showing the default lets it be typed over.
  const value = [props.value, port.default].find((candidate) => fits(port, candidate)) ?? defaultOf(type);
  const item = itemTypeOf(type);
  if (item) return <ListField {...props} value={value} item={item} />;
  if (type === 'states') return <StatesField {...props} value={value} />;
  if (type === 'number')
    return <NumberField label={label} value={value as number} onChange={onChange} min={min} max={max} />;
  if (type === 'vector') return <PairField label={label} value={value as number[]} onChange={onChange} />;
  if (type === 'text') return <TextField label={label} value={value as string} onChange={onChange} />;
  if (type === 'colour')
    return (
      <input
        type="color"
        className="nodrag"
        aria-label={label}
        value={value as string}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  return (
    <input
      type="checkbox"
      className="nodrag"
      aria-label={label}
      checked={value as boolean}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
