// Texts in the player's language.
import { expect, test } from 'vitest';
import { PRESS, start } from '../compiler/testing/sketch.ts';

const ROWS = [
  ['Play', '遊ぶ'],
  ['Quit', ''],
  ['Score {a}', '{a}点'],
  ['Score {a} of {b}', '{b}点中{a}点'],
  ['You found {item}!', '{item}を見つけた！'],
  ['a key', '鍵'],
];

function translated() {
  const fields = { en: { name: 'English', type: 'text', order: 0 }, ja: { name: '日本語', type: 'text', order: 1 } };
  const rows = Object.fromEntries(ROWS.map(([en, ja], order) => [`r${order}`, { order, set: { en, ja } }]));
  return start({
    settings: { translations: 'words' },
    tables: { words: { fields, rows } },
    game: {
      nodes: { press: PRESS, next: ['variable/toggle', { variable: 'option:language' }] },
      wires: ['press.pressed next.do'],
    },
  });
}

test('texts follow the Language option, there and back', () => {
  const run = translated();
  const shown = ({ game, report }) => [report.options.Language, game.translator.of('Play')];
  expect([shown(run), shown(run.tap()), shown(run.tap())]).toEqual([
    ['English', 'Play'],
    ['日本語', '遊ぶ'],
    ['English', 'Play'],
  ]);
});

test.each([
  ['Quit', 'Quit'],
  ['No row has this', 'No row has this'],
  ['constructor', 'constructor'],
  ['Score 7', '7点'],
  ['Score 7 of 9', '9点中7点'],
  ['Score $& {b}', '$& {b}点'],
  ['You found a key!', '鍵を見つけた！'],
])('"%s" is shown as "%s"', (text, shown) => {
  expect(translated().tap().game.translator.of(text)).toBe(shown);
});
