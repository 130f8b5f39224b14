// The choice of which instance is watched, in the Debug tab and on the canvas.
import './debugger.css';
import type { ReactNode } from 'react';
import { lookUp } from '../../compiler/project/project.ts';
import { slotOf } from '../../runtime/index.ts';
import { usePreview } from '../preview/state.ts';
import { Select } from '../shell/controls.tsx';
import { useViews } from '../shell/views.ts';
import { pickInstance, useDebugging } from './options.ts';

/** The first instance stands in until one is picked. */
export function InstanceChoice(): ReactNode {
  const { graph, picks } = useDebugging();
  const watched = usePreview(({ moment }) => moment?.watched);
  if (graph === undefined || !watched) return null;
  const { count, handle, name } = watched;
  const others = watched.others
    .flatMap((object) => object.handles.map((one) => ({ handle: one, name: `${object.name} #${slotOf(one)}` })))
    .sort((a, b) => slotOf(a.handle) - slotOf(b.handle));
  const picked = lookUp(picks, graph);
  const unlisted =
    picked === handle && !others.some((one) => one.handle === handle) ? [{ handle, name: name || 'gone' }] : [];
  const first =
    count === 0
      ? 'none in play'
      : count === 1 && picked === undefined
        ? name
        : `the first of ${count.toLocaleString('en')}`;
  return (
    <Select
      label="Watched instance"
      value={picked === handle ? String(picked) : ''}
      options={[['', first], ...[...unlisted, ...others].map((one) => [String(one.handle), one.name] as const)]}
      onChange={(chosen) => pickInstance(graph, chosen === '' ? undefined : Number(chosen))}
    />
  );
}

/** On the canvas, where there is a choice of whose values it shows. */
export function Watching({ above }: { above?: boolean }): ReactNode {
  const hasChoice = usePreview(({ moment }) => (moment?.watched.count ?? 0) > 1);
  const [showsValues, side] = [useDebugging((debugging) => debugging.showsValues), useViews((views) => views.side)];
  return (
    hasChoice &&
    showsValues &&
    side !== 'Debug' && (
      <div className={`line canvas-watch${above ? ' above' : ''}`}>
        <span className="hint">Watching</span> <InstanceChoice />
      </div>
    )
  );
}
