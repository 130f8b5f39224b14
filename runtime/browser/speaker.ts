// Plays a game's sounds through Web Audio. It only reads the world and what left through the outbox.
import type { Game } from '../host.ts';
import { clamp, type Handle, secondsOfSound } from '../index.ts';
import type { PlayMessage, StopMessage } from '../outbox.ts';
import type { Media } from './media.ts';
import { placeholderSound } from './placeholders.ts';

/** Sounds at once. A new one takes the place of the oldest that does not loop. */
const MAX_VOICES = 32;
const MAX_VOLUME = 2;

interface Voice {
  readonly node: number;
  readonly owner: Handle;
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
  /** For a loop: which start it is, and its sound. */
  readonly loop?: string;
}

export class Speaker {
  readonly context = new AudioContext();
  /** Keeps many sounds at once from clipping. */
  private readonly output = new DynamicsCompressorNode(this.context, { threshold: -6, knee: 6, ratio: 12 });
  private readonly voices = new Set<Voice>();
  private placeholder?: AudioBuffer;

  constructor() {
    this.output.connect(this.context.destination);
    // Browsers keep a page silent until it has been touched.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => void this.context.resume());
  }

  take(message: PlayMessage | StopMessage, game: Game, media: Media): void {
    if (message.kind === 'stop')
      return this.stop(({ node, owner }) => node === message.node && owner === message.owner);
    // A suspended context would save its sounds up, and play them all at the first touch.
    if (this.context.state !== 'running' && !navigator.userActivation?.hasBeenActive) return;
    const voice = this.start(message.node, message.owner, this.bufferOf(message.sound, game, media));
    if (voice) tune(voice, message.volume, message.pitch);
  }

  /** Starts and stops loops until what is heard is what the world says. */
  followLoops(game: Game, media: Media): void {
    const wanted = new Set<Voice>();
    for (const { node, table, looping, sound, volume, pitch } of game.components.loops) {
      for (let row = 0; row < table.count && wanted.size < MAX_VOICES; row++) {
        if (looping.data[row] === 0) continue;
        const loop = `${looping.data[row]} ${sound.data[row]}`;
        const voice =
          [...this.voices].find((other) => other.loop === loop) ??
          this.start(node, table.id.data[row], this.bufferOf(sound.data[row], game, media), loop);
        if (!voice) continue;
        tune(voice, volume.data[row], pitch.data[row]);
        wanted.add(voice);
      }
    }
    this.stop((voice) => voice.loop !== undefined && !wanted.has(voice));
  }

  stop(which: (voice: Voice) => boolean = () => true): void {
    for (const voice of this.voices) {
      if (!which(voice)) continue;
      voice.source.stop();
      this.voices.delete(voice);
    }
  }

  private bufferOf(sound: number, { description }: Game, { sounds }: Media): AudioBuffer {
    return sounds[sound] ?? (this.placeholder ??= placeholderSound(this.context, secondsOfSound(description, -1)));
  }

  private start(node: number, owner: Handle, buffer: AudioBuffer, loop?: string): Voice | undefined {
    if (this.voices.size >= MAX_VOICES) {
      const oldest = [...this.voices].find((voice) => voice.loop === undefined);
      if (!oldest) return undefined;
      this.stop((voice) => voice === oldest);
    }
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: loop !== undefined });
    const voice: Voice = { node, owner, source, gain: new GainNode(this.context), loop };
    source.connect(voice.gain).connect(this.output);
    source.addEventListener('ended', () => {
      voice.gain.disconnect();
      this.voices.delete(voice);
    });
    source.start();
    this.voices.add(voice);
    return voice;
  }
}

function tune({ gain, source }: Voice, volume: number, pitch: number): void {
  gain.gain.value = clamp(volume, 0, MAX_VOLUME) || 0;
  source.playbackRate.value = clamp(pitch, 0.1, 8) || 1;
}
