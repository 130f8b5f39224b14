// A level as an importer has read it, in words that are the same for every format.
import type { ValueType } from '../../../nodes/ports.ts';
import type { Layer } from '../../project/scene-schema.ts';
import type { Pair, Source } from '../../project/schema-terms.ts';

/** It becomes a variable. One of the type "instance" holds the key of another thing. */
export interface Property {
  readonly name: string;
  readonly type: ValueType;
  readonly value: unknown;
  readonly choices?: readonly string[];
}

export interface Part {
  readonly type: 'look/sprite' | 'look/text' | 'physics/body';
  readonly set: Readonly<Record<string, unknown>>;
}

/** It becomes an instance. */
export interface Thing {
  /** Tells it from others in the level, now and at the next import. */
  readonly key: string;
  /** The name of its object. */
  readonly kind: string;
  readonly name?: string;
  readonly at: Pair;
  readonly angle?: number;
  readonly scale?: Pair;
  readonly parts: readonly Part[];
  readonly properties: readonly Property[];
  readonly tags?: readonly string[];
}

export interface DraftLayer {
  readonly key: string;
  readonly layer: Pick<
    Layer,
    'name' | 'parallax' | 'group' | 'hidden' | 'locked' | 'opacity' | 'tint' | 'backdrop' | 'tiles'
  >;
  readonly things?: readonly Thing[];
}

export interface DraftScene {
  readonly name: string;
  readonly source: Source;
  readonly size: Pair;
  readonly background?: string;
  readonly parallaxOrigin?: Pair;
  /** Where the file's own 0, 0 lies in the scene. */
  readonly origin: Pair;
  readonly properties: readonly Property[];
  /** From back to front. */
  readonly layers: readonly DraftLayer[];
}

export function rounded(value: number): number {
  return Number(value.toFixed(4)) + 0;
}

export function roundedPair([x, y]: Readonly<Pair>): Pair {
  return [rounded(x), rounded(y)];
}

/** Reads "#rrggbb" and "#aarrggbb", with or without the hash. */
export function colourOf(text: string | undefined): { colour: string; opacity: number } | undefined {
  const [, opacity = 'ff', colour] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text ?? '') ?? [];
  return colour ? { colour: `#${colour.toLowerCase()}`, opacity: Number.parseInt(opacity, 16) / 255 } : undefined;
}
