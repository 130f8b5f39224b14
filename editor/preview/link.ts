// The editor's end of the line to the preview's frame.
import type { Build } from '../../compiler/compile.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { download } from '../../runtime/browser/download.ts';
import type { ToPreview, Where } from '../../runtime/browser/preview/protocol.ts';
import { type BrowserStorage, CANNOT_STORE } from '../../runtime/browser/storage.ts';
import type { Recording } from '../../runtime/debug/replays.ts';
import { reasonOf } from '../../runtime/log.ts';
import { asDropped } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { followHalt, followPick, sendDebugOptions } from '../debugger/options.ts';
import { useCompiled } from '../project/compiled.ts';
import { withSecondStage } from '../shell/stages.tsx';
import { addLine, clearConsole, forgetFaults, saveConsole } from './console.ts';
import { Loads } from './loads.ts';
import { fromPreviewSchema, type Heard } from './messages.ts';
import { playerStorage } from './player-storage.ts';
import { READINGS_KEPT, usePreview } from './state.ts';
import { Watchdog } from './watchdog.ts';

export const HUNG =
  'The game stopped answering, so it is paused. A script may be stuck in one long call, such as a pattern match. Mend it, then press Resume.';

/** An event on the window, for the editor's keys when they are pressed in the frame. */
export const KEYS_IN_PREVIEW = 'keys-in-preview';

let frame: HTMLIFrameElement | undefined;
/** There is none until the frame listens. */
let port: MessagePort | undefined;
/** The messages that wait behind a build whose chunks are being fetched. */
let waiting: Promise<void> | undefined;
let watchdog: Watchdog | undefined;
let store: BrowserStorage | undefined;
let awaitingRecording: ((recording: Recording) => void) | undefined;

function owe(more: number): void {
  usePreview.setState(({ owed }) => ({ owed: Math.max(0, owed + more) }));
}

function post(message: ToPreview): void {
  if (!port) return;
  port.postMessage(message);
  owe(1);
}

/** Messages keep their order. */
function sendInTurn(make: () => Promise<ToPreview | undefined>): void {
  const target = port;
  if (!target) return;
  owe(1);
  const sent = (waiting ?? Promise.resolve()).then(make).then((message) => {
    if (target !== port) return;
    if (waiting === sent) waiting = undefined;
    if (message) post(message);
    owe(-1);
  });
  waiting = sent;
}

export function send(message: ToPreview): void {
  if (waiting) sendInTurn(() => Promise.resolve(message));
  else post(message);
}

/** Sends what runs the game, after any edit that the frame does not have yet. */
export function play(message: ToPreview): void {
  withSecondStage(({ compileIfBehind }) => compileIfBehind());
  usePreview.setState({ held: false });
  send(message);
}

/** Resuming also gives the game the keyboard. */
export function command(...kinds: ('pause' | 'resume' | 'step' | 'stepNode' | 'stepBack')[]): void {
  for (const kind of kinds) play({ kind });
  if (kinds.includes('resume')) frame?.focus();
}

/** With no place to begin in, that is the first state. */
export function restart(where: Where = {}): void {
  play({ kind: 'restart', ...where, resumes: true });
  frame?.focus();
}

/** Loads everything afresh in a new frame, as after the graphics card has dropped the old one's pictures. */
export function reloadPreview(): void {
  usePreview.setState(({ generation }) => ({ generation: generation + 1, moment: undefined, reading: undefined }));
}

function storage(): BrowserStorage {
  return (store ??= playerStorage());
}

export function forgetPlayer(): void {
  storage().forget();
  send({ kind: 'recall', remembered: {} });
  play({ kind: 'restart' });
}

/** Asks for the play since the last restart, as a replay. It does not wait for a build that is being fetched. */
export function requestRecording(take: (recording: Recording) => void): void {
  awaitingRecording = take;
  withSecondStage(({ compileIfBehind }) => compileIfBehind());
  post({ kind: 'record' });
}

export function forgetVerdicts(): void {
  if (usePreview.getState().verdicts.size > 0) usePreview.setState({ verdicts: new Map() });
}

