import { expect, test } from 'vitest';
import { EXAMPLES } from './examples.ts';

test('every example has a card with a picture', () => {
  const folders = Object.keys(import.meta.glob('../../projects/*/wirecade.json')).map((path) => path.split('/').at(-2));
  expect(new Set(EXAMPLES.flatMap(({ name, cover }) => (cover ? [name] : [])))).toEqual(new Set(folders));
});
