// Says whether the project is saved, and what to do if it cannot be.
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSaving } from './autosave.ts';
import { downloadProject } from './downloading.ts';

export function SaveStatus(): ReactNode {
  const { unsaved, failure } = useSaving();
  const [waiting, done] = failure ? ['Not saved', 'Saved; no connection'] : ['Saving…', 'Saved'];
  return (
    <output className={failure ? 'save-status failed' : 'save-status'} aria-label="Saving">
      {unsaved ? waiting : done}
    </output>
  );
}

export function SaveTrouble(): ReactNode {
  const { unsaved, failure, isStashed } = useSaving();
  if (!failure) return null;
  const outlook = isStashed
    ? 'This browser holds your edits since then, and saves them as soon as it can.'
    : 'Keep this tab open, and your edits since then are saved as soon as they can be.';
  return (
    <div className="save-trouble" role="alert">
      <CircleAlert size={16} className="failed" aria-hidden />
      <p className="grow">
        <strong>{failure}</strong>{' '}
        {unsaved ? `The last saved version is whole. ${outlook}` : 'All your edits so far were saved.'}
      </p>
      <button type="button" onClick={downloadProject}>
        Download the project
      </button>
    </div>
  );
}
