// The panel under the canvas: the open script, the console and the problems.
import './output.css';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError, type Problem } from '../../compiler/check/problem.ts';
import { fileName, lookUp, scriptsOf } from '../../compiler/project/project.ts';
import { useConsole } from '../preview/console.ts';
import { useCompiled } from '../project/compiling.ts';
import { transact, useProject } from '../project/store.ts';
import { LazyEditor } from '../script/lazy-editor.tsx';
import { setText } from '../script/script-edits.ts';
import { Guard, Tab } from '../shell/controls.tsx';
import { type LowerTab, showPlace, useViews } from '../shell/views.ts';
import { Console, ConsoleTools } from './console-view.tsx';

const MAX_PROBLEMS_SHOWN = 200;

function Problems({ problems }: { problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return <p className="nothing-here">No problems.</p>;
  return (
    <ul className="lines" aria-label="Problems">
      {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem, index) => (
        <li key={index} className={problem.severity}>
          <button type="button" onClick={() => showPlace(problem)}>
            {isError(problem) ? (
              <CircleAlert size={14} aria-label="error" />
            ) : (
              <TriangleAlert size={14} aria-label="warning" />
            )}
            <span className="grow">{problem.message}</span>
            <span className="hint">{problem.file}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function LowerPanel(): ReactNode {
  const project = useProject();
  const problems = useCompiled((compiled) => compiled.problems);
  const script = useViews((views) => views.script);
  const wanted = useViews(({ lower }) => lower);
  const faults = useConsole(({ lines }) => lines.filter(({ level }) => level === 'error').length);
  const path = lookUp(scriptsOf(project), script?.id) ?? '';
  const file = lookUp(project.texts, path);
  const shown = wanted === 'script' && !file ? 'problems' : wanted;
  const tab = (lower: LowerTab, content: ReactNode): ReactNode => (
    <Tab selected={shown === lower} onSelect={() => useViews.setState({ lower })}>
      {content}
    </Tab>
  );
  return (
    <section className="panel" aria-label="Script, console and problems">
      <div className="tabs" role="tablist">
        {file && tab('script', fileName(path))}
        {tab('console', <>Console {faults > 0 && <span className="tally error">{faults}</span>}</>)}
        {tab(
          'problems',
          <>
            Problems <span className={`tally ${problems[0]?.severity ?? ''}`}>{problems.length}</span>
          </>,
        )}
        <span className="grow" />
        {shown === 'console' && <ConsoleTools />}
      </div>
      <div className="panel-body canvas-backdrop">
        <Guard key={shown}>
          {shown === 'problems' && <Problems problems={problems} />}
          {shown === 'console' && <Console />}
          {shown === 'script' && file && (
            <LazyEditor
              path={path}
              text={file.text}
              problems={problems}
              visit={script}
              onChange={(text) => transact('Edit script', setText(path, text), path)}
            />
          )}
        </Guard>
      </div>
    </section>
  );
}
