// All that the Help tab holds: the pages of docs/, which the build puts in here, the node reference, and the contents.
import { CONTENTS_PAGE } from './opening.ts';
import { follow, known, type Page, readPage, textOf } from './pages.ts';
import { referencePages } from './reference.ts';

interface Chapter {
  readonly title: string;
  readonly entries: readonly { readonly title: string; readonly path: string; readonly about: string }[];
}

function fromDocs(files: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(files).map(([path, content]) => [path.slice('../../docs/'.length), content]));
}

const texts = fromDocs(import.meta.glob<string>('../../docs/*.md', { query: '?raw', import: 'default', eager: true }));

/** The URL of each, by its path from docs/. Those of the reference are drawn, and not fetched. */
export const PICTURES: ReadonlyMap<string, string> = fromDocs(
  import.meta.glob<string>(['../../docs/**/*.{png,svg}', '!../../docs/nodes/**'], {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);

export const PAGES: ReadonlyMap<string, Page> = new Map(
  [...texts, ...referencePages()].map(([path, text]) => [path, readPage(path, text)]),
);

/** A chapter for each table of a page, under the heading before it. An entry is a row that begins with a link. */
export function chaptersOf(path: string): Chapter[] {
  let title = '';
  return known(PAGES.get(path)?.tokens).flatMap((token): Chapter[] => {
    if (token.type === 'heading') title = textOf(token.tokens);
    if (token.type !== 'table') return [];
    const entries = token.rows.flatMap(([first, second]) => {
      const [link] = known(first.tokens);
      return link?.type === 'link'
        ? [{ title: textOf(link.tokens), path: follow(path, link.href), about: textOf(second.tokens) }]
        : [];
    });
    return entries.length > 0 ? [{ title, entries }] : [];
  });
}

export const CONTENTS = chaptersOf(CONTENTS_PAGE);
