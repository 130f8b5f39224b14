// The settings of the whole game.
import type { ReactNode } from 'react';
import { MAX_RESOLUTION, MAX_TICK_RATE, type Settings } from '../../compiler/project/schema.ts';
import { NameField, NumberField, SizeField } from '../fields/typed-field.tsx';
import { editProject } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { Row } from '../shell/controls.tsx';

function change(changes: Partial<Settings>): void {
  transact(
    'Edit settings',
    editProject((draft) => Object.assign(draft.settings, changes)),
  );
}

export function SettingsView({ settings }: { settings: Settings }): ReactNode {
  return (
    <section className="page">
      <h2>Settings</h2>
      <Row label="Title">
        <NameField label="Title" value={settings.title} onChange={(title) => change({ title })} />
      </Row>
      <Row label="Resolution" hint="The size of the view in game pixels. It is scaled to fill the window.">
        <SizeField
          label="Resolution"
          value={settings.resolution}
          max={MAX_RESOLUTION}
          onChange={(resolution) => change({ resolution })}
        />
      </Row>
      <Row label="Ticks a second" hint="How often the logic runs, whatever the display's rate. Replays depend on it.">
        <NumberField
          label="Ticks a second"
          patient
          whole
          min={1}
          max={MAX_TICK_RATE}
          value={settings.tickRate}
          onChange={(tickRate) => change({ tickRate })}
        />
      </Row>
    </section>
  );
}
