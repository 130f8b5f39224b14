// The console: what the running game has logged, filtered by level and channel. A click on a line goes to its node.
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { create } from 'zustand';
import { LOG_LEVELS, type LogLevel } from '../../runtime/log.ts';
import { showNode } from '../debugger/running-nodes.ts';
import { clearConsole, saveConsole, useConsole } from '../preview/console.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { showPlace } from '../shell/places.ts';

const useFilter = create<{ level: LogLevel; channel: string }>(() => ({ level: 'debug', channel: '' }));

export function ConsoleTools(): ReactNode {
  const { lines } = useConsole();
  const filter = useFilter();
  const channels = [...new Set([filter.channel, ...lines.map(({ channel }) => channel)])].filter(Boolean).sort();
  return (
    <span className="line console-tools">
      <Select
        label="Least level shown"
        value={filter.level}
        options={LOG_LEVELS.map((level) => [level, level === 'debug' ? 'all levels' : `${level} and up`])}
        onChange={(level) => useFilter.setState({ level })}
      />
      <Select
        label="Channel shown"
        value={filter.channel}
        options={[['', 'all channels'], ...channels.map((channel) => [channel, channel] as const)]}
        onChange={(channel) => useFilter.setState({ channel })}
      />
      <IconButton icon={Download} label="Save the console as a file" onClick={saveConsole} />
      <IconButton icon={Trash2} label="Clear the console" onClick={clearConsole} />
    </span>
  );
}

export function Console(): ReactNode {
  const all = useConsole((state) => state.lines);
  const filter = useFilter();
  const lines = all.filter(
    ({ level, channel }) =>
      LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(filter.level) && [channel, ''].includes(filter.channel),
  );
  const list = useRef<HTMLUListElement>(null);
  const following = useRef(true);
  useEffect(() => {
    if (following.current && all.length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [all]);
  if (all.length === 0) return <p className="nothing-here">What a Log node or a script's log() writes appears here.</p>;
  return (
    <ul
      ref={list}
      className="lines console"
      aria-label="Console"
      onScroll={({ currentTarget: box }) =>
        (following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 30)
      }
    >
      {lines.map(({ serial, level, channel, tick, text, node, place, times }) => (
        <li key={serial} className={level}>
          <button
            type="button"
            title={`${level}, at tick ${tick}`}
            onClick={() => (place ? showPlace(place) : node && showNode(node))}
          >
            {channel && <span className="hint">[{channel}]</span>}
            <span className="grow">{text}</span>
            {times > 1 && <span className="hint">×{times}</span>}
          </button>
        </li>
      ))}
      {lines.length === 0 && (
        <li className="nothing-here">No line is of this level and channel. Choose others above.</li>
      )}
    </ul>
  );
}
