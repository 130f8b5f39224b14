// The list of projects, and the form that makes a new one.
import './home.css';
import { type ReactNode, useState } from 'react';
import { blankProject, copyOfExample } from '../../compiler/project/blank.ts';
import { readProject } from '../../compiler/project/files.ts';
import type { Listing, Shelf } from '../../compiler/project/listing.ts';
import type { Files } from '../../compiler/project/project.ts';
import { checkZipSize, projectInZip } from '../../compiler/project/unzipping.ts';
import { reasonOf } from '../../runtime/log.ts';
import { allowFiles, chooseFiles, type Taker, takeFiles } from '../importing/dropped-files.ts';
import { fetchExample } from '../storage/installed.ts';
import { useOffline } from '../storage/offline.ts';
import { addressOf } from './addresses.ts';
import { Bin, ProjectList } from './project-lists.tsx';

/** "coin-run" is shown as "Coin Run". */
function nameOf(template: string): string {
  return template.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => (dash ? ' ' : '') + letter.toUpperCase());
}

const OFFLINE = {
  fetching: 'Getting ready to work offline…',
  ready: 'Ready to work offline.',
  unavailable: 'From this address, the editor needs the network to open.',
};

function InThisBrowser(): ReactNode {
  const { state } = useOffline();
  return (
    <p className="hint">
      They are kept in this browser, and go if its data for this site is cleared. Download a zip to back one up, or to
      take it to another computer. <output>{OFFLINE[state]}</output>
    </p>
  );
}

export function Home({
  shelf,
  first,
  examples,
}: {
  shelf: Shelf;
  first: Listing;
  examples: readonly string[];
}): ReactNode {
  const [listing, setListing] = useState(first);
  const [title, setTitle] = useState('');
  const [failure, setFailure] = useState<string>();
  const attempt = (work: Promise<unknown>): void => {
    setFailure(undefined);
    work.finally(async () => setListing(await shelf.list())).catch((error: unknown) => setFailure(reasonOf(error)));
  };
  const add = (files: Files): Promise<string> => shelf.create(readProject(files).settings.title, files);
  const open = (id: Promise<string>): void =>
    void id.then((made) => location.assign(addressOf(made))).catch((error: unknown) => setFailure(reasonOf(error)));
  const copy = async (example: string): Promise<string> =>
    add(copyOfExample(await projectInZip(example, await fetchExample(example)), title.trim() || nameOf(example)));
  const unzip = async (file: File): Promise<string> => {
    checkZipSize(file.name, file.size);
    return add(await projectInZip(file.name, new Uint8Array(await file.arrayBuffer())));
  };
  const takeZips: Taker = async (dropped) => {
    if (dropped.length === 1) open(unzip(dropped[0].file));
    else attempt(Promise.all(dropped.map(({ file }) => unzip(file))));
  };
  return (
    <main className="home" onDragOver={allowFiles} onDrop={(event) => takeFiles(event, takeZips)}>
      <h1>Wirecade</h1>
      <p className="hint">Wire a 2D game from nodes, play it as you edit, and export one file.</p>
      <h2>New project</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          open(add(blankProject(title.trim() || 'My Game')));
        }}
      >
        <input
          aria-label="Title"
          placeholder="My Game"
          maxLength={80}
          value={title}
          onChange={(event) => setTitle(event.target.value)}
        />
        <button type="submit" className="primary">
          Start blank
        </button>
        <button type="button" title="A project that was downloaded as a zip" onClick={() => chooseFiles(takeZips)}>
          Open a zip
        </button>
      </form>
      <div className="examples">
        {examples.map((template) => (
          <button key={template} type="button" onClick={() => open(copy(template))}>
            Copy {nameOf(template)}
          </button>
        ))}
      </div>
      {failure && (
        <p role="alert" className="failed">
          {failure}
        </p>
      )}
      <h2>Your projects</h2>
      {listing.home === undefined ? (
        <InThisBrowser />
      ) : (
        listing.projects.length === 0 && <p className="hint">None yet. New ones are kept in {listing.home}.</p>
      )}
      <ProjectList shelf={shelf} projects={listing.projects} attempt={attempt} />
      {listing.bin.length > 0 && <Bin shelf={shelf} projects={listing.bin} attempt={attempt} />}
    </main>
  );
}
