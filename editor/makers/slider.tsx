// A slider that says when it is being moved, and when it has been let go.
import './makers.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';

interface Props {
  readonly label: string;
  /** Its whole name, where the label needs its heading. */
  readonly name?: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly disabled?: boolean;
  readonly onMove?: (value: number) => void;
  readonly onChange: (value: number) => void;
}

export function Slider({
  label,
  name = label,
  value,
  min = 0,
  max = 1,
  step = 0.01,
  disabled,
  onMove,
  onChange,
}: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [moved, setMoved] = useState<number>();
  // React's own change event comes at every move.
  useEffect(() => {
    const listening = new AbortController();
    const release = (): void => {
      onChange(Number(input.current?.value));
      setMoved(undefined);
    };
    input.current?.addEventListener('change', release, { signal: listening.signal });
    return () => listening.abort();
  }, [onChange]);
  const move = (next: number): void => {
    setMoved(next);
    onMove?.(next);
  };
  return (
    <label className="fader">
      <span>{label}</span>
      <input
        ref={input}
        type="range"
        aria-label={name}
        {...{ min, max, step, disabled }}
        value={moved ?? value}
        onChange={({ nativeEvent, target }) => nativeEvent.type === 'input' && move(Number(target.value))}
      />
      <span className="hint">{Number((moved ?? value).toFixed(2))}</span>
    </label>
  );
}
