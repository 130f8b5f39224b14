// The Tile At and Set Tile nodes.
import {
  FLIP_ACROSS,
  FLIP_DOWN,
  frameIn,
  type Game,
  type Handle,
  MAX_CELLS,
  movesWithCamera,
  NONE,
  packTile,
  SHAPED,
  SQUARE,
  type TileMap,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { group, nameOf, running } from '../engine-ports.ts';
import { boolean, flow, image, number, vector } from '../ports.ts';
import { hasTag } from './tags.ts';

const at = { ...vector(0, 0, { unit: 'px', summary: 'A point in the scene.' }), self: 'position' } as const;

/** Those of the running instance's scene that have this name, or with none that move with the camera. From front to back. */
function mapsNamed(name: string, self: Handle, { tiles, scenes, instances, description }: Game): TileMap[] {
  const suits = ({ layer }: TileMap): boolean =>
    name === '' ? movesWithCamera(description.layers[layer]) : description.layers[layer].name === name;
  return tiles
    .mapsIn(scenes.sceneOf(instances.layerOf(self)))
    .filter(suits)
    .reverse();
}

function mapsWithTile(x: number, y: number, layer: string, self: Handle, game: Game): TileMap[] {
  return mapsNamed(layer, self, game).filter((map) => (map.cells[map.cellUnder(x, y)] ?? NONE) !== NONE);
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
      return map ? frameIn(map.cells[map.cellUnder(x, y)]) : NONE;
    },
    solid: (x, y, _tag, layer, self, game) =>
      mapsWithTile(x, y, layer, self, game).some((map) => [SQUARE, SHAPED].includes(map.kinds[map.cellUnder(x, y)])),
    hasTag: (x, y, tag, layer, self, game) =>
      mapsWithTile(x, y, layer, self, game).some((map) => hasTag(game, map, map.cellUnder(x, y), tag)),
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
    image: image({ advanced: true, summary: "Which of the layer's images. With none, it is the first." }),
    flipX: boolean(false, { advanced: true }),
    flipY: boolean(false, { advanced: true }),
  },
  outputs: { then: flow() },
  do({ inputs, game, node, self }) {
    const { x, y } = inputs.at;
    const maps = mapsNamed(inputs.layer, self, game);
    const map = maps.find(({ painted }) => painted.solid !== false) ?? maps.at(0);
    if (!map)
      return game.log.fault(
        node,
        `finds no tile layer${inputs.layer && ` named "${inputs.layer}"`} in this scene. Add one, and paint on it.`,
      );
    if (!Number.isFinite(x + y + inputs.frame)) return game.refuse(node, 'the tile');
    const { width, height } = game.description.scenes[game.scenes.sceneOf(map.layer)];
    const [column, row] = map.grid.locate(x, y);
    if (column < 0 || row < 0 || (map.cellAt(column, row) === NONE && (x >= width || y >= height))) return;
    const which = inputs.image === NONE ? 0 : map.painted.images.indexOf(inputs.image);
    if (which < 0)
      return game.log.fault(node, 'is given an image that the layer does not use. Paint with it there first.');
    const flips = (inputs.flipX ? FLIP_ACROSS : 0) | (inputs.flipY ? FLIP_DOWN : 0);
    if (!game.tiles.set(map, column + 0, row + 0, inputs.frame < 0 ? NONE : packTile(inputs.frame, which, flips)))
      game.log.fault(node, `cannot make a layer of over ${MAX_CELLS} cells. Use larger tiles, or a smaller scene.`);
  },
});
