// Makes a texture of noise, a gradient or a checker, and shows how it looks when it repeats.
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { encodePng } from '../../../compiler/assets/raster.ts';
import type { ImageAsset } from '../../../compiler/project/asset-schema.ts';
import { SizeField } from '../../fields/typed-field.tsx';
import { transact } from '../../project/store.ts';
import { IconButton, Row, Select, Tick } from '../../shell/controls.tsx';
import { rewrite } from '../asset-files.ts';
import { ColourField } from '../colour-field.tsx';
import { CLEAR, formatColour, parseColour } from '../colours.ts';
import { RasterCanvas } from '../raster-canvas.tsx';
import { Slider } from '../slider.tsx';
import { colourAlong, drawTexture } from './draw-texture.ts';
import {
  GRADIENTS,
  MAX_OCTAVES,
  MAX_SEED,
  MAX_STEPS,
  MAX_STOPS,
  MAX_TEXTURE_SIZE,
  PATTERNS,
  readTexture,
  type TextureRecipe,
} from './recipe.ts';

/** Pixels along the preview of one copy. */
const PREVIEW = 128;

type Numeric = 'scale' | 'octaves' | 'roughness' | 'angle' | 'steps';

export function TextureMaker({ id, asset }: { id: string; asset: ImageAsset }): ReactNode {
  const [moved, setMoved] = useState<Partial<TextureRecipe>>();
  const recipe = { ...readTexture(asset.recipe), ...moved };
  const { pattern, size, stops } = recipe;
  const change = (changes: Partial<TextureRecipe>): void => {
    const next = { ...recipe, ...changes };
    transact(
      'Edit texture',
      rewrite(id, encodePng(drawTexture(next)), { recipe: next }),
      `${id} ${Object.keys(changes)[0]}`,
    );
    setMoved(undefined);
  };
  const slider = (key: Numeric, label: string, min: number, max: number, step = 1): ReactNode => (
    <Slider
      {...{ label, min, max, step }}
      value={recipe[key]}
      onMove={(value) => setMoved({ [key]: value })}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const addStop = (): void => {
    const place = (stops[stops.length - 2][0] + stops[stops.length - 1][0]) / 2;
    change({ stops: stops.toSpliced(-1, 0, [place, formatColour(colourAlong(stops, place))]) });
  };
  const raster = drawTexture(recipe, Math.ceil(Math.max(...size) / PREVIEW));
  const scale = PREVIEW / Math.max(...size);
  return (
    <div className="texture-maker">
      <div className="repeated" role="img" aria-label="The texture, four times">
        {[0, 1, 2, 3].map((copy) => (
          <RasterCanvas
            key={copy}
            raster={raster}
            width={Math.ceil(size[0] * scale)}
            height={Math.ceil(size[1] * scale)}
          />
        ))}
      </div>
      <div className="stack grow">
        <Row label="Pattern">
          <Select
            label="Pattern"
            value={pattern}
            options={PATTERNS.map((one) => [one, one])}
            onChange={(next) => change({ pattern: next })}
          />
        </Row>
        <Row label="Size">
          <SizeField label="Texture" max={MAX_TEXTURE_SIZE} value={size} onChange={(next) => change({ size: next })} />
        </Row>
        {pattern === 'gradient' && (
          <Row label="Shape">
            <Select
              label="Shape"
              value={recipe.shape}
              options={GRADIENTS.map((one) => [one, one])}
              onChange={(shape) => change({ shape })}
            />
          </Row>
        )}
        {pattern === 'gradient'
          ? recipe.shape !== 'radial' && slider('angle', 'Angle', 0, 360, 5)
          : slider('scale', 'Scale', 1, Math.max(...size))}
        {pattern === 'noise' && slider('octaves', 'Detail', 1, MAX_OCTAVES)}
        {pattern === 'noise' && slider('roughness', 'Roughness', 0, 1, 0.05)}
        {pattern !== 'checker' && slider('steps', 'Bands', 0, MAX_STEPS)}
        {pattern !== 'checker' && recipe.steps > 1 && (
          <Tick label="Dither" value={recipe.dither} onChange={(dither) => change({ dither: dither ?? false })} />
        )}
        {stops.map(([place, colour], n) => (
          <div key={n} className="line stop">
            <ColourField
              label={`Colour ${n + 1}`}
              value={parseColour(colour) ?? CLEAR}
              onChange={(next) => change({ stops: stops.with(n, [place, formatColour(next)]) })}
            />
            {pattern !== 'checker' && (
              <Slider
                label=""
                name={`Place of colour ${n + 1}`}
                value={place}
                onMove={(next) => setMoved({ stops: stops.with(n, [next, colour]) })}
                onChange={(next) => change({ stops: stops.with(n, [next, colour]) })}
              />
            )}
            <IconButton
              icon={Trash2}
              label={`Remove colour ${n + 1}`}
              disabled={stops.length <= 2}
              onClick={() => change({ stops: stops.toSpliced(n, 1) })}
            />
          </div>
        ))}
        <div className="line">
          <button type="button" disabled={stops.length >= MAX_STOPS} onClick={addStop}>
            <Plus size={14} aria-hidden /> Add colour
          </button>
          {pattern === 'noise' && (
            <button type="button" onClick={() => change({ seed: (recipe.seed + 1) % MAX_SEED })}>
              Another
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
