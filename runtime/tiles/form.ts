// What one tile is to a Body: its kind, and its convex pieces, measured from its cell's box.
import { shapeOf } from '../assets.ts';
import type { FrameShape, ImageDescription, TileLayer } from '../description.ts';
import { flipsIn, frameIn } from './cell.ts';
import type { CellGrid } from './grid.ts';
import { type Bounds, boundsOf, matrixOf, outlineOfBox, placedOutline } from './placing.ts';

/** What a cell holds. A square is a solid tile that fills its orthogonal cell. */
export const OPEN = 0;
export const SQUARE = 1;
export const SHAPED = 2;
export const ONE_WAY = 3;
export const LADDER = 4;

/** Pixels that are no more than a rounding error. */
const HAIR = 1e-6;

interface TilePiece {
  readonly bounds: Bounds;
  /** Missing if it is the same as its bounds. */
  readonly outline?: readonly number[];
}

export interface TileForm {
  readonly kind: number;
  readonly shape: FrameShape;
  /** There is at least one. */
  readonly pieces: readonly TilePiece[];
  /** How far they stick out of the cell's box on each side, or 0. */
  readonly overhang: Bounds;
}

function pieceOf(outline: readonly number[]): TilePiece {
  const bounds = boundsOf(outline);
  const isOnEdge = (place: number, at: number): boolean => place === bounds[at % 2] || place === bounds[2 + (at % 2)];
  return outline.length === 8 && outline.every(isOnEdge) ? { bounds } : { bounds, outline };
}

/** In the frame's pixels. Nothing, for a tile that has no shape of its own and so takes up its cell. */
function outlinesOf({ pieces, outline, hitBox, width, height }: FrameShape): number[][] | undefined {
  if (pieces) return pieces;
  if (outline) return [outline];
  const fills = hitBox.x <= 0 && hitBox.y <= 0 && hitBox.width >= width && hitBox.height >= height;
  return fills ? undefined : [outlineOfBox(hitBox.x, hitBox.y, hitBox.width, hitBox.height)];
}

export function formOf(tile: number, image: ImageDescription, grid: CellGrid, { solid, ownSize }: TileLayer): TileForm {
  const shape = shapeOf(image, frameIn(tile));
  const matrix = matrixOf(grid, ownSize, image, shape, flipsIn(tile));
  const isOrthogonal = grid.layout === 'orthogonal';
  const own = outlinesOf(shape) ?? (isOrthogonal ? [outlineOfBox(0, 0, shape.width, shape.height)] : undefined);
  let pieces = (own?.map((outline) => placedOutline(matrix, outline)) ?? [grid.outline]).map(pieceOf);
  const cell: Bounds = [0, 0, grid.width, grid.height];
  const [{ bounds, outline }] = pieces;
  const isSquare = pieces.length === 1 && !outline && bounds.every((edge, n) => Math.abs(edge - cell[n]) < HAIR);
  if (isSquare) pieces = [{ bounds: cell }];
  const beyond = (side: number): number => {
    const most = Math.max(...pieces.map((piece) => (piece.bounds[side] - cell[side]) * (side < 2 ? -1 : 1)));
    return most < HAIR ? 0 : most;
  };
  const marked = shape.tile ?? (solid === 'marked' ? 'open' : 'solid');
  const hasArea = bounds[2] > bounds[0] && bounds[3] > bounds[1];
  let kind = marked === 'one-way' ? ONE_WAY : isSquare && isOrthogonal ? SQUARE : SHAPED;
  if (marked === 'ladder') kind = LADDER;
  else if (marked === 'open' || !solid || !hasArea) kind = OPEN;
  return { kind, shape, pieces, overhang: [beyond(0), beyond(1), beyond(2), beyond(3)] };
}
