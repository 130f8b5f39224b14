// The words of card games, tower defences and one-button games, as the node search takes them.
import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { search } from './offer-search.ts';
import { offersFor } from './offers.ts';

const project = projectFrom({ objects: { tower: {} }, variables: { lives: 3 } });
const offers = offersFor(project, project.graphs.tower);
const titlesFor = (query) => [...new Set(search(offers, query).map(({ shape }) => shape.title))];

test.each([
  ...['buy', 'cost', 'spend', 'afford', 'upgrade', 'currency', 'level up'].map((word) => [word, 'Spend']),
  ['sell', 'Add To'],
  ['decrease lives', 'Add To'],
  ['random row', 'Random Item'],
  ['remove first', 'Take Item From'],
  ['deal', 'Take Item From'],
  ['top card', 'Take Item From'],
  ['discard', 'Add Item To'],
  ['hand', 'Add Item To'],
  ['delete', 'Destroy'],
  ['snap to grid', 'Snap'],
  ['lane', 'Follow Path'],
  ['spawn on path', 'Waves'],
  ['range circle', 'Shape'],
  ['watch variable', 'Log'],
  ['bring to front', 'Bring To Front'],
  ['z order', 'Bring To Front'],
  ['set colour', 'Set Setting'],
  ['tilt', 'Set Angle'],
  ['any key', 'Input'],
  ['click anywhere', 'Pointer'],
  ['parallax', 'Tiling Sprite'],
  ['random height', 'Spawner'],
])('searching for %s finds %s first', (query, title) => {
  expect(titlesFor(query)[0]).toBe(title);
});

test.each([
  ['money', ['Spend', 'Add To']],
  ['set text', ['Text', 'Set Setting']],
  ['draw', ['Draw Line', 'Take Item From']],
  ['build', ['Spawn', 'Set Tile']],
  ['place', ['Spawn', 'Set Tile']],
  ['high score', ['Max', 'Set']],
  ['game over', ['Push State', 'Restart Game']],
  ['glide', ['Tween', 'Smooth Follow']],
])('searching for %s finds %j among the first five', (query, titles) => {
  expect(titlesFor(query).slice(0, 5)).toEqual(expect.arrayContaining(titles));
});
