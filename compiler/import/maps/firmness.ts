// Reads what is solid from the words that designers use for it, since neither Tiled nor LDtk says.
import type { FrameRecord } from '../../project/asset-schema.ts';

export type Firmness = NonNullable<FrameRecord['tile']>;

const WORDS: readonly [Firmness, RegExp][] = [
  [
    'open',
    /\b(no|non|not|bg|background|deco|decor|decorations?|shadows?|empty|water|lava|spikes?|hazards?|traps?)\b|\bwall tops?\b/,
  ],
  ['ladder', /\b(ladders?|climbable)\b/],
  ['one-way', /\b(one ?way|jump ?through|semi ?solids?)\b/],
  ['solid', /\b(solids?|collisions?|colliders?|collides?|collidable|walls?|obstacles?|blocked|platforms?)\b/],
];

/** What a name such as "OneWay_platforms" says, if anything. */
export function firmnessIn(name: string): Firmness | undefined {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[\d_-]+/g, ' ').toLowerCase();
  return WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** What a true or false property with such a name says. */
export function firmnessOf(properties: readonly { name: string; value?: unknown }[]): Firmness | undefined {
  const said = properties.flatMap(({ name, value }): Firmness[] => {
    const word = typeof value === 'boolean' ? firmnessIn(name) : undefined;
    if (word === 'solid') return [value ? word : 'open'];
    return value && word && word !== 'open' ? [word] : [];
  });
  return said.find((word) => word !== 'solid' && word !== 'open') ?? said.at(0);
}
