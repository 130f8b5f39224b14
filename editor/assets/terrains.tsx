// The terrains of a tile set, and which neighbours each of their tiles joins.
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImageAsset, Terrain } from '../../compiler/project/asset-schema.ts';
import { freeName } from '../../compiler/project/names.ts';
import { NameField } from '../fields/typed-field.tsx';
import { currentProject } from '../project/store.ts';
import { STEPS } from '../scene/tiles/neighbours.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { whenReachable } from '../shell/fetching.ts';
import { Frame } from './frame.tsx';
import { changeImage } from './image-edits.ts';
import type { Sheet } from './sheets.ts';

const WAYS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const MAX_SHOWN = 256;
const MAX_ACROSS = 12;

interface Props {
  readonly asset: ImageAsset;
  readonly sheet: Sheet;
  /** Those that are picked. */
  readonly frames: readonly number[];
}

function TerrainTile({
  sheet,
  frame,
  joins,
  column,
  onChange,
}: {
  sheet: Sheet;
  frame: number;
  joins: number;
  column?: number;
  onChange: (joins?: number) => void;
}): ReactNode {
  return (
    <li className="terrain-tile" style={{ gridColumn: column }}>
      <Frame sheet={sheet} frame={frame} size={48} />
      {STEPS.map(([x, y], way) => (
        <button
          key={way}
          type="button"
          style={{ gridArea: `${y + 2} / ${x + 2}` }}
          aria-label={`Tile ${frame} joins ${WAYS[way]}`}
          aria-pressed={(joins & (1 << way)) !== 0}
          onClick={() => onChange(joins ^ (1 << way))}
        />
      ))}
      <button
        type="button"
        className="middle"
        aria-label={`Take tile ${frame} out`}
        title="Take it out of the terrain"
        onClick={() => onChange(undefined)}
      />
    </li>
  );
}

export function Terrains({ asset, sheet, frames }: Props): ReactNode {
  const { terrains = [] } = asset;
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, terrains.length - 1);
  const terrain: Terrain | undefined = terrains[index];
  // Tiles that lie close together are shown as they lie in the sheet.
  const columnOf = (frame: string): number => Number(frame) % sheet.columns;
  const columns = Object.keys(terrain?.joins ?? {})
    .slice(0, MAX_SHOWN)
    .map(columnOf);
  const left = Math.min(...columns);
  const isBlock = !sheet.cuts && Math.max(...columns) - left < MAX_ACROSS;
  const setAll = (next: Terrain[]): void =>
    changeImage('Edit terrain', sheet.id, (image) => (image.terrains = next.length > 0 ? next : undefined));
  const setJoins = (changes: Record<string, number | undefined>): void => {
    const joins = Object.entries({ ...terrain.joins, ...changes }).flatMap(([frame, bits]) =>
      bits === undefined ? [] : [[frame, bits] as const],
    );
    setAll(terrains.with(index, { ...terrain, joins: Object.fromEntries(joins) }));
  };
  const add = async (): Promise<void> => {
    const { joinsByPlace } = await whenReachable(() => import('./terrain-layouts.ts'));
    setAll([...terrains, { name: freeName('Terrain', terrains), joins: joinsByPlace(sheet, frames) }]);
    setWanted(terrains.length);
  };
  const guess = async (): Promise<void> => {
    const [{ joinsByPixels }, { rasterOf }] = await whenReachable(() =>
      Promise.all([import('./terrain-layouts.ts'), import('./rasters.ts')]),
    );
    const raster = rasterOf(sheet, currentProject().binaries[asset.file]);
    if (raster)
      setAll(
        terrains.with(index, {
          ...terrain,
          joins: joinsByPixels(raster, sheet, Object.keys(terrain.joins).map(Number)),
        }),
      );
  };
  return (
    <fieldset className="card" aria-label="Auto-tiling">
      <h3>Auto-tiling</h3>
      <p className="hint">
        {terrain
          ? 'A dot marks each side and corner on which a tile goes on into more of the terrain. Click to change it.'
          : 'Pick a block of tiles on the sheet, such as 3×3 with corners, edges and a middle. The brush then chooses among them.'}
      </p>
      <div className="ticks spaced">
        {terrains.length > 1 && (
          <Select
            label="Terrain"
            value={String(index)}
            options={terrains.map(({ name }, n) => [String(n), name])}
            onChange={(n) => setWanted(Number(n))}
          />
        )}
        {terrain && (
          <>
            <NameField
              label="Terrain name"
              value={terrain.name}
              onChange={(name) => setAll(terrains.with(index, { ...terrain, name: freeName(name, terrains) }))}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${terrain.name}`}
              onClick={() => setAll(terrains.toSpliced(index, 1))}
            />
            <button
              type="button"
              onClick={() => setJoins({ ...Object.fromEntries(frames.map((frame) => [frame, 255])), ...terrain.joins })}
            >
              Add the picked tiles
            </button>
            <button type="button" title="Sets the dots by the colours on each tile's rim" onClick={() => void guess()}>
              Guess from pixels
            </button>
          </>
        )}
        <button type="button" onClick={() => void add()}>
          New terrain of the picked tiles
        </button>
      </div>
      {terrain && (
        <ul className={isBlock ? 'frames as-laid' : 'frames'}>
          {Object.entries(terrain.joins)
            .slice(0, MAX_SHOWN)
            .map(([frame, joins]) => (
              <TerrainTile
                key={frame}
                sheet={sheet}
                frame={Number(frame)}
                joins={joins}
                column={isBlock ? columnOf(frame) - left + 1 : undefined}
                onChange={(next) => setJoins({ [frame]: next })}
              />
            ))}
        </ul>
      )}
    </fieldset>
  );
}
