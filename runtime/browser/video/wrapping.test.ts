// Where texts break into lines.
import { expect, test } from 'vitest';
import { typed, wrap } from './wrapping.ts';

const measure = (text) => [...new Intl.Segmenter().segment(text)].length;

test.each([
  ['at spaces', 'one two three', 7, ['one two ', 'three']],
  ['after a hyphen', 'well-known', 6, ['well-', 'known']],
  ['where it is told to', 'a\n\nb', 9, ['a\n', '\n', 'b']],
  ['inside a word that is too long', 'abcdefg', 3, ['abc', 'def', 'g']],
  ['never before a stop', 'ab cd !', 5, ['ab ', 'cd !']],
  [
    'between the words of Japanese, and not before its stop',
    '今日は晴れ。明日は雨',
    5,
    ['今日は', '晴れ。明日', 'は雨'],
  ],
  ['never inside an emoji', '👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧', 2, ['👩‍👩‍👧👩‍👩‍👧', '👩‍👩‍👧']],
  ['nowhere with no width', 'one two', 0, ['one two']],
])('a text breaks %s', (_, text, width, lines) => {
  expect(wrap(text, width, measure)).toEqual(lines);
});

test('typing shows each line only as far as it has come, so that no word jumps', () => {
  expect([2, 5, 99].map((letters) => typed(['a😀b ', 'cd'], letters))).toEqual([
    ['a😀', ''],
    ['a😀b', 'c'],
    ['a😀b', 'cd'],
  ]);
});
