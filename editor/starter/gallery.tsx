// The starter set as pictures to search and choose among.
import './gallery.css';
import { Play, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useCallback, useRef, useState } from 'react';
import { useSound } from '../assets/playing.ts';
import { sheetFrom, useDecoded } from '../assets/sheets.ts';
import { Waveform } from '../assets/waveform.tsx';
import { IconButton } from '../shell/controls.tsx';
import { closePopup } from '../shell/popups.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import { AwaitedSet } from './awaited-set.tsx';
import { pickStarter } from './copying.ts';
import type { Offer } from './offer.ts';
import { StarterPicture } from './starter-picture.tsx';
import { fetchStarter, listedFor, search, type Starter } from './starter-set.ts';

interface CardProps {
  readonly starter: Starter;
  readonly isHeard: boolean;
  readonly hear: (starter?: Starter) => void;
  readonly pick: (starter: Starter) => void;
}

function Card({ starter, isHeard, hear, pick }: CardProps): ReactNode {
  useDecoded();
  const { asset, bytes } = starter;
  const sheet = asset.kind === 'image' && sheetFrom(asset.name, asset, bytes);
  const toggle = (): void => hear(isHeard ? undefined : starter);
  // Space hears a sound, and so must not also press its button.
  const isHearing = (event: KeyboardEvent): boolean => asset.kind === 'sound' && event.key === ' ';
  return (
    <li className="starter-card">
      <button
        type="button"
        className="starter-choice"
        onClick={() => pick(starter)}
        onKeyDown={(event) => isHearing(event) && (event.preventDefault(), event.repeat || toggle())}
        onKeyUp={(event) => isHearing(event) && event.preventDefault()}
      >
        <span className={`starter-picture ${asset.kind}`} aria-hidden>
          {sheet ? <StarterPicture sheet={sheet} listed={starter} /> : <Waveform bytes={bytes} bars={24} />}
        </span>
        {asset.name}
      </button>
      {asset.kind === 'sound' && (
        <IconButton icon={isHeard ? Square : Play} label={`Hear ${asset.name}`} pressed={isHeard} onClick={toggle} />
      )}
    </li>
  );
}

/** Up and down go to the nearest card of the next row, whichever group that is in. */
function cardAfter(key: string, from: HTMLElement, cards: readonly HTMLElement[]): HTMLElement | undefined {
  const place = cards.indexOf(from);
  if (key === 'ArrowLeft' || key === 'ArrowRight') return cards[place + (key === 'ArrowLeft' ? -1 : 1)];
  if (key === 'Home' || key === 'End') return cards.at(key === 'Home' ? 0 : -1);
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const { x, y } = from.getBoundingClientRect();
  return cards
    .map((card) => ({ card, box: card.getBoundingClientRect() }))
    .filter(({ box }) => (key === 'ArrowUp' ? y - box.y : box.y - y) > 1)
    .sort((a, b) => Math.abs(a.box.y - y) - Math.abs(b.box.y - y) || Math.abs(a.box.x - x) - Math.abs(b.box.x - x))[0]
    ?.card;
}

export function Gallery({ offer }: { offer: Offer }): ReactNode {
  const { value: all, failure } = useAwaited(
    useCallback(() => Promise.all(listedFor(offer.purpose).map(fetchStarter)), [offer.purpose]),
  );
  const [query, setQuery] = useState('');
  const [heard, hear] = useState<Starter>();
  useSound(
    heard?.bytes,
    useCallback(() => hear(undefined), []),
  );
  const [field, list] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const found = search(all ?? [], query);
  const pick = (starter: Starter): void => closePopup(() => pickStarter(starter, offer));
  const cards = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>('.starter-choice') ?? [])];
  const inField = (event: KeyboardEvent): void => {
    const best = found.find(({ asset }) => asset.name === query.trim().toLowerCase()) ?? found.at(0);
    if (!best || !(event.key === 'ArrowDown' || (event.key === 'Enter' && query.trim() !== ''))) return;
    event.preventDefault();
    if (event.key === 'Enter') pick(best);
    else cards()[0].focus();
  };
  const inList = (event: KeyboardEvent): void => {
    const from = cards().find((card) => card.parentElement?.contains(document.activeElement));
    const next = from && (cardAfter(event.key, from, cards()) ?? (event.key === 'ArrowUp' ? field.current : null));
    if (next) event.preventDefault();
    next?.focus();
  };
  return (
    <div className="starter-gallery">
      <input
        ref={field}
        className="field"
        type="search"
        aria-label="Search the starter set"
        placeholder="Search"
        autoFocus
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={inField}
      />
      <div ref={list} className="starter-groups" onKeyDown={inList}>
        {[...new Set(found.map(({ group }) => group))].map((group) => (
          <section key={group} aria-label={group}>
            <h3>{group}</h3>
            <ul>
              {found
                .filter((starter) => starter.group === group)
                .map((starter) => (
                  <Card key={starter.asset.file} {...{ starter, hear, pick }} isHeard={starter === heard} />
                ))}
            </ul>
          </section>
        ))}
        {!all && <AwaitedSet failure={failure} />}
        {all && found.length === 0 && (
          <p className="nothing-here" role="status">
            Nothing matches. Try another word, or empty the search to see it all.
          </p>
        )}
      </div>
      <div className="line">
        <span className="hint grow">
          What you pick is copied into the project, and is free to use and change in any game.
          {found.some(({ asset }) => asset.kind === 'sound') && ' Space plays a sound.'}
        </span>
        <button type="button" onClick={() => closePopup()}>
          Cancel
        </button>
      </div>
    </div>
  );
}
