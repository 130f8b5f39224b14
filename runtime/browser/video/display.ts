// A display shows what one kind of node asks for. Each is a chunk of its own, which an export has only if it is in use.
import type { RenderTexture } from 'pixi.js';
import type { Game } from '../../host.ts';
import type { Cue } from '../../outbox.ts';
import type { Devices } from '../devices/devices.ts';
import type { Video } from './video.ts';

/** One look at the game. A frame has the main one, and one before that for each further camera. */
export interface View {
  /** The camera. */
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  /** In the game's pixels, and the canvas's pixels for one of those. */
  readonly width: number;
  readonly height: number;
  readonly resolution: number;
  /** What it is drawn into. It then shows the level alone. The main view has none. */
  readonly target?: RenderTexture;
  /** The level is left out, since other views show it. */
  readonly lacksLevel?: boolean;
  /** It shows no lights, particles or effects. */
  readonly isPlain?: boolean;
}

export interface Display {
  /** Time does not go on from the last frame: the game is a new one, or has been edited or taken to another tick. */
  begin?(game: Game, isNew: boolean): void;
  /** After each tick. */
  advance?(game: Game): void;
  hear?(cue: Cue, game: Game): void;
  /** Before a frame's main view. It may draw other views. */
  prepare?(game: Game, main: View): void;
  /** For each view, once the planes are aimed. */
  paint?(game: Game, view: View): void;
  /** After each frame, while the canvas still holds it. */
  finish?(game: Game): void;
  /** For the meter: what the last frame had, by name, and the bytes of its own textures. */
  readonly counts?: Readonly<Record<string, number>>;
  readonly bytes?: number;
}

/** What a display may ask of the player. */
export interface Stagehands {
  readonly video: Video;
  readonly devices: Devices;
  /** Hands the player a file. */
  readonly save: (name: string, file: Blob) => void;
}

/** What a display's chunk exports as `Shown`. */
export interface DisplayClass {
  new (hands: Stagehands): Display;
  /** A second one can show a player's own scene over a room's game. */
  readonly suitsOverlay?: boolean;
}
