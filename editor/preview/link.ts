// The editor's end of the lines to the preview's frames.
import type { Build } from '../../compiler/compile.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import { download } from '../../runtime/browser/download.ts';
import type { ToPreview, Where } from '../../runtime/browser/preview/protocol.ts';
import { type BrowserStorage, CANNOT_STORE } from '../../runtime/browser/storage.ts';
import type { Recording } from '../../runtime/debug/replays.ts';
import { asDropped } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { followHalt, followPick, sendDebugOptions } from '../debugger/options.ts';
import { useCompiled } from '../project/compiled.ts';
import { notify } from '../shell/notices.ts';
import { usePreferences } from '../shell/preferences.ts';
import { withSecondStage } from '../shell/stages.tsx';
import { addLine, clearConsole, forgetFaults, saveConsole, useConsole } from './console.ts';
import { FrameLine } from './frame-line.ts';
import type { Heard } from './messages.ts';
import { playerStorage } from './player-storage.ts';
import { noteTraffic, useRehearsing } from './rehearsing.ts';
import { READINGS_KEPT, usePreview } from './state.ts';
import { Watchdog } from './watchdog.ts';

export const HUNG =
  'The game stopped answering, so it is paused. A script may be stuck in one long call, such as a pattern match. Mend it, then press Resume.';

/** An event on the window, for the editor's keys when they are pressed in the frame. */
export const KEYS_IN_PREVIEW = 'keys-in-preview';

/** The first is the preview's own. An online preview has one more for each further player. */
let lines: FrameLine[] = [];
let watchdog: Watchdog | undefined;
let store: BrowserStorage | undefined;
let awaitingRecording: ((recording: Recording) => void) | undefined;

/** What the other frames are sent too. They are paused and resumed by following the first. */
const FOR_ALL: readonly ToPreview['kind'][] = ['restart', 'recall', 'letGo', 'weather'];
const AT_ONE_DEVICE: readonly ToPreview['kind'][] = [
  'watch',
  'check',
  'checkAside',
  'step',
  'stepNode',
  'stepBack',
  'set',
  'pauseTasks',
];
const NOT_ONLINE = 'That works only while the preview is set to one device.';

export function send(message: ToPreview): void {
  if (lines.length > 1 && AT_ONE_DEVICE.includes(message.kind)) return notify('info', NOT_ONLINE);
  if (lines.every(({ isReady }) => isReady))
    for (const line of FOR_ALL.includes(message.kind) ? lines : lines.slice(0, 1)) line.send(message);
}

/** Breaks one player's connection for a while. */
export function cutOff(seat: number, ms: number): void {
  lines[seat - 1]?.send({ kind: 'cut', ms });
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
  if (kinds.includes('resume')) lines[0]?.frame.focus();
}

/** With no place to begin in, that is the first state. Chance falls anew, as for each visitor of an export, unless it is pinned. */
export function restart(where: Where = {}): void {
  const seed = usePreferences.getState().sameLuck ? undefined : crypto.getRandomValues(new Uint32Array(1))[0];
  play({ kind: 'restart', ...where, resumes: true, seed });
  lines[0]?.frame.focus();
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
  if (lines.length > 1) notify('info', NOT_ONLINE);
  else lines[0]?.post({ kind: 'record' });
}

export function stopChecking(): void {
  usePreview.setState(({ stops }) => ({ stops: stops + 1 }));
  lines[0]?.signal({ kind: 'stopChecking' });
}

export function forgetVerdicts(): void {
  if (usePreview.getState().verdicts.size > 0) usePreview.setState({ verdicts: new Map() });
}

function hear(message: Heard): void {
  const { history, moment, costs, verdicts, plays } = usePreview.getState();
  const tick = moment?.tick ?? 0;
  switch (message.kind) {
    case 'obeyed':
      return;
    case 'traffic':
      return noteTraffic(1, message.traffic);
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
    case 'checking':
      return usePreview.setState({ checking: message.done < 1 ? message : undefined });
    case 'checked':
      return usePreview.setState({ verdicts: new Map(verdicts).set(message.path, message) });
    case 'recorded':
      awaitingRecording?.(message);
      return void (awaitingRecording = undefined);
    case 'moment':
      usePreview.setState({ moment: message.moment });
      if (message.moment.paused !== (moment?.paused ?? false))
        for (const line of lines.slice(1)) line.send({ kind: message.moment.paused ? 'pause' : 'resume' });
      return followHalt(message.moment, moment);
    case 'reading': {
      const { reading } = message;
      const longer = reading.latest ? [...history.slice(1 - READINGS_KEPT), reading.latest] : history;
      return usePreview.setState({ reading, costs: reading.costs ?? costs, history: longer });
    }
  }
}

/** A room's log is the same for all, so of another player's frame only the faults are told. */
function hearOther(seat: number, message: Heard): void {
  if (message.kind === 'traffic') noteTraffic(seat, message.traffic);
  const isNewFault =
    message.kind === 'log' &&
    message.level === 'error' &&
    !useConsole.getState().lines.some(({ text }) => text === message.text);
  if (isNewFault || message.kind === 'keys' || message.kind === 'dropped') hear(message);
}

/** Joins each further frame to the first, which has the rooms. */
function joinFrames([first, ...others]: readonly FrameLine[]): void {
  const channels = others.map(() => new MessageChannel());
  first.send({ kind: 'room', seat: 1, ports: channels.map(({ port1 }) => port1) });
  others.forEach((line, n) => line.send({ kind: 'room', seat: n + 2, ports: [channels[n].port2] }));
  send({ kind: 'weather', weather: useRehearsing.getState().weather });
}

/** Feeds the frames every good build from now on. Returns the function that stops this. */
export function attach(frames: readonly HTMLIFrameElement[], chunks: Chunks): () => void {
  const subscriptions: (() => void)[] = [];
  store = undefined;

  /** Removing a frame ends whatever runs in it. */
  function replace(): void {
    addLine({ level: 'error', channel: '', tick: 0, text: HUNG });
    usePreview.setState({ held: true });
    reloadPreview();
  }

  function load(build: Build | undefined): void {
    if (!build || usePreview.getState().held) return;
    watchdog ??= new Watchdog(() => own[0].signal({ kind: 'ping' }), replace);
    for (const line of own) line.load(build);
  }

  function onReady(): void {
    if (!own.every(({ isReady }) => isReady)) return;
    if (own.length > 1) joinFrames(own);
    send({ kind: 'recall', remembered: storage().read() });
    subscriptions.push(
      sendDebugOptions((options) => send({ kind: 'debug', options })),
      useCompiled.subscribe(({ lastGood }, before) => lastGood !== before.lastGood && load(lastGood)),
      useCompiled.subscribe(
        ({ beginning }, before) =>
          beginning && beginning !== before.beginning && own[0].signal({ kind: 'editing', ...beginning }),
      ),
      usePreview.subscribe(({ held }, before) => held !== before.held && load(useCompiled.getState().lastGood)),
      useRehearsing.subscribe(
        ({ weather }, before) => weather !== before.weather && send({ kind: 'weather', weather }),
      ),
    );
    load(useCompiled.getState().lastGood);
  }

  const own = (lines = frames.map(
    (frame, n) => new FrameLine(frame, chunks, onReady, n === 0 ? hear : (message) => hearOther(n + 1, message)),
  ));
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    watchdog?.stop();
    for (const line of own) line.close();
    watchdog = undefined;
    lines = [];
    usePreview.setState({ moment: undefined, reading: undefined, checking: undefined });
    useRehearsing.setState({ traffic: [] });
  };
}
