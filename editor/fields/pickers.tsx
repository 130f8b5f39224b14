// Fields that choose among the project's things.
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import type { Port } from '../../nodes/ports.ts';
import type { Surface } from '../formula/typing.ts';
import { useProject } from '../project/store.ts';
import { type Offer, starterEntry } from '../starter/offer.ts';
import { type Choice, choicesFor, chosenAmong } from './choices.ts';

export interface FieldProps {
  /** The id of the graph in which the value is written. */
  readonly graph: string;
  readonly port: Port;
  readonly label: string;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  readonly on?: Surface;
  /** Further entries for a picker, such as "New variable". */
  readonly actions?: readonly { readonly name: string; readonly run: () => void }[];
  /** For an image or a sound: where picking from the starter set differs from the usual. */
  readonly starter?: Partial<Offer>;
}

/** No id contains a full stop at its start, so these cannot be taken for one. */
const ACTION = '.action ';
const GONE = '.gone';

function useChoices({ graph, port }: FieldProps): Choice[] {
  const project = useProject();
  const from = lookUp(project.graphs, graph);
  return from ? choicesFor(project, from, port) : [];
}

function options(choices: readonly Choice[]): ReactNode {
  return choices.map(({ value, name }) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}

function starterActions({ port, onChange, starter }: FieldProps): NonNullable<FieldProps['actions']> {
  if (port.type !== 'image' && port.type !== 'sound') return [];
  const purpose = port.streamed ? 'music' : port.type;
  const { title, run } = starterEntry({ purpose, take: (asset) => onChange(asset), ...starter });
  return [{ name: title, run }];
}

export function Picker(props: FieldProps): ReactNode {
  const { port, label, value, onChange } = props;
  const actions = [...starterActions(props), ...(props.actions ?? [])];
  const choices = useChoices(props);
  const chosen = chosenAmong(choices, value);
  const sections = [...new Set(choices.flatMap(({ section }) => section ?? []))];
  const mustPick = port.type === 'choice' || port.type === 'type' || (port.fixed && typeof port.default === 'string');
  return (
    <select
      className="field nodrag"
      aria-label={label}
      value={chosen?.value ?? (value === null ? '' : GONE)}
      onChange={({ target }) => {
        if (target.value.startsWith(ACTION)) actions[Number(target.value.slice(ACTION.length))].run();
        else onChange(target.value || null);
      }}
    >
      {!mustPick && (
        <option value="">
          {port.missing ? 'pick…' : (port.none ?? (port.type === 'group' ? 'anything' : 'none'))}
        </option>
      )}
      {!chosen && value !== null && <option value={GONE}>missing</option>}
      {sections.length === 0 && options(choices)}
      {sections.map((section) => (
        <optgroup key={section} label={section}>
          {options(choices.filter((choice) => choice.section === section))}
        </optgroup>
      ))}
      {actions.map(({ name }, index) => (
        <option key={name} value={ACTION + index}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** A box to tick for each state. Ticking any drops the states that are gone. */
export function StatesField(props: FieldProps): ReactNode {
  const choices = useChoices(props);
  const written = props.value as readonly unknown[];
  const ticked = written.flatMap((value) => chosenAmong(choices, value)?.value ?? []);
  return (
    <fieldset className="ticks" aria-label={props.label}>
      {choices.length === 0 && <span className="hint">There are no states.</span>}
      {choices.map(({ value, name }) => (
        <label key={value}>
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={({ target }) =>
              props.onChange(target.checked ? [...ticked, value] : ticked.filter((other) => other !== value))
            }
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
