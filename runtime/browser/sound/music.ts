// Streams the music that the world says is playing, and fades from one piece to the next.
import type { Game } from '../../host.ts';
import { approach, clamp, secondsOfSound } from '../../index.ts';
import type { Media } from '../media.ts';
import { type Buses, glide, MAX_VOLUME } from './buses.ts';

/** More seconds than the game can run between two frames. */
const MAX_STEP = 1.5;

interface Wanted {
  /** The asset's id, which outlasts a new build. */
  readonly id: string;
  readonly asset: number;
  readonly bus: string;
  readonly volume: number;
  readonly fade: number;
  readonly loop: boolean;
  readonly played: number;
}

interface Track {
  wanted: Wanted;
  readonly element: HTMLAudioElement;
  readonly gain: GainNode;
  readonly bytes: number;
  /** How far it has faded in, from 0 to 1. */
  presence: number;
  loudness: number;
  /** It has been asked to play. If the browser refused, it is asked again at the next touch. */
  asked: boolean;
}

function wantedIn({ components, description, director }: Game): Wanted | undefined {
  let latest: Wanted | undefined;
  let latestBegan = 0;
  for (const { table, began, sound, bus, volume, fade, loop, played } of director.ended ? [] : components.music) {
    for (let row = 0; row < table.count; row++) {
      const asset = sound.data[row];
      if (began.data[row] <= latestBegan || !description.assets[asset]) continue;
      latestBegan = began.data[row];
      latest = {
        ...{ id: description.assets[asset].id, asset, bus, played: played.data[row], loop: loop.data[row] !== 0 },
        volume: clamp(volume.data[row], 0, MAX_VOLUME),
        fade: Math.max(0, fade.data[row]),
      };
    }
  }
  return latest;
}

/** A piece that plays once must end when the game says that it does, even after it is played again or loaded. */
function hasJumped(before: Wanted, now: Wanted): boolean {
  return !now.loop && (now.played < before.played || now.played > before.played + MAX_STEP);
}

export class Music {
  private readonly tracks = new Set<Track>();
  private lastTime = 0;

  constructor(
    private readonly context: AudioContext,
    private readonly buses: Buses,
    private readonly media: Media,
  ) {}

  get bytes(): number {
    return [...this.tracks].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Call each frame while sound can be heard. The same piece plays on, whichever node asks for it. */
  follow(game: Game): void {
    const wanted = wantedIn(game);
    const passed = this.context.currentTime - this.lastTime;
    this.lastTime = this.context.currentTime;
    const known = [...this.tracks].find((track) => track.wanted.id === wanted?.id && track.wanted.bus === wanted.bus);
    if (known && wanted && hasJumped(known.wanted, wanted)) this.seek(known, wanted, game);
    const current = known ?? (wanted && this.open(wanted, game));
    for (const track of this.tracks) {
      if (wanted && track === current) track.wanted = wanted;
      // A piece that begins in silence needs no fade.
      if (track === current && !known) track.presence = this.tracks.size === 1 ? 1 : 0;
      else
        track.presence = approach(
          track.presence,
          track === current ? 1 : 0,
          passed / (wanted ?? track.wanted).fade || 0,
        );
      if ((wanted ?? track.wanted).fade === 0) track.presence = Number(track === current);
      if (track !== current && track.presence === 0) this.close(track);
      else this.sound(track);
    }
  }

  pause(): void {
    for (const track of this.tracks) {
      track.element.pause();
      track.asked = false;
    }
  }

  /** Call in a touch's own event, which is the only place from which some browsers let a stream begin. */
  retry(): void {
    for (const track of this.tracks) if (track.element.paused) this.play(track);
  }

  stop(): void {
    for (const track of this.tracks) this.close(track);
  }

  private open(wanted: Wanted, game: Game): Track | undefined {
    const file = this.media.fileOf(wanted.asset);
    if (!file) return undefined;
    const element = new Audio(URL.createObjectURL(file));
    const gain = new GainNode(this.context, { gain: 0 });
    const track: Track = { wanted, element, gain, bytes: file.size, presence: 0, loudness: 0, asked: false };
    element.addEventListener('error', () => this.tracks.has(track) && this.media.name(wanted.asset));
    if (!wanted.loop && wanted.played > 0.1) this.seek(track, wanted, game);
    this.context.createMediaElementSource(element).connect(gain).connect(this.buses.inputOf(wanted.bus));
    this.tracks.add(track);
    return track;
  }

  private seek(track: Track, { played, asset }: Wanted, { description }: Game): void {
    track.element.currentTime = Math.min(played, secondsOfSound(description, asset));
    track.asked = false;
  }

  private play(track: Track): void {
    track.asked = true;
    if (!track.element.ended) track.element.play().catch(() => undefined);
  }

  /** The two sides of a fade keep their power together, so that it has no dip in the middle. */
  private sound(track: Track): void {
    const loudness = track.wanted.volume * Math.sin((track.presence * Math.PI) / 2);
    if (loudness !== track.loudness) glide(track.gain.gain, loudness, this.context);
    track.loudness = loudness;
    if (track.element.loop !== track.wanted.loop) track.element.loop = track.wanted.loop;
    if (!track.asked) this.play(track);
  }

  private close(track: Track): void {
    const { element, gain } = track;
    this.tracks.delete(track);
    element.pause();
    gain.disconnect();
    URL.revokeObjectURL(element.src);
    element.removeAttribute('src');
    element.load();
  }
}
