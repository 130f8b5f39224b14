// What the game may cost, and whether it shows a small meter of its own.
import type { ReactNode } from 'react';
import { BUDGET_PRESETS, budgetsOf } from '../../compiler/project/budgets.ts';
import type { Settings } from '../../compiler/project/schema.ts';
import type { Budgets as Limits } from '../../runtime/description.ts';
import { samePlain } from '../../runtime/index.ts';
import { NumberField } from '../fields/typed-field.tsx';
import { Row, Select, Tick } from '../shell/controls.tsx';
import { changeSettings } from './settings-edits.ts';

const FIELDS = [
  ['frame', 'Frame time', 'ms'],
  ['memory', 'Memory', 'MB'],
  ['size', 'Export size', 'MB'],
] as const;
const PRESETS = new Map<string, Limits>(Object.entries(BUDGET_PRESETS));
const OWN = 'Your own';

function change(changes: Partial<Limits>): void {
  changeSettings('Edit budgets', (draft) => (draft.budgets = { ...draft.budgets, ...changes }));
}

export function Budgets({ settings }: { settings: Settings }): ReactNode {
  const budgets = budgetsOf(settings);
  const [preset = OWN] = [...PRESETS].find(([, limits]) => samePlain(limits, budgets)) ?? [];
  return (
    <fieldset className="card" aria-label="Budgets">
      <h3>Budgets</h3>
      <p className="hint">
        The meter names the cause when the game goes over one. Time is measured on this computer, so the presets for
        weaker devices allow less of it.
      </p>
      <Row label="Preset">
        <Select
          label="Preset"
          value={preset}
          options={[...new Set([...PRESETS.keys(), preset])].map((name) => [name, name])}
          onChange={(name) => change(PRESETS.get(name) ?? {})}
        />
      </Row>
      {FIELDS.map(([key, label, unit]) => (
        <Row key={key} label={label}>
          <NumberField
            label={label}
            patient
            min={0.01}
            value={budgets[key]}
            onChange={(value) => change({ [key]: value })}
          />
          <span className="hint">{unit}</span>
        </Row>
      ))}
      <Tick
        label="Meter over the game"
        hint="One line of figures, in exports too, for trying the game on other devices."
        value={settings.showsMeter}
        onChange={(isOn) => changeSettings('Edit settings', (draft) => (draft.showsMeter = isOn))}
      />
    </fieldset>
  );
}
