// Small controls that every panel uses.
import type { LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  /** For one that switches something on and off. */
  readonly pressed?: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon: Icon, label, disabled, pressed, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={14} aria-hidden />
    </button>
  );
}

interface TabProps {
  readonly selected: boolean;
  readonly onSelect: () => void;
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

export function Tab({ selected, onSelect, onClose, children }: TabProps): ReactNode {
  return (
    <button
      type="button"
      role="tab"
      className="tab"
      aria-selected={selected}
      aria-keyshortcuts={onClose && 'Delete'}
      onClick={onSelect}
      onAuxClick={({ button }) => button === 1 && onClose?.()}
      onKeyDown={({ key }) => key === 'Delete' && onClose?.()}
    >
      {children}
    </button>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): ReactNode {
  return (
    <select
      className="field"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {!options.some(([option]) => option === value) && <option value={value}>missing</option>}
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** A setting's name beside its field. */
export function Row({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className="row" title={hint}>
      <span className="row-label">{label}</span>
      <span className="row-value">{children}</span>
    </div>
  );
}

interface TickProps {
  readonly label: string;
  readonly hint?: string;
  readonly value?: boolean;
  /** Off is given as nothing, as files write it. */
  readonly onChange: (value: true | undefined) => void;
}

/** A row with a box to tick. */
export function Tick({ label, hint, value = false, onChange }: TickProps): ReactNode {
  return (
    <Row label={label} hint={hint}>
      <input
        type="checkbox"
        aria-label={label}
        checked={value}
        onChange={({ target }) => onChange(target.checked || undefined)}
      />
    </Row>
  );
}

/** A job that takes a while. `done` is from 0 to 1, where that is known. */
export function Working({ label, done }: { label: string; done?: number }): ReactNode {
  return (
    <span className="working" role="status">
      <progress aria-label={label} value={done} /> {label}…
    </span>
  );
}
