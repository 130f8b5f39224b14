// The panel under the canvas: the open script, the console, the problems, the uses of something, and the compiled game.
import './output.css';
import type { ReactNode } from 'react';
import { fileName, lookUp, scriptsOf } from '../../compiler/project/project.ts';
import { useConsole } from '../preview/console.ts';
import { useCompiled } from '../project/compiled.ts';
import { transact, useProject } from '../project/store.ts';
import { LazyEditor } from '../script/lazy-editor.tsx';
import { setText } from '../script/script-edits.ts';
import { useSoughtName } from '../search/thing-actions.ts';
import { UsesView } from '../search/use-list.tsx';
import { Tab } from '../shell/controls.tsx';
import { Guard } from '../shell/guard.tsx';
import { type LowerTab, useViews } from '../shell/views.ts';
import { CompiledTools, CompiledView } from './compiled-view.tsx';
import { Console, ConsoleTools } from './console-view.tsx';
import { ProblemList } from './problem-list.tsx';

export function LowerPanel(): ReactNode {
  const project = useProject();
  const problems = useCompiled((compiled) => compiled.problems);
  const script = useViews((views) => views.script);
  const wanted = useViews(({ lower }) => lower);
  const faults = useConsole(({ lines }) => lines.filter(({ level }) => level === 'error').length);
  const sought = useSoughtName();
  const path = lookUp(scriptsOf(project), script?.id) ?? '';
  const file = lookUp(project.texts, path);
  const shown = wanted === 'script' && !file ? 'problems' : wanted;
  const tab = (lower: LowerTab, content: ReactNode): ReactNode => (
    <Tab selected={shown === lower} onSelect={() => useViews.setState({ lower })}>
      {content}
    </Tab>
  );
  return (
    <section className="panel" aria-label="Script, console and problems" data-stop>
      <div className="tabs">
        <div className="tab-list" role="tablist">
          {file && tab('script', fileName(path))}
          {tab('console', <>Console {faults > 0 && <span className="tally error">{faults}</span>}</>)}
          {tab(
            'problems',
            <>
              Problems <span className={`tally ${problems[0]?.severity ?? ''}`}>{problems.length}</span>
            </>,
          )}
          {tab('compiled', 'Compiled')}
          {sought && tab('uses', `Uses of ${sought}`)}
        </div>
        <span className="grow" />
        {shown === 'compiled' && <CompiledTools />}
        {shown === 'console' && <ConsoleTools />}
      </div>
      <div className="panel-body canvas-backdrop">
        <Guard key={shown}>
          {shown === 'problems' &&
            (problems.length > 0 ? (
              <ProblemList label="Problems" problems={problems} />
            ) : (
              <p className="nothing-here">No problems. Any that an edit makes are listed here, with a way to each.</p>
            ))}
          {shown === 'uses' && <UsesView />}
          {shown === 'compiled' && <CompiledView />}
          {shown === 'console' && <Console />}
          {shown === 'script' && file && (
            <LazyEditor
              path={path}
              text={file.text}
              problems={problems}
              project={project}
              visit={script}
              onChange={(text) => transact('Edit script', setText(path, text), path)}
            />
          )}
        </Guard>
      </div>
    </section>
  );
}
