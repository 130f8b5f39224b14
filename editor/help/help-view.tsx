// The Help tab: a search box, the contents, and a page or what was found.
import './manual.css';
import { ArrowLeft } from 'lucide-react';
import { Fragment, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { IconButton } from '../shell/controls.tsx';
import { findHelp, type Hit } from './finding.ts';
import { CONTENTS, chaptersOf, PAGES } from './manual.ts';
import { HelpLink, Markdown } from './markdown.tsx';
import { CONTENTS_PAGE, openHelp, searchHelp, useHelp, type Visit } from './opening.ts';
import { splitAddress } from './pages.ts';
import { FOLDER, INDEX_PAGE } from './reference.ts';

const FAMILIES = chaptersOf(INDEX_PAGE)[0].entries;

/** How far down each visit was left, for coming back to it. */
const scrolled = new WeakMap<Visit, number>();

function goBack(): void {
  useHelp.setState(({ visits }) => ({ visits: visits.slice(0, -1) }));
}

function Entries({ entries, shown }: { entries: typeof FAMILIES; shown: string }): ReactNode {
  return (
    <ul>
      {entries.map(({ title, path }) => (
        <li key={path}>
          <HelpLink address={path} isCurrent={path === shown}>
            {title}
          </HelpLink>
          {path === INDEX_PAGE && shown.startsWith(FOLDER) && <Entries entries={FAMILIES} shown={shown} />}
        </li>
      ))}
    </ul>
  );
}

function Contents({ shown }: { shown: string }): ReactNode {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <nav ref={list} className="help-contents scrolls" aria-label="Contents">
      <HelpLink address={CONTENTS_PAGE} isCurrent={shown === CONTENTS_PAGE}>
        Contents
      </HelpLink>
      {CONTENTS.map(({ title, entries }) => (
        <Fragment key={title}>
          <p className="hint">{title}</p>
          <Entries entries={entries} shown={shown} />
        </Fragment>
      ))}
    </nav>
  );
}

function Hits({ hits }: { hits: readonly Hit[] }): ReactNode {
  if (hits.length === 0)
    return (
      <p className="nothing-here">Nothing in the manual matches. Try another word, or look through the contents.</p>
    );
  return (
    <ol className="help-hits" aria-label="Found in the help">
      {hits.map(({ address, page, heading, excerpt }) => (
        <li key={address}>
          <HelpLink address={address}>
            <strong>{heading}</strong> {page !== heading && <span className="hint">{page}</span>}
            <p>{excerpt.map(({ text, isMatch }, place) => (isMatch ? <mark key={place}>{text}</mark> : text))}</p>
          </HelpLink>
        </li>
      ))}
    </ol>
  );
}

export default function HelpView(): ReactNode {
  const visits = useHelp((help) => help.visits);
  const visit = visits[visits.length - 1];
  const [path, anchor] = splitAddress(visit.address);
  const page = PAGES.get(path);
  const hits = useMemo(() => (visit.query.trim() ? findHelp(visit.query) : undefined), [visit.query]);
  const [box, body] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const headings = body.current?.querySelectorAll<HTMLElement>('[data-anchor]') ?? [];
    const heading = [...headings].find(({ dataset }) => dataset.anchor === anchor);
    body.current?.scrollTo(0, scrolled.get(visit) ?? heading?.offsetTop ?? 0);
    // A link that was followed may be gone, and the keyboard with it.
    if (visit.query !== '') box.current?.focus();
    else if (document.activeElement === document.body) body.current?.focus();
  }, [visit, anchor, box, body]);
  return (
    <div className="help">
      <form
        className="line"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          if (!hits?.length) return;
          openHelp(hits[0].address);
          body.current?.focus();
        }}
      >
        <IconButton icon={ArrowLeft} label="Back" disabled={visits.length === 1} onClick={goBack} />
        <input
          ref={box}
          type="search"
          className="field grow"
          aria-label="Search the help"
          placeholder="Search the manual and the nodes…"
          autoFocus
          value={visit.query}
          onChange={({ target }) => searchHelp(target.value)}
        />
      </form>
      <Contents shown={hits ? '' : path} />
      <div
        ref={body}
        className="help-body scrolls"
        role="region"
        aria-label="Help page"
        tabIndex={0}
        onScroll={({ currentTarget }) => scrolled.set(visit, currentTarget.scrollTop)}
      >
        {hits ? (
          <Hits hits={hits} />
        ) : page ? (
          <Markdown key={path} page={page} />
        ) : (
          <p className="nothing-here">
            The manual has no page named {path}. Search for it, or pick one from the contents.
          </p>
        )}
      </div>
    </div>
  );
}
