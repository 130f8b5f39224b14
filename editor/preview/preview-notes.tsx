// What is told over the foot of the game: an error, what an edit did, or how far a check has got.
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isError } from '../../compiler/check/problem.ts';
import { stemOf } from '../../compiler/project/project.ts';
import { showNode } from '../debugger/running-nodes.ts';
import { useCompiled } from '../project/compiled.ts';
import { IconButton, Working } from '../shell/controls.tsx';
import { showPlace } from '../shell/places.ts';
import { useViews } from '../shell/views.ts';
import { useConsole } from './console.ts';
import { HUNG, play, restart, stopChecking } from './link.ts';
import { usePreview } from './state.ts';

/** What the last edit had to reset, or that the play ahead is older than it. */
function Notes(): ReactNode {
  const notes = usePreview((preview) => preview.notes);
  const outdated = usePreview(({ moment }) => moment?.outdated);
  const [dismissed, dismiss] = useState<unknown>();
  if (outdated)
    return (
      <div className="edit-notes" role="status">
        <span className="grow">From here on, this is as you played it before an edit.</span>
        <button type="button" onClick={() => play({ kind: 'rerun' })}>
          Run it with the edit
        </button>
      </div>
    );
  if (notes.length === 0 || notes === dismissed) return null;
  const [{ text, node }] = notes;
  return (
    <div className="edit-notes" role="status">
      <button
        type="button"
        className="quiet grow"
        onClick={() => (node && notes.length === 1 ? showNode(node) : useViews.setState({ lower: 'console' }))}
      >
        {text} {notes.length > 1 && `And ${notes.length - 1} more.`}
      </button>
      <button type="button" title="Restart this scene" onClick={() => restart({ here: true })}>
        Start over
      </button>
      <IconButton icon={X} label="Hide this note" onClick={() => dismiss(notes)} />
    </div>
  );
}

export function Checking(): ReactNode {
  const checking = usePreview((preview) => preview.checking);
  return (
    checking && (
      <div className="edit-notes">
        <span className="grow">
          <Working label={`Checking ${stemOf(checking.path)}`} done={checking.done} />
        </span>
        <button type="button" onClick={stopChecking}>
          Stop
        </button>
      </div>
    )
  );
}

export function Trouble(): ReactNode {
  const problem = useCompiled(({ problems }) => problems.find(isError));
  const hasGame = useCompiled(({ lastGood }) => lastGood !== undefined);
  const fault = useConsole(({ lines }) => lines.find(({ level }) => level === 'error'));
  const held = usePreview((preview) => preview.held);
  if (held)
    return (
      <p className="held-game" role="alert">
        {HUNG}
      </p>
    );
  if (!problem && !fault) return <Notes />;
  const place = problem ?? fault?.place;
  return (
    <button
      type="button"
      className="trouble"
      onClick={() => (place ? showPlace(place) : useViews.setState({ lower: 'console' }))}
    >
      {problem && <strong>{hasGame ? 'Showing the last good game. ' : 'The game cannot run yet. '}</strong>}
      {problem?.message ?? fault?.text}
    </button>
  );
}
