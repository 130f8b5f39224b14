// The colours to draw with: the one in hand, those that the image has, and a set to begin from.
import { type ReactNode, useMemo } from 'react';
import { type Raster, wordsOf } from '../../../compiler/assets/raster.ts';
import { ColourField } from '../colour-field.tsx';
import { CLEAR, formatColour, parseColour } from '../colours.ts';
import { useKit } from './pixel-tools.ts';

/** A line for each hue, from dark to light. The shadows lean to blue and the lights to yellow. */
const STARTERS = `
  000000 2b2d3d 5a6076 9aa1b5 d5d9e3 ffffff
  3d1225 80203a bb3040 e24848 f58a78 ffd0b8
  33201c 5c3826 8f5a32 c4854a e6b47c f7dfb4
  5e2a12 a84a14 e67c1c f8ae2e ffdc4e fff6a8
  0f2e2a 1a5638 2e8a40 5cba4a a0de68 dcf7a6
  0e1c44 1c3a86 2a66c8 42a0ea 7cd2f6 c8f4fa
  261244 4c2280 8038b4 bc58cc ec8cd8 fcccec`
  .trim()
  .split(/\s+/)
  .map((digits) => parseColour(digits) ?? CLEAR);

const MAX_OWN = 48;

function coloursIn(raster: Raster): number[] {
  const colours = new Set<number>();
  for (const word of wordsOf(raster)) if (word >>> 24 > 0 && colours.add(word).size >= MAX_OWN) break;
  return [...colours].sort((a, b) => a - b);
}

export function Palette({ raster }: { raster: Raster }): ReactNode {
  const colour = useKit((kit) => kit.colour);
  const own = useMemo(() => coloursIn(raster), [raster]);
  const swatches = (label: string, colours: readonly number[]): ReactNode => (
    <div className="swatches" role="group" aria-label={label}>
      {colours.map((one) => (
        <button
          key={one}
          type="button"
          aria-label={formatColour(one)}
          title={formatColour(one)}
          aria-pressed={one === colour}
          style={{ background: formatColour(one) }}
          onClick={() => useKit.setState({ colour: one })}
        />
      ))}
    </div>
  );
  return (
    <div className="pixel-palette">
      <ColourField label="Colour" value={colour} onChange={(next) => useKit.setState({ colour: next })} />
      {swatches('Palette', STARTERS)}
      {own.length > 0 && <span className="hint">In this image</span>}
      {swatches('Colours in this image', own)}
    </div>
  );
}
