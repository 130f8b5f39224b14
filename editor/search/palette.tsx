// One box that finds anything: a command, with its shortcut, a place in the project, or help.
import { Command } from 'cmdk';
import { type ReactNode, useMemo, useState } from 'react';
import { allCommands } from '../commands/commands.ts';
import { searchHelp } from '../help/opening.ts';
import { useProject } from '../project/store.ts';
import { Dialog, Keys } from '../shell/dialog.tsx';
import { showPlace } from '../shell/places.ts';
import { closePopup, type Entry } from '../shell/popups.ts';
import { everythingIn, type Found, matching } from './find.ts';
import { askForName, findUses } from './thing-actions.ts';

const PER_SECTION = 40;

type Row = Entry & Partial<Pick<Found, 'thing'>> & { readonly section: string };

export function Palette(): ReactNode {
  const project = useProject();
  const [query, setQuery] = useState('');
  const [value, setValue] = useState('');
  const isSearching = query.trim() !== '';
  const all = useMemo((): Row[] => {
    const commands = allCommands().map((command) => ({ ...command, section: 'Commands' }));
    const found = isSearching ? everythingIn(project) : [];
    return [...commands, ...found.map((one) => ({ ...one, run: () => showPlace(one.place) }))];
  }, [project, isSearching]);
  const asked = query.trim();
  const help: Row = { section: 'Help', title: `Search the help for “${asked}”`, run: () => searchHelp(asked) };
  const rows = [...matching(all, query), ...(isSearching ? [help] : [])];
  const sections = [...new Set(rows.map(({ section }) => section))];
  const { thing } = rows[Number(value.split(' ')[0])] ?? {};
  const uses = (): void => thing && closePopup(() => findUses(thing, thing.name));
  const rename = (): void => thing && closePopup(() => askForName(thing));
  return (
    <Dialog label="Search everything" bare>
      <Command
        className="finder"
        label="Search everything"
        shouldFilter={false}
        value={value}
        onValueChange={setValue}
        onKeyDown={(event) => {
          const action = event.key === 'F2' ? rename : event.key === 'Enter' && event.shiftKey ? uses : undefined;
          if (action) event.preventDefault();
          action?.();
        }}
      >
        <Command.Input
          data-first
          placeholder="A command, a name, or any text in the project…"
          value={query}
          onValueChange={setQuery}
        />
        <Command.List>
          {sections.map((section) => {
            const own = rows.filter((row) => row.section === section);
            const limit = isSearching ? PER_SECTION : own.length;
            return (
              <Command.Group
                key={section}
                heading={own.length > limit ? `${section}: ${limit} of ${own.length}` : section}
              >
                {own.slice(0, limit).map((row) => (
                  <Command.Item
                    key={rows.indexOf(row)}
                    value={`${rows.indexOf(row)} ${query}`}
                    onSelect={() => closePopup(row.run)}
                  >
                    <span>{row.title}</span>
                    <span className="hint grow">{row.detail}</span>
                    <Keys keys={row.keys} />
                  </Command.Item>
                ))}
              </Command.Group>
            );
          })}
        </Command.List>
        {thing && (
          <footer>
            <span className="hint grow">{thing.name}</span>
            <button type="button" className="quiet" onClick={uses}>
              Find uses <Keys keys="Shift+Enter" />
            </button>
            <button type="button" className="quiet" onClick={rename}>
              Rename <Keys keys="F2" />
            </button>
          </footer>
        )}
      </Command>
    </Dialog>
  );
}
