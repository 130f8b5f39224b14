// A file that cannot be read, open as text so that it can be repaired.
import { type ReactNode, useCallback } from 'react';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { type DamagedFile, lookUp } from '../../compiler/project/project.ts';
import { lastReadable, useKeeping } from '../history/keeping.ts';
import { currentProject, transact } from '../project/store.ts';
import { LazyEditor } from '../script/lazy-editor.tsx';
import { notify } from '../shell/notices.ts';
import { showPlace } from '../shell/places.ts';
import { useAwaited } from '../shell/use-awaited.ts';

function replace(path: string, text?: string): void {
  const change = (files: Map<string, Uint8Array>): typeof files => {
    if (text === undefined) files.delete(path);
    else files.set(path, new TextEncoder().encode(text));
    return files;
  };
  transact(
    text === undefined ? 'Remove file' : 'Repair file',
    (project) => readProject(change(new Map(filesOf(project)))),
    path,
  );
  if (text === undefined || lookUp(currentProject().damaged, path)) return;
  showPlace({ file: path });
  notify('info', `${path} can be read again.`);
}

export function DamagedView({ path, file }: { path: string; file: DamagedFile }): ReactNode {
  const keeping = useKeeping();
  const { value: readable } = useAwaited(
    useCallback(async () => keeping.versions && lastReadable(keeping.versions, path), [keeping, path]),
  );
  return (
    <section className="panel">
      <div className="toolbar">
        <span className="failed grow">{file.message} Repair it here, or in any text editor.</span>
        {readable && (
          <button type="button" onClick={() => replace(path, new TextDecoder().decode(readable))}>
            Put back the last readable version
          </button>
        )}
        {path.includes('/') && (
          <button type="button" onClick={() => replace(path)}>
            Remove file
          </button>
        )}
      </div>
      <div className="panel-body">
        <LazyEditor
          path={path}
          text={new TextDecoder().decode(file.bytes)}
          problems={[]}
          onChange={(text) => replace(path, text)}
        />
      </div>
    </section>
  );
}
