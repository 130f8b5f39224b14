// The editor's end of the line to the preview's frame.
import { create } from 'zustand';
import type { Build } from '../../compiler/compile.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import type { FromPreview, LoadMessage, Reading, ToPreview } from '../../runtime/browser/protocol.ts';
import { BrowserStorage, CANNOT_STORE } from '../../runtime/browser/storage.ts';
import { reasonOf } from '../../runtime/log.ts';
import type { Replay } from '../../runtime/replay.ts';
import { addFilesAndShow } from '../assets/dropping.ts';
import { compileIfBehind, useCompiled } from '../project/compiling.ts';
import { currentProject } from '../project/store.ts';
import { addLine, clearConsole, saveConsole } from './console.ts';
import { fromPreviewSchema } from './messages.ts';
import { hungLastTime, Watchdog } from './watchdog.ts';

const READINGS_KEPT = 90;
export const HUNG =
  'The game stopped answering, so it is paused. A script may be stuck in one long call, such as a pattern match. Mend it, then press Resume.';

export type Verdict = Extract<FromPreview, { kind: 'checked' }>;

interface Preview {
  /** Goes up to replace the frame. */
  readonly generation: number;
  /** How many messages the frame has yet to carry out. A new frame owes one, which is that it is ready. */
  readonly owed: number;
  /** The game hung, now or when the project was last open, so it is not loaded until it is asked for. */
  readonly held: boolean;
  readonly reading?: Reading;
  /** The latest readings in which the game ran. */
  readonly history: readonly Reading[];
  /** What came of each replay that was checked against this build, by path. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
}

export const usePreview = create<Preview>(() => ({
  generation: 0,
  owed: 0,
  held: hungLastTime(),
  history: [],
  verdicts: new Map(),
}));

/** An event on the window, for the editor's keys when they are pressed in the frame. */
export const KEYS_IN_PREVIEW = 'keys-in-preview';

let frame: HTMLIFrameElement | undefined;
/** The messages that are on their way to the frame. There is none until the frame listens. */
let line: Promise<void> | undefined;
let port: MessagePort | undefined;
let watchdog: Watchdog | undefined;
let store: BrowserStorage | undefined;
let awaitingRecording: ((replay: Replay) => void) | undefined;

function owe(more: number): void {
  usePreview.setState(({ owed }) => ({ owed: Math.max(0, owed + more) }));
}

function post(message: ToPreview): void {
  if (!line) return;
  owe(1);
  if (watchdog && message.kind === 'check') watchdog.checking = true;
  port?.postMessage(message);
}

/** Messages keep their order, so none overtakes a build whose chunks are still being fetched. */
function sendInTurn(make: () => Promise<ToPreview | undefined>): void {
  const target = frame;
  if (!line) return;
  owe(1);
  line = line.then(make).then((message) => {
    if (target !== frame) return;
    if (message) post(message);
    owe(-1);
  });
}

export function send(message: ToPreview): void {
  sendInTurn(() => Promise.resolve(message));
}

/** Sends what runs the game, after any edit that the frame does not have yet. That edit would start the game again. */
export function play(message: ToPreview): void {
  compileIfBehind();
  usePreview.setState({ held: false });
  send(message);
}

/** Resuming also gives the game the keyboard. */
export function command(...kinds: ('pause' | 'resume' | 'step')[]): void {
  for (const kind of kinds) play({ kind });
  if (kinds.includes('resume')) frame?.focus();
}

/** `state` is the id of the game state to begin in, if not the first. */
export function restart(where: { state?: string; scene?: string } = {}): void {
  play({ kind: 'restart', ...where });
  command('resume');
}

/** What a player's browser would remember. It is kept for each project, and apart from any export's. */
function storage(): BrowserStorage {
  return (store ??= new BrowserStorage(`preview ${location.search} ${currentProject().settings.id ?? ''}`));
}

export function forgetPlayer(): void {
  storage().forget();
  send({ kind: 'recall', remembered: {} });
  play({ kind: 'restart' });
}

/** Asks for the play since the last restart, as a replay. It goes ahead of any build, which would end that play. */
export function requestRecording(take: (replay: Replay) => void): void {
  awaitingRecording = take;
  post({ kind: 'record' });
}

function hear(message: FromPreview): void {
  const { history, reading: before, verdicts } = usePreview.getState();
  if (message.kind === 'obeyed') owe(-1);
  if (message.kind === 'pong') watchdog?.answered();
  if (watchdog && usePreview.getState().owed === 0) watchdog.checking = false;
  if (message.kind === 'loading') usePreview.setState({ verdicts: new Map() });
  if (message.kind === 'started') clearConsole();
  if (message.kind === 'keys') dispatchEvent(new CustomEvent(KEYS_IN_PREVIEW, { detail: message.keys }));
  if (message.kind === 'dropped') void addFilesAndShow(message.files);
  if (message.kind === 'log') addLine(message);
  if (message.kind === 'saveLog') saveConsole();
  if (message.kind === 'store' && !storage().write(message.message))
    addLine({ level: 'warning', channel: '', text: CANNOT_STORE, tick: before?.tick ?? 0 });
  if (message.kind === 'checked') usePreview.setState({ verdicts: new Map(verdicts).set(message.path, message) });
  if (message.kind === 'recorded') {
    awaitingRecording?.(message.replay);
    awaitingRecording = undefined;
  }
  if (message.kind === 'reading') {
    const { reading } = message;
    usePreview.setState({
      reading,
      history: reading.tick === before?.tick ? history : [...history.slice(1 - READINGS_KEPT), reading],
    });
  }
}

/** Feeds a frame every good build from now on. Returns the function that stops this. */
export function attach(element: HTMLIFrameElement, chunks: Chunks): () => void {
  let keys = new Map<Uint8Array, number>();
  let lastKey = 0;
  frame = element;
  line = undefined;
  usePreview.setState({ owed: 1 });
  store = undefined;

  /** Removing the frame ends whatever runs in it. */
  function replace(): void {
    addLine({ level: 'error', channel: '', tick: 0, text: HUNG });
    usePreview.setState(({ generation }) => ({ generation: generation + 1, held: true, reading: undefined }));
  }

  function load(build: Build | undefined): void {
    if (!build || !line || usePreview.getState().held) return;
    watchdog ??= new Watchdog(() => port?.postMessage({ kind: 'ping' }), replace);
    sendInTurn(async () => {
      try {
        return loadMessage(build, await chunks.families(build.description.families));
      } catch (error) {
        addLine({ level: 'error', channel: '', tick: 0, text: `The preview cannot start. ${reasonOf(error)}` });
        return undefined;
      }
    });
  }

  function loadMessage(build: Build, families: string[]): LoadMessage {
    const assets = build.assets.map((bytes) => ({
      key: keys.get(bytes) ?? ++lastKey,
      bytes: keys.has(bytes) ? undefined : bytes,
    }));
    keys = new Map(build.assets.map((bytes, index) => [bytes, assets[index].key]));
    return { kind: 'load', description: build.description, families, assets };
  }

  /** Only the first counts. A later one could come from a script. */
  function onReady({ source, ports }: MessageEvent): void {
    if (source !== element.contentWindow || line || !ports[0]) return;
    [port] = ports;
    port.onmessage = ({ data }) => {
      const message = fromPreviewSchema.safeParse(data).data;
      if (message) hear(message);
    };
    line = Promise.resolve();
    usePreview.setState({ owed: 0 });
    send({ kind: 'recall', remembered: storage().read() });
    load(useCompiled.getState().lastGood);
  }

  addEventListener('message', onReady);
  const subscriptions = [
    useCompiled.subscribe(({ lastGood }, before) => lastGood !== before.lastGood && load(lastGood)),
    usePreview.subscribe(({ held }, before) => held !== before.held && load(useCompiled.getState().lastGood)),
  ];
  return () => {
    removeEventListener('message', onReady);
    for (const unsubscribe of subscriptions) unsubscribe();
    watchdog?.stop();
    port?.close();
    watchdog = undefined;
  };
}
