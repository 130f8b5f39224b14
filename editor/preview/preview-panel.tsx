// The running game, in a sandboxed frame that can reach neither the editor nor the network.
import './preview.css';
import { Unplug, X } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { isError } from '../../compiler/check/problem.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { previewPage } from '../../compiler/export/pages.ts';
import { stemOf } from '../../compiler/project/project.ts';
import { PickButton } from '../debugger/debug-view.tsx';
import { useDebugging } from '../debugger/options.ts';
import { showNode } from '../debugger/running-nodes.ts';
import { useCompiled } from '../project/compiled.ts';
import { IconButton, Working } from '../shell/controls.tsx';
import { showPlace } from '../shell/places.ts';
import { useAwaited } from '../shell/use-awaited.ts';
import { useViews } from '../shell/views.ts';
import { fetchChunks } from '../storage/installed.ts';
import { useConsole } from './console.ts';
import { attach, cutOff, HUNG, play, restart, send, stopChecking } from './link.ts';
import { usePanes } from './rehearsing.ts';
import { PlayersChoice, RoomBar } from './room-bar.tsx';
import { usePreview } from './state.ts';
import { TimelineBar } from './timeline-bar.tsx';

const CUT_MS = 3000;

function Whereabouts(): ReactNode {
  const moment = usePreview((preview) => preview.moment);
  const speed = useDebugging((debugging) => debugging.speed);
  if (!moment) return null;
  const how = moment.paused ? 'paused' : speed < 1 && `1/${1 / speed} speed`;
  const place = [...new Set([moment.state, moment.scene])].filter(Boolean).join(' › ');
  return (
    <output className="hint whereabouts" aria-label="Game status" aria-live="off">
      {[place, `tick ${moment.tick.toLocaleString('en')}`, how].filter(Boolean).join(' · ')}
    </output>
  );
}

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

function Hint({ focused }: { focused: boolean }): ReactNode {
  const picking = useDebugging((debugging) => debugging.picking);
  const hint = usePreview(({ moment, beganAgain }) => {
    if (moment?.halt) return `Halted at ${moment.halt.label}`;
    if (moment?.loop) return 'Looping your recorded input';
    if (moment?.paused) return moment.tick < moment.end ? 'Click to play on from here' : 'Paused. Click to go on';
    if (focused) return '';
    return beganAgain ? 'Begun again, to show your edit. Click to play' : 'Click to play';
  });
  return (picking || hint) && <span className="click-to-play">{picking ? 'Click an instance to watch it' : hint}</span>;
}

function Checking(): ReactNode {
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

/** `page` is what the frame holds. */
async function fetchPlayer(): Promise<{ chunks: Chunks; page: string }> {
  const chunks = await fetchChunks();
  return { chunks, page: await previewPage(chunks) };
}

function framesIn(grid: HTMLElement | null): HTMLIFrameElement[] {
  return [...(grid?.querySelectorAll('iframe') ?? [])];
}

export function PreviewPanel(): ReactNode {
  const { value: player, failure } = useAwaited(fetchPlayer);
  const grid = useRef<HTMLDivElement>(null);
  const panes = usePanes();
  const generation = usePreview((preview) => preview.generation);
  const behind = useCompiled((compiled) => compiled.behind);
  const owing = usePreview(({ owed }) => owed > 0);
  const [focused, setFocused] = useState(false);
  useLayoutEffect(
    () => (player ? attach(framesIn(grid.current), player.chunks) : undefined),
    [player, generation, panes],
  );
  useEffect(() => {
    // A frame gets no focus events of its own, but the window loses the focus to it.
    const listening = new AbortController();
    const look = (): void => setFocused(framesIn(grid.current).some((frame) => frame === document.activeElement));
    addEventListener('blur', () => setTimeout(look), { signal: listening.signal });
    addEventListener('pointerup', () => send({ kind: 'letGo' }), { signal: listening.signal });
    addEventListener('focus', () => setFocused(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <section className="panel" aria-label="Preview" aria-busy={behind || owing || !player}>
      <div className="tabs">
        <h2 className="tab">Preview</h2>
        <span className="grow" />
        <Whereabouts />
        <PlayersChoice />
        <PickButton />
      </div>
      <div className="panel-body game-frame">
        {failure && (
          <p className="held-game" role="alert">
            {failure}
          </p>
        )}
        <div key={`${generation} ${panes}`} ref={grid} className="panes" data-panes={panes}>
          {player &&
            Array.from({ length: panes }, (_, n) => (
              <div key={n} className="pane">
                <iframe
                  title={n === 0 ? 'Game' : `Player ${n + 1}`}
                  sandbox="allow-scripts"
                  allow="autoplay; clipboard-write; fullscreen; gamepad; cross-origin-isolated"
                  srcDoc={player.page}
                />
                {panes > 1 && (
                  <IconButton
                    icon={Unplug}
                    label={`Cut player ${n + 1} off for ${CUT_MS / 1000} seconds`}
                    onClick={() => cutOff(n + 1, CUT_MS)}
                  />
                )}
              </div>
            ))}
        </div>
        <Hint focused={focused} />
        <Trouble />
        <Checking />
      </div>
      {panes > 1 ? <RoomBar /> : <TimelineBar />}
    </section>
  );
}
