// A list of problems. A click on one goes to it, and its fixes are buttons beside it.
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError, type Problem } from '../../compiler/check/problem.ts';
import { useCompiled } from '../project/compiled.ts';
import { transact, useHistory } from '../project/store.ts';
import { showPlace } from '../shell/places.ts';
import { fixesFor } from './fixes.ts';
import { messageOf } from './problems.ts';

const MAX_SHOWN = 200;

export function ProblemList({ label, problems }: { label: string; problems: readonly Problem[] }): ReactNode {
  const { project, past } = useHistory();
  const behind = useCompiled((compiled) => compiled.behind);
  return (
    <ul className="lines problem-lines" aria-label={label}>
      {problems.slice(0, MAX_SHOWN).map((problem, index) => (
        <li key={index} className={problem.severity}>
          <button type="button" title={problem.file} onClick={() => showPlace(problem)}>
            {isError(problem) ? (
              <CircleAlert size={14} aria-label="error" />
            ) : (
              <TriangleAlert size={14} aria-label="warning" />
            )}
            <span className="grow">{messageOf(problem, past)}</span>
          </button>
          {fixesFor(project, problem).map(({ title, edit }) => (
            <button
              key={title}
              type="button"
              className="fix"
              // The problem may be mended already, by a click just before this one.
              onClick={() => {
                if (behind) return;
                showPlace(problem);
                transact(title, edit);
              }}
            >
              {title}
            </button>
          ))}
        </li>
      ))}
      {problems.length > MAX_SHOWN && (
        <li className="nothing-here">And {problems.length - MAX_SHOWN} more, which are listed as these are mended.</li>
      )}
    </ul>
  );
}
