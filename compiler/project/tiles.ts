// Tiles as files hold them. The row "0 0 . 1:3hd" is frame 0 twice, a gap, and frame 3 of the layer's image 1, flipped.
import type { LooseTile } from '../../runtime/description.ts';
import { NONE } from '../../runtime/index.ts';
import { flipsIn, frameIn, imageIn, packTile } from '../../runtime/tiles/cell.ts';
import type { Tiles } from './scene-schema.ts';

/** In the order of their bits. */
const FLIP_LETTERS = 'hvdr';
const TILE = String.raw`(?:\d+:)?\d+[${FLIP_LETTERS}]*`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const CELL = new RegExp(`${TILE}|\\.`, 'g');
/** X and y of its cell's top left corner from the layer's offset, the tile, and its opacity if that is not 1. */
export const LOOSE_TILE = new RegExp(`^${NUMBER} ${NUMBER} ${TILE}( ${NUMBER})?$`);

export function isRow(row: string): boolean {
  return !/[^\d. ]/.test(row) || row.replace(CELL, '').trim() === '';
}

function parseTile(text: string): number {
  if (text === '.') return NONE;
  if (Number(text) >= 0) return packTile(Number(text));
  const colon = text.indexOf(':');
  let flips = 0;
  for (let bit = 0; bit < FLIP_LETTERS.length; bit++) if (text.includes(FLIP_LETTERS[bit])) flips |= 1 << bit;
  return packTile(Number.parseInt(text.slice(colon + 1), 10), colon < 0 ? 0 : Number.parseInt(text, 10), flips);
}

function formatTile(tile: number): string {
  if (tile === NONE) return '.';
  if (tile === frameIn(tile)) return String(tile);
  const flips = FLIP_LETTERS.replace(/./g, (letter, bit: number) => (flipsIn(tile) & (1 << bit) ? letter : ''));
  return `${imageIn(tile) > 0 ? `${imageIn(tile)}:` : ''}${frameIn(tile)}${flips}`;
}

export function parseRow(row: string): number[] {
  return (row.match(CELL) ?? []).map(parseTile);
}

/** The rows of the last few maps that were read, so that after a stroke only those that it changed are read again. */
let [recent, older] = [new Map<string, readonly number[]>(), new Map<string, readonly number[]>()];
let recentCells = 0;
const KEPT_CELLS = 4_000_000;

function recallRow(row: string): readonly number[] {
  let cells = recent.get(row);
  if (cells) return cells;
  cells = older.get(row) ?? parseRow(row);
  recentCells += cells.length + 1;
  if (recentCells > KEPT_CELLS) [older, recent, recentCells] = [recent, new Map(), 0];
  recent.set(row, cells);
  return cells;
}

export function cellsOf(rows: readonly string[]): (readonly number[])[] {
  return rows.map(recallRow);
}

export function formatRow(cells: readonly number[]): string {
  return cells
    .slice(0, cells.findLastIndex((cell) => cell !== NONE) + 1)
    .map(formatTile)
    .join(' ');
}

export function parseLoose(text: string): LooseTile {
  const [x, y, tile, opacity = 1] = text.split(' ');
  return [Number(x) + 0, Number(y) + 0, parseTile(tile), Number(opacity) + 0];
}

export function formatLoose([x, y, tile, opacity]: LooseTile): string {
  const short = (value: number): number => Number(value.toFixed(3));
  return [short(x), short(y), formatTile(tile), ...(opacity === 1 ? [] : [short(opacity)])].join(' ');
}

/** The ids of a layer's images, by their numbers in its rows. With no first, that has the built-in tiles. */
export function imagesOf({ image, moreImages = [] }: Pick<Tiles, 'image' | 'moreImages'>): (string | undefined)[] {
  return [image, ...moreImages];
}
