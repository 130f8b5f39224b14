// Reads a page of Markdown: its title, its headings' anchors as GitHub makes them, and where its links lead.
import Slugger from 'github-slugger';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';

export interface Page {
  /** From docs/. */
  readonly path: string;
  readonly title: string;
  readonly tokens: readonly Token[];
  readonly anchors: ReadonlyMap<Token, string>;
}

/** The lexer has no extensions, so all its tokens are of marked's own kinds. */
export function known(tokens: readonly Token[] = []): readonly MarkedToken[] {
  return tokens as MarkedToken[];
}

/** The words of a line, without their marks. */
export function textOf(tokens: readonly Token[]): string {
  const words = known(tokens).map((token) => {
    if (token.type === 'image') return '';
    if ('tokens' in token && token.tokens) return textOf(token.tokens);
    return 'text' in token ? token.text : ' ';
  });
  return words.join('').replace(/\s+/g, ' ');
}

export function readPage(path: string, text: string): Page {
  const tokens = Lexer.lex(text);
  const headings = known(tokens).filter((token): token is Tokens.Heading => token.type === 'heading');
  const slugger = new Slugger();
  return {
    path,
    title: headings.length > 0 ? textOf(headings[0].tokens) : path,
    tokens,
    anchors: new Map(headings.map((heading) => [heading, slugger.slug(textOf(heading.tokens))])),
  };
}

export function isOnTheWeb(href: string): boolean {
  return /^https?:\/\//.test(href);
}

/** The address that a link on a page leads to, from docs/. One that leaves docs/ begins with "../". */
export function follow(from: string, href: string): string {
  const { pathname, hash } = new URL(href, `file:///docs/${from}`);
  return decodeURI((pathname.startsWith('/docs/') ? pathname.slice('/docs/'.length) : `..${pathname}`) + hash);
}

export function splitAddress(address: string): [path: string, anchor: string] {
  const [path, anchor = ''] = address.split('#');
  return [/\.\w+$/.test(path) ? path : `${path}.md`, anchor];
}
