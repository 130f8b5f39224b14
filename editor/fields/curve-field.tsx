// Edits numbers that are spread evenly as a curve, and colours as a gradient.
import './curve-field.css';
import { Minus, Plus } from 'lucide-react';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { cssOf } from '../../runtime/browser/canvas.ts';
import { alongList, clamp, colourNumberOf } from '../../runtime/maths.ts';
import { IconButton } from '../shell/controls.tsx';
import type { FieldProps } from './pickers.tsx';

const MAX_POINTS = 12;
/** A curve with no most of its own has this much room above its highest point. */
const HEADROOM = 1.5;

function shareOf(place: number, count: number): number {
  return count > 1 ? place / (count - 1) : 0.5;
}

function tidy(number: number): number {
  return Number(number.toFixed(Math.abs(number) < 2 ? 2 : 1));
}

/** The same curve or gradient, by another number of points. */
function resampled<Item extends number | string>(items: readonly Item[], count: number, areColours: boolean): Item[] {
  const numbers = items.map((item) => (typeof item === 'string' ? colourNumberOf(item) : Number(item)));
  return Array.from({ length: count }, (_, place) => {
    const value = alongList(numbers, shareOf(place, count), areColours ? 0xffffff : 1, areColours);
    return (areColours ? cssOf(value) : tidy(value)) as Item;
  });
}

function Gradient({ label, value, onChange }: FieldProps): ReactNode {
  const colours = value as string[];
  return (
    <span
      className="curve-strip gradient"
      style={{
        backgroundImage: `linear-gradient(90deg, ${(colours.length === 1 ? [...colours, ...colours] : colours).join()})`,
      }}
    >
      {colours.map((colour, place) => (
        <input
          key={place}
          type="color"
          aria-label={`${label} ${place + 1}`}
          value={colour}
          onChange={({ target }) => onChange(colours.with(place, target.value))}
        />
      ))}
    </span>
  );
}

function Curve({ port, label, value, onChange }: FieldProps): ReactNode {
  const numbers = value as number[];
  /** The point that is held, and the top that the strip had then, so that it does not run away. */
  const [held, setHeld] = useState<{ place: number; top: number }>();
  const { min = 0, max } = port;
  const top = held?.top ?? max ?? Math.max(min + 1, ...numbers) * HEADROOM;
  const points = numbers.map((number, place) => [
    100 * shareOf(place, numbers.length),
    100 - (100 * (clamp(number, min, top) - min)) / (top - min),
  ]);
  const line = points.length === 1 ? [0, 100].map((x) => [x, points[0][1]]) : points;
  const follow = ({ currentTarget, clientY }: PointerEvent, place: number): void => {
    const { bottom, height } = currentTarget.getBoundingClientRect();
    onChange(numbers.with(place, tidy(clamp(min + ((bottom - clientY) / height) * (top - min), min, max ?? Infinity))));
  };
  const take = (event: PointerEvent): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const place = Math.round(clamp((event.clientX - left) / width, 0, 1) * (numbers.length - 1));
    if (numbers.length === 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeld({ place, top });
    follow(event, place);
  };
  return (
    <svg
      className="curve-strip"
      role="img"
      aria-label={`The curve of ${label}: ${numbers.join(', ')}`}
      onPointerDown={take}
      onPointerMove={(event) => held && follow(event, held.place)}
      onLostPointerCapture={() => setHeld(undefined)}
    >
      <title>{`${numbers.join(', ')}. Drag a point up or down.`}</title>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={['0,100', ...line, '100,100'].join(' ')} />
        <polyline points={line.join(' ')} />
      </svg>
      {points.map(([x, y], place) => (
        <circle key={place} cx={`${x}%`} cy={`${y}%`} r={3} />
      ))}
    </svg>
  );
}

/** `list` is the field in which its numbers can be typed. A node has no room for that, or for the buttons. */
export function CurveField({ list, ...props }: FieldProps & { readonly list: ReactNode }): ReactNode {
  const { port, label, onChange } = props;
  const [items, areColours] = [props.value as (number | string)[], port.type === 'list:colour'];
  const resize = (by: number): void => onChange(resampled(items, clamp(items.length + by, 1, MAX_POINTS), areColours));
  return (
    <span className="curve-field nodrag">
      {areColours ? <Gradient {...props} /> : <Curve {...props} />}
      <span className="line">
        {!areColours && list}
        <IconButton icon={Minus} label={`Fewer points for ${label}`} onClick={() => resize(-1)} />
        <IconButton icon={Plus} label={`More points for ${label}`} onClick={() => resize(1)} />
      </span>
    </span>
  );
}
