// Fields that are typed into. What is being typed stays as it is, even while it is not yet a value.
import { type InputHTMLAttributes, type KeyboardEvent, type ReactNode, useState } from 'react';
import { clamp } from '../../runtime/maths.ts';
import { notify } from '../shell/notices.ts';

/** Helps with the typing, as a list of completions does. */
export interface Assistant {
  /** Returns whether it took the key. */
  readonly onKey: (event: KeyboardEvent<HTMLInputElement>) => boolean;
  readonly onType: (field: HTMLInputElement) => void;
  readonly onLeave: () => void;
  readonly attributes: InputHTMLAttributes<HTMLInputElement>;
}

interface Common<Value> {
  readonly assistant?: Assistant;
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Takes the value on Enter or on leaving, and not at each key, for settings where a half-typed one does harm. */
  readonly patient?: boolean;
}

interface TypedFieldProps<Value> extends Common<Value> {
  readonly format: (value: Value) => string;
  /** Returns nothing for text that is not a value. `last` is set when typing has ended. */
  readonly parse: (text: string, last: boolean) => Value | undefined;
  readonly className?: string;
  readonly placeholder?: string;
  /** The id of a list of suggestions. */
  readonly list?: string;
  /** What a value looks like, told when typed text is none. */
  readonly advice?: string;
  /** The value after an arrow key. */
  readonly nudge?: (by: number) => Value;
}

export function TypedField<Value>({
  label,
  value,
  onChange,
  patient,
  format,
  parse,
  className = '',
  placeholder,
  list,
  advice,
  nudge,
  assistant,
}: TypedFieldProps<Value>): ReactNode {
  const [draft, setDraft] = useState<{ text: string; before: Value }>();
  const take = (text: string, last: boolean): void => {
    const parsed = parse(text, last);
    if (parsed !== undefined && format(parsed) !== format(value)) onChange(parsed);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (assistant?.onKey(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (event.key === 'Enter') event.currentTarget.blur();
    const isArrow = nudge && (event.key === 'ArrowUp' || event.key === 'ArrowDown');
    if (!isArrow && !(event.key === 'Escape' && draft)) return;
    event.preventDefault();
    event.stopPropagation();
    setDraft(undefined);
    assistant?.onLeave();
    if (isArrow) onChange(nudge((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1)));
    else if (draft && !patient) onChange(draft.before);
  };
  return (
    <input
      {...assistant?.attributes}
      data-typed={draft && ''}
      className={`field nodrag ${className}`}
      aria-label={label}
      aria-invalid={draft && parse(draft.text, true) === undefined}
      placeholder={placeholder}
      list={list}
      spellCheck={false}
      value={draft?.text ?? format(value)}
      onFocus={(event) => event.target.select()}
      onChange={({ target }) => {
        setDraft({ text: target.value, before: draft ? draft.before : value });
        if (!patient) take(target.value, false);
        assistant?.onType(target);
      }}
      onBlur={() => {
        if (draft && advice && parse(draft.text, true) === undefined) notify('error', advice);
        // Text that is no value must not leave behind the value that it began with, as 8*2 would 8.
        if (draft) take(parse(draft.text, true) === undefined ? format(draft.before) : draft.text, true);
        setDraft(undefined);
        assistant?.onLeave();
      }}
      onKeyDown={onKeyDown}
    />
  );
}

/** A line break is written \n, since the field has one line. */
export function TextField(props: Common<string> & { readonly list?: string }): ReactNode {
  return (
    <TypedField
      {...props}
      format={(text) => text.replace(/\\(?=[n\\\n])/g, '\\\\').replaceAll('\n', '\\n')}
      parse={(text) => text.replace(/\\([n\\])/g, (_, letter: string) => (letter === 'n' ? '\n' : letter))}
    />
  );
}

export function ProseField({ label, value, onChange }: Common<string>): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <textarea
      data-typed={draft === undefined ? undefined : ''}
      className="field prose"
      aria-label={label}
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value);
        onChange(target.value);
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}

export function NameField(props: Common<string> & { readonly placeholder?: string }): ReactNode {
  return <TypedField {...props} patient format={String} parse={(text) => text.trim() || undefined} />;
}

export function parseNumber(text: string): number | undefined {
  const number = text.trim() === '' ? NaN : Number(text.replace(',', '.'));
  return Number.isFinite(number) ? number : undefined;
}

/** By ones, or by tenths where the number or its range is small. */
export function nudged(value: number, by: number, min: number, max: number): number {
  const step = Number.isInteger(value) && max - min > 10 ? 1 : 0.1;
  return clamp(Number((value + by * step).toFixed(6)), min, max);
}

interface NumberFieldProps extends Common<number> {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
}

export function NumberField({ min = -Infinity, max = Infinity, whole, ...props }: NumberFieldProps): ReactNode {
  const tidy = (number: number): number => clamp(whole ? Math.round(number) : number, min, max);
  const parse = (text: string, last: boolean): number | undefined => {
    const number = parseNumber(text);
    return number !== undefined && (last || tidy(number) === number) ? tidy(number) : undefined;
  };
  return (
    <TypedField
      {...props}
      className="number"
      format={String}
      parse={parse}
      nudge={(by) => (whole ? tidy(props.value + by) : nudged(props.value, by, min, max))}
    />
  );
}

interface PairFieldProps extends Omit<NumberFieldProps, 'value' | 'onChange'> {
  readonly value: readonly number[];
  readonly onChange: (value: [number, number]) => void;
  readonly parts?: readonly [string, string];
}

export function PairField({ label, value: [x, y], onChange, parts = ['x', 'y'], ...rest }: PairFieldProps): ReactNode {
  return (
    <>
      <NumberField {...rest} label={`${label} ${parts[0]}`} value={x} onChange={(next) => onChange([next, y])} />
      <NumberField {...rest} label={`${label} ${parts[1]}`} value={y} onChange={(next) => onChange([x, next])} />
    </>
  );
}

/** A width and a height in whole pixels. */
export function SizeField(props: Omit<PairFieldProps, 'parts'>): ReactNode {
  return <PairField min={1} {...props} patient whole parts={['width', 'height']} />;
}
