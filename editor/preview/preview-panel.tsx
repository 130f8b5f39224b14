// The running game, in a sandboxed frame that can reach neither the editor nor the network.
import './preview.css';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { isError } from '../../compiler/check/problem.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { previewPage } from '../../compiler/export/pages.ts';
import { useCompiled } from '../project/compiling.ts';
import { showPlace } from '../shell/places.ts';
import { useViews } from '../shell/views.ts';
import { useConsole } from './console.ts';
import { attach, HUNG, send, usePreview } from './link.ts';

function Whereabouts(): ReactNode {
  const reading = usePreview((preview) => preview.reading);
  if (!reading) return null;
  const place = [...new Set([reading.state, reading.scene])].filter(Boolean).join(' › ');
  return (
    <output className="hint whereabouts" aria-label="Game status" aria-live="off">
      {[place, `tick ${reading.tick.toLocaleString('en')}`, reading.paused && 'paused'].filter(Boolean).join(' · ')}
    </output>
  );
}

function Trouble(): ReactNode {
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
  if (!problem && !fault) return null;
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

export function PreviewPanel({ chunks }: { chunks: Chunks }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const generation = usePreview((preview) => preview.generation);
  const paused = usePreview(({ reading }) => reading?.paused);
  const behind = useCompiled((compiled) => compiled.behind);
  const owing = usePreview(({ owed }) => owed > 0);
  const page = useMemo(() => previewPage(chunks), [chunks]);
  const [focused, setFocused] = useState(false);
  useLayoutEffect(() => (frame.current ? attach(frame.current, chunks) : undefined), [chunks, generation]);
  useEffect(() => {
    // A frame gets no focus events of its own, but the window loses the focus to it.
    const listening = new AbortController();
    addEventListener('blur', () => setTimeout(() => setFocused(document.activeElement === frame.current)), {
      signal: listening.signal,
    });
    addEventListener('pointerup', () => send({ kind: 'letGo' }), { signal: listening.signal });
    addEventListener('focus', () => setFocused(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <section className="panel" aria-label="Preview" aria-busy={behind || owing}>
      <div className="tabs">
        <h2 className="tab">Preview</h2>
        <span className="grow" />
        <Whereabouts />
      </div>
      <div className="panel-body game-frame">
        <iframe
          key={generation}
          ref={frame}
          title="Game"
          sandbox="allow-scripts"
          allow="autoplay; fullscreen; gamepad; cross-origin-isolated"
          srcDoc={page}
        />
        {(paused || !focused) && (
          <span className="click-to-play">{paused ? 'Paused. Click to go on' : 'Click to play'}</span>
        )}
        <Trouble />
      </div>
    </section>
  );
}
