// The Tile At and Set Tile nodes.
import { type Game, type Handle, MAX_CELLS, NONE, SHAPED, SQUARE, type TileMap } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { group, nameOf, running } from '../engine-ports.ts';
import { boolean, flow, number, vector } from '../ports.ts';
import { hasTag } from './tags.ts';

const at = { ...vector(0, 0, { unit: 'px', summary: 'A point in the scene.' }), self: 'position' } as const;

/** Those of the running instance's scene that have this name, or with none that move with the camera. From front to back. */
function mapsNamed(name: string, self: Handle, { tiles, scenes, instances, description }: Game): TileMap[] {
  const suits = ({ layer }: TileMap): boolean =>
    name === '' ? description.layers[layer].parallax === 1 : description.layers[layer].name === name;
  return tiles
    .mapsIn(scenes.sceneOf(instances.layerOf(self)))
    .filter(suits)
    .reverse();
}

function cellOf(map: TileMap, x: number, y: number): number {
  return map.cellAt(Math.floor(x / map.size), Math.floor(y / map.size));
}

function mapsWithTile(x: number, y: number, layer: string, self: Handle, game: Game): TileMap[] {
  return mapsNamed(layer, self, game).filter((map) => (map.cells[cellOf(map, x, y)] ?? NONE) !== NONE);
}

export const tileAt = defineNode({
  id: 'tile/at',
  kind: 'value',
  title: 'Tile At',
  summary: 'The tile at a point: its frame, whether it is solid, and whether it has a tag.',
  keywords: ['get tile', 'read', 'tilemap', 'cell', 'ground type', 'terrain'],
  inputs: {
    at,
    tag: group({ none: 'none', summary: "A tile's tags are set on its frame of the image." }),
    layer: nameOf('layer', { advanced: true, summary: 'With none, the frontmost tile there counts.' }),
    self: running(),
  },
  outputs: { frame: number(0, { summary: '-1 where there is no tile.' }), solid: boolean(), hasTag: boolean() },
  args: ['at', 'tag', 'layer', 'self', 'game'],
  compute: {
    frame(x, y, _tag, layer, self, game) {
      const map = mapsWithTile(x, y, layer, self, game).at(0);
      return map ? map.cells[cellOf(map, x, y)] : NONE;
    },
    solid: (x, y, _tag, layer, self, game) =>
      mapsWithTile(x, y, layer, self, game).some((map) => [SQUARE, SHAPED].includes(map.kinds[cellOf(map, x, y)])),
    hasTag: (x, y, tag, layer, self, game) =>
      mapsWithTile(x, y, layer, self, game).some((map) => hasTag(game, map, cellOf(map, x, y), tag)),
  },
});

export const setTile = defineNode({
  id: 'tile/set',
  kind: 'action',
  title: 'Set Tile',
  summary: 'Puts a tile in the cell at a point, or takes it away. It lasts until the scene is loaded again.',
  keywords: ['erase', 'dig', 'build', 'paint', 'tilemap', 'break block', 'place', 'mine'],
  inputs: {
    do: flow(),
    at,
    frame: number(NONE, { min: NONE, summary: "Of the layer's image. -1 takes the tile away." }),
    layer: nameOf('layer', { advanced: true, summary: 'With none, it is the frontmost solid layer.' }),
  },
  outputs: { then: flow() },
  do({ inputs, game, node, self }) {
    const { x, y } = inputs.at;
    const maps = mapsNamed(inputs.layer, self, game);
    const map = maps.find(({ painted }) => painted.solid) ?? maps.at(0);
    if (!map)
      return game.log.fault(node, `finds no tile layer${inputs.layer && ` named "${inputs.layer}"`} in this scene.`);
    if (!Number.isFinite(x + y + inputs.frame)) return game.refuse(node, 'the tile');
    const { width, height } = game.description.scenes[game.scenes.sceneOf(map.layer)];
    if (x < 0 || y < 0 || (cellOf(map, x, y) === NONE && (x >= width || y >= height))) return;
    if (
      !game.tiles.set(
        map,
        Math.floor(x / map.size),
        Math.floor(y / map.size),
        Math.max(NONE, Math.floor(inputs.frame)) + 0,
      )
    )
      game.log.fault(node, `cannot make a layer of over ${MAX_CELLS} cells. Use larger tiles, or a smaller scene.`);
  },
});
