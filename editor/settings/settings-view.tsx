// The settings of the whole game.
import type { ReactNode } from 'react';
import type { Project } from '../../compiler/project/project.ts';
import {
  DEFAULT_AI_STEPS,
  DEFAULT_VOICES,
  MAX_AI_STEPS,
  MAX_RESOLUTION,
  MAX_TICK_RATE,
  MAX_VOICES,
  type Settings,
} from '../../compiler/project/schema.ts';
import { LOG_LEVELS } from '../../runtime/index.ts';
import { Branding } from '../export/branding.tsx';
import { NumberField, SizeField, TypedField } from '../fields/typed-field.tsx';
import { Row, Select, Tick } from '../shell/controls.tsx';
import { Budgets } from './budgets.tsx';
import { Levels } from './levels.tsx';
import { changeSettings } from './settings-edits.ts';

function change(changes: Partial<Settings>): void {
  changeSettings('Edit settings', (draft) => Object.assign(draft, changes));
}

function LogSettings({ log = {} }: Pick<Settings, 'log'>): ReactNode {
  return (
    <fieldset className="card" aria-label="Log">
      <h3>Log</h3>
      <Row label="Least level" hint="Lines of a lower level are left out, everywhere.">
        <Select
          label="Least level"
          value={log.level ?? 'debug'}
          options={LOG_LEVELS.map((level) => [level, level])}
          onChange={(level) => change({ log: { ...log, level } })}
        />
      </Row>
      <Row label="Muted channels">
        <TypedField
          label="Muted channels"
          patient
          placeholder="none; or ai, waves"
          value={log.muted ?? []}
          format={(channels) => channels.join(', ')}
          parse={(text) => text.split(',').flatMap((channel) => channel.trim() || [])}
          onChange={(muted) => change({ log: { ...log, muted } })}
        />
      </Row>
      <Tick
        label="Show over the game"
        hint="From the start, in exports too. The Show Log node switches it while playing."
        value={log.overlay}
        onChange={(overlay) => change({ log: { ...log, overlay } })}
      />
    </fieldset>
  );
}

export function SettingsView({ project }: { project: Project }): ReactNode {
  const { settings } = project;
  return (
    <section className="page">
      <h2>Settings</h2>
      <Branding settings={settings} />
      <Row
        label="Resolution"
        hint="The size of the view in game pixels. How it is scaled to the window is under Options."
      >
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
      <Row label="Sounds at once" hint="Beyond this many, the oldest sound makes room for a new one.">
        <NumberField
          label="Sounds at once"
          patient
          whole
          min={1}
          max={MAX_VOICES}
          value={settings.voices ?? DEFAULT_VOICES}
          onChange={(voices) => change({ voices })}
        />
      </Row>
      <Row
        label="AI steps a tick"
        hint="How many cells all path searches and lookouts may look at in one tick. The rest waits for the next."
      >
        <NumberField
          label="AI steps a tick"
          patient
          whole
          min={1}
          max={MAX_AI_STEPS}
          value={settings.aiSteps ?? DEFAULT_AI_STEPS}
          onChange={(aiSteps) => change({ aiSteps })}
        />
      </Row>
      <Levels project={project} />
      <Budgets settings={settings} />
      <LogSettings log={settings.log} />
    </section>
  );
}
