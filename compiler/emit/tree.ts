// Builds the tree of boxes that a scene's static scenery is found through.
import { NODE } from '../../runtime/collision/scenery.ts';
import type { SceneryTree } from '../../runtime/description.ts';
import { Hasher } from '../../runtime/world/hasher.ts';

/** Pixels: about a character. Splitting finer would only add steps to every search. */
export const LEAST_LEAF = 32;
const LEAF_ITEMS = 4;

export interface Item {
  readonly index: number;
  /** Left, top, right and bottom, in whole pixels. */
  readonly box: readonly number[];
}

function boundsOf(items: readonly Item[]): number[] {
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { box } of items)
    for (let edge = 0; edge < 4; edge++) bounds[edge] = (edge < 2 ? Math.min : Math.max)(bounds[edge], box[edge]);
  return bounds;
}

function longerSide([left, top, right, bottom]: readonly number[]): number {
  return Math.max(right - left, bottom - top);
}

/** Halves the items along the longer side of their bounds, unless either half would be too small. */
function halvesOf(items: readonly Item[], [left, top, right, bottom]: readonly number[]): Item[][] {
  if (items.length <= LEAF_ITEMS) return [];
  const axis = right - left >= bottom - top ? 0 : 1;
  const middle = ({ box }: Item): number => box[axis] + box[axis + 2];
  const sorted = items.toSorted((a, b) => middle(a) - middle(b) || a.index - b.index);
  const halves = [sorted.slice(0, items.length >> 1), sorted.slice(items.length >> 1)];
  return halves.some((half) => longerSide(boundsOf(half)) >= LEAST_LEAF) ? halves : [];
}

/** `salt` is whatever else must be the same for two trees to have one stamp. */
export function buildTree(all: readonly Item[], salt = ''): SceneryTree {
  const tree: SceneryTree = { nodes: [], items: [], boxes: [], stamp: 0 };
  const grow = (items: readonly Item[]): void => {
    const bounds = boundsOf(items);
    const halves = halvesOf(items, bounds);
    // A cluster that is smaller than a character gets a leaf of that size all the same.
    const spare = Math.ceil(Math.max(0, LEAST_LEAF - longerSide(bounds)) / 2);
    const at =
      tree.nodes.push(...bounds.map((edge, n) => (n < 2 ? edge - spare : edge + spare)), 0, tree.items.length) - NODE;
    for (const half of halves) grow(half);
    for (const { index, box } of halves.length === 0 ? items : []) {
      tree.items.push(index);
      tree.boxes.push(...box);
    }
    tree.nodes[at + 4] = tree.nodes.length;
  };
  grow(all);
  const hasher = new Hasher();
  hasher.plain([salt, tree.items, tree.boxes]);
  tree.stamp = Number.parseInt(hasher.digest().slice(0, 12), 16);
  return tree;
}
