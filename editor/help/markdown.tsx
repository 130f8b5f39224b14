// Shows a page of the manual as React elements. HTML in a page stays text.
import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, memo, type MouseEvent, type ReactNode } from 'react';
import { library } from '../../nodes/library.ts';
import { PAGES, PICTURES } from './manual.ts';
import { NodeExample } from './node-example.tsx';
import { openHelp } from './opening.ts';
import { follow, isOnTheWeb, known, type Page, splitAddress } from './pages.ts';
import { pictureOf } from './reference.ts';

const NODES_BY_PICTURE = new Map(Array.from(library.values(), (definition) => [pictureOf(definition), definition]));

interface LinkProps {
  readonly address: string;
  readonly isCurrent?: boolean;
  readonly children: ReactNode;
}

export function HelpLink({ address, isCurrent, children }: LinkProps): ReactNode {
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    openHelp(address);
  };
  return (
    <a href={`#${address}`} aria-current={isCurrent ? 'page' : undefined} onClick={open}>
      {children}
    </a>
  );
}

/** One to a file that is no part of the manual is left as its words. */
function linkOf(page: Page, { href, tokens }: Tokens.Link): ReactNode {
  const words = elementsOf(page, tokens);
  if (isOnTheWeb(href))
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {words}
      </a>
    );
  const address = follow(page.path, href);
  return PAGES.has(splitAddress(address)[0]) ? <HelpLink address={address}>{words}</HelpLink> : words;
}

function imageOf(page: Page, { href, text }: Tokens.Image): ReactNode {
  const path = follow(page.path, href);
  const definition = NODES_BY_PICTURE.get(path);
  if (definition) return <NodeExample definition={definition} />;
  return PICTURES.has(path) ? <img src={PICTURES.get(path)} alt={text} /> : text;
}

function tableOf(page: Page, { header, rows }: Tokens.Table): ReactNode {
  const rowOf = (cells: readonly Tokens.TableCell[], key: number): ReactNode => (
    <tr key={key}>
      {cells.map((cell, column) =>
        createElement(
          cell.header ? 'th' : 'td',
          { key: column, style: { textAlign: cell.align ?? undefined } },
          elementsOf(page, cell.tokens),
        ),
      )}
    </tr>
  );
  return (
    <div className="wide">
      <table>
        <thead>{rowOf(header, 0)}</thead>
        <tbody>{rows.map(rowOf)}</tbody>
      </table>
    </div>
  );
}

function elementOf(page: Page, token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'heading':
      return createElement(
        `h${token.depth}`,
        { 'data-anchor': page.anchors.get(token) },
        elementsOf(page, token.tokens),
      );
    case 'paragraph':
      return <p>{elementsOf(page, token.tokens)}</p>;
    case 'list':
      return token.ordered ? (
        <ol start={token.start || undefined}>{elementsOf(page, token.items)}</ol>
      ) : (
        <ul>{elementsOf(page, token.items)}</ul>
      );
    case 'list_item':
      return <li>{elementsOf(page, token.tokens)}</li>;
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, {}, elementsOf(page, token.tokens));
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'table':
      return tableOf(page, token);
    case 'code':
      return (
        <pre tabIndex={0}>
          <code>{token.text}</code>
        </pre>
      );
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      return linkOf(page, token);
    case 'image':
      return imageOf(page, token);
    case 'text':
      return token.tokens ? elementsOf(page, token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'html':
    case 'checkbox':
      return token.raw;
    case 'space':
    case 'def':
      return null;
  }
}

function elementsOf(page: Page, tokens: readonly Token[]): ReactNode {
  return known(tokens).map((token, place) => <Fragment key={place}>{elementOf(page, token)}</Fragment>);
}

export const Markdown = memo(function Markdown({ page }: { page: Page }): ReactNode {
  return <article className="help-page">{elementsOf(page, page.tokens)}</article>;
});
