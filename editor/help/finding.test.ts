import { expect, test } from 'vitest';
import { library } from '../../nodes/library.ts';
import { findHelp } from './finding.ts';
import { addressOf } from './node-words.ts';

const best = (query, count = 3) =>
  findHelp(query)
    .slice(0, count)
    .map(({ address }) => address);

test('every node is among the first found by its title', () => {
  const buried = [...library.values()].filter((node) => !best(node.title, 4).includes(addressOf(node)));
  expect(buried.map(({ title }) => title)).toEqual([]);
});

test.each([
  ['a page by its title', 'exporting', 'exporting.md'],
  ['a heading', 'auto-tiling', 'scenes.md#auto-tiling'],
  ['a node by a synonym', 'hp', 'nodes/play.md#health'],
  ['a page by what the contents say of it', 'multiplayer', 'online.md'],
  ['the answer to a question', 'how do I make a high score?', 'recipes.md#a-high-score'],
  ['another form of a word', 'stomping enemies', 'recipes.md#an-enemy-to-stomp'],
  ['a word that is half typed', 'breakpo', 'debugger.md#breakpoints'],
  ['a word that is mistyped', 'platfromer', 'nodes/movement.md#platformer'],
  ['what has only some of the words', 'breakpoints xylophone', 'debugger.md#breakpoints'],
])('it finds %s', (_, query, address) => {
  expect(best(query)).toContain(address);
});

test('words that stand together count for more than words apart', () => {
  expect(best('double jump', 1)).toEqual(['nodes/movement.md#platformer']);
});

test('an excerpt is of the line that matches, with the words marked', () => {
  const { excerpt } = findHelp('spreadsheet pasted').find(({ address }) => address === 'objects.md#tables-and-records');
  expect(excerpt.filter(({ isMatch }) => isMatch).map(({ text }) => text)).toEqual(['pasted', 'spreadsheet']);
  expect(excerpt.map(({ text }) => text).join('').length).toBeLessThan(220);
});

test.each(['', '  ', '(*[\\', 'qqqqzzzz'])('%j finds nothing', (query) => {
  expect(findHelp(query)).toEqual([]);
});
