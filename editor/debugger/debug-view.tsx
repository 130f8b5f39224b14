// The Debug tab: which instance is watched, its fields, the breakpoints, and what is drawn over the game and the graph.
import './debugger.css';
import { Crosshair, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOfNode } from '../../compiler/check/shape.ts';
import { graphsOf, lookUp } from '../../compiler/project/project.ts';
import type { Overlay } from '../../runtime/browser/preview/protocol.ts';
import { command } from '../preview/link.ts';
import { usePreview } from '../preview/state.ts';
import { useProject } from '../project/store.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { showPlace } from '../shell/places.ts';
import { show } from '../shell/views.ts';
import { LiveFields } from './live-fields.tsx';
import { nameOfSpeed, setBreakpoints, toggled, useDebugging } from './options.ts';
import { InstanceChoice } from './watching.tsx';

const SPEEDS = [4, 2, 1, 0.5, 0.25, 0.1];
const OVERLAYS: readonly (readonly [Overlay, string])[] = [
  ['shapes', 'Shapes'],
  ['tree', 'Baked tree'],
  ['paths', 'Paths'],
];

export function PickButton(): ReactNode {
  const picking = useDebugging((debugging) => debugging.picking);
  return (
    <IconButton
      icon={Crosshair}
      label="Pick an instance in the game (or Alt-click it)"
      pressed={picking}
      onClick={() => useDebugging.setState({ picking: !picking })}
    />
  );
}

function Tick({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: () => void }): ReactNode {
  return (
    <label>
      <input type="checkbox" checked={isOn} onChange={onChange} />
      {label}
    </label>
  );
}

function Breakpoints(): ReactNode {
  const project = useProject();
  const { breakpoints, onlyWatched } = useDebugging();
  const live = breakpoints.filter(({ graph, node }) => lookUp(lookUp(project.graphs, graph)?.nodes, node));
  if (live.length === 0) return <p className="hint">To halt the game at a node, select it and press B.</p>;
  return (
    <>
      <ul aria-label="Breakpoints">
        {live.map(({ graph: id, node }) => {
          const graph = project.graphs[id];
          const name = `${graph.name} › ${nameOfNode(project, graph, node)}`;
          return (
            <li key={`${id} ${node}`} className="row">
              <button
                type="button"
                className="quiet leads breakpoint-name"
                onClick={() => showPlace({ file: graph.file, node })}
              >
                {name}
              </button>
              <IconButton
                icon={X}
                label={`Remove the breakpoint on ${name}`}
                onClick={() => setBreakpoints(id, [node], false)}
              />
            </li>
          );
        })}
      </ul>
      <div className="ticks">
        <Tick
          label="Pass over the watched object's other instances"
          isOn={onlyWatched}
          onChange={() => useDebugging.setState({ onlyWatched: !onlyWatched })}
        />
      </div>
    </>
  );
}

export function DebugView(): ReactNode {
  const project = useProject();
  const { graph, speed, overlays, showsValues, showsHeat } = useDebugging();
  const fields = usePreview(({ moment }) => moment?.watched.fields);
  const change = useDebugging.setState;
  return (
    <div className="meter debugger">
      <div className="line">
        <Select
          label="Watched object"
          value={graph ?? ''}
          options={graphsOf(project)
            .map(({ id, name }) => [id, name] as const)
            .sort(([, a], [, b]) => a.localeCompare(b))}
          onChange={(id) => {
            change({ graph: id });
            show({ kind: 'graph', id });
          }}
        />
        <InstanceChoice />
        <Select
          label="Speed"
          value={String(speed)}
          options={SPEEDS.map((one) => [String(one), nameOfSpeed(one)])}
          onChange={(chosen) => change({ speed: Number(chosen) })}
        />
        <button
          type="button"
          title="Run up to the watched instance's next node (F10)"
          onClick={() => command('pause', 'stepNode')}
        >
          Step by node
        </button>
      </div>
      <div className="ticks">
        {OVERLAYS.map(([overlay, label]) => (
          <Tick
            key={overlay}
            label={label}
            isOn={overlays.includes(overlay)}
            onChange={() => change({ overlays: toggled(overlays, overlay) })}
          />
        ))}
        <Tick label="Wire values" isOn={showsValues} onChange={() => change({ showsValues: !showsValues })} />
        <Tick label="Heat" isOn={showsHeat} onChange={() => change({ showsHeat: !showsHeat })} />
      </div>
      <Breakpoints />
      {fields && <LiveFields label="Fields of the watched instance" fields={fields} />}
    </div>
  );
}
