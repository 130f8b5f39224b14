// The game's inputs, and the controls that work them.
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { controlsFor, DEAD_ZONE, waysOf, writeControl } from '../../compiler/project/inputs.ts';
import { freeName } from '../../compiler/project/names.ts';
import type { InputAction, Settings } from '../../compiler/project/schema.ts';
import { TOUCH_CORNERS } from '../../runtime/description.ts';
import { MAX_PLAYERS, nameOfControl } from '../../runtime/index.ts';
import { addingToName } from '../fields/naming.ts';
import { NameField, NumberField } from '../fields/typed-field.tsx';
import { byName, editProject } from '../project/edit.ts';
import { removeThing } from '../search/thing-actions.ts';
import { IconButton, Row, Select, Tab } from '../shell/controls.tsx';
import { ControlCatcher } from './control-catcher.tsx';
import { changeSettings } from './settings-edits.ts';

const BLANKS: readonly InputAction[] = [
  { name: 'Button', kind: 'button', keys: [] },
  { name: 'Axis', kind: 'axis', negative: [], positive: [] },
  { name: 'Direction', kind: 'direction', left: [], right: [], up: [], down: [] },
];

interface ControlsProps {
  readonly label: string;
  readonly player: number;
  readonly written: readonly string[];
  readonly onChange: (written: string[]) => void;
}

function Controls({ label, player, written, onChange }: ControlsProps): ReactNode {
  const [listening, setListening] = useState(false);
  const controls = controlsFor(player, written);
  const take = (control?: string): void => {
    setListening(false);
    if (control && !controls.includes(control)) onChange([...written, writeControl(player, control)]);
  };
  return (
    <Row label={label}>
      <span className="ticks">
        {controls.map((control) => (
          <button
            key={control}
            type="button"
            className="key"
            aria-label={`Remove key ${nameOfControl(control)}`}
            onClick={() => onChange(written.filter((entry) => controlsFor(player, [entry])[0] !== control))}
          >
            {nameOfControl(control)} <span className="hint">×</span>
          </button>
        ))}
        {listening ? (
          <ControlCatcher onDone={take} />
        ) : (
          <button type="button" className="key" aria-label={`Add key for ${label}`} onClick={() => setListening(true)}>
            +
          </button>
        )}
      </span>
    </Row>
  );
}

function InputCard({ id, action, player }: { id: string; action: InputAction; player: number }): ReactNode {
  const change = (changes: object): void =>
    changeSettings('Edit input', ({ inputs }) => Object.assign(inputs[id], changes));
  return (
    <fieldset className="card" aria-label={action.name}>
      <div className="line">
        <NameField label="Input name" value={action.name} onChange={(name) => change({ name })} />
        <span className="hint grow">{action.kind}</span>
        <IconButton
          icon={Trash2}
          label={`Remove ${action.name}`}
          onClick={() =>
            removeThing(
              { kind: 'input', id },
              action.name,
              editProject(({ settings }) => delete settings.inputs[id]),
            )
          }
        />
      </div>
      {waysOf(action).map(({ name, written }) => (
        <Controls
          key={name}
          label={name}
          player={player}
          written={written}
          onChange={(next) => change({ [name]: next })}
        />
      ))}
      <Row
        label="On a touch screen"
        hint="It shows while an Input node of the running scenes reads this input. For a tap anywhere, bind the left mouse button."
      >
        <Select
          label="On a touch screen"
          value={action.touch ?? ''}
          options={[
            ['', 'nothing'],
            ...TOUCH_CORNERS.map(
              (corner) => [corner, `${action.kind === 'button' ? 'button' : 'stick'}, ${corner}`] as const,
            ),
          ]}
          onChange={(touch) => change({ touch: touch || undefined })}
        />
      </Row>
      <Row label="Dead zone" hint="The share of a stick's or a trigger's travel that does nothing.">
        <NumberField
          label="Dead zone"
          patient
          min={0}
          max={0.95}
          value={action.deadZone ?? DEAD_ZONE}
          onChange={(deadZone) => change({ deadZone })}
        />
      </Row>
    </fieldset>
  );
}

export function InputsView({ settings: { inputs, players = 1 } }: { settings: Settings }): ReactNode {
  const [chosen, setChosen] = useState(1);
  const player = Math.min(chosen, players);
  const add = (action: InputAction): void =>
    changeSettings('Add input', (draft) => {
      draft.inputs[newId()] = { ...action, name: freeName(action.name, Object.values(inputs)) };
    });
  return (
    <section className="page">
      <h2>Inputs</h2>
      <p className="hint">
        An Input node fires when any of its controls is pressed. An axis also gives x, and a direction x and y. Press +
        and then the key, the mouse button or the part of a gamepad.
      </p>
      <Row label="Players" hint="Each has keys of their own and a gamepad. An instance reads those of its player.">
        <NumberField
          label="Players"
          patient
          whole
          min={1}
          max={MAX_PLAYERS}
          value={players}
          onChange={(count) =>
            changeSettings('Set players', (draft) => (draft.players = count > 1 ? count : undefined))
          }
        />
      </Row>
      {players > 1 && (
        <div className="tabs" role="tablist" aria-label="Whose keys">
          {Array.from({ length: players }, (_, seat) => (
            <Tab key={seat} selected={player === seat + 1} onSelect={() => setChosen(seat + 1)}>
              Player {seat + 1}
            </Tab>
          ))}
        </div>
      )}
      {byName(inputs).map(([id, action]) => (
        <InputCard key={id} id={id} action={action} player={player} />
      ))}
      <div className="line">
        {BLANKS.map((blank) => (
          <button key={blank.kind} type="button" onClick={addingToName(() => add(blank))}>
            Add {blank.kind}
          </button>
        ))}
      </div>
    </section>
  );
}
