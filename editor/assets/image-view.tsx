// An image: how it is cut into frames, their shapes, and its animations.
import { type ReactNode, useState } from 'react';
import { freeName } from '../../compiler/project/names.ts';
import { scenesOf } from '../../compiler/project/project.ts';
import type { ImageAsset } from '../../compiler/project/asset-schema.ts';
import { SizeField } from '../fields/typed-field.tsx';
import { useProject } from '../project/store.ts';
import { Row } from '../shell/controls.tsx';
import { AnimationCard } from './animation-card.tsx';
import { Frame } from './frame.tsx';
import { FrameShape } from './frame-shape.tsx';
import { changeImage, cutImage } from './image-edits.ts';
import type { Sheet } from './sheets.ts';
import { TileFacts } from './tile-facts.tsx';

const MAX_SHOWN = 200;
/** What a Sprite plays by itself when its "animate by" is wired. */
const USUAL_NAMES = ['idle', 'run', 'jump', 'fall'];

export function ImageView({ asset, sheet }: { asset: ImageAsset; sheet: Sheet }): ReactNode {
  const { animations = [] } = asset;
  const change = (label: string, changes: Partial<ImageAsset>): void =>
    changeImage(label, sheet.id, (image) => Object.assign(image, changes));
  const cut = (grid: [number, number]): void => changeImage('Cut image', sheet.id, (image) => cutImage(image, grid));
  const [chosen, setChosen] = useState(0);
  const shown = Math.min(chosen, sheet.frames - 1);
  const addAnimation = (): void => {
    const name =
      USUAL_NAMES.find((usual) => !animations.some((animation) => animation.name === usual)) ??
      freeName('animation', animations);
    change('Add animation', { animations: [...animations, { name, frames: [0], fps: 10 }] });
  };
  const isTiled = scenesOf(useProject()).some(({ layers }) =>
    Object.values(layers).some(({ tiles }) => tiles?.image === sheet.id),
  );
  const side = Math.min(sheet.width, sheet.height);
  const squares = asset.grid ? 0 : Math.max(sheet.width, sheet.height) / side;
  const isEven = sheet.width % sheet.frameWidth === 0 && sheet.height % sheet.frameHeight === 0;

  return (
    <>
      <Row label="Frame size">
        <SizeField
          label="Frame"
          value={asset.grid ?? [sheet.width, sheet.height]}
          max={Math.max(sheet.width, sheet.height)}
          onChange={cut}
        />
      </Row>
      <p className="hint">
        {sheet.width}×{sheet.height} pixels,{' '}
        {sheet.frames === 1
          ? 'one frame. For a sheet of frames or tiles, give the size of one.'
          : `cut into ${sheet.frames} frames.`}
        {!isEven && ' The frames do not fill the image, so its right or bottom edge is left out.'}
      </p>
      {squares > 1 && Number.isInteger(squares) && (
        <button type="button" onClick={() => cut([side, side])}>
          Cut into {squares} frames of {side}×{side}
        </button>
      )}
      <Row label="Smooth" hint="Blurs it when it is scaled, as painted art should be and pixel art should not.">
        <input
          type="checkbox"
          aria-label="Smooth"
          checked={asset.smooth ?? false}
          onChange={({ target }) => change('Edit image', { smooth: target.checked || undefined })}
        />
      </Row>
      <ol className="frames" aria-label="Frames" hidden={sheet.frames === 1}>
        {Array.from({ length: Math.min(MAX_SHOWN, sheet.frames) }, (_, frame) => (
          <li key={frame}>
            <button
              type="button"
              aria-label={`Frame ${frame}`}
              aria-pressed={frame === shown}
              onClick={() => setChosen(frame)}
            >
              <Frame sheet={sheet} frame={frame} size={48} />
            </button>
            {frame}
            {asset.frames?.[frame] &&
              ` ${asset.frames[frame].tile ?? (asset.frames[frame].outline ? 'shaped' : 'own')}`}
          </li>
        ))}
        {sheet.frames > MAX_SHOWN && <li>and {sheet.frames - MAX_SHOWN} more</li>}
      </ol>
      <FrameShape asset={asset} sheet={sheet} frame={shown} />
      <details open={isTiled || undefined}>
        <summary>Slopes, platforms, ladders and tags</summary>
        <TileFacts asset={asset} sheet={sheet} frame={shown} />
      </details>
      <h3>Animations</h3>
      <p className="hint">
        With none, a Sprite plays all frames. With its “animate by” wired, it chooses among {USUAL_NAMES.join(', ')} and
        climb, or seen from above up, down, idle up and idle down. A step with an event fires the On Frame Event of that
        name.
      </p>
      {animations.map((animation, index) => (
        <AnimationCard key={index} sheet={sheet} index={index} animation={animation} />
      ))}
      <button type="button" onClick={addAnimation}>
        Add animation
      </button>
    </>
  );
}
