// The small picture by which an object is known in the list of those to place.
import { Spline, Type } from 'lucide-react';
import type { ReactNode } from 'react';
import { Frame } from '../assets/frame.tsx';
import { emblemOf, type Figure } from './figures.ts';

const SIZE = 20;
/** Pixels. However thin a Shape is, this much of it shows. */
const LEAST = 3;

export function ObjectIcon({ figure }: { figure: Figure }): ReactNode {
  const piece = emblemOf(figure);
  if (!piece) return <span className="no-picture" />;
  if (piece.kind === 'picture') return <Frame sheet={piece.sheet} frame={piece.frame} size={SIZE} />;
  if (!('size' in piece) || piece.kind === 'caption') {
    const Icon = piece.kind === 'caption' ? Type : Spline;
    return <Icon size={SIZE} className="object-icon" color={piece.colour} aria-hidden />;
  }
  const sides = piece.size.map(Math.abs);
  const [width, height] = sides.map((side) => Math.max(LEAST, ((SIZE - 4) * side) / Math.max(1, ...sides)));
  const isHollow = piece.kind === 'shape' && piece.outline > 0;
  const paint = isHollow ? { border: `2px solid ${piece.colour}` } : { background: piece.colour };
  return (
    <span className="object-icon" style={{ width: SIZE, height: SIZE }}>
      <span data-form={piece.kind === 'shape' ? piece.form : undefined} style={{ width, height, ...paint }} />
    </span>
  );
}
