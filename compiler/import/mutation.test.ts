import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { isError } from '../check/problem.ts';
import { compile } from '../compile.ts';
import { joined } from '../bytes.ts';
import { blank, bring, bytesOf, CASES, filesOfCase, png } from './testing/importing.ts';
import { BM_FONTS, RICH_MAP, TILED_SPRITE, TILES } from './testing/samples.ts';

/** For each file. A longer search is `WIRECADE_MUTATIONS=1000`. */
const ROUNDS = Number(process.env.WIRECADE_MUTATIONS ?? 80);
const VALUES = [
  '0',
  '-1',
  '1',
  '2',
  '0.5',
  '65536',
  '4294967295',
  '1e9',
  '1e400',
  '',
  'null',
  '[]',
  '{}',
  'true',
  '"x"',
  '__proto__',
  'constructor',
  '../x',
  'é',
];

function generator(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Picks a key first, so that the rare fields of a large file are changed as often as its tiles. */
function mutateText(text, below) {
  const byKey = new Map();
  for (const match of text.matchAll(/(\w+)"?\s*[=:]\s*"?([^"\s,{}[\]<>]*)/g))
    byKey
      .set(match[1], byKey.get(match[1]) ?? [])
      .get(match[1])
      .push(match);
  const matches = [...byKey.values()][below(byKey.size)];
  const { 0: whole, 1: key, 2: value, index } = matches[below(matches.length)];
  if (below(5) === 0) return `${text.slice(0, index)}x${text.slice(index + key.length)}`;
  return (
    text.slice(0, index + whole.length - value.length) + VALUES[below(VALUES.length)] + text.slice(index + whole.length)
  );
}

function mutate(bytes, below) {
  const text = new TextDecoder().decode(bytes);
  if (!/[\0\ufffd]/.test(text) && /\w"?[=:]/.test(text) && below(5) > 0) return bytesOf(mutateText(text, below));
  const at = below(below(2) ? Math.min(bytes.length, 400) : bytes.length);
  const kind = below(8);
  if (kind === 0) return joined([bytes.subarray(0, at), bytes.subarray(at + 1 + below(16))]);
  if (kind === 1) return joined([bytes.subarray(0, at), bytes.subarray(below(at))]);
  return bytes.slice().fill([0, 255, 1, below(256)][below(4)], at, at + 1 + below(2) * below(4));
}

const font = png(8, 8);
const SAMPLES = [
  { 'rich.tmx': RICH_MAP, 'tiles.png': TILES },
  { 'tiled.aseprite': TILED_SPRITE },
  { 'stats.csv': 'name;speed;boss\n"Bat; big";1,5;true\nRat;2;false\n' },
  { 'all.zip': zipSync({ 'a/tiles.png': TILES, 'a/rich.tmx': bytesOf(RICH_MAP) }, { mtime: '2020-01-01' }) },
  ...Object.entries(BM_FONTS).map(([syntax, content]) => ({ [`${syntax}.fnt`]: content, 'the font.png': font })),
].map((files) => ({ entry: Object.keys(files)[0], files, rounds: ROUNDS * 2 }));

const FROM_CORPUS = CASES.map((one) => {
  const files = filesOfCase(one);
  const size = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return { entry: one.entry, files, rounds: size > 50_000 || one.format === 'gif' ? ROUNDS / 8 : ROUNDS / 2 };
});

test.each([...SAMPLES, ...FROM_CORPUS])(
  '$entry, damaged at random, gives a sound project or a clear error',
  async ({ entry, files, rounds }) => {
    const into = blank();
    const parsed = Object.keys(files).filter((path) => path === entry || !path.endsWith('.png'));
    for (let seed = 1; seed <= rounds; seed++) {
      const below = generator(seed * 7919 + entry.length);
      const path = below(2) ? entry : parsed[below(parsed.length)];
      let bytes = bytesOf(files[path]);
      for (let left = 1 + below(2); left > 0; left--) bytes = mutate(bytes, below);
      const { outcomes, project, isUnchanged } = await bring({ ...files, [path]: bytes }, { into, entry }).catch(
        (cause) => {
          throw new Error(`Seed ${seed} crashed the import of ${path}.`, { cause });
        },
      );
      for (const { message = '' } of outcomes)
        expect(message, `seed ${seed}`).not.toMatch(
          /undefined\b(?<!received undefined)|\[object|NaN\b(?<!received NaN)/,
        );
      if (outcomes.some(({ result }) => result === 'imported'))
        expect(compile(project).problems.filter(isError), `seed ${seed}`).toEqual([]);
      else expect(isUnchanged).toBe(true);
    }
  },
);
