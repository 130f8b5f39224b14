// The game's inputs and their keys.
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newId } from '../../compiler/project/paths.ts';
import type { InputAction, Settings } from '../../compiler/project/schema.ts';
import { NameField } from '../fields/typed-field.tsx';
import { byName, editProject, freeName } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { DIRECTIONS, keyName } from './key-names.ts';

function changeInputs(label: string, change: (inputs: Settings['inputs']) => void): void {
  transact(
    label,
    editProject((draft) => change(draft.settings.inputs)),
  );
}

function Keys({
  label,
  keys,
  onChange,
}: {
  label: string;
  keys: readonly string[];
  onChange: (keys: string[]) => void;
}): ReactNode {
  const [listening, setListening] = useState(false);
  return (
    <Row label={label}>
      {keys.map((code) => (
        <button
          key={code}
          type="button"
          className="key"
          aria-label={`Remove key ${keyName(code)}`}
          onClick={() => onChange(keys.filter((other) => other !== code))}
        >
          {keyName(code)} <span className="hint">×</span>
        </button>
      ))}
      {listening ? (
        <input
          autoFocus
          readOnly
          className="field"
          aria-label="Press a key"
          placeholder="Press a key…"
          onBlur={() => setListening(false)}
          onKeyDown={(event) => {
            event.preventDefault();
            setListening(false);
            if (event.code && !keys.includes(event.code)) onChange([...keys, event.code]);
          }}
        />
      ) : (
        <button type="button" className="key" aria-label={`Add key for ${label}`} onClick={() => setListening(true)}>
          +
        </button>
      )}
    </Row>
  );
}

export function InputsView({ inputs }: Pick<Settings, 'inputs'>): ReactNode {
  const add = (action: InputAction): void =>
    changeInputs('Add input', (draft) => {
      draft[newId()] = { ...action, name: freeName(action.name, Object.values(inputs)) };
    });
  return (
    <section className="page">
      <h2>Inputs</h2>
      <p className="hint">An Input node fires when any of its keys is pressed. A direction also gives x and y.</p>
      {byName(inputs).map(([id, action]) => {
        const change = (changes: object): void =>
          changeInputs('Edit input', (draft) => Object.assign(draft[id], changes));
        return (
          <fieldset key={id} className="card" aria-label={action.name}>
            <div className="line">
              <NameField label="Input name" value={action.name} onChange={(name) => change({ name })} />
              <span className="hint grow">{action.kind}</span>
              <IconButton
                icon={Trash2}
                label={`Remove ${action.name}`}
                onClick={() => changeInputs('Remove input', (draft) => delete draft[id])}
              />
            </div>
            {action.kind === 'button' ? (
              <Keys label="keys" keys={action.keys} onChange={(keys) => change({ keys })} />
            ) : (
              DIRECTIONS.map((way) => (
                <Keys key={way} label={way} keys={action[way]} onChange={(keys) => change({ [way]: keys })} />
              ))
            )}
          </fieldset>
        );
      })}
      <div className="line">
        <button type="button" onClick={() => add({ name: 'Button', kind: 'button', keys: [] })}>
          Add button
        </button>
        <button
          type="button"
          onClick={() => add({ name: 'Direction', kind: 'direction', left: [], right: [], up: [], down: [] })}
        >
          Add direction
        </button>
      </div>
    </section>
  );
}
