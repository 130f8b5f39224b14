// The inside of the editor's preview frame: obeys the editor's messages, and tells it what the game does.
import type { SceneDescription, ScopeDescription } from '../description.ts';
import { DEFAULT_SEED, type Family, libraryOf, Recorder, reasonOf, type Start } from '../host.ts';
import { NONE } from '../index.ts';
import { Meter } from './meter.ts';
import { Player } from './player.ts';
import type { FromPreview, LoadMessage, ToPreview } from './protocol.ts';

type Send = (message: FromPreview) => void;

/** Takes away the ways by which a script could make a function from text, and so reach this frame's own globals. */
function closeLoopholes(): void {
  for (const sample of [() => {}, function* () {}, async () => {}, async function* () {}])
    Object.defineProperty(Object.getPrototypeOf(sample), 'constructor', {
      value: undefined,
      writable: false,
      configurable: false,
    });
  // The page's policy does not cover these connections.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name);
}

/** The editor cannot see events in this frame, so its keys and dropped files are handed to it. */
function passOnEditing(send: Send, isBound: (control: string) => boolean): void {
  addEventListener('keydown', (event) => {
    const { key, code, ctrlKey, metaKey, shiftKey, isTrusted } = event;
    const playsWithControl = isBound('ControlLeft') || isBound('ControlRight');
    const isChord = (metaKey || (ctrlKey && !playsWithControl)) && /^[zyk]$/i.test(key);
    if (!isTrusted || !(isChord || (/^F[689]$/.test(key) && !isBound(code)))) return;
    event.preventDefault();
    send({ kind: 'keys', keys: `${isChord ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}` });
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.isTrusted) send({ kind: 'dropped', files: [...(event.dataTransfer?.files ?? [])] });
  });
}

/** `link` makes a family of its chunk. */
export async function servePreview(canvas: HTMLCanvasElement, link: (chunk: string) => Family): Promise<void> {
  const { port1: line, port2: editorsEnd } = new MessageChannel();
  const send: Send = line.postMessage.bind(line);
  let description: SceneDescription | undefined;
  let recorder: Recorder | undefined;
  let meter: Meter | undefined;
  let files = new Map<number, Uint8Array>();

  const player: Player = await Player.create(canvas, {
    log({ node: index, ...line }) {
      const node = index === NONE ? undefined : description?.nodes[index];
      send({ ...line, node: node && { id: node.id, file: node.file } });
    },
    store(message) {
      send({ kind: 'store', message });
      return true;
    },
    saveLog: () => send({ kind: 'saveLog' }),
    seed: () => DEFAULT_SEED,
    started(game, start) {
      description = game.description;
      recorder = new Recorder(game, start);
      meter = new Meter(game);
      send({ kind: 'started' });
    },
    ticking: (record) => recorder?.note(record),
    drawn() {
      const reading = meter?.frame(player.paused, player.presenter.speaker.voices.count);
      if (reading) send({ kind: 'reading', reading });
    },
  });

  /** An edit restarts the level that is being played, and not the title screen. */
  function placeToKeep(next: SceneDescription): Pick<Start, 'state' | 'scene'> {
    if (!description) return {};
    const { states, scenes, director } = player.game;
    const isThere = ({ node }: ScopeDescription): boolean => {
      const { id, table, config } = next.nodes[node];
      return (
        id === states.bottom?.id && table === next.objects.length && config.machine === '' && config.scene !== NONE
      );
    };
    const state = !director.ended && next.states.some(isThere) ? states.bottom : undefined;
    // A scene that the state itself loaded is left to it, since the edit may be to give it another.
    const movedOn = states.main ? state && state.scene !== scenes.level : description.firstScene !== scenes.level;
    const scene = next.scenes.find(({ id }) => movedOn && id === scenes.current?.id);
    return { state: state?.id, scene: scene?.id };
  }

  async function load(message: LoadMessage): Promise<void> {
    send({ kind: 'loading' });
    files = new Map(message.assets.map(({ key, bytes }) => [key, bytes ?? files.get(key) ?? new Uint8Array()]));
    const bytes = message.assets.map(({ key }) => files.get(key) ?? new Uint8Array());
    const build = {
      description: message.description,
      files: bytes,
      library: await libraryOf(message.families.map(link)),
    };
    await player.load(build, placeToKeep(message.description));
  }

  async function obey(message: Exclude<ToPreview, { kind: 'ping' }>): Promise<void> {
    if (message.kind === 'load') return load(message);
    if (message.kind === 'recall') return void (player.remembered = message.remembered);
    if (!description) return;
    switch (message.kind) {
      case 'pause':
      case 'resume':
      case 'step':
        return player[message.kind]();
      case 'letGo':
        return void dispatchEvent(new PointerEvent('pointercancel'));
      case 'restart':
        return player.restart({ state: message.state, scene: message.scene });
      case 'record':
        return recorder && send({ kind: 'recorded', replay: recorder.replay() });
      case 'watch':
        return player.watch(message.replay);
      case 'check': {
        const unmet = player.rush(message.replay);
        const { tick, world, log } = player.game;
        return send({
          kind: 'checked',
          path: message.path,
          unmet: [...log.faults, ...unmet],
          tick,
          hash: world.hash(),
        });
      }
    }
  }

  let queue = Promise.resolve();
  line.onmessage = ({ data }: MessageEvent<ToPreview>) => {
    if (data.kind === 'ping') return send({ kind: 'pong' });
    queue = queue
      .then(() => obey(data))
      .catch((error: unknown) => send({ kind: 'log', level: 'error', channel: '', tick: 0, text: reasonOf(error) }))
      .then(() => send({ kind: 'obeyed' }));
  };
  addEventListener('pointerdown', () => player.paused && player.resume());
  passOnEditing(send, (control) => player.devices.isBound(control));
  closeLoopholes();
  // A sandboxed frame has no origin of its own to compare with, and only the editor can be its parent.
  parent.postMessage('ready', '*', [editorsEnd]);
}
