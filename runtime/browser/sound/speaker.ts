// A game's way to the ears: wakes the audio device when the browser lets it, and silences all of it in a pause.
import type { Game } from '../../host.ts';
import type { PlayMessage, StopMessage } from '../../outbox.ts';
import type { Media } from '../media.ts';
import { Buses } from './buses.ts';
import { Music } from './music.ts';
import { Voices } from './voices.ts';

/** A device that was asked to wake this recently is about to, so the sound of the press that woke it is kept. */
const WAKING_MS = 300;

export class Speaker {
  readonly voices: Voices;
  readonly music: Music;
  private readonly buses: Buses;
  private paused = false;
  private wokenAt = -Infinity;

  constructor(
    private readonly context: AudioContext,
    media: Media,
  ) {
    this.buses = new Buses(context);
    this.voices = new Voices(context, this.buses, media);
    this.music = new Music(context, this.buses, media);
    // Browsers keep a page silent until it is touched, and again after a phone call has interrupted it.
    for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown'])
      addEventListener(type, () => this.wake(), true);
    context.addEventListener('statechange', () => context.state !== 'running' && this.music.pause());
  }

  /** Everything stops where it is, and goes on from there. */
  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    if (!paused) return this.wake();
    this.music.pause();
    this.context.suspend().catch(() => undefined);
  }

  /** Call each frame, with the game that is heard, its messages, and the game whose volumes are the player's. */
  follow(game: Game, messages: readonly (PlayMessage | StopMessage)[], own: Game): void {
    const isRunning = this.context.state === 'running';
    // A sleeping device would save its sounds up, and play them all at once when it woke.
    const isHeard = !this.paused && (isRunning || performance.now() - this.wokenAt < WAKING_MS);
    this.buses.follow(own);
    for (const message of messages) {
      if (message.kind === 'stop') this.voices.stopOwn(message.node, message.owner);
      else if (isHeard) this.voices.play(message, game);
    }
    if (game.director.ended) this.stop();
    if (this.paused || !isRunning || game.director.ended) return;
    this.voices.follow(game);
    this.music.follow(game);
  }

  stop(): void {
    this.voices.stop();
    this.music.stop();
  }

  /** Call when the player presses something. */
  wake(): void {
    if (this.paused) return;
    if (this.context.state !== 'running' && navigator.userActivation?.hasBeenActive !== false)
      this.wokenAt = performance.now();
    this.context.resume().catch(() => undefined);
    this.music.retry();
  }
}
