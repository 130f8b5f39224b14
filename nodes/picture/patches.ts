// The sprites that fill a box of any size: by nine slices, or by repeating.
import { defineNode } from '../define-node.ts';
import { anchor, blend, clickable, DRAWN, SHAPE_EXTENT, traitsOf } from '../drawn-ports.ts';
import { asset } from '../engine-ports.ts';
import { colour, number, vector } from '../ports.ts';

const PATCH = {
  kind: 'part',
  subtitle: 'image',
  extent: SHAPE_EXTENT,
  shownBy: 'pictures',
  lastsThroughPause: true,
} as const;

const BOX = { image: asset('image'), size: vector(64, 32, { unit: 'px', scales: 'size' }) };
const MORE = {
  frame: number(0, { min: 0, advanced: true }),
  scale: number(1, { min: 0.05, advanced: true, summary: "Of the image's pixels." }),
  anchor: { ...anchor, advanced: true },
  tint: colour('#ffffff', { advanced: true }),
  ...DRAWN,
  blend,
  clickable,
};

export const nineSlice = defineNode({
  ...PATCH,
  id: 'picture/nine-slice',
  title: 'Nine-slice Sprite',
  summary: 'Stretches an image over a box, but keeps its corners and the width of its edges.',
  keywords: ['9-slice', 'nine patch', '9-patch', 'frame', 'panel', 'border', 'window', 'platform'],
  inputs: {
    ...BOX,
    border: number(4, { unit: 'px', min: 0, summary: "Of the image's edge, which is not stretched." }),
    ...MORE,
  },
  install: (part, game) =>
    void game.components.patches.push({ ...part.inputs, ...traitsOf(part), node: part.index, table: part.table }),
});

export const tiling = defineNode({
  ...PATCH,
  id: 'picture/tiling',
  title: 'Tiling Sprite',
  summary: 'Repeats an image over a box.',
  keywords: ['tiled background', 'repeat', 'pattern', 'scroll', 'conveyor', 'wall', 'starfield', 'parallax'],
  inputs: {
    ...BOX,
    scroll: vector(0, 0, { unit: 'px', summary: 'Shifts the pattern. With (time * 20, 0) it flows.' }),
    ...MORE,
  },
  install: (part, game) =>
    void game.components.patches.push({ ...part.inputs, ...traitsOf(part), node: part.index, table: part.table }),
});
