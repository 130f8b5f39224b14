// The tiles and terrains that the layer can be painted with.
import { FlipHorizontal2, FlipVertical2, Pencil, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { lookUp, type Project, type Scene } from '../../../compiler/project/project.ts';
import type { Tiles } from '../../../compiler/project/scene-schema.ts';
import { pairOf } from '../../../compiler/project/schema-terms.ts';
import { PLAIN_TILES } from '../../../runtime/collision/plain-tiles.ts';
import { NONE } from '../../../runtime/index.ts';
import { frameIn, imageIn, packTile } from '../../../runtime/tiles/cell.ts';
import { Frame, useSheet } from '../../assets/frame.tsx';
import { SheetPicker } from '../../assets/sheet-picker.tsx';
import { placeholderSheet } from '../../assets/sheets.ts';
import { newDrawing } from '../../makers/new-assets.ts';
import { byName } from '../../project/edit.ts';
import { currentProject, transact } from '../../project/store.ts';
import { IconButton, Select } from '../../shell/controls.tsx';
import { show } from '../../shell/views.ts';
import { STARTER_TITLE, starterEntry } from '../../starter/offer.ts';
import { tileOffer } from '../../starter/tile-offer.ts';
import { setTileImage, tilesOf } from '../layer-edits.ts';
import { setTool, useTools } from '../tools.ts';
import { choosePaint, paintFor, type Stamp, turnPaint, usePaint } from './stamps.ts';

const BUILT_IN = ' built in';
const NEW = ' new';
const STARTER = ' starter';

function take(tiles: Tiles, stamp: Stamp, terrain?: string): void {
  choosePaint(tiles, stamp, terrain);
  const { kind } = useTools.getState().tool;
  if (kind === 'erase' || kind === 'pick') setTool({ kind: 'brush' });
}

/** An image that the layer lacks is added to it. It takes the place of the built-in tiles while none of those is painted. */
function chooseImage(scene: Scene, layer: string, images: readonly (string | undefined)[], id: string): void {
  const tiles = tilesOf(scene, layer);
  const known = images.indexOf(id === BUILT_IN ? undefined : id);
  const isEmpty = !tiles.loose && !tiles.moreImages && tiles.rows.every((row) => row === '');
  const number = known >= 0 ? known : isEmpty ? 0 : images.length;
  const adding = (image: string): ReturnType<typeof setTileImage> => setTileImage(scene.id, layer, image, number);
  const choose = (): void => {
    const now = currentProject().graphs[scene.id];
    if (now.kind === 'scene') take(tilesOf(now, layer), [[packTile(0, number)]]);
  };
  if (id === NEW) void newDrawing('tiles', { size: pairOf(tiles.size), followUp: adding }).then(choose);
  else if (known >= 0 || transact('Add tile image', adding(id))) choose();
}

export function TilePalette({ project, scene, layer }: { project: Project; scene: Scene; layer: string }): ReactNode {
  const tiles = tilesOf(scene, layer);
  const { stamp, images, terrain } = paintFor(tiles, usePaint());
  const chosen = stamp.flat().filter((tile) => tile !== NONE);
  const number = imageIn(chosen[0] ?? 0);
  const [id, sheet] = [images[number], useSheet(project, images[number])];
  const asset = lookUp(project.settings.assets, id);
  const terrains =
    asset?.kind === 'image' ? (asset.terrains ?? []).filter(({ joins }) => Object.keys(joins).length > 0) : [];
  const frames = terrain ? [] : chosen.flatMap((tile) => (imageIn(tile) === number ? [frameIn(tile)] : []));
  const options = byName(project.settings.assets).flatMap(([key, { kind, name }]) =>
    kind === 'image' ? [[key, name] as const] : [],
  );
  return (
    <section className="dock-part tile-palette" aria-label="Tiles">
      <div className="line">
        <Select
          label="Paint from"
          value={id ?? BUILT_IN}
          options={[
            ...(images[0] ? [] : [[BUILT_IN, 'Built-in tiles'] as const]),
            ...options,
            [STARTER, STARTER_TITLE],
            [NEW, 'Draw a new tile set…'],
          ]}
          onChange={(next) =>
            next === STARTER
              ? starterEntry(tileOffer(scene.id, layer, true)).run()
              : chooseImage(scene, layer, images, next)
          }
        />
        {id && <IconButton icon={Pencil} label="Edit these tiles" onClick={() => show({ kind: 'asset', id })} />}
      </div>
      <div className="line">
        <IconButton icon={FlipVertical2} label="Flip across (X)" onClick={() => turnPaint(tiles, 'across')} />
        <IconButton icon={FlipHorizontal2} label="Flip down (Y)" onClick={() => turnPaint(tiles, 'down')} />
        <IconButton icon={RotateCw} label="Rotate (Z)" onClick={() => turnPaint(tiles, 'clockwise')} />
        <span className="hint grow" role="status">
          {terrain ??
            (chosen.length > 1
              ? `${stamp[0].length}×${stamp.length} stamp`
              : sheet && `Tile ${frames[0]} of ${sheet.frames}`)}
        </span>
      </div>
      {sheet &&
        terrains.map(({ name, joins }) => {
          const [frame] = Object.entries(joins).sort(([, a], [, b]) => (b & 0x7c) - (a & 0x7c) || a - b)[0];
          return (
            <button
              key={name}
              type="button"
              className="tool listed"
              aria-pressed={terrain === name}
              onClick={() => take(tiles, [[packTile(Number(frame), number)]], name)}
            >
              <Frame sheet={sheet} frame={Number(frame)} size={16} /> {name} <span className="hint">auto-tiles</span>
            </button>
          );
        })}
      {sheet ? (
        <SheetPicker
          label="Tiles to paint"
          sheet={sheet}
          chosen={frames}
          onPick={(block) =>
            take(
              tiles,
              block.map((row) => row.map((frame) => (frame === NONE ? NONE : packTile(frame, number)))),
            )
          }
        />
      ) : (
        <div className="dock-list">
          {PLAIN_TILES.map(({ name }, frame) => (
            <button
              key={name}
              type="button"
              className="tool listed"
              aria-label={`Paint ${name}`}
              aria-pressed={frames.includes(frame)}
              onClick={() => take(tiles, [[frame]])}
            >
              <Frame sheet={placeholderSheet()} frame={frame} size={16} /> <span>{name}</span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
