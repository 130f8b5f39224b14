// An image: how it is cut into frames, and its animations.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImageAsset } from '../../compiler/project/schema.ts';
import { NameField, NumberField, SizeField, TypedField } from '../fields/typed-field.tsx';
import { editProject, freeName } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { IconButton, Row } from '../shell/controls.tsx';
import { Frame } from './frame.tsx';
import { formatFrames, parseFrames } from './frame-lists.ts';
import type { Sheet } from './sheets.ts';

const MAX_SHOWN = 200;
/** What a Sprite plays by itself when its "animate by" is wired. */
const USUAL_NAMES = ['idle', 'run', 'jump', 'fall'];

type Animation = NonNullable<ImageAsset['animations']>[number];

export function ImageView({ asset, sheet }: { asset: ImageAsset; sheet: Sheet }): ReactNode {
  const { animations = [] } = asset;
  const change = (label: string, changes: Partial<ImageAsset>): void =>
    void transact(
      label,
      editProject((draft) => Object.assign(draft.settings.assets[sheet.id], changes)),
    );
  const changeAnimation = (index: number, changes: Partial<Animation>): void =>
    change('Edit animation', { animations: animations.with(index, { ...animations[index], ...changes }) });
  const addAnimation = (): void => {
    const name =
      USUAL_NAMES.find((usual) => !animations.some((animation) => animation.name === usual)) ??
      freeName('animation', animations);
    change('Add animation', { animations: [...animations, { name, frames: [0], fps: 10 }] });
  };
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
          onChange={(grid) => change('Cut image', { grid })}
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
        <button type="button" onClick={() => change('Cut image', { grid: [side, side] })}>
          Cut into {squares} frames of {side}×{side}
        </button>
      )}
      <ol className="frames" aria-label="Frames">
        {Array.from({ length: Math.min(MAX_SHOWN, sheet.frames) }, (_, frame) => (
          <li key={frame}>
            <Frame sheet={sheet} frame={frame} size={sheet.frames === 1 ? 240 : 48} />
            {frame}
          </li>
        ))}
        {sheet.frames > MAX_SHOWN && <li>and {sheet.frames - MAX_SHOWN} more</li>}
      </ol>
      <h3>Animations</h3>
      <p className="hint">
        With none, a Sprite plays all frames. With its “animate by” wired, it chooses among {USUAL_NAMES.join(', ')}.
      </p>
      {animations.map(({ name, frames, fps }, index) => (
        <div key={index} className="line">
          <NameField label="Animation name" value={name} onChange={(next) => changeAnimation(index, { name: next })} />
          <span className="hint">frames</span>
          <TypedField
            label={`Frames of ${name}`}
            patient
            value={frames}
            placeholder="0-3, 5"
            format={formatFrames}
            parse={(text) => parseFrames(text, sheet.frames)}
            onChange={(next) => changeAnimation(index, { frames: next })}
          />
          <NumberField
            label={`Speed of ${name}`}
            patient
            min={0}
            value={fps}
            onChange={(next) => changeAnimation(index, { fps: next })}
          />
          <span className="hint">fps</span>
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            onClick={() => change('Remove animation', { animations: animations.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <button type="button" onClick={addAnimation}>
        Add animation
      </button>
    </>
  );
}
