// Adds a drawing, a sound effect, a texture or a canvas to the project, and opens it in its maker.
import { newId } from '../../compiler/project/ids.ts';
import { type Project, scenesOf } from '../../compiler/project/project.ts';
import { type Pair, pairOf } from '../../compiler/project/schema-terms.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { whenReachable } from '../shell/fetching.ts';
import { notify } from '../shell/notices.ts';
import { type Entry, openPopup } from '../shell/popups.ts';
import { show } from '../shell/views.ts';
import { addAsset, type Unfiled } from './asset-files.ts';
import { chooseTab } from './asset-tabs.ts';

const SIDE = 16;
const TILES = { across: 4, down: 2 };
/** Larger cells are filled by stretching, so that a new sheet is never huge. */
const MAX_NEW_SIDE = 256;
const MAX_CANVAS_SIDE = 4096;

export interface Placing {
  readonly folder?: string;
  readonly name?: string;
  /** Of a sprite's frame, or of a tile. */
  readonly size?: Pair;
  /** A further edit in the same step of undo, such as giving the asset to a node. */
  readonly followUp?: (asset: string) => Edit;
}

/** The asset's id, or nothing if the edit was refused. */
type Added = Promise<string | undefined>;

function add(asset: Unfiled, bytes: Uint8Array, { folder, name, followUp }: Placing): string | undefined {
  const id = newId();
  const placed = { ...asset, ...(name && { name }), ...(folder && { folder }) };
  return transact(`New ${asset.name}`, inTurn(addAsset(id, placed, bytes), followUp?.(id) ?? inTurn()))
    ? id
    : undefined;
}

function addAndOpen(asset: Unfiled, bytes: Uint8Array, placing: Placing): string | undefined {
  const id = add(asset, bytes, placing);
  if (id === undefined) return undefined;
  if (asset.kind === 'image' && !asset.recipe) chooseTab(id, 'Pixels');
  show({ kind: 'asset', id });
  return id;
}

/** That of the first layer that has tiles. */
function usualTileSize(project: Project): Pair {
  const layers = scenesOf(project).flatMap((scene) => Object.values(scene.layers));
  return pairOf(layers.find(({ tiles }) => tiles)?.tiles?.size ?? SIDE);
}

export async function newDrawing(kind: 'sprite' | 'tiles', placing: Placing): Added {
  const { blankRaster, encodePng } = await whenReachable(() => import('../../compiler/assets/raster.ts'));
  const wanted = placing.size ?? (kind === 'tiles' ? usualTileSize(currentProject()) : [SIDE, SIDE]);
  const size: Pair = [Math.min(wanted[0], MAX_NEW_SIDE), Math.min(wanted[1], MAX_NEW_SIDE)];
  const [width, height] = kind === 'tiles' ? [size[0] * TILES.across, size[1] * TILES.down] : size;
  const bytes = encodePng(blankRaster(width, height));
  return addAndOpen({ name: kind, kind: 'image', grid: size }, bytes, placing);
}

/** An empty image for Paint or Camera To Image to draw into. Its size is asked for first. */
function newCanvas(placing: Placing): void {
  const take = async (typed: string): Promise<void> => {
    const [width = 0, height = width] = (typed.match(/\d+/g) ?? []).map(Number);
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_CANVAS_SIDE)
      return notify('error', `A canvas needs a width and a height from 1 to ${MAX_CANVAS_SIDE}, such as 160 × 90.`);
    const { blankRaster, encodePng } = await whenReachable(() => import('../../compiler/assets/raster.ts'));
    add({ name: 'canvas', kind: 'image' }, encodePng(blankRaster(width, height)), { ...placing, name: undefined });
  };
  const name = currentProject().settings.resolution.join(' × ');
  openPopup({
    kind: 'name',
    label: 'Width and height of the canvas',
    name,
    isOffer: true,
    take: (typed) => void take(typed),
  });
}

async function newSound(placing: Placing): Added {
  const { presetSound, renderSound } = await whenReachable(() => import('./sound/synth.ts'));
  const recipe = presetSound('coin');
  const { bytes, duration } = renderSound(recipe);
  return addAndOpen({ name: 'sound', kind: 'sound', duration, recipe }, bytes, placing);
}

async function newTexture(placing: Placing): Added {
  const [{ encodePng }, { drawTexture }, { readTexture }] = await whenReachable(() =>
    Promise.all([
      import('../../compiler/assets/raster.ts'),
      import('./texture/draw-texture.ts'),
      import('./texture/recipe.ts'),
    ]),
  );
  const recipe = readTexture({ pattern: 'noise' });
  return addAndOpen({ name: 'texture', kind: 'image', recipe }, encodePng(drawTexture(recipe)), placing);
}

/** For menus and the palette. With a `kind`, only those that make an asset of that kind. */
export function makerEntries(placing: Placing = {}, kind?: string): Entry[] {
  const makers = [
    ['image', 'New sprite', () => newDrawing('sprite', placing)],
    ['image', 'New tile set', () => newDrawing('tiles', placing)],
    ['image', 'New texture', () => newTexture(placing)],
    ['image', 'New canvas', () => newCanvas(placing)],
    ['sound', 'New sound', () => newSound(placing)],
  ] as const;
  return makers.flatMap(([makes, title, make]) => (kind && kind !== makes ? [] : [{ title, run: () => void make() }]));
}
