// Starts the game of an exported page, and offers `window.wirecade`.
import { readArchive } from '../archive/archive.ts';
import {
  DEFAULT_SEED,
  type Family,
  formatLine,
  Game,
  libraryOf,
  REPLAY_FORMAT,
  reasonOf,
  report,
  upgradeReplay,
} from '../host.ts';
import type { Replay } from '../replay.ts';
import type { Report } from '../report.ts';
import { download } from './download.ts';
import { joinParts, type Loaded, showFailure } from './loading.ts';
import type { Network, RoomFacts } from './network/index.ts';
import { type Host, Player, plainCourse } from './player.ts';
import { BrowserStorage } from './storage.ts';
import type { DisplayClass } from './video/display.ts';

interface PageApi {
  readonly ready: Promise<void>;
  pause(): void;
  resume(): void;
  report(): Report;
  /** The bytes that are held now, by account. */
  memory(): Record<string, number>;
  /** The latest lines of the log, as a log file holds them. */
  log(): string;
  /** How the player stands with a room, or null if they are in none. */
  room(): RoomFacts | null;
  /** Takes a replay or its JSON text. The game is left paused on the replay's last tick. */
  replay(replay: Replay | string): Promise<Report>;
}

function readReplay(given: Replay | string): Replay {
  const replay = upgradeReplay(typeof given === 'string' ? JSON.parse(given) : given) as Partial<Replay> | null;
  const { format = NaN, ticks = NaN, seed = DEFAULT_SEED, inputs = [] } = replay ?? {};
  if (format > REPLAY_FORMAT) throw new Error('This replay was saved by a newer Wirecade than made this game.');
  if (!(format <= REPLAY_FORMAT) || !Number.isInteger(ticks) || !Array.isArray(inputs)) {
    throw new Error(
      `This is not a replay of format ${REPLAY_FORMAT}: it needs "format", "ticks" and a list of "inputs".`,
    );
  }
  return { ...replay, format, ticks, seed, inputs, expect: [] };
}

const CONSOLE = { debug: 'debug', info: 'info', warning: 'warn', error: 'error' } as const;

function hostOf(storage: BrowserStorage): Host {
  return {
    log: (line) => console[CONSOLE[line.level]](formatLine({ ...line, level: 'info' })),
    store: (message) => storage.write(message),
    saveLog: (text) => download('log.txt', new Blob([text], { type: 'text/plain' })),
    save: download,
    open: (build, start) =>
      plainCourse(build, new Game(build.description, build.library, { ...start, now: () => performance.now() })),
    // Each visit plays differently. A replay brings its own seed.
    seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  };
}

export function playPage(
  canvas: HTMLCanvasElement,
  loaded: Loaded,
  families: readonly Family[],
  displays: readonly DisplayClass[],
  connect?: (player: Player) => Network,
): PageApi {
  let player: Player | undefined;
  let network: Network | undefined;
  let paused = false;
  const ready = (async () => {
    const { description, files } = readArchive(joinParts(loaded));
    const storage = new BrowserStorage(description.id);
    const made = await Player.create(canvas, hostOf(storage), displays);
    made.remembered = storage.read();
    network = connect?.(made);
    await made.load({ description, files, library: await libraryOf(families) });
    network?.begin();
    if (paused) made.pause();
    player = made;
    loaded.screen.remove();
  })();
  ready.catch((error: unknown) => showFailure(loaded, `The game could not start: ${reasonOf(error)}`));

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
    report: () => report(network?.confirmed() ?? started().game),
    room: () => network?.facts() ?? null,
    memory: () => started().game.kernel.accounts,
    log: () => started().overlays.logText,
    async replay(given) {
      await ready;
      started().rush(readReplay(given));
      return report(started().game);
    },
  };
}
