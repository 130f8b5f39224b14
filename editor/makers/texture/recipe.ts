// The settings of a texture. Those of every pattern are kept, so that trying another pattern loses nothing.
import * as z from 'zod';
import { validate } from '../../../compiler/project/json.ts';
import { size, whole } from '../../../compiler/project/schema-terms.ts';

export const PATTERNS = ['noise', 'gradient', 'checker'] as const;
export const GRADIENTS = ['linear', 'radial', 'angle'] as const;
export const MAX_TEXTURE_SIZE = 1024;
export const MAX_SEED = 999_999;
export const MAX_OCTAVES = 6;
export const MAX_STEPS = 32;
export const MAX_STOPS = 8;

const share = z.number().min(0).max(1);
const stop = z.tuple([share, z.string().regex(/^#[\da-f]{6}([\da-f]{2})?$/i, 'a colour is "#rrggbb" or "#rrggbbaa"')]);

const schema = z.object({
  pattern: z.enum(PATTERNS),
  size: size(MAX_TEXTURE_SIZE).default([64, 64]),
  /** Each is a place from 0 to 1, and the colour there. A checker takes them in turn. */
  stops: z
    .array(stop)
    .min(2)
    .max(MAX_STOPS)
    .default([
      [0, '#24523f'],
      [1, '#9fd65c'],
    ]),
  /** How many colours there are. Below 2, they blend smoothly. */
  steps: z.int().min(0).max(MAX_STEPS).default(0),
  dither: z.boolean().default(false),
  seed: z.int().min(0).max(MAX_SEED).default(1),
  /** Pixels across the largest blotches of noise, or across a square of a checker. */
  scale: whole(MAX_TEXTURE_SIZE).default(16),
  octaves: whole(MAX_OCTAVES).default(3),
  /** How strong each octave is beside the last. */
  roughness: share.default(0.5),
  shape: z.enum(GRADIENTS).default('linear'),
  /** Degrees, clockwise from the right. */
  angle: z.number().min(0).max(360).default(90),
});

export type TextureRecipe = z.output<typeof schema>;

/** Throws an `InputError` that names the setting that is wrong. */
export function readTexture(recipe: unknown): TextureRecipe {
  return validate(recipe, schema);
}
