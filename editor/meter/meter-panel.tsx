// The live meter: where each tick's time goes, task by task, the memory that is held, and the values of the game's variables.
import './meter.css';
import { type ReactNode, useState } from 'react';
import type { Reading } from '../../runtime/browser/protocol.ts';
import type { Plain } from '../../runtime/index.ts';
import { formatNumber } from '../../runtime/maths.ts';
import { usePreview } from '../preview/link.ts';
import { Tab } from '../shell/controls.tsx';

const BARS = 90;
const COLOURS = new Map([
  ['input', 'var(--family-input)'],
  ['logic', 'var(--family-script)'],
  ['events', 'var(--family-event)'],
  ['AI', 'var(--family-ai)'],
  ['movement', 'var(--family-movement)'],
  ['collision', 'var(--number)'],
  ['video', 'var(--family-look)'],
  ['sound', 'var(--family-sound)'],
]);

function colourOf(task: string): string {
  return COLOURS.get(task) ?? 'var(--family-other)';
}

function totalOf({ tasks }: Reading): number {
  return tasks.reduce((sum, { ms }) => sum + ms, 0);
}

function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function Figure({ value, label }: { value: string; label: string }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Stacked by task. The scale follows the game, so the dashed line of a full tick shows only when it is near. */
function History({ history, budget }: { history: readonly Reading[]; budget: number }): ReactNode {
  const totals = history.map(totalOf).sort((a, b) => a - b);
  // A rare spike, such as the first frame's, is cut off, or it would flatten the rest.
  const top = Math.max(0.5, totals[Math.floor((totals.length - 1) * 0.9)] ?? 0) * 1.5;
  const paths = new Map<string, string>();
  history.forEach(({ tasks }, index) => {
    let y = top;
    for (const { name, ms } of tasks) {
      paths.set(
        colourOf(name),
        `${paths.get(colourOf(name)) ?? ''}M${BARS - history.length + index + 0.5} ${y.toFixed(3)}v${(-ms).toFixed(3)}`,
      );
      y -= ms;
    }
  });
  return (
    <svg className="history" viewBox={`0 0 ${BARS} ${top}`} preserveAspectRatio="none" aria-hidden>
      {Array.from(paths, ([colour, path]) => (
        <path key={colour} d={path} stroke={colour} strokeWidth={0.7} />
      ))}
      <path className="budget" d={`M0 ${top - budget}H${BARS}`} />
    </svg>
  );
}

function Meter({ reading, history }: { reading: Reading; history: readonly Reading[] }): ReactNode {
  // While the game is paused, the times stay as they last were.
  const timed = history.at(-1) ?? reading;
  const longest = Math.max(0.1, ...timed.tasks.map(({ ms }) => ms));
  return (
    <div className="meter">
      <dl>
        <Figure value={`${totalOf(timed).toFixed(2)} ms`} label={`of ${reading.budget.toFixed(1)}`} />
        <Figure value={reading.fps.toFixed(0)} label="fps" />
        <Figure value={reading.objects.toLocaleString('en')} label="instances" />
        <Figure value={formatBytes(Object.values(reading.memory).reduce((a, b) => a + b, 0))} label="memory" />
      </dl>
      <History history={history} budget={reading.budget} />
      <ul aria-label="Milliseconds per task">
        {timed.tasks.map(({ name, ms }) => (
          <li key={name} aria-label={name}>
            <span title={name}>{name}</span>
            <span className="bar">
              <span style={{ width: `${(ms / longest) * 100}%`, background: colourOf(name) }} />
            </span>
            <span className="hint">{ms.toFixed(3)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Memory({ memory, voices }: Reading): ReactNode {
  const rows = [
    ...Object.entries(memory).map(([account, bytes]) => [account, formatBytes(bytes)]),
    ['sounds playing', voices],
  ];
  return (
    <ul className="meter" aria-label="Memory">
      {rows.map(([name, figure]) => (
        <li key={name} className="row" aria-label={String(name)}>
          <span className="row-label">{name}</span> {figure}
        </li>
      ))}
    </ul>
  );
}

const MAX_ITEMS_SHOWN = 20;

function show(value: Plain): string {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'number' ? formatNumber(value) : JSON.stringify(value);
  const items = Object.values(value);
  return (
    items.slice(0, MAX_ITEMS_SHOWN).map(show).join(', ') + (items.length > MAX_ITEMS_SHOWN ? ', …' : '') || 'empty'
  );
}

function Facts({ label, facts }: { label: string; facts: Reading['variables'] }): ReactNode {
  if (facts.length === 0) return <p className="nothing-here">The game and its scenes have no variables.</p>;
  return (
    <ul className="meter" aria-label={label}>
      {facts.map(({ id, name, value }) => (
        <li key={id} className="row">
          <span className="row-label">{name}</span> {show(value)}
        </li>
      ))}
    </ul>
  );
}

export function MeterPanel(): ReactNode {
  const { reading, history } = usePreview();
  const [tab, setTab] = useState('Meter');
  return (
    <section className="panel" aria-label="Meter">
      <div className="tabs" role="tablist">
        {['Meter', 'Memory', 'Live variables'].map((name) => (
          <Tab key={name} selected={tab === name} onSelect={() => setTab(name)}>
            {name}
          </Tab>
        ))}
      </div>
      <div className="panel-body scrolls" tabIndex={0}>
        {reading && tab === 'Meter' && <Meter reading={reading} history={history} />}
        {reading && tab === 'Memory' && <Memory {...reading} />}
        {reading && tab === 'Live variables' && (
          <>
            <Facts label="Live variables" facts={reading.variables} />
            <h3 className="meter hint">Options</h3>
            <Facts label="Live options" facts={reading.options} />
          </>
        )}
      </div>
    </section>
  );
}
