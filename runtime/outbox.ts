// The only way out of a tick: sounds, log lines, what to store and requests, stamped with their tick, for the host.
import type { Handle } from './instances.ts';
import type { LogLevel } from './log.ts';
import type { Errand } from './party.ts';
import type { Profile } from './saves/profile.ts';
import type { BurstCue } from './shown/particles.ts';
import type { PaintCue } from './shown/pictures.ts';

/** The key of the option that is the volume of sound effects. */
export const EFFECTS_BUS = 'variable.option:effects';
export const MIN_PITCH = 0.1;
export const MAX_PITCH = 8;

export interface ScriptPlace {
  file: string;
  line: number;
}

export interface LogMessage {
  kind: 'log';
  level: LogLevel;
  channel: string;
  text: string;
  /** The index of the node that it is about, or NONE. */
  node: number;
  /** For a script's fault: where it was. */
  place?: ScriptPlace;
}

export interface PlayMessage {
  kind: 'play';
  node: number;
  owner: Handle;
  sound: number;
  volume: number;
  pitch: number;
  pan: number;
  /** The key of the option that is its bus's volume. */
  bus: string;
  /** How many of this node's sounds may be heard at once. */
  voices: number;
  /** Pixels from the camera at which it is silent. With 0, where it is does not matter. */
  range: number;
  x: number;
  y: number;
}

export interface StopMessage {
  kind: 'stop';
  node: number;
  owner: Handle;
}

/** What the host should keep for the player's next visit. A slot with no text is to be forgotten. */
export type StoreMessage = { kind: 'remember'; profile: Profile } | { kind: 'slot'; name: string; text?: string };

type RequestMessage =
  | { kind: 'fullScreen' | 'showLog'; how: 'toggle' | 'on' | 'off' }
  | { kind: 'saveLog' }
  | { kind: 'online'; errand: Errand }
  | { kind: 'attract'; node: number; replay: number; caption: string };

/** Something that is only seen, and so is no part of the world. */
export type Effect =
  | { readonly form: 'shake'; readonly strength: number }
  /** With no target it covers the screen. */
  | { readonly form: 'flash'; readonly target: Handle; readonly colour: number; readonly opacity: number }
  | { readonly form: 'squash'; readonly target: Handle; readonly amount: number }
  | {
      readonly form: 'text';
      readonly text: string;
      readonly layer: number;
      readonly x: number;
      readonly y: number;
      readonly rise: number;
      readonly size: number;
      readonly colour: number;
    };

export interface EffectMessage {
  kind: 'effect';
  effect: Effect;
  seconds: number;
}

/** What a display is asked to do once. */
export type Cue = BurstCue | PaintCue | { readonly form: 'share'; readonly node: number; readonly text: string };

interface CueMessage {
  kind: 'cue';
  cue: Cue;
}

type Message = CueMessage | LogMessage | PlayMessage | StopMessage | EffectMessage | StoreMessage | RequestMessage;
export type Stamped<T extends Message = Message> = T & { tick: number };

/** Of each kind, between two takes. A loop that logs a million lines must not crowd out the error that stops it. */
const MAX_WAITING = 256;
/** Paint stays, so a stroke that was dropped would be missed. */
const MAX_STROKES = 10_000;

export class Outbox {
  /** Set while ticks are run again or at full speed. Log lines and paint, which lasts, still get through. */
  muted = false;
  private waiting: Stamped[] = [];
  private readonly counts = new Map<string, number>();

  constructor(private readonly tick: () => number) {}

  send(message: Message): void {
    const kind = message.kind === 'log' ? message.level : message.kind === 'cue' ? message.cue.form : message.kind;
    if (this.muted && message.kind !== 'log' && kind !== 'paint') return;
    const count = this.counts.get(kind) ?? 0;
    if (count >= (kind === 'paint' ? MAX_STROKES : MAX_WAITING)) return;
    this.counts.set(kind, count + 1);
    this.waiting.push({ ...message, tick: this.tick() });
  }

  take(): readonly Stamped[] {
    const messages = this.waiting;
    this.waiting = [];
    this.counts.clear();
    return messages;
  }
}
