// The designer's projects, and those in the bin.
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Listed, Shelf } from '../../compiler/project/listing.ts';
import { IconButton } from '../shell/controls.tsx';
import { timeInWords } from '../shell/dates.ts';
import { addressOf } from './addresses.ts';

interface Props {
  readonly shelf: Shelf;
  readonly projects: readonly Listed[];
  /** Shows the work under its label and then any failure, and lists the projects again. */
  readonly attempt: (label: string, work: () => Promise<unknown>) => void;
}

async function download(shelf: Shelf, { id }: Listed): Promise<void> {
  const [{ files }, { downloadFiles }] = await Promise.all([
    shelf.storageOf(id).read(),
    import('../project/downloading.ts'),
  ]);
  downloadFiles(files);
}

function latestFirst(projects: readonly Listed[]): Listed[] {
  return projects.toSorted((a, b) => b.time - a.time);
}

function Name({ title, folder, time }: Listed): ReactNode {
  return (
    <>
      <strong>{title}</strong>
      <span className="hint" title={folder}>
        {[timeInWords(time), folder?.split(/[\\/]/).at(-1)].filter(Boolean).join(' · ')}
      </span>
    </>
  );
}

export function ProjectList({ shelf, projects, attempt }: Props): ReactNode {
  return (
    <ul aria-label="Your projects">
      {latestFirst(projects).map((project) => (
        <li key={project.id}>
          <a href={addressOf(project.id)}>
            <Name {...project} />
          </a>
          <IconButton
            icon={Download}
            label={`Download ${project.title} as a zip`}
            onClick={() => attempt(`Zipping ${project.title}`, () => download(shelf, project))}
          />
          {!project.isGuest && (
            <IconButton
              icon={Trash2}
              label={`Move ${project.title} to the bin`}
              onClick={() => attempt('Moving it to the bin', () => shelf.remove(project.id))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function Bin({ shelf, projects, attempt }: Props): ReactNode {
  const [doomed, setDoomed] = useState<string>();
  const choices = (id: string): [title: string, run: () => void][] =>
    id === doomed
      ? [
          ['Delete for good', () => attempt('Deleting', () => shelf.purge(id).finally(() => setDoomed(undefined)))],
          ['Keep', () => setDoomed(undefined)],
        ]
      : [
          ['Restore', () => attempt('Restoring', () => shelf.restore(id))],
          ['Delete…', () => setDoomed(id)],
        ];
  return (
    <>
      <h2>Bin</h2>
      <p className="hint">Projects stay here, with their history, until you delete them.</p>
      <ul aria-label="Bin">
        {latestFirst(projects).map((project) => (
          <li key={project.id}>
            <span>
              <Name {...project} />
            </span>
            {choices(project.id).map(([title, run], place) => (
              <button key={place} type="button" className={title.endsWith('good') ? 'failed' : undefined} onClick={run}>
                {title}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