function hear(message: Heard): void {
  const { history, moment, costs, verdicts, plays } = usePreview.getState();
  const tick = moment?.tick ?? 0;
  switch (message.kind) {
    case 'obeyed':
      return owe(-1);
    case 'pong':
      return watchdog?.answered();
    case 'loading':
      return forgetVerdicts();
    case 'started':
      clearConsole();
      return usePreview.setState({ notes: [], beganAgain: false, plays: plays + 1 });
    case 'edited':
      forgetFaults();
      for (const { text, node } of message.notes) addLine({ level: 'warning', channel: '', tick, text, node });
      return usePreview.setState({ notes: message.notes, beganAgain: message.beganAgain });
    case 'keys':
      return void dispatchEvent(new CustomEvent(KEYS_IN_PREVIEW, { detail: message.keys }));
    case 'dropped':
      return void importFiles(asDropped(message.files));
    case 'picked':
      return followPick(message.graph, message.handle);
    case 'log':
      return addLine(message);
    case 'saveLog':
      return saveConsole();
    case 'save':
      return navigator.userActivation.isActive ? download(message.name, message.file) : undefined;
    case 'store':
      if (!storage().write(message.message)) addLine({ level: 'warning', channel: '', text: CANNOT_STORE, tick });
      return;
    case 'checked':
      return usePreview.setState({ verdicts: new Map(verdicts).set(message.path, message) });
    case 'recorded':
      awaitingRecording?.(message);
      return void (awaitingRecording = undefined);
    case 'moment':
      usePreview.setState({ moment: message.moment });
      return followHalt(message.moment, moment);
    case 'reading': {
      const { reading } = message;
      const longer = reading.latest ? [...history.slice(1 - READINGS_KEPT), reading.latest] : history;
      return usePreview.setState({ reading, costs: reading.costs ?? costs, history: longer });
    }
  }
}

/** Feeds a frame every good build from now on. Returns the function that stops this. */
export function attach(element: HTMLIFrameElement, chunks: Chunks): () => void {
  const loads = new Loads(chunks);
  const subscriptions: (() => void)[] = [];
  frame = element;
  port = waiting = store = undefined;
  usePreview.setState({ owed: 1 });

  /** Removing the frame ends whatever runs in it. */
  function replace(): void {
    addLine({ level: 'error', channel: '', tick: 0, text: HUNG });
    usePreview.setState({ held: true });
    reloadPreview();
  }

  function load(build: Build | undefined): void {
    if (!build || usePreview.getState().held) return;
    watchdog ??= new Watchdog(() => port?.postMessage({ kind: 'ping' }), replace);
    if (!waiting && loads.hasAllFor(build)) return post(loads.next(build));
    sendInTurn(async () => {
      try {
        await loads.fetchFor(build);
        return loads.next(build);
      } catch (error) {
        addLine({ level: 'error', channel: '', tick: 0, text: `The preview cannot start. ${reasonOf(error)}` });
        return undefined;
      }
    });
  }

  /** Only the first counts. A later one could come from a script. */
  function onReady({ source, ports }: MessageEvent): void {
    if (source !== element.contentWindow || port || !ports[0]) return;
    [port] = ports;
    port.onmessage = ({ data }) => {
      const message = fromPreviewSchema.safeParse(data).data;
      if (message) hear(message);
    };
    usePreview.setState({ owed: 0 });
    send({ kind: 'recall', remembered: storage().read() });
    subscriptions.push(
      sendDebugOptions((options) => send({ kind: 'debug', options })),
      useCompiled.subscribe(({ lastGood }, before) => lastGood !== before.lastGood && load(lastGood)),
      useCompiled.subscribe(
        ({ beginning }, before) =>
          beginning !== before.beginning && port?.postMessage({ kind: 'editing', ...beginning }),
      ),
      usePreview.subscribe(({ held }, before) => held !== before.held && load(useCompiled.getState().lastGood)),
    );
    load(useCompiled.getState().lastGood);
  }

  addEventListener('message', onReady);
  return () => {
    removeEventListener('message', onReady);
    for (const unsubscribe of subscriptions) unsubscribe();
    watchdog?.stop();
    port?.close();
    watchdog = port = undefined;
  };
}
