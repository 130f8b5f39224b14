// Starts the game of an exported page, and offers `window.wirecade`.
import type { SceneDescription } from '../description.ts';
import { DEFAULT_SEED, type Family, libraryOf, REPLAY_FORMAT, reasonOf, report } from '../host.ts';
import type { Replay } from '../replay.ts';
import type { Report } from '../report.ts';
import { Player } from './player.ts';

export interface PageApi {
  readonly ready: Promise<void>;
  pause(): void;
  resume(): void;
  report(): Report;
  /** Takes a replay or its JSON text. The game is left paused on the replay's last tick. */
  replay(replay: Replay | string): Promise<Report>;
}

/** What the page holds as JSON. Assets are in base64, in the description's order. */
export interface PageData {
  readonly description: SceneDescription;
  readonly assets: readonly string[];
}

function readReplay(given: Replay | string): Replay {
  const replay = (typeof given === 'string' ? JSON.parse(given) : given) as Partial<Replay> | null;
  const { format = NaN, ticks = NaN, seed = DEFAULT_SEED, state, inputs = [] } = replay ?? {};
  if (!(format <= REPLAY_FORMAT) || !Number.isInteger(ticks) || !Array.isArray(inputs)) {
    throw new Error(
      `This is not a replay of format ${REPLAY_FORMAT}: it needs "format", "ticks" and a list of "inputs".`,
    );
  }
  return { format, ticks, seed, state, inputs, expect: [] };
}

export function playPage(
  canvas: HTMLCanvasElement,
  { description, assets }: PageData,
  families: readonly Family[],
): PageApi {
  let player: Player | undefined;
  let paused = false;
  const ready = (async () => {
    const made = await Player.create(canvas, { log: (level, text) => console[level](text) });
    const files = assets.map((text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
    // Each visit plays differently. A replay brings its own seed.
    await made.load(description, files, libraryOf(families), { seed: crypto.getRandomValues(new Uint32Array(1))[0] });
    if (paused) made.pause();
    player = made;
  })();
  ready.catch((error: unknown) => canvas.replaceWith(`The game could not start: ${reasonOf(error)}`));

  const started = (): Player => {
    if (!player) throw new Error('The game has not started yet. Wait for wirecade.ready.');
    return player;
  };
  return {
    ready,
    pause() {
      paused = true;
      player?.pause();
    },
    resume() {
      paused = false;
      player?.resume();
    },
    report: () => report(started().game),
    async replay(given) {
      await ready;
      started().rush(readReplay(given));
      return report(started().game);
    },
  };
}
