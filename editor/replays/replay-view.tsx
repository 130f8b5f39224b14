// The page of one replay, from which it is watched or checked in the preview.
import { type ReactNode, useMemo } from 'react';
import { type Project, stemOf } from '../../compiler/project/project.ts';
import { parseReplay } from '../../compiler/project/replay-file.ts';
import { reasonOf } from '../../runtime/log.ts';
import type { Replay } from '../../runtime/replay.ts';
import { play, usePreview } from '../preview/link.ts';

function read(text: string): Replay | string {
  try {
    return parseReplay(text);
  } catch (error) {
    return reasonOf(error);
  }
}

export function ReplayView({ project, path }: { project: Project; path: string }): ReactNode {
  const { text } = project.texts[path];
  const replay = useMemo(() => read(text), [text]);
  const verdict = usePreview(({ verdicts }) => verdicts.get(path));
  if (typeof replay === 'string') return <p className="nothing-here failed">{`${path} cannot be read: ${replay}.`}</p>;
  return (
    <section className="page">
      <h2>
        {stemOf(path)} <span className="hint">{path}</span>
      </h2>
      <p className="hint">
        {(replay.ticks / project.settings.tickRate).toFixed(1)} seconds of play. Check runs it at full speed, and says
        whether the game still ends with the same state, scene, counts and variables.
      </p>
      <div className="line">
        <button type="button" onClick={() => play({ kind: 'watch', path, replay })}>
          Watch
        </button>
        <button type="button" onClick={() => play({ kind: 'check', path, replay })}>
          Check
        </button>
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
    </section>
  );
}
