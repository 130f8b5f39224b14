// Putting text together, and taking it apart. Places in a text count whole characters, from 0.
import { clamp, type Game } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, choice, list, number, text } from '../ports.ts';

/** Characters. Text that doubles every tick would otherwise exhaust the memory within a second. */
const MAX_TEXT_LENGTH = 100_000;
const LETTERS_PER_STEP = 256;

const MAX_DIGITS = 20;

function limited(made: string, { budget }: Game): string {
  budget.charge(made.length, LETTERS_PER_STEP);
  return made.slice(0, MAX_TEXT_LENGTH);
}

function lettersOf(whole: string, game: Game): string[] {
  return game.budget.grown(Array.from(whole));
}

export const join = defineNode({
  id: 'text/join',
  kind: 'value',
  title: 'Join Text',
  summary: 'a, then b, then c. Numbers can be wired in too.',
  keywords: ['concatenate', 'string', 'format', 'score'],
  inputs: { a: text(), b: text(), c: text() },
  outputs: { result: text() },
  args: ['a', 'b', 'c', 'game'],
  compute: (a, b, c, game) => limited(a + b + c, game),
});

export const format = defineNode({
  id: 'text/format-number',
  kind: 'value',
  title: 'Format Number',
  summary: 'A number as text, with a number of decimals, and zeros in front to fill a number of digits.',
  keywords: ['pad', 'zeros', 'round', 'score', 'to text', 'string'],
  inputs: {
    value: number(),
    decimals: number(0, { min: 0, max: MAX_DIGITS }),
    digits: number(1, { min: 1, max: MAX_DIGITS }),
  },
  outputs: { result: text() },
  args: ['value', 'decimals', 'digits'],
  compute(value, decimals, digits) {
    const [whole, ...fraction] = Math.abs(value)
      .toFixed(clamp(decimals, 0, MAX_DIGITS) || 0)
      .split('.');
    const written = [whole.padStart(clamp(digits, 1, MAX_DIGITS), '0'), ...fraction].join('.');
    return value < 0 && Number(written) !== 0 ? `-${written}` : written;
  },
});

export const formatTime = defineNode({
  id: 'text/format-time',
  kind: 'value',
  title: 'Format Time',
  summary: 'Seconds as minutes and seconds, such as 2:05.',
  keywords: ['clock', 'timer', 'countdown'],
  inputs: { seconds: number(0, { unit: 's' }) },
  outputs: { result: text() },
  args: ['seconds'],
  compute(seconds) {
    const whole = Math.max(0, Math.floor(seconds)) || 0;
    return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  },
});

export const toNumber = defineNode({
  id: 'text/to-number',
  kind: 'value',
  title: 'Text To Number',
  summary: 'The number that a text spells, or 0 if it spells none.',
  keywords: ['parse', 'convert'],
  inputs: { text: text() },
  outputs: { result: number(), valid: boolean() },
  args: ['text'],
  compute: {
    result: (written) => (Number.isFinite(Number(written)) ? Number(written) : 0),
    valid: (written) => written.trim() !== '' && Number.isFinite(Number(written)),
  },
});

export const length = defineNode({
  id: 'text/length',
  kind: 'value',
  title: 'Text Length',
  summary: 'How many characters a text has.',
  keywords: ['size', 'letters', 'string'],
  inputs: { text: text() },
  outputs: { length: number() },
  args: ['text', 'game'],
  compute: (whole, game) => lettersOf(whole, game).length,
});

export const part = defineNode({
  id: 'text/part',
  kind: 'value',
  title: 'Part Of Text',
  summary: 'Some characters of a text, from a place on. A negative place counts from the end.',
  keywords: ['substring', 'slice', 'letter', 'typewriter'],
  inputs: { text: text(), from: number(), length: number(1, { min: 0 }) },
  outputs: { result: text() },
  args: ['text', 'from', 'length', 'game'],
  compute: (whole, from, count, game) => lettersOf(whole, game).slice(from).slice(0, Math.max(0, count)).join(''),
});

export const find = defineNode({
  id: 'text/find',
  kind: 'value',
  title: 'Find In Text',
  summary: 'Whether a text contains another, and where it first does, or -1.',
  keywords: ['contains', 'search', 'index of', 'includes'],
  inputs: { text: text(), find: text() },
  outputs: { found: boolean(), at: number() },
  args: ['text', 'find', 'game'],
  compute: {
    found: (whole, sought) => whole.includes(sought),
    at: (whole, sought, game) =>
      whole.includes(sought) ? lettersOf(whole.slice(0, whole.indexOf(sought)), game).length : -1,
  },
});

/** Stops early, where joining all the pieces would make a text that is far too long to hold. */
function joined(pieces: readonly string[], glue: string, game: Game): string {
  let made = pieces[0] ?? '';
  for (let n = 1; n < pieces.length && made.length < MAX_TEXT_LENGTH; n++) made += glue + pieces[n];
  return limited(made, game);
}

export const replace = defineNode({
  id: 'text/replace',
  kind: 'value',
  title: 'Replace In Text',
  summary: 'A text in which each occurrence of one piece is replaced by another.',
  keywords: ['substitute', 'template', 'fill in'],
  inputs: { text: text(), find: text(), with: text() },
  outputs: { result: text() },
  args: ['text', 'find', 'with', 'game'],
  compute: (whole, sought, other, game) => (sought === '' ? whole : joined(whole.split(sought), other, game)),
});

export const changeCase = defineNode({
  id: 'text/case',
  kind: 'value',
  title: 'Change Case',
  summary: 'A text in capitals or in small letters.',
  keywords: ['upper', 'lower', 'capitals'],
  inputs: { text: text(), to: choice(['upper', 'lower']) },
  outputs: { result: text() },
  args: ['text', 'to', 'game'],
  compute: (whole, to, game) => limited(to === 'upper' ? whole.toUpperCase() : whole.toLowerCase(), game),
});

export const split = defineNode({
  id: 'text/split',
  kind: 'value',
  title: 'Split Text',
  summary: 'The pieces of a text between separators, without spaces at their ends. With no separator, its characters.',
  keywords: ['words', 'letters', 'to list', 'tokens', 'trim'],
  inputs: { text: text(), at: text(',') },
  outputs: { pieces: list(text()) },
  args: ['text', 'at', 'game'],
  compute(whole, at, game) {
    if (at === '' || whole === '') return lettersOf(whole, game);
    return game.budget.grown(whole.split(at).map((piece) => piece.trim()));
  },
});

export const joinList = defineNode({
  id: 'text/join-list',
  kind: 'value',
  title: 'Join List',
  summary: 'The texts of a list, with a separator between them.',
  keywords: ['lines', 'concatenate', 'to text'],
  inputs: { list: list(text()), with: text(', ') },
  outputs: { result: text() },
  args: ['list', 'with', 'game'],
  compute: joined,
});

export const translate = defineNode({
  id: 'text/translate',
  kind: 'value',
  title: 'Translate',
  summary: "A text in the player's language. Texts that are shown are translated without this.",
  keywords: ['language', 'localise', 'localize', 'i18n'],
  inputs: { text: text() },
  outputs: { result: text() },
  args: ['text', 'game'],
  compute: (words, { translator }) => translator.of(words),
});
