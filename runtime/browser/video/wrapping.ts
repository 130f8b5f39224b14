// Breaks a text into lines, in scripts that have spaces between their words and in those that have none.

const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\u3000-\u30ff\uff00-\uffef]/u;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}.,:;!?%…、。，．：；！？・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;

const segmenters: Partial<Record<string, Intl.Segmenter>> = {};

function split(text: string, granularity: 'word' | 'grapheme'): string[] {
  const segmenter = (segmenters[granularity] ??= new Intl.Segmenter(undefined, { granularity }));
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function mayBreak(before: string, after: string): boolean {
  if (NEVER_FIRST.test(after) || NEVER_LAST.test(before)) return false;
  return /[ \t\u200b]$|\p{L}[-–—]$/u.test(before) || UNSPACED.test(before.slice(-2) + after.slice(0, 2));
}

/** The stretches of a line that stay together. */
function wordsOf(line: string): string[] {
  const words: string[] = [];
  for (const piece of split(line, 'word')) {
    if (words.length === 0 || mayBreak(words[words.length - 1], piece)) words.push(piece);
    else words[words.length - 1] += piece;
  }
  return words;
}

/** Each line keeps the space or the line break that it ends with, so that the lines add up to the text. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  const fits = (line: string): boolean => !(width > 0) || measure(line.trimEnd()) <= width;
  return text
    .split('\n')
    .map((line, n, all) => (n < all.length - 1 ? `${line}\n` : line))
    .flatMap((paragraph) => {
      if (fits(paragraph)) return [paragraph];
      const lines = [''];
      for (const piece of wordsOf(paragraph).flatMap((word) => (fits(word) ? [word] : split(word, 'grapheme')))) {
        const last = lines[lines.length - 1];
        if (last === '' || piece.trim() === '' || fits(last + piece)) lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
      return lines;
    });
}

/** What shows of each line while only so many of the text's code points do. */
export function typed(lines: readonly string[], letters: number): string[] {
  let left = letters;
  return lines.map((line) => {
    const all = Array.from(line);
    return all
      .slice(0, Math.max(0, (left -= all.length) + all.length))
      .join('')
      .trimEnd();
  });
}
