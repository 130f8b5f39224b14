// Searches the manual. A section is found by its heading, its page's title, a node's synonyms, and its text.
import type { Token } from 'marked';
import MiniSearch, { type SearchOptions } from 'minisearch';
import { library } from '../../nodes/library.ts';
import { CONTENTS, PAGES } from './manual.ts';
import { addressOf } from './node-words.ts';
import { CONTENTS_PAGE } from './opening.ts';
import { known, type Page, textOf } from './pages.ts';
import { FOLDER } from './reference.ts';

const MAX_FOUND = 30;
/** In characters. */
const EXCERPT = 190;
const LEAD_IN = 50;
const WORD = /[\p{L}\p{N}]+/gu;
/** There are many more nodes than pages and topics, and they must not bury them. */
const WEIGHTS = { name: 1000, phrase: 4, page: 2.5, topic: 1.5 };
/** What a question is wrapped in. */
const FILLERS = new Set(
  'a an and are can do does for how i in is it make me my of on or the to use what when where why with you'.split(' '),
);

interface Section {
  /** Its address. */
  readonly id: string;
  readonly page: string;
  readonly heading: string;
  readonly synonyms: string;
  /** Paragraphs, items and rows. */
  readonly lines: string[];
}

export interface Hit {
  readonly address: string;
  readonly page: string;
  readonly heading: string;
  readonly excerpt: readonly { readonly text: string; readonly isMatch: boolean }[];
}

function linesOf(tokens: readonly Token[]): string[] {
  return known(tokens).flatMap((token) => {
    if (token.type === 'list') return token.items.flatMap((item) => linesOf(item.tokens));
    if (token.type === 'blockquote') return linesOf(token.tokens);
    if (token.type !== 'table') return textOf([token]).trim() || [];
    return token.rows.map((row) => row.flatMap((cell) => textOf(cell.tokens) || []).join(' · '));
  });
}

function sectionsOf({ path, title, tokens, anchors }: Page, synonyms: ReadonlyMap<string, string>): Section[] {
  const sections: Section[] = [];
  for (const token of known(tokens)) {
    if (token.type === 'heading') {
      const id = sections.length === 0 ? path : `${path}#${anchors.get(token)}`;
      sections.push({ id, page: title, heading: textOf(token.tokens), synonyms: synonyms.get(id) ?? '', lines: [] });
    } else sections.at(-1)?.lines.push(...linesOf([token]));
  }
  // The top of a page of the reference only lists what is found under its own name.
  if (path.startsWith(FOLDER)) sections[0].lines.length = 1;
  return sections;
}

/** Enough that "enemies", "saving" and "jumped" find "enemy", "save" and "jump". */
function stemOf(word: string): string {
  return word
    .toLowerCase()
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed)$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1')
    .replace(/(?<=...)e$/, '');
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

function makeIndex(): { sections: Map<string, Section>; index: MiniSearch<Section> } {
  const synonyms = new Map([
    ...CONTENTS.flatMap(({ entries }) => entries.map(({ path, about }) => [path, about] as const)),
    ...Array.from(library.values(), (node) => [addressOf(node), node.keywords?.join(' ') ?? ''] as const),
  ]);
  const all = [...PAGES.values()].flatMap((page) => (page.path === CONTENTS_PAGE ? [] : sectionsOf(page, synonyms)));
  const index = new MiniSearch<Section>({
    fields: ['heading', 'synonyms', 'page', 'lines'],
    tokenize: wordsOf,
    processTerm: stemOf,
  });
  index.addAll(all);
  return { sections: new Map(all.map((section) => [section.id, section])), index };
}

let made: ReturnType<typeof makeIndex> | undefined;

/** Of the line that has the most of the terms. */
function excerptOf({ lines }: Section, terms: readonly string[]): Hit['excerpt'] {
  const isMatch = (word: string): boolean => terms.includes(stemOf(word));
  const countIn = (line: string): number => new Set(wordsOf(line).filter(isMatch).map(stemOf)).size;
  const line = lines.reduce((best, one) => (countIn(one) > countIn(best) ? one : best), lines[0] ?? '');
  const first = [...line.matchAll(WORD)].find(([word]) => isMatch(word))?.index ?? 0;
  const start = first < EXCERPT - LEAD_IN ? 0 : line.lastIndexOf(' ', first - LEAD_IN) + 1;
  const end = line.indexOf(' ', start + EXCERPT);
  const text = `${start > 0 ? '… ' : ''}${end < 0 ? line.slice(start) : `${line.slice(start, end)} …`}`;
  return text.split(new RegExp(`(${WORD.source})`, 'u')).map((piece) => ({ text: piece, isMatch: isMatch(piece) }));
}

function stemsOf(text: string): string {
  return ` ${wordsOf(text).map(stemOf).join(' ')} `;
}

/** What a section's score is multiplied by, for what an index of single words cannot see. */
function weightOf({ id, heading, synonyms, lines }: Section, query: string): number {
  const asked = stemsOf(query);
  if (stemsOf(heading) === asked) return WEIGHTS.name;
  const hasPhrase =
    wordsOf(query).length > 1 && [heading, synonyms, ...lines].some((line) => stemsOf(line).includes(asked));
  const own = id.startsWith(FOLDER) ? 1 : id.includes('#') ? WEIGHTS.topic : WEIGHTS.page;
  return own * (hasPhrase ? WEIGHTS.phrase : 1);
}

/** The best first. If nothing has every word, a word may be mistyped, and failing that any one will do. */
export function findHelp(query: string): Hit[] {
  const { sections, index } = (made ??= makeIndex());
  const meant = wordsOf(query).filter((word) => !FILLERS.has(word.toLowerCase()));
  const words = meant.length > 0 ? meant : wordsOf(query);
  const options: SearchOptions = {
    boost: { heading: 5, synonyms: 3, page: 1.5 },
    prefix: (term, place) => term.length > 3 || place === words.length - 1,
  };
  for (const way of [{ combineWith: 'AND' }, { combineWith: 'AND', fuzzy: 0.25 }, { combineWith: 'OR' }] as const) {
    const results = index.search(words.join(' '), { ...options, ...way }).map(({ id, score, terms }) => {
      const section = sections.get(id as string) as Section;
      return { section, terms, score: score * weightOf(section, query) };
    });
    if (results.length === 0) continue;
    return results
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_FOUND)
      .map(({ section, terms }) => ({
        address: section.id,
        page: section.page,
        heading: section.heading,
        excerpt: excerptOf(section, terms),
      }));
  }
  return [];
}
