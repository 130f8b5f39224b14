// Imports an LDtk project: each of its levels becomes a scene.
import { flipsIn } from '../../../../runtime/tiles/cell.ts';
import { tidied } from '../../../plain-data.ts';
import { validate } from '../../../project/json.ts';
import type { Scene } from '../../../project/project.ts';
import { type Pair, pairOf } from '../../../project/schema-terms.ts';
import { pictureFor } from '../../images/pictures.ts';
import { type Facts, forAll, type Job, refuse } from '../../job.ts';
import { jsonOf, textOf } from '../../reading.ts';
import { withoutExtension } from '../../sources.ts';
import { storeAsset } from '../../assets.ts';
import { colourOf, type DraftLayer, type Property, roundedPair } from '../drafts.ts';
import { storeScene } from '../scenes.ts';
import { CellBudget, forEachTile } from '../tile-rows.ts';
import type { Setting } from './entities.ts';
import { propertiesOf } from './fields.ts';
import { importIcons, importTilesets } from './images.ts';
import { draftsOf, type LayerKind } from './layers.ts';
import * as schema from './schema.ts';
import type { LdtkLevel } from './schema.ts';

const MAX_LEVELS = 1000;

async function wholeLevel(job: Job, path: string, level: LdtkLevel): Promise<LdtkLevel> {
  if (level.layerInstances || !level.externalRelPath) return level;
  const file = await job.companion(path, level.externalRelPath);
  return job.about(file.path, () => validate(jsonOf(textOf(file.bytes)), schema.level));
}

async function backdropOf(
  { job, path }: Setting,
  { bgRelPath, bgPos, __bgPos: placing }: LdtkLevel,
): Promise<DraftLayer[]> {
  if (!bgRelPath) return [];
  const picture = await pictureFor(job, path, bgRelPath);
  const image = storeAsset(
    job,
    { kind: 'image', name: withoutExtension(bgRelPath), source: job.sourceAt(picture.path) },
    picture.bytes,
  );
  const {
    topLeftPx: [x, y],
    scale,
    cropRect: [left, top],
  } = placing ?? { topLeftPx: [0, 0], scale: [1, 1] as Pair, cropRect: [0, 0] };
  const repeats = bgPos === 'Repeat' || undefined;
  const backdrop = tidied({
    image,
    at: roundedPair([x - left * scale[0], y - top * scale[1]]),
    scale,
    repeatX: repeats,
    repeatY: repeats,
  });
  return [{ key: 'background', layer: { name: 'Background', parallax: 1, backdrop } }];
}

type Counts = Record<LayerKind | 'flippedTiles' | 'stackedTiles', number>;

function count({ tiles }: Scene['layers'][string], kind: LayerKind, counts: Counts): void {
  if (!tiles) return;
  const [taken, [side]] = [new Set<string>(), pairOf(tiles.size)];
  forEachTile(tiles, (tile, x, y, isLoose) => {
    const place = String(isLoose ? [x, y] : [x * side, y * side]);
    counts[kind]++;
    if (flipsIn(tile) !== 0) counts.flippedTiles++;
    if (taken.has(place)) counts.stackedTiles++;
    if (tiles.loose) taken.add(place);
  });
}

async function importLevel(setting: Setting, level: LdtkLevel, budget: CellBudget, counts: Counts): Promise<void> {
  const { job, path, project } = setting;
  const { identifier: name, pxWid, pxHei, worldX, worldY } = level;
  const behind = await backdropOf(setting, level);
  const layers = (level.layerInstances ?? []).toReversed().flatMap((layer) => draftsOf(setting, layer, budget));
  const side = level.layerInstances?.at(0)?.__gridSize ?? 16;
  const place: Property[] =
    worldX === -1 && worldY === -1 ? [] : [{ name: 'world position', type: 'vector', value: [worldX, worldY] }];
  const { scene, layerIds } = storeScene(job, {
    name: name.trim() || 'Level',
    source: job.sourceAt(path, String(level.uid)),
    size: [pxWid, pxHei],
    origin: [0, 0],
    background: colourOf(level.__bgColor)?.colour,
    parallaxOrigin: layers.some(({ layer }) => layer.parallax !== 1) ? [pxWid / 2, pxHei / 2] : undefined,
    properties: [
      ...place,
      ...propertiesOf(job, project, level.fieldInstances, ([column, row]) => [
        (column + 0.5) * side,
        (row + 0.5) * side,
      ]),
    ],
    layers: [...behind, ...layers],
  });
  layers.forEach(({ kind }, n) => count(scene.layers[layerIds[behind.length + n]], kind, counts));
  counts.entities += Object.values(scene.instances).filter(({ source }) => source).length;
}

export async function importLdtk(job: Job, path: string, written: unknown): Promise<Facts> {
  const project = validate(written, schema.project);
  const listed = [project, ...project.worlds].flatMap((world) => world.levels);
  if (listed.length === 0 || listed.length > MAX_LEVELS)
    refuse(`it has ${listed.length} levels, and needs from 1 to ${MAX_LEVELS}`);
  if (new Set(listed.map(({ uid }) => uid)).size < listed.length) refuse('two of its levels have the same uid');
  let [levels, tilesets]: [LdtkLevel[], Setting['tilesets']] = [[], new Map()];
  const steps = [
    async () => void (levels = await forAll(listed, (level) => wholeLevel(job, path, level))),
    async () => void (tilesets = await importTilesets(job, path, project)),
  ];
  await forAll(steps, (step) => step());
  const entities = levels
    .flatMap(({ layerInstances }) => layerInstances ?? [])
    .flatMap((layer) => layer.entityInstances);
  const icons = await importIcons(
    job,
    path,
    tilesets,
    entities.flatMap(({ __tile: tile }) => tile ?? []),
  );
  const setting: Setting = { job, path, project, tilesets, icons, drawn: new Map() };
  const counts: Counts = {
    entities: 0,
    gridTiles: 0,
    autoLayerTiles: 0,
    flippedTiles: 0,
    stackedTiles: 0,
    intGridCells: 0,
  };
  const budget = new CellBudget();
  await forAll(levels, (level) => importLevel(setting, level, budget, counts));
  const levelNames = levels.map(({ identifier }) => identifier);
  return {
    jsonVersion: project.jsonVersion,
    levels: levels.length,
    levelNames,
    tiles: counts.gridTiles + counts.autoLayerTiles,
    ...counts,
  };
}
