// What some frames are when they are painted as tiles: their kind, their shape, their animation and their tags.
import type { ReactNode } from 'react';
import type { FrameRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { freeName } from '../../compiler/project/names.ts';
import { outlineOfSlope, SLOPES } from '../../runtime/collision/plain-tiles.ts';
import { TILE_KINDS } from '../../runtime/description.ts';
import { TagsField } from '../fields/tags-field.tsx';
import { type Edit, inTurn } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { Row, Select } from '../shell/controls.tsx';
import { formatFrames } from './frame-lists.ts';
import { editImage, shapeFrame } from './image-edits.ts';
import type { Sheet } from './sheets.ts';

const WHOLE = 'its hit box';
const DRAWN = 'as drawn';
const TILE_FPS = 6;

/** It shows the first of the frames, and changes them all. */
export function TileFacts({
  asset,
  sheet,
  frames,
}: {
  asset: ImageAsset;
  sheet: Sheet;
  frames: readonly number[];
}): ReactNode {
  const factsOf = (frame: number): FrameRecord => ({ ...asset, ...asset.frames?.[frame] });
  const { tile = '', outline, shapes, tags = [], plays = '' } = factsOf(frames[0]);
  const { animations = [] } = asset;
  const each = (changes: (facts: FrameRecord) => FrameRecord): Edit =>
    inTurn(...frames.map((frame) => shapeFrame(sheet.id, frame, changes(factsOf(frame)))));
  const set = (changes: FrameRecord): unknown =>
    transact(
      'Edit tile',
      each(() => changes),
    );
  const slope = Object.keys(SLOPES).find((name) => outlineOfSlope(SLOPES[name], sheet).join() === outline?.join());
  const shape = shapes?.length ? DRAWN : (slope ?? (outline?.length ? DRAWN : WHOLE));
  const animate = (): void => {
    const name = freeName(`tile ${frames[0]}`, animations);
    const add = editImage(
      sheet.id,
      (image) => (image.animations = [...animations, { name, frames: [...frames], fps: TILE_FPS }]),
    );
    transact('Animate tile', inTurn(add, shapeFrame(sheet.id, frames[0], { plays: name })));
  };
  return (
    <fieldset className="card" aria-label="As a tile">
      <h3>{frames.length > 1 ? `Frames ${formatFrames(frames)} as tiles` : `Frame ${frames[0]} as a tile`}</h3>
      <Row
        label="Kind"
        hint="On a solid layer. Bodies pass an open tile, and stand on a one-way one. A ladder works on any layer."
      >
        <Select
          label="Tile kind"
          value={tile}
          options={[['', 'as its layer says'], ...TILE_KINDS.map((kind) => [kind, kind] as const)]}
          onChange={(kind) => set({ tile: kind || undefined })}
        />
      </Row>
      <Row label="Shape" hint="For any other convex shape, draw its outline above.">
        <Select
          label="Tile shape"
          value={shape}
          options={[WHOLE, ...Object.keys(SLOPES), ...(shape === DRAWN ? [DRAWN] : [])].map((name) => [name, name])}
          onChange={(name) =>
            set({
              shapes: undefined,
              outline: name === WHOLE ? asset.outline && [] : outlineOfSlope(SLOPES[name], sheet),
            })
          }
        />
      </Row>
      <Row label="Plays" hint="Wherever it is painted. Pick several frames to make an animation of them.">
        <Select
          label="Tile animation"
          value={plays}
          options={[['', 'nothing'], ...animations.map(({ name }) => [name, name] as const)]}
          onChange={(name) => set({ plays: name || undefined })}
        />
        {frames.length > 1 && (
          <button type="button" onClick={animate}>
            Let {frames[0]} play these
          </button>
        )}
      </Row>
      <Row label="Tags" hint="For On Tile Touch and Tile At: spikes, water, ice.">
        <TagsField
          ticked={tags}
          setTag={(id, has) =>
            each(({ tags: own = [] }) => {
              const next = [...own.filter((other) => other !== id), ...(has ? [id] : [])].sort();
              return { tags: next.length > 0 || asset.tags ? next : undefined };
            })
          }
        />
      </Row>
    </fieldset>
  );
}
