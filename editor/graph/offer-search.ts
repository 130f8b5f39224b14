// Finds the offers that match what is typed in the node search, the likeliest first.
import type { Offer } from './offers.ts';

const TRUSTED_LETTERS = 4;

/** A hyphen between letters parts words, as a space does. */
export function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/\s+|(?<=\w)-(?=\w)/)
    .filter(Boolean);
}

function runTogether(phrase: string): string {
  return wordsOf(phrase).join('');
}

/** Lower is better. Every word of the query must begin a word of the title, the pick, the keywords or the summary. */
function rankOf({ shape, detail, specific }: Offer, query: readonly string[]): number {
  const title = wordsOf(shape.title);
  const { keywords = [], inputs, subtitle = '', setups } = shape.definition;
  const places = [
    [title[0], runTogether(shape.title)],
    title,
    wordsOf(detail),
    [...wordsOf(keywords.join(' ')), ...keywords.map(runTogether)],
    wordsOf(shape.summary),
  ];
  const ranks = query.map((word) => places.findIndex((words) => words.some((candidate) => candidate.startsWith(word))));
  const wholeWords = query.filter((word, index) => places[ranks[index]]?.includes(word)).length;
  if (ranks.includes(-1)) return Infinity;
  // A node is offered once for each object, and those offers must not bury the next node.
  const unasked =
    specific &&
    detail !== '' &&
    !ranks.includes(2) &&
    (setups || ['group', 'object', 'effect', 'choice', 'image'].includes(inputs[subtitle]?.type))
      ? 2
      : 0;
  // Keywords are listed from the likeliest down, and the first is another name for the node.
  const keyword = keywords.map(runTogether).indexOf(query.join(''));
  const rank =
    unasked +
    Math.max(0, keyword) / 20 +
    ranks.reduce((a, b) => a + b, 0) +
    title.length / 10 +
    // A graph has many settings, which must not bury a node whose keyword is the same.
    (shape.inputs.setting || shape.inputs.property ? ranks.filter((rank) => rank === 2).length * 1.5 : 0) -
    wholeWords / 2 -
    Number(title.join('') === query.join(''));
  // A setup that is asked for comes just before its plain node.
  const lead = setups && ranks.includes(2) ? 0.01 : 0;
  return (keyword === 0 ? Math.min(rank, unasked + title.length / 10 - 0.7) : rank) - lead;
}

export function search(offers: readonly Offer[], text: string): Offer[] {
  const query = wordsOf(text);
  if (query.length === 0) return offers.filter(({ specific }) => !specific);
  // If nothing matches, a word may be mistyped after its first few letters.
  const [ranked = []] = [query, query.map((word) => word.slice(0, TRUSTED_LETTERS))]
    .map((words) =>
      offers.map((offer) => ({ offer, rank: rankOf(offer, words) })).filter(({ rank }) => rank < Infinity),
    )
    .filter(({ length }) => length > 0);
  const isRefused = ({ offer }: (typeof ranked)[number]): number => Number(offer.refusal !== undefined);
  return ranked.sort((a, b) => isRefused(a) - isRefused(b) || a.rank - b.rank).map(({ offer }) => offer);
}
