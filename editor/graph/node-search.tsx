// The search box from which nodes are added.
import { Command } from 'cmdk';
import { type ReactNode, useMemo, useState } from 'react';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { familyOf } from '../../nodes/library.ts';
import { placeNear } from '../shell/dialog.tsx';
import { search } from './offer-search.ts';
import { type Offer, offersFor } from './offers.ts';
import type { LooseWire } from './wire-edits.ts';
import { offersForWire } from './wire-offers.ts';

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
  const offers = useMemo(
    () => (wire ? offersForWire(project, graph, wire) : offersFor(project, graph)),
    [project, graph, wire],
  );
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
      <Command.List>
        {search(offers, query).map((offer) => (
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
      </Command.List>
      <Command.Empty>
        No node matches{wire ? ' and takes this wire' : ''}. A Script can do what no node does.
      </Command.Empty>
    </Command>
  );
}
