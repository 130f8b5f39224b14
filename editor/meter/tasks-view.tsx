// The kernel's tasks in the order in which they run, each of which can be paused in the preview.
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCost } from '../../runtime/meter/figures.ts';
import { toggled } from '../debugger/options.ts';
import { send } from '../preview/link.ts';
import { usePreview } from '../preview/state.ts';
import { IconButton } from '../shell/controls.tsx';
import { NoReadings } from './no-readings.tsx';

export function TasksView(): ReactNode {
  const tasks = usePreview(({ moment }) => moment?.tasks);
  const costs = usePreview((preview) => preview.costs);
  if (!tasks) return <NoReadings />;
  const stopped = tasks.flatMap(({ name, paused }) => (paused ? [name] : []));
  return (
    <div className="meter">
      <ul className="tasks" aria-label="Tasks">
        {tasks.map(({ name, rate, priority, paused, vital }) => {
          const cost = costs?.tasks.find((task) => task.name === name);
          return (
            <li key={name} aria-label={name} className={paused ? 'paused' : undefined}>
              <IconButton
                icon={paused ? Play : Pause}
                label={vital ? `The game cannot run without ${name}` : `${paused ? 'Resume' : 'Pause'} ${name}`}
                disabled={vital}
                onClick={() => send({ kind: 'pauseTasks', names: toggled(stopped, name) })}
              />
              <span className="cost-name">{name}</span>
              <span className="hint">priority {priority}</span>
              <span className="hint">each {rate}</span>
              <span className="cost-time">{paused ? 'paused' : cost && `${formatCost(cost)} ms`}</span>
            </li>
          );
        })}
      </ul>
      <p className="hint">
        A task stays paused until you resume it or restart. The project and its export are not changed.
      </p>
    </div>
  );
}
