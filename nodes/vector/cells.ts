// Between points in a scene and the cells of a grid.
import type { Game } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { running } from '../engine-ports.ts';
import { number, vector } from '../ports.ts';

/** A size of 0 is that of the tiles in the running instance's scene. */
function cellSize(size: number, self: number, { tiles, scenes, instances }: Game): number {
  return size > 0 ? size : tiles.cellSizeIn(scenes.sceneOf(instances.layerOf(self)));
}

const size = number(0, { unit: 'px', min: 0, summary: "The side of a cell. 0 takes that of the scene's tiles." });

export const toCell = defineNode({
  id: 'vector/to-cell',
  kind: 'value',
  title: 'World To Cell',
  summary: 'The column and the row of the grid cell that a point is in.',
  keywords: ['grid', 'tile', 'coordinates'],
  inputs: { point: { ...vector(), self: 'position' }, size, self: running() },
  outputs: { cell: vector() },
  args: ['point', 'size', 'self', 'game'],
  compute: {
    cell: [
      (x, _y, side, self, game) => Math.floor(x / cellSize(side, self, game)),
      (_x, y, side, self, game) => Math.floor(y / cellSize(side, self, game)),
    ],
  },
});

export const fromCell = defineNode({
  id: 'vector/from-cell',
  kind: 'value',
  title: 'Cell To World',
  summary: 'The middle of a grid cell.',
  keywords: ['grid', 'tile', 'coordinates'],
  inputs: { cell: vector(), size, self: running() },
  outputs: { point: vector() },
  args: ['cell', 'size', 'self', 'game'],
  compute: {
    point: [
      (x, _y, side, self, game) => (x + 0.5) * cellSize(side, self, game),
      (_x, y, side, self, game) => (y + 0.5) * cellSize(side, self, game),
    ],
  },
});
