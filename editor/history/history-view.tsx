// The project's versions, what changed in each, and the way back to one.
import { type ReactNode, useCallback, useState } from 'react';
import { differences } from '../../compiler/diff/diff.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import type { Project } from '../../compiler/project/project.ts';
import { reasonOf } from '../../runtime/log.ts';
import { downloadFiles, downloadProject } from '../project/downloading.ts';
import { Tab, Working } from '../shell/controls.tsx';
import { timeInWords } from '../shell/dates.ts';
import { notify } from '../shell/notices.ts';
import { openPopup } from '../shell/popups.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import { DifferenceList } from './difference-list.tsx';
import { askToKeepVersion, changeHistory, restore, useKeeping } from './keeping.ts';
import type { Version, Versions } from './versions.ts';

interface Compared {
  readonly versions: Versions;
  readonly project: Project;
  /** Either is the present project if it is left out. */
  readonly from?: Version;
  readonly to?: Version;
  readonly none: string;
}

function Comparison({ versions, project, from, to, none }: Compared): ReactNode {
  const compare = useCallback(async () => {
    const projectOf = async (version?: Version): Promise<Project> =>
      version ? readProject(await versions.read(version, filesOf(project))) : project;
    return differences(await projectOf(from), await projectOf(to));
  }, [versions, project, from, to]);
  const { value, failure } = useAwaited(compare);
  if (failure) return <p className="failed">{failure}</p>;
  return value ? <DifferenceList differences={value} none={none} /> : <Working label="Comparing" />;
}

function VersionPage({
  versions,
  project,
  version,
  before,
}: Pick<Compared, 'versions' | 'project'> & { version: Version; before?: Version }): ReactNode {
  const [isSince, setSince] = useState(false);
  const [doing, setDoing] = useState<string>();
  const attempt = (label: string, work: () => Promise<unknown>): void => {
    setDoing(label);
    work()
      .catch((error: unknown) => notify('error', reasonOf(error)))
      .finally(() => setDoing(undefined));
  };
  const download = async (): Promise<void> => downloadFiles(await versions.read(version, filesOf(project)));
  const askName = (): void =>
    openPopup({
      kind: 'name',
      label: 'Name this version',
      name: version.name ?? '',
      take: (name) => void changeHistory((all) => all.rename(version, name)),
    });
  const askToForget = (): void =>
    openPopup({
      kind: 'question',
      label: 'Forget this version?',
      text: 'The project stays as it is. The version cannot be brought back.',
      yes: { title: 'Forget it', run: () => void changeHistory((all) => all.forget(version)) },
    });
  return (
    <>
      <h2>
        {version.name} <span className={version.name && 'hint'}>{timeInWords(version.time)}</span>
      </h2>
      <div className="line">
        <button
          type="button"
          className="primary"
          onClick={() => attempt('Restoring', () => restore(versions, version))}
        >
          Restore
        </button>
        <button type="button" onClick={() => attempt('Packing', download)}>
          Download
        </button>
        <button type="button" title="A version with a name is kept for good" onClick={askName}>
          Name
        </button>
        <button type="button" onClick={askToForget}>
          Forget
        </button>
        {doing && <Working label={doing} />}
      </div>
      <div className="tabs" role="tablist" aria-label="Comparison">
        {before && (
          <Tab selected={!isSince} onSelect={() => setSince(false)}>
            Changes in this version
          </Tab>
        )}
        <Tab selected={isSince || !before} onSelect={() => setSince(true)}>
          What restoring would change
        </Tab>
      </div>
      {before && !isSince ? (
        <Comparison
          key="in"
          {...{ versions, project }}
          from={before}
          to={version}
          none="It is the same as the version before."
        />
      ) : (
        <Comparison key="since" {...{ versions, project }} to={version} none="Nothing: the project is like this now." />
      )}
    </>
  );
}

function PresentPage({
  versions,
  project,
  newest,
}: Pick<Compared, 'versions' | 'project'> & { newest?: Version }): ReactNode {
  return (
    <>
      <h2>Now</h2>
      <div className="line">
        <button type="button" onClick={askToKeepVersion}>
          Keep this version
        </button>
        <button type="button" onClick={downloadProject}>
          Download
        </button>
      </div>
      <p className="hint">
        Each minute of editing gets a version, and so does each change from outside the editor. Old ones are thinned
        out, unless they have a name.
      </p>
      {newest && <h3>Since the last version</h3>}
      {newest && <Comparison {...{ versions, project }} from={newest} none="Nothing has changed." />}
    </>
  );
}

export function HistoryView({ project }: { project: Project }): ReactNode {
  const keeping = useKeeping();
  const { versions } = keeping;
  const { value: listed, failure = keeping.failure } = useAwaited(
    useCallback(async () => keeping.versions?.list(), [keeping]),
  );
  const all = listed ?? [];
  // A version is known by its time, which naming it does not change.
  const [chosen, choose] = useState<number>();
  const place = all.findIndex(({ time }) => time === chosen);
  if (!versions) return null;
  return (
    <section className="version-history">
      <ul className="versions" aria-label="Versions">
        <li>
          <button type="button" aria-current={place < 0} onClick={() => choose(undefined)}>
            <strong>Now</strong>
          </button>
        </li>
        {all.map(({ id, time, name, about }) => (
          <li key={id}>
            <button type="button" aria-current={time === chosen} onClick={() => choose(time)}>
              <strong>{name ?? timeInWords(time)}</strong>
              <span className="hint">{name ? timeInWords(time) : about}</span>
            </button>
          </li>
        ))}
        {!listed && !failure && (
          <li className="nothing-here">
            <Working label="Reading the history" />
          </li>
        )}
      </ul>
      <div className="page wide">
        {failure && <p className="failed">The history is not up to date. {failure}</p>}
        {place < 0 ? (
          <PresentPage {...{ versions, project }} newest={all[0]} />
        ) : (
          <VersionPage key={chosen} {...{ versions, project }} version={all[place]} before={all[place + 1]} />
        )}
      </div>
    </section>
  );
}
