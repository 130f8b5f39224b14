// What is over its budget or keeps growing, each with its cause.
import type { ReactNode } from 'react';
import { budgetsOf } from '../../compiler/project/budgets.ts';
import { overBudget } from '../../runtime/meter/budgets.ts';
import type { Alert } from '../../runtime/meter/figures.ts';
import { showNode } from '../debugger/running-nodes.ts';
import { usePreview } from '../preview/state.ts';
import { useHistory } from '../project/store.ts';
import { show, useViews } from '../shell/views.ts';
import { useExportSize } from './export-size.ts';

/** The first ticks of a build run slowly, until the engine has optimised its code. */
const LEAST_TICKS = 30;

export function useAlerts(): Alert[] {
  const settings = useHistory(({ project }) => project.settings);
  const [reading, costs] = [usePreview((preview) => preview.reading), usePreview((preview) => preview.costs)];
  const { size } = useExportSize();
  const tasks = costs && costs.ticks >= Math.min(LEAST_TICKS, settings.tickRate) ? costs.tasks : [];
  return [...overBudget(budgetsOf(settings), { tasks, memory: reading?.memory, size }), ...(reading?.alerts ?? [])];
}

export function Alerts(): ReactNode {
  const alerts = useAlerts();
  if (alerts.length === 0) return null;
  const lead = ({ node, over }: Alert): void => {
    if (node) showNode(node);
    else if (over === 'frame') show({ kind: 'settings', id: '' });
    else useViews.setState({ side: 'Memory' });
  };
  return (
    <ul className="alerts" aria-label="Alerts">
      {alerts.map((alert, place) => (
        <li key={place}>
          <button type="button" className="quiet" onClick={() => lead(alert)}>
            {alert.text}
          </button>
        </li>
      ))}
    </ul>
  );
}
