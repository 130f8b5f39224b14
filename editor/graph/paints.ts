// The theme's colours, for what is painted on a canvas and not styled.
import { colourOf } from '../shell/theme.tsx';

/** Returns the function that tells which colour the style sheets give to a family, a port's type or a comment's colour. */
export function paintsOfTheme(): (attribute: 'family' | 'type' | 'tint' | 'theme', value: string) => string {
  const known = new Map<string, string>();
  return (attribute, value) => {
    const key = `${attribute} ${value}`;
    if (!known.has(key) && attribute === 'theme') known.set(key, colourOf(`--${value}`));
    if (!known.has(key)) {
      const sample = document.body.appendChild(document.createElement('i'));
      sample.dataset[attribute] = value;
      known.set(key, getComputedStyle(sample).getPropertyValue(`--${attribute}`));
      sample.remove();
    }
    return known.get(key) ?? '';
  };
}
