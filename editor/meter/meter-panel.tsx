// The panel beside the preview: the meter, the kernel's tasks, memory, the game's variables, and the debugger.
import './meter.css';
import type { ReactNode } from 'react';
import { DebugView } from '../debugger/debug-view.tsx';
import { LiveFields } from '../debugger/live-fields.tsx';
import { usePreview } from '../preview/state.ts';
import { Tab } from '../shell/controls.tsx';
import { SIDE_TABS, useViews } from '../shell/views.ts';
import { useAlerts } from './alerts.tsx';
import { MemoryView } from './memory-view.tsx';
import { MeterView } from './meter-view.tsx';
import { NoReadings } from './no-readings.tsx';
import { TasksView } from './tasks-view.tsx';

function VariablesView(): ReactNode {
  const moment = usePreview((preview) => preview.moment);
  if (!moment) return <NoReadings />;
  return (
    <div className="meter">
      {moment.variables.length > 0 ? (
        <LiveFields label="Live variables" fields={moment.variables} />
      ) : (
        <p className="hint">
          The game and its scenes have no variables. Add one under Variables in the tree. An instance's are under Debug.
        </p>
      )}
      <h3 className="hint">Options</h3>
      <LiveFields label="Live options" fields={moment.options} />
    </div>
  );
}

const VIEWS = {
  Meter: MeterView,
  Tasks: TasksView,
  Memory: MemoryView,
  'Live variables': VariablesView,
  Debug: DebugView,
};

function Tabs(): ReactNode {
  const side = useViews((views) => views.side);
  const tallies: Partial<Record<typeof side, number>> = {
    Meter: useAlerts().length,
    Tasks: usePreview(({ moment }) => moment?.tasks.filter(({ paused }) => paused).length),
  };
  return (
    <div className="tabs" role="tablist">
      {SIDE_TABS.map((name) => (
        <Tab key={name} selected={side === name} onSelect={() => useViews.setState({ side: name })}>
          {name} {Boolean(tallies[name]) && <span className="tally warning">{tallies[name]}</span>}
        </Tab>
      ))}
    </div>
  );
}

export function MeterPanel(): ReactNode {
  const View = VIEWS[useViews((views) => views.side)];
  return (
    <section className="panel" aria-label="Meter">
      <Tabs />
      <div className="panel-body scrolls" tabIndex={0}>
        <View />
      </div>
    </section>
  );
}
