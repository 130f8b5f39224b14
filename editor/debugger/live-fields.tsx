// Variables of the running game. A click on a value changes it in this play alone, and a number can be plotted.
import { ChartSpline } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FieldReading } from '../../runtime/debug/inspection.ts';
import { formatNumber, type Plain } from '../../runtime/index.ts';
import { colourNumberOf } from '../../runtime/maths.ts';
import { parseNumber } from '../fields/typed-field.tsx';
import { send } from '../preview/link.ts';
import { IconButton } from '../shell/controls.tsx';
import { notify } from '../shell/notices.ts';
import { listedRecords } from './listed-records.ts';
import { toggled, useDebugging } from './options.ts';

const PLOT_HEIGHT = 40;

function parseItems(text: string, parse: (item: string) => Plain): Plain[] | undefined {
  const items = ['', 'empty'].includes(text.trim()) ? [] : text.split(',').map((item) => parse(item.trim()));
  return items.includes(undefined) ? undefined : items;
}

/** For each type that can be typed: what it looks like, and how it is read. */
const PARSERS = new Map<string, readonly [example: string, parse: (text: string) => Plain]>([
  ['number', ['a number', parseNumber]],
  ['text', ['any text', (text) => text]],
  [
    'colour',
    [
      'a colour such as #ff8800',
      (text) => (/^#[\da-f]{6}$/i.test(text.trim()) ? colourNumberOf(text.trim()) : undefined),
    ],
  ],
  ['list:number', ['numbers such as 1, 2, 3', (text) => parseItems(text, parseNumber)]],
  [
    'vector',
    [
      'two numbers such as 10, 20',
      (text) => {
        const lanes = parseItems(text, parseNumber);
        return lanes?.length === 2 ? { x: lanes[0], y: lanes[1] } : undefined;
      },
    ],
  ],
]);

function Value({ field: { graph, key: field, name, type, text } }: { field: FieldReading }): ReactNode {
  const [typing, setTyping] = useState(false);
  const set = (value: Plain): void => send({ kind: 'set', graph, key: field, value });
  const [example, parse] = PARSERS.get(type) ?? [];
  const take = (typed: string): void => {
    const value = parse?.(typed);
    setTyping(false);
    if (value === undefined) notify('error', `${name} needs ${example}, so it stays as it is.`);
    else set(value);
  };
  // A list or a text that is cut short would lose its end.
  if ((!parse || text.endsWith('…')) && type !== 'boolean') return <span className="live-value">{text}</span>;
  if (!typing)
    return (
      <button
        type="button"
        className="quiet live-value"
        title={`Change ${name} in this play`}
        onClick={() => (parse ? setTyping(true) : set(text !== 'true'))}
      >
        {text}
      </button>
    );
  return (
    <input
      autoFocus
      className="field grow"
      aria-label={name}
      defaultValue={type === 'text' ? (JSON.parse(text) as string) : text}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyping(false)}
      onKeyDown={({ key, currentTarget }) =>
        key === 'Enter' ? take(currentTarget.value) : key === 'Escape' && setTyping(false)
      }
    />
  );
}

function Records({ text }: { text: string }): ReactNode {
  const { count, rows } = listedRecords(text);
  return (
    <details className="live-records">
      <summary>{count}</summary>
      <ol start={0}>
        {rows.map((row, place) => (
          <li key={place}>{row}</li>
        ))}
      </ol>
    </details>
  );
}

function Plot({ name, values }: { name: string; values: readonly (number | null)[] }): ReactNode {
  const known = values.filter((value) => value !== null);
  const [low, high] = known.length > 0 ? [Math.min(...known), Math.max(...known)] : [0, 0];
  const heightOf = (value: number): number =>
    (PLOT_HEIGHT - 4) * (high > low ? (high - value) / (high - low) : 0.5) + 2;
  const path = values.map((value, n) =>
    value === null ? '' : `${(values[n - 1] ?? null) === null ? 'M' : 'L'}${n} ${heightOf(value).toFixed(1)}`,
  );
  return (
    <div className="plot" role="img" aria-label={`Plot of ${name}, from ${formatNumber(low)} to ${formatNumber(high)}`}>
      <svg viewBox={`0 0 ${values.length - 1} ${PLOT_HEIGHT}`} preserveAspectRatio="none" aria-hidden>
        <path d={path.join('')} />
      </svg>
      <span data-figure={formatNumber(high)} />
      <span data-figure={formatNumber(low)} />
    </div>
  );
}

export function LiveFields({ label, fields }: { label: string; fields: readonly FieldReading[] }): ReactNode {
  const plots = useDebugging((debugging) => debugging.plots);
  return (
    <ul className="live-fields" aria-label={label}>
      {fields.map((field) => {
        const { graph, key, name, type, plot } = field;
        const id = `${graph} ${key}`;
        return (
          <li key={id}>
            <div className="row">
              <span className="row-label" title={name}>
                {name}
              </span>{' '}
              {type.startsWith('list:record') ? <Records text={field.text} /> : <Value field={field} />}
              {(type === 'number' || type === 'boolean') && (
                <IconButton
                  icon={ChartSpline}
                  label={`Plot ${name}`}
                  pressed={plots.includes(id)}
                  onClick={() => useDebugging.setState({ plots: toggled(plots, id) })}
                />
              )}
            </div>
            {plot && <Plot name={name} values={plot} />}
          </li>
        );
      })}
    </ul>
  );
}
