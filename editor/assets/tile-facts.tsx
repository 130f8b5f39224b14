// What one frame is when it is painted as a tile: its kind, its shape and its tags.
import type { ReactNode } from 'react';
import type { FrameRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { outlineOfSlope, SLOPES } from '../../runtime/collision/plain-tiles.ts';
import { TILE_KINDS } from '../../runtime/description.ts';
import { TagsField } from '../fields/tags-field.tsx';
import { transact } from '../project/store.ts';
import { Row, Select } from '../shell/controls.tsx';
import { shapeFrame } from './image-edits.ts';
import type { Sheet } from './sheets.ts';

const WHOLE = 'its hit box';
const DRAWN = 'as drawn';

export function TileFacts({ asset, sheet, frame }: { asset: ImageAsset; sheet: Sheet; frame: number }): ReactNode {
  const { tile = 'solid', outline, tags = [] } = { ...asset, ...asset.frames?.[frame] };
  const set = (changes: FrameRecord): unknown => transact('Edit tile', shapeFrame(sheet.id, frame, changes));
  const slope = Object.keys(SLOPES).find((name) => outlineOfSlope(SLOPES[name], sheet).join() === outline?.join());
  const shape = slope ?? (outline?.length ? DRAWN : WHOLE);
  return (
    <fieldset className="card" aria-label="As a tile">
      <h3>Frame {frame} as a tile</h3>
      <Row
        label="Kind"
        hint="On a solid layer. Bodies pass an open tile, and stand on a one-way one. A ladder works on any layer."
      >
        <Select
          label="Tile kind"
          value={tile}
          options={TILE_KINDS.map((kind) => [kind, kind])}
          onChange={(kind) => set({ tile: kind === (asset.tile ?? 'solid') ? undefined : kind })}
        />
      </Row>
      <Row label="Shape" hint="For any other convex shape, draw its outline above.">
        <Select
          label="Tile shape"
          value={shape}
          options={[WHOLE, ...Object.keys(SLOPES), ...(shape === DRAWN ? [DRAWN] : [])].map((name) => [name, name])}
          onChange={(name) =>
            set({ outline: name === WHOLE ? asset.outline && [] : outlineOfSlope(SLOPES[name], sheet) })
          }
        />
      </Row>
      <Row label="Tags" hint="For On Tile Touch and Tile At: spikes, water, ice.">
        <TagsField
          ticked={tags}
          setTag={(id, has) => {
            const next = [...tags.filter((other) => other !== id), ...(has ? [id] : [])].sort();
            return shapeFrame(sheet.id, frame, { tags: next.length > 0 || asset.tags ? next : undefined });
          }}
        />
      </Row>
    </fieldset>
  );
}
