// The search box from which nodes are added.
import { Command } from 'cmdk';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { familyOf } from '../../nodes/library.ts';
import { searchHelp } from '../help/opening.ts';
import { placeNear } from '../shell/dialog.tsx';
import type { Offer } from './offers.ts';
import { searcherFor } from './search-results.ts';
import type { LooseWire } from './wire-edits.ts';

export interface NodeSearchProps {
  readonly project: Project;
  readonly graph: Graph;
  /** On the screen. */
  readonly at: { readonly x: number; readonly y: number };
  readonly wire?: LooseWire;
  readonly typed?: string;
  readonly onPick: (offer: Offer) => void;
  readonly onClose: () => void;
  /** For what stands in for it, to hand on what was typed there. */
  readonly onType: (typed: string) => void;
}

export function NodeSearch({ project, graph, at, wire, typed = '', onPick, onClose }: NodeSearchProps): ReactNode {
  const [query, setQuery] = useState(typed);
  const search = useMemo(() => searcherFor(project, graph, wire), [project, graph, wire]);
  const offers = useMemo(() => search(query), [search, query]);
  const list = useRef<HTMLDivElement>(null);
  // cmdk scrolls to the match that was first before, which can put the new first out of sight.
  useEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  }, [offers]);
  const asked = query.trim();
  const askHelp = (): void => {
    onClose();
    searchHelp(asked);
  };
  return (
    <Command
      className="picker-list node-search"
      label="Search nodes"
      shouldFilter={false}
      style={placeNear(at)}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      onMouseDown={(event) => !(event.target instanceof HTMLInputElement) && event.preventDefault()}
    >
      <Command.Input
        autoFocus
        placeholder={wire ? 'Wire it to…' : 'Search nodes…'}
        value={query}
        onValueChange={setQuery}
        onBlur={onClose}
      />
      {offers.length === 0 && (
        <p className="hint no-match">
          No node matches{wire ? ' and takes this wire' : ''}. Try another word. A Script can do what no node does.
        </p>
      )}
      <Command.List ref={list}>
        {offers.map((offer) => (
          <Command.Item
            key={offer.key}
            value={offer.key}
            data-family={familyOf(offer.shape.definition.id)}
            onSelect={() => onPick(offer)}
          >
            <span className="swatch" />
            <strong>{offer.shape.title}</strong> {offer.detail}
            <small className={offer.refusal && 'refusal'}>{offer.refusal ?? offer.shape.summary}</small>
          </Command.Item>
        ))}
        {offers.length === 0 && asked !== '' && (
          <Command.Item value={`help ${asked}`} onSelect={askHelp}>
            Search the help for “{asked}”
          </Command.Item>
        )}
      </Command.List>
    </Command>
  );
}
