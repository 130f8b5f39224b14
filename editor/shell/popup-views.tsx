// Draws whichever popup is open.
import './popups.css';
import { Command } from 'cmdk';
import { ChevronRight } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { ExportDialog } from '../export/export-dialog.tsx';
import { Palette } from '../search/palette.tsx';
import { UseList } from '../search/use-list.tsx';
import { StarterDialog } from '../starter/starter-dialog.tsx';
import { Dialog, Keys, placeNear } from './dialog.tsx';
import { closePopup, type MenuItem, type Popup, usePopup } from './popups.ts';

type Props<Kind> = Extract<Popup, { kind: Kind }>;

const MAX_SHOWN = 100;

function items(list: readonly MenuItem[]): ReactNode {
  return list.map((item, place) => {
    if (item === 'line')
      return list[place + 1] && list[place + 1] !== 'line' && place > 0 && <DropdownMenu.Separator key={place} />;
    if ('items' in item)
      return (
        <DropdownMenu.Sub key={place}>
          <DropdownMenu.SubTrigger>
            {item.title} <ChevronRight size={14} aria-hidden />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.SubContent className="popup-menu">{items(item.items)}</DropdownMenu.SubContent>
        </DropdownMenu.Sub>
      );
    return (
      <DropdownMenu.Item key={place} onSelect={() => queueMicrotask(() => closePopup(item.run))}>
        {item.title} <Keys keys={item.keys} />
      </DropdownMenu.Item>
    );
  });
}

function Menu({ at, label, items: list }: Props<'menu'>): ReactNode {
  // By now the entry that was chosen may have opened a popup of its own, which stays.
  const dismiss = (): void => {
    if (usePopup.getState().popup?.kind === 'menu') closePopup();
  };
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={() => queueMicrotask(dismiss)}>
      <DropdownMenu.Trigger
        className="popup-anchor"
        tabIndex={-1}
        aria-label={label}
        style={{ left: at.x, top: at.y }}
      />
      <DropdownMenu.Content
        className="popup-menu"
        side="right"
        align="start"
        collisionPadding={8}
        loop
        onCloseAutoFocus={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        {items(list)}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

function Chooser({ at, label, entries, otherwise }: Props<'chooser'>): ReactNode {
  const [query, setQuery] = useState('');
  const words = query.toLowerCase().split(/\s+/);
  const matching = (text: (entry: (typeof entries)[number]) => string): typeof entries =>
    entries.filter((entry) => words.every((word) => text(entry).toLowerCase().includes(word)));
  const found = new Set([
    ...entries.filter(({ title }) => title.toLowerCase().startsWith(query.toLowerCase())),
    ...matching(({ title }) => title),
    ...matching(({ title, detail }) => `${title} ${detail ?? ''}`),
  ]);
  const last = query.trim() === '' ? undefined : otherwise?.(query);
  return (
    <Command
      className="picker-list"
      label={label}
      shouldFilter={false}
      style={placeNear(at)}
      onKeyDown={({ key }) => key === 'Escape' && closePopup()}
      onMouseDown={(event) => !(event.target instanceof HTMLInputElement) && event.preventDefault()}
    >
      <Command.Input
        autoFocus
        placeholder={label}
        value={query}
        onValueChange={setQuery}
        onBlur={() => usePopup.setState({ popup: undefined })}
      />
      <Command.List>
        {[...found].slice(0, MAX_SHOWN).map((entry) => (
          <Command.Item
            key={entries.indexOf(entry)}
            value={String(entries.indexOf(entry))}
            onSelect={() => closePopup(entry.run)}
          >
            {entry.title} <span className="hint">{entry.detail}</span>
          </Command.Item>
        ))}
        {last && (
          <Command.Item value={`otherwise ${query}`} onSelect={() => closePopup(last.run)}>
            {last.title}
          </Command.Item>
        )}
      </Command.List>
      <Command.Empty>Nothing matches. Try fewer letters, or press Escape.</Command.Empty>
    </Command>
  );
}

function Buttons({ yes, run }: { yes: string; run?: () => void }): ReactNode {
  return (
    <div className="line dialog-buttons">
      <button type="button" onClick={() => closePopup()}>
        Cancel
      </button>
      <button
        type={run ? 'button' : 'submit'}
        className="primary"
        data-first={run && ''}
        onClick={() => run && closePopup(run)}
      >
        {yes}
      </button>
    </div>
  );
}

function NamePrompt({ label, name, isOffer, take }: Props<'name'>): ReactNode {
  const [text, setText] = useState(name);
  return (
    <Dialog label={label}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          closePopup(() => text.trim() !== '' && (isOffer || text.trim() !== name) && take(text.trim()));
        }}
      >
        <input
          className="field"
          aria-label={isOffer ? label : 'New name'}
          data-first
          value={text}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setText(target.value)}
        />
        <Buttons yes={label.startsWith('Rename') ? 'Rename' : 'OK'} />
      </form>
    </Dialog>
  );
}

function viewOf(popup: Popup): ReactNode {
  switch (popup.kind) {
    case 'menu':
      return <Menu {...popup} />;
    case 'chooser':
      return <Chooser {...popup} />;
    case 'name':
      return <NamePrompt {...popup} />;
    case 'palette':
      return <Palette />;
    case 'export':
      return <ExportDialog />;
    case 'starter':
      return <StarterDialog offer={popup.offer} />;
    case 'question':
      return (
        <Dialog label={popup.label}>
          <p>{popup.text}</p>
          <Buttons yes={popup.yes.title} run={popup.yes.run} />
        </Dialog>
      );
    case 'removal':
      return (
        <Dialog label={`Remove ${popup.name}?`}>
          <p>
            It is used in {popup.uses.length === 1 ? 'this place' : `these ${popup.uses.length} places`}. Undo brings it
            back.
          </p>
          <UseList uses={popup.uses} before={closePopup} />
          <Buttons yes="Remove anyway" run={popup.remove} />
        </Dialog>
      );
  }
}

export function Popups(): ReactNode {
  const { popup, serial } = usePopup();
  return popup && <div key={serial}>{viewOf(popup)}</div>;
}
