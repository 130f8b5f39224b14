// The page of one replay, from which it is watched or checked in the preview.
import { type ReactNode, useState } from 'react';
import { type Project, stemOf } from '../../compiler/project/project.ts';
import { play } from '../preview/link.ts';
import { caughtUp, usePreview } from '../preview/state.ts';
import { readReplay } from './checking.ts';

export function ReplayView({ project, path }: { project: Project; path: string }): ReactNode {
  const replay = readReplay(project.texts[path]);
  const verdict = usePreview(({ verdicts }) => verdicts.get(path));
  const [isChecking, setChecking] = useState(false);
  if (typeof replay === 'string') return <p className="nothing-here failed">{`${path} cannot be read: ${replay}.`}</p>;
  const check = (): void => {
    setChecking(true);
    play({ kind: 'check', path, replay });
    void caughtUp().then(() => setChecking(false));
  };
  return (
    <section className="page">
      <h2>
        {stemOf(path)} <span className="hint">{path}</span>
      </h2>
      <p className="hint">
        {(replay.ticks / project.settings.tickRate).toFixed(1)} seconds of play. Check runs it at full speed, and says
        whether the game still has the same state, scene, counts and variables. Where it does not, the preview stops,
        and you can rewind from there.
      </p>
      <div className="line">
        <button type="button" onClick={() => play({ kind: 'watch', path, replay })}>
          Watch
        </button>
        <button type="button" disabled={isChecking} onClick={check}>
          Check
        </button>
        <span className="hint" role="status">
          {isChecking && 'Checking… The preview stands still until that is done.'}
        </span>
      </div>
      {verdict && (
        <output aria-label="Verdict">
          <p className={verdict.unmet.length > 0 ? 'failed' : 'passed'}>
            {verdict.unmet.length > 0 ? 'Failed' : 'Passed'} at tick {verdict.tick}, with the hash {verdict.hash}.
          </p>
          {verdict.unmet.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </output>
      )}
      {verdict && verdict.unmet.length > 0 && (
        <div className="line">
          <button type="button" onClick={check}>
            Go to tick {verdict.tick}
          </button>
          <span className="hint">The replay takes the place of the play in the preview.</span>
        </div>
      )}
    </section>
  );
}
