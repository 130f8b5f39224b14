// The right field for a value of any type. Nodes, the inspector, variables, overrides and tables all use it.
import { Plus, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { namesIn } from '../../compiler/check/check-name.ts';
import { isReference } from '../../compiler/check/references.ts';
import { lookUp } from '../../compiler/project/project.ts';
import { fieldsOfType } from '../../compiler/project/records.ts';
import { defaultOf, fits, itemTypeOf } from '../../compiler/project/values.ts';
import type { ItemType, Port } from '../../nodes/ports.ts';
import { useProject } from '../project/store.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { CurveField } from './curve-field.tsx';
import { type FieldProps, Picker, StatesField } from './pickers.tsx';
import { NumberField, PairField, parseNumber, TextField, TypedField } from './typed-field.tsx';

/** Lists of these are typed on one line. */
const TYPED_ITEMS: readonly unknown[] = ['number', 'boolean', 'text'];

/** Instances exist only in a running game, so they come from a wire. */
export function hasField({ type, field, hidden }: Port): boolean {
  return !field && !hidden && !['flow', 'layout', 'instance', 'list:instance'].includes(type);
}

/** Whether its field fits on one line, as it must on a node. */
export function hasShortField(port: Port): boolean {
  const item = itemTypeOf(port.type);
  return hasField(port) && (item ? port.curve || TYPED_ITEMS.includes(item) : !port.type.startsWith('record:'));
}

function parseItem(type: ItemType, text: string): unknown {
  if (type === 'number') return parseNumber(text);
  return type === 'boolean' ? { true: true, false: false }[text] : text;
}

/** A comma within an item is written \, */
function TypedList({ port, label, value, onChange, item }: FieldProps & { item: ItemType }): ReactNode {
  const parse = (text: string): unknown[] | undefined => {
    const items =
      text.trim() === ''
        ? []
        : text.split(/(?<!\\),/).map((part) => parseItem(item, part.trim().replaceAll('\\,', ',')));
    return fits(port, items) ? items : undefined;
  };
  return (
    <TypedField
      label={label}
      value={value as unknown[]}
      onChange={onChange}
      // Wires follow the items of a fixed list, and would not outlast its being typed over.
      patient={port.fixed}
      format={(items) => items.map((one) => String(one).replaceAll(',', '\\,')).join(', ')}
      parse={parse}
      placeholder="empty; or a, b, c"
    />
  );
}

function ItemList({ graph, label, value, onChange, item }: FieldProps & { item: ItemType }): ReactNode {
  const items = value as unknown[];
  return (
    <span className="stack">
      {items.map((one, index) => (
        <span key={index} className="line">
          <ValueField
            graph={graph}
            port={{ type: item }}
            label={`${label} ${index}`}
            value={one}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <IconButton icon={X} label={`Remove ${label} ${index}`} onClick={() => onChange(items.toSpliced(index, 1))} />
        </span>
      ))}
      <IconButton icon={Plus} label={`Add to ${label}`} onClick={() => onChange([...items, defaultOf(item)])} />
    </span>
  );
}

function RecordFields({ graph, port, label, value, onChange }: FieldProps): ReactNode {
  const record = value as Record<string, unknown>;
  return (
    <span className="stack grow">
      {fieldsOfType(useProject(), port.type).map(([id, field]) => (
        <Row key={id} label={field.label ?? id}>
          <ValueField
            graph={graph}
            port={field}
            label={`${label} ${field.label}`}
            value={lookUp(record, id) ?? field.default}
            onChange={(next) => onChange({ ...record, [id]: next })}
          />
        </Row>
      ))}
    </span>
  );
}

function NameChoice({ names, label, value, onChange }: FieldProps & { names: NonNullable<Port['names']> }): ReactNode {
  const list = useId();
  return (
    <>
      <TextField label={label} value={value as string} onChange={onChange} list={list} />
      <datalist id={list}>
        {namesIn(useProject(), names).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </>
  );
}

export function ValueField(props: FieldProps): ReactNode {
  const { port, label, onChange } = props;
  const { type, min, max } = port;
  if (!hasField(port)) return null;
  if (type === 'choice' || type === 'type' || isReference(type)) return <Picker {...props} />;
  // A value of the wrong type is listed under Problems. Showing the default lets it be typed over.
  const value = [props.value, port.default].find((candidate) => fits(port, candidate)) ?? defaultOf(type);
  const item = itemTypeOf(type);
  const List = TYPED_ITEMS.includes(item) && !(port.prose && props.on === 'inspector') ? TypedList : ItemList;
  if (item && port.curve)
    return <CurveField {...props} value={value} list={<List {...props} value={value} item={item} />} />;
  if (item) return <List {...props} value={value} item={item} />;
  if (type.startsWith('record:')) return <RecordFields {...props} value={value} />;
  if (type === 'states') return <StatesField {...props} value={value} />;
  if (type === 'number')
    return <NumberField label={label} value={value as number} onChange={onChange} min={min} max={max} />;
  if (type === 'vector') return <PairField label={label} value={value as number[]} onChange={onChange} />;
  if (port.names) return <NameChoice {...props} value={value} names={port.names} />;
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
