// Gives a layer a tile set of the starter set, whose first frames stand for the built-in tiles.
import { lookUp } from '../../compiler/project/project.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import { cellsOf } from '../../compiler/project/tiles.ts';
import { PLAIN_TILES } from '../../runtime/collision/plain-tiles.ts';
import { joinsWhere } from '../assets/joins.ts';
import { hasPlainTiles } from '../assets/sheets.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { setRows, setTileImage, tilesOf } from '../scene/layer-edits.ts';
import { TerrainTiles } from '../scene/tiles/terrain.ts';

const GROUND = 0;

/** The built-in ground is one frame that looks after its own edges, so it is painted again in the set's first terrain. */
export function dressLayer(sceneId: string, layer: string, image: string): Edit {
  return (project) => {
    const [scene, asset] = [lookUp(project.graphs, sceneId), lookUp(project.settings.assets, image)];
    if (scene?.kind !== 'scene' || asset?.kind !== 'image') return project;
    const tiles = tilesOf(scene, layer);
    const setting = setTileImage(sceneId, layer, image);
    if (!hasPlainTiles(project, tiles.image) || !asset.terrains?.[0]) return setting(project);
    const terrain = new TerrainTiles(asset.terrains[0], 0);
    const cells = cellsOf(tiles.rows);
    const [columns, rows] = pairOf(tiles.size).map((side, axis) => Math.ceil((scene.size?.[axis] ?? Infinity) / side));
    const isGround = (x: number, y: number): boolean =>
      x < 0 || y < 0 || x >= columns || y >= rows || cells[y]?.[x] === GROUND || !!PLAIN_TILES[cells[y]?.[x]]?.slope;
    const fitted = (x: number, y: number): number =>
      terrain.tileFor(
        joinsWhere((across, down) => isGround(x + across, y + down)),
        x,
        y,
      );
    const dressed = cells.map((row, y) => row.map((tile, x) => (tile === GROUND ? fitted(x, y) : tile)));
    return inTurn(setting, setRows(sceneId, layer, new Map(dressed.entries())))(project);
  };
}
