// The running game, in a sandboxed frame that can reach neither the editor nor the network.
import './preview.css';
import { Unplug } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { previewPage } from '../../compiler/export/pages.ts';
import { PickButton } from '../debugger/debug-view.tsx';
import { useCompiled } from '../project/compiled.ts';
import { IconButton } from '../shell/controls.tsx';
import { useAwaited } from '../shell/use-awaited.ts';
import { fetchChunks } from '../storage/installed.ts';
import { attach, cutOff, send } from './link.ts';
import { Checking, Trouble } from './preview-notes.tsx';
import { Hint, Whereabouts } from './preview-status.tsx';
import { usePanes } from './rehearsing.ts';
import { PlayersChoice, RoomBar } from './room-bar.tsx';
import { usePreview } from './state.ts';
import { TimelineBar } from './timeline-bar.tsx';

const CUT_MS = 3000;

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
        <Hint focused={focused} />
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
        <Trouble />
        <Checking />
      </div>
      {panes > 1 ? <RoomBar /> : <TimelineBar />}
    </section>
  );
}
