// The small shapes that the schemas of a project's files are made of.
import * as z from 'zod';
import { COLOUR } from './colours.ts';

export const MAX_SCENE_SIZE = 1_000_000;

export const id = z.string().regex(/^[^.]+$/, 'an id cannot be empty or contain a full stop');
export const point = z.tuple([z.number(), z.number()]);
export const whole = (max: number): z.ZodInt => z.int().min(1).max(max);
export const size = (max: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> => z.tuple([whole(max), whole(max)]);
export const values = z.record(z.string(), z.unknown());
export const colour = z.string().regex(COLOUR, 'a colour is written "#rrggbb"');

export function fileIn(folder: string): z.ZodString {
  return z.string().regex(new RegExp(`^${folder}/.`), `the file must be in ${folder}/`);
}

/** What an import made this of, so that importing the same file again finds it. */
export const source = z.looseObject({
  /** The end of the file's path. */
  file: z.string(),
  /** Which of the file's things it is. */
  part: z.string().optional(),
  /** For an image: the tileset, map or atlas that cut it into frames. */
  by: z.string().optional(),
  /** What the import set, where that is needed to tell it from what the designer has set since. */
  gave: values.optional(),
});

export type Source = z.output<typeof source>;
export type Pair = [number, number];

/** Files write a pair of equal numbers as one. */
export function pairOf(value: number | Readonly<Pair>): Pair {
  return typeof value === 'number' ? [value, value] : [value[0], value[1]];
}

export function writtenPair([x, y]: Readonly<Pair>): number | Pair {
  return x === y ? x : [x, y];
}
