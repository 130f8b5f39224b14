// The start screen: the ways to begin a game, the designer's projects, and the examples.
import './home.css';
import { GraduationCap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { blankProject } from '../../compiler/project/blank.ts';
import { readProject } from '../../compiler/project/files.ts';
import type { Listing, Shelf } from '../../compiler/project/listing.ts';
import type { Files } from '../../compiler/project/project.ts';
import { checkZipSize, projectInZip } from '../../compiler/project/unzipping.ts';
import { reasonOf } from '../../runtime/log.ts';
import icon from '../icon.svg';
import { allowFiles, chooseFiles, type Taker, takeFiles } from '../importing/dropped-files.ts';
import { Working } from '../shell/controls.tsx';
import { ThemeButton } from '../shell/theme.tsx';
import { useOffline } from '../storage/offline.ts';
import { addressOf, guidedAddressOf } from './addresses.ts';
import { ExampleCards } from './example-cards.tsx';
import { copyOf } from './examples.ts';
import { Bin, ProjectList } from './project-lists.tsx';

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

function BlankForm({
  onStart,
  onZip,
}: {
  onStart: (title: string, isEmpty: boolean) => void;
  onZip: () => void;
}): ReactNode {
  const [title, setTitle] = useState('');
  const [hasRoom, setHasRoom] = useState(true);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onStart(title.trim() || 'My Game', !hasRoom);
      }}
    >
      <input
        aria-label="Title"
        placeholder="My Game"
        maxLength={80}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <button type="submit">Start blank</button>
      <button type="button" title="A project that was downloaded as a zip" onClick={onZip}>
        Open a zip
      </button>
      <label className="ticks hint">
        <input type="checkbox" checked={hasRoom} onChange={({ target }) => setHasRoom(target.checked)} />
        With a player in a room
      </label>
    </form>
  );
}

async function unzip(file: File): Promise<Files> {
  checkZipSize(file.name, file.size);
  return projectInZip(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Fails only once each has had its turn, and then with every reason. */
async function allTried(jobs: readonly Promise<unknown>[]): Promise<void> {
  const reasons = (await Promise.allSettled(jobs)).flatMap((job) =>
    job.status === 'rejected' ? [reasonOf(job.reason)] : [],
  );
  if (reasons.length > 0) throw new Error(reasons.join(' '));
}

export function Home({ shelf, first }: { shelf: Shelf; first: Listing }): ReactNode {
  const [listing, setListing] = useState(first);
  const [failure, setFailure] = useState<string>();
  const [job, setJob] = useState<string>();
  const attempt = (label: string, work: () => Promise<unknown>): void => {
    // A double click must not make two projects.
    if (job) return;
    setFailure(undefined);
    setJob(label);
    void work()
      .finally(async () => setListing(await shelf.list()))
      .catch((error: unknown) => setFailure(reasonOf(error)))
      .finally(() => setJob(undefined));
  };
  const add = (files: Files): Promise<string> => shelf.create(readProject(files).settings.title, files);
  const open = (name: string, make: () => Files | Promise<Files>, address = addressOf): void =>
    attempt(`Opening ${name}`, async () => {
      location.assign(address(await add(await make())));
      // The page is being left. Should Back bring it again as it is, the job is over.
      await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    });
  const takeZips: Taker = async (dropped) => {
    if (dropped.length === 1) open(dropped[0].file.name, () => unzip(dropped[0].file));
    else attempt('Reading the zips', () => allTried(dropped.map(({ file }) => unzip(file).then(add))));
  };
  return (
    <main className="home" onDragOver={allowFiles} onDrop={(event) => takeFiles(event, takeZips)}>
      <header>
        <img src={icon} alt="" />
        <h1>Wirecade</h1>
        <p className="hint grow">Wire a 2D game from nodes, play it as you edit, and export one file.</p>
        {job && <Working label={job} />}
        <ThemeButton />
      </header>
      {failure && (
        <p role="alert" className="failed">
          {failure}
        </p>
      )}
      <section aria-label="Your games">
        <h2>New game</h2>
        <button
          type="button"
          className="primary guided"
          onClick={() => open('the guide', () => blankProject('My First Game'), guidedAddressOf)}
        >
          <GraduationCap size={28} aria-hidden />
          <span>
            <strong>Make your first game</strong> A guide shows you each click, up to a game that you can share.
          </span>
        </button>
        <BlankForm
          onStart={(title, isEmpty) => open(title, () => blankProject(title, isEmpty))}
          onZip={() => chooseFiles(takeZips)}
        />
        <h2>Recent projects</h2>
        {listing.home === undefined ? (
          <InThisBrowser />
        ) : (
          listing.projects.length === 0 && <p className="hint">None yet. New ones are kept in {listing.home}.</p>
        )}
        <ProjectList shelf={shelf} projects={listing.projects} attempt={attempt} />
        {listing.bin.length > 0 && <Bin shelf={shelf} projects={listing.bin} attempt={attempt} />}
      </section>
      <ExampleCards onCopy={(example) => open(example.title, () => copyOf(example))} />
    </main>
  );
}
