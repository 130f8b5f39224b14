// The controls of an online preview: how many players it shows, and how poor their network is.
import type { ReactNode } from 'react';
import type { Weather } from '../../runtime/net/lag.ts';
import { useMostPanes, usePanes, useRehearsing } from './rehearsing.ts';

/** Milliseconds. Together, there and back, they stay within what a client may predict. */
const SLIDERS: readonly { name: keyof Weather; label: string; most: number; hint: string }[] = [
  { name: 'delay', label: 'Delay', most: 300, hint: 'What each message takes, each way. The ping is twice this.' },
  { name: 'jitter', label: 'Jitter', most: 150, hint: 'Each message takes up to this much longer, by chance.' },
];

export function PlayersChoice(): ReactNode {
  const [most, panes] = [useMostPanes(), usePanes()];
  if (most === 1) return null;
  return (
    <select
      className="field players-choice"
      aria-label="Players in the preview"
      value={panes}
      onChange={({ target }) => useRehearsing.setState({ wanted: Number(target.value) })}
    >
      {Array.from({ length: most }, (_, n) => (
        <option key={n} value={n + 1}>
          {n === 0 ? 'One device' : `${n + 1} online`}
        </option>
      ))}
    </select>
  );
}

export function RoomBar(): ReactNode {
  const weather = useRehearsing((rehearsing) => rehearsing.weather);
  return (
    <div className="timeline-bar room-bar" role="group" aria-label="Network">
      {SLIDERS.map(({ name, label, most, hint }) => (
        <label key={name} title={hint}>
          {label}
          <input
            type="range"
            aria-label={label}
            max={most}
            step={5}
            value={weather[name]}
            onChange={({ target }) => useRehearsing.setState({ weather: { ...weather, [name]: Number(target.value) } })}
          />
          <span className="hint">{weather[name]} ms</span>
        </label>
      ))}
    </div>
  );
}
