// An image: how it is cut into frames, their shapes, and its animations.
import { type ReactNode, useState } from 'react';
import type { ImageAsset } from '../../compiler/project/asset-schema.ts';
import { freeName } from '../../compiler/project/names.ts';
import { useProject } from '../project/store.ts';
import { Tick } from '../shell/controls.tsx';
import { AnimationCard } from './animation-card.tsx';
import { Cutter } from './cutter.tsx';
import { formatFrames, parseFrames } from './frame-lists.ts';
import { FrameShape } from './frame-shape.tsx';
import { Frame } from './frame.tsx';
import { changeImage, isPaintedWith } from './image-edits.ts';
import type { Sheet } from './sheets.ts';
import { TypedField } from '../fields/typed-field.tsx';
import { Terrains } from './terrains.tsx';
import { TileFacts } from './tile-facts.tsx';

/** A sheet with more frames is picked from in its own layout alone. */
const MAX_LISTED = 24;
const MAX_CARDS = 60;
/** What a Sprite plays by itself when its "animate by" is wired. */
const USUAL_NAMES = ['idle', 'run', 'jump', 'fall'];

export function ImageView({ asset, sheet }: { asset: ImageAsset; sheet: Sheet }): ReactNode {
  const { animations = [] } = asset;
  const change = (label: string, changes: Partial<ImageAsset>): void =>
    changeImage(label, sheet.id, (image) => Object.assign(image, changes));
  const [[picked, setPicked], [cards, setCards]] = [useState([0]), useState(MAX_CARDS)];
  const existing = picked.filter((frame) => frame < sheet.frames);
  const chosen = existing.length > 0 ? existing : [0];
  const addAnimation = (): void => {
    const name =
      USUAL_NAMES.find((usual) => !animations.some((animation) => animation.name === usual)) ??
      freeName('animation', animations);
    change('Add animation', { animations: [...animations, { name, frames: chosen, fps: 10 }] });
  };
  return (
    <>
      <Cutter asset={asset} sheet={sheet} chosen={chosen} onChoose={setPicked} />
      {sheet.frames > 1 && sheet.frames <= MAX_LISTED && (
        <ol className="frames" aria-label="Frames">
          {Array.from({ length: sheet.frames }, (_, frame) => (
            <li key={frame}>
              <button
                type="button"
                aria-label={`Frame ${frame}`}
                aria-pressed={chosen.includes(frame)}
                onClick={({ shiftKey }) => setPicked(shiftKey ? [...chosen, frame] : [frame])}
              >
                <Frame sheet={sheet} frame={frame} size={40} />
              </button>
              {frame}
              {asset.frames?.[frame] &&
                ` ${asset.frames[frame].tile ?? (asset.frames[frame].outline ? 'shaped' : 'own')}`}
            </li>
          ))}
        </ol>
      )}
      {sheet.frames > MAX_LISTED && (
        <label className="line">
          Picked frames
          <TypedField
            label="Picked frames"
            value={chosen}
            format={formatFrames}
            parse={(text) => parseFrames(text, sheet.frames)}
            onChange={setPicked}
          />
        </label>
      )}
      <FrameShape asset={asset} sheet={sheet} frame={chosen[0]} />
      <Tick
        label="Smooth"
        hint="Blurs it when it is scaled, as painted art should be and pixel art should not."
        value={asset.smooth}
        onChange={(smooth) => change('Edit image', { smooth })}
      />
      <details open={isPaintedWith(useProject(), sheet.id) || undefined}>
        <summary>As tiles: collision, tags, animation and auto-tiling</summary>
        <TileFacts asset={asset} sheet={sheet} frames={chosen} />
        <Terrains asset={asset} sheet={sheet} frames={chosen} />
      </details>
      <h3>Animations</h3>
      <p className="hint">
        With none, a Sprite plays all frames. With its “animate by” wired, it chooses among {USUAL_NAMES.join(', ')} and
        climb, or seen from above up, down, idle up and idle down. A step with an event fires the On Frame Event of that
        name.
      </p>
      {animations.slice(0, cards).map((animation, index) => (
        <AnimationCard key={index} sheet={sheet} index={index} animation={animation} chosen={chosen} />
      ))}
      {animations.length > cards && (
        <button type="button" onClick={() => setCards(Infinity)}>
          Show all {animations.length}
        </button>
      )}
      <button type="button" title="Of the frames that are picked" onClick={addAnimation}>
        Add animation
      </button>
    </>
  );
}
