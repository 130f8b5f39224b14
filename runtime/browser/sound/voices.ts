// Plays sound effects: those that left through the outbox, and the loops that the world says are playing.
import type { Game } from '../../host.ts';
import { clamp, type Handle, MAX_PITCH, MIN_PITCH, NONE, secondsOfSound } from '../../index.ts';
import type { PlayMessage } from '../../outbox.ts';
import type { Media } from '../media.ts';
import { placeholderSound } from '../placeholders.ts';
import { type Buses, glide, MAX_VOLUME } from './buses.ts';

/** Seconds that a stopped sound is given to die away. */
const RELEASE = 0.03;

type Sound = Omit<PlayMessage, 'kind'>;

interface Voice {
  sound: Sound;
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
  readonly panner: StereoPannerNode;
  /** For a loop: which start it is, and its asset. */
  readonly loop?: string;
  /** The gain, pan and pitch that it was last given. */
  tuning: string;
}

/** Gain, pan and pitch. A sound with a range fades evenly with distance from the nearest camera, and is all on one side at the view's edge. */
function tuningOf({ volume, pan, pitch, range, x, y }: Sound, { scenes, description }: Game): number[] {
  const { camera, views } = scenes;
  const ears = views?.table.count ? views : camera;
  const [[across, down]] = Array.from({ length: views?.table.count || 1 }, (_, row) => [
    x - ears.x.data[row],
    y - ears.y.data[row],
  ]).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const nearness = range > 0 ? Math.max(0, 1 - Math.hypot(across, down) / range) : 1;
  const side = range > 0 ? (across * camera.zoom.data[0]) / (description.width / 2) : 0;
  return [
    clamp(volume, 0, MAX_VOLUME) * nearness || 0,
    clamp(pan + side, -1, 1) || 0,
    clamp(pitch, MIN_PITCH, MAX_PITCH) || 1,
  ];
}

export class Voices {
  /** The oldest first. */
  private readonly voices = new Set<Voice>();
  /** They were played while they were still being decoded. */
  private waiting: Sound[] = [];
  private placeholder?: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly buses: Buses,
    private readonly media: Media,
  ) {}

  get count(): number {
    return this.voices.size;
  }

  play(sound: Sound, game: Game): void {
    if (tuningOf(sound, game)[0] === 0) return;
    if (this.media.isPending(sound.sound)) this.waiting = [...this.waiting, sound].slice(-game.description.voices);
    else this.start(sound, game);
  }

  stopOwn(node: number, owner: Handle): void {
    this.stop(({ sound }) => sound.node === node && sound.owner === owner);
  }

  /** Starts and stops loops until what is heard is what the world says, and has each sound follow its instance. */
  follow(game: Game): void {
    for (const sound of this.waiting.splice(0)) this.play(sound, game);
    const playing = new Map([...this.voices].map((voice) => [voice.loop, voice]));
    const wanted = this.audibleLoops(game);
    this.stop(({ loop }) => loop !== undefined && !wanted.has(loop));
    for (const [loop, sound] of wanted) {
      const voice = playing.get(loop);
      if (voice) voice.sound = sound;
      else this.start(sound, game, loop);
    }
    for (const voice of this.voices) this.retune(voice, game);
  }

  stop(which: (voice: Pick<Voice, 'sound' | 'loop'>) => boolean = () => true): void {
    this.waiting = this.waiting.filter((sound) => !which({ sound }));
    for (const voice of this.voices) {
      if (!which(voice)) continue;
      const isHeard = this.context.state === 'running';
      glide(voice.gain.gain, 0, this.context);
      voice.source.stop(this.context.currentTime + (isHeard ? RELEASE : 0));
      this.voices.delete(voice);
    }
  }

  /** Of each node's loops, the loudest. A paused instance's are silent. */
  private audibleLoops(game: Game): Map<string, Sound> {
    const loops = game.components.loops.flatMap(({ node, table, bus, looping, ...settings }) => {
      const own: { loop: string; sound: Sound; gain: number }[] = [];
      for (let row = table.first; row < table.count; row++) {
        if (looping.data[row] === 0) continue;
        const [asset, volume, pitch, pan, range, voices] = (
          ['sound', 'volume', 'pitch', 'pan', 'range', 'voices'] as const
        ).map((name) => settings[name].data[row]);
        const place = {
          x: table.position.x.data[row],
          y: table.position.y.data[row],
          range: game.scenes.isInLevel(table, row) ? range : 0,
        };
        const sound = { node, owner: table.id.data[row], sound: asset, volume, pitch, pan, bus, voices, ...place };
        const [gain] = tuningOf(sound, game);
        if (gain > 0 || place.range === 0) own.push({ loop: `${looping.data[row]} ${asset}`, sound, gain });
      }
      return own.sort((a, b) => b.gain - a.gain).slice(0, Math.max(1, own[0]?.sound.voices ?? 1));
    });
    return new Map(loops.slice(0, game.description.voices).map(({ loop, sound }) => [loop, sound]));
  }

  /** Where there are too many, the oldest that does not loop makes room. */
  private makeRoom({ node, voices }: Sound, { description }: Game): boolean {
    const all = [...this.voices];
    const own = all.filter(({ sound }) => sound.node === node);
    const crowd = own.length >= Math.max(1, voices) ? own : all.length >= description.voices ? all : undefined;
    const oldest = crowd?.find(({ loop }) => loop === undefined);
    this.stop((voice) => voice === oldest);
    return !crowd || oldest !== undefined;
  }

  private start(sound: Sound, game: Game, loop?: string): void {
    const { context, media } = this;
    if (media.isPending(sound.sound) || !this.makeRoom(sound, game)) return;
    const buffer =
      media.soundOf(sound.sound) ??
      (this.placeholder ??= placeholderSound(context, secondsOfSound(game.description, NONE)));
    const [gain, pan, playbackRate] = tuningOf(sound, game);
    const voice: Voice = {
      sound,
      loop,
      source: new AudioBufferSourceNode(context, { buffer, playbackRate, loop: loop !== undefined }),
      gain: new GainNode(context, { gain }),
      panner: new StereoPannerNode(context, { pan }),
      tuning: [gain, pan, playbackRate].join(),
    };
    voice.source.connect(voice.gain).connect(voice.panner).connect(this.buses.inputOf(sound.bus));
    voice.source.addEventListener('ended', () => {
      voice.panner.disconnect();
      this.voices.delete(voice);
    });
    voice.source.start();
    this.voices.add(voice);
  }

  private retune(voice: Voice, game: Game): void {
    const { instances } = game;
    const row = voice.sound.range > 0 ? instances.rowOf(voice.sound.owner) : NONE;
    if (row !== NONE) {
      const { position } = instances.runningTable(voice.sound.owner);
      voice.sound = { ...voice.sound, x: position.x.data[row], y: position.y.data[row] };
    }
    const tuning = tuningOf(voice.sound, game);
    if (tuning.join() === voice.tuning) return;
    voice.tuning = tuning.join();
    [voice.gain.gain, voice.panner.pan, voice.source.playbackRate].forEach((parameter, n) =>
      glide(parameter, tuning[n], this.context),
    );
  }
}
