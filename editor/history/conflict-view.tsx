// The two versions of a file that was changed in two places at once, and the choice between them.
import { structuredPatch } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { differences } from '../../compiler/diff/diff.ts';
import { rivalOf } from '../../compiler/merge/conflicts.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { kindOfFile } from '../../compiler/project/paths.ts';
import { fileName, lookUp, type Project } from '../../compiler/project/project.ts';
import { withChanges } from '../../compiler/project/storage.ts';
import { downloadBytes } from '../project/downloading.ts';
import { replaceProject } from '../project/store.ts';
import { DifferenceList } from './difference-list.tsx';

const MAX_LINES_CHANGED = 2000;

function Lines({ before, after }: { before: string; after: string }): ReactNode {
  const patch = structuredPatch('', '', before, after, '', '', {
    stripTrailingCr: true,
    maxEditLength: MAX_LINES_CHANGED,
  });
  return patch?.hunks.map(({ oldStart, lines }) => (
    <pre key={oldStart} className="changed-lines">
      <span className="hint">From line {oldStart}</span>
      {lines.map(
        (line, n) =>
          line[0] !== '\\' && (
            <span key={n} data-sign={line[0]}>
              {line}
            </span>
          ),
      )}
    </pre>
  ));
}

export function ConflictView({ project, kept }: { project: Project; kept: string }): ReactNode {
  const [path, bytes] = [rivalOf(kept), project.binaries[kept]];
  const { present, other, found } = useMemo(() => {
    const files = withChanges(filesOf(project), new Map([[kept, null]]));
    const both = { present: readProject(files), other: readProject(new Map(files).set(path, bytes)) };
    return { ...both, found: differences(both.present, both.other) };
  }, [project, kept, path, bytes]);
  const texts = [present, other].flatMap((side) => lookUp(side.texts, path)?.text ?? []);
  return (
    <section className="page wide">
      <h2>{path} was changed in two places at once</h2>
      <p className="hint">
        The game uses one version. Nothing of the other is lost until you choose, and Undo takes a choice back.
      </p>
      <div className="line">
        <button type="button" className="primary" onClick={() => replaceProject('Keep this version', present)}>
          Keep the one in use
        </button>
        <button
          type="button"
          disabled={!kindOfFile(path)}
          onClick={() => replaceProject('Take the other version', other)}
        >
          Take the other
        </button>
        <button type="button" onClick={() => downloadBytes(fileName(path), bytes, 'application/octet-stream')}>
          Download the other
        </button>
      </div>
      <h3>What taking the other would change</h3>
      <DifferenceList differences={found} none="Nothing: they are the same now." />
      {texts.length === 2 && <Lines before={texts[0]} after={texts[1]} />}
    </section>
  );
}
