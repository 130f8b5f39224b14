// What the Server option stands for.
import { expect, test } from 'vitest';
import { addressOf } from './address.ts';

test.each([
  ['', 'https://example.com/duel/index.html?a#b', 'https://example.com/duel/'],
  ['', 'file:///games/duel.html', undefined],
  [' play.example.com ', 'file:///games/duel.html', 'https://play.example.com/'],
  ['192.168.0.5:2567', 'file:///games/duel.html', 'http://192.168.0.5:2567/'],
  ['play.example.com:2567', 'https://example.com/', 'https://play.example.com:2567/'],
  ['ws://localhost:2567/a', 'https://example.com/', 'ws://localhost:2567/a'],
  ['javascript://x', 'https://example.com/', undefined],
  ['not an address', 'https://example.com/', undefined],
])('the option %j on the page %s is %s', (option, page, address) => {
  expect(addressOf(option, page)).toBe(address);
});
