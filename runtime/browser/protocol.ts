// The messages between the editor and the sandboxed frame in which its preview runs. They go through a
// channel of their own, which the frame hands over before any script runs, so that no script can forge one.
import type { SceneDescription } from '../description.ts';
import type { Plain } from '../index.ts';
import type { LogLevel } from '../log.ts';
import type { ScriptPlace, StoreMessage } from '../outbox.ts';
import type { Replay } from '../replay.ts';
import type { Fact } from '../report.ts';
import type { Remembered } from './storage.ts';

export interface LoadMessage {
  kind: 'load';
  description: SceneDescription;
  /** The chunks of the description's families. */
  families: string[];
  /** In the description's order. The bytes are left out if the last load had a file with the same key. */
  assets: { key: number; bytes?: Uint8Array }[];
}

export type ToPreview =
  | LoadMessage
  /** What the next game begins with. The frame has no storage of its own. */
  | { kind: 'recall'; remembered: Remembered }
  /** It is answered at once, ahead of all that waits to be carried out. */
  | { kind: 'ping' }
  | { kind: 'pause' | 'resume' | 'step' | 'record' }
  /** A button was let go over the editor, which may end a drag that began in the game. */
  | { kind: 'letGo' }
  /** With the ids of the game state and the scene to begin in, if not the first. */
  | { kind: 'restart'; state?: string; scene?: string }
  | { kind: 'watch' | 'check'; path: string; replay: Replay };

/** What the game did since the last reading. */
export interface Reading {
  tick: number;
  paused: boolean;
  state: string | null;
  scene: string | null;
  objects: number;
  voices: number;
  /** Bytes, by account. */
  memory: Record<string, number>;
  fps: number;
  /** The milliseconds in one tick. */
  budget: number;
  /** Mean milliseconds: per tick for logic, per frame for video and sound. */
  tasks: { name: string; ms: number }[];
  variables: Fact<Plain>[];
  options: Fact<Plain>[];
}

export type FromPreview =
  | { kind: 'pong' | 'loading' | 'started' | 'saveLog' }
  /** The answer to each of the editor's messages, once it is carried out. */
  | { kind: 'obeyed' }
  | { kind: 'store'; message: StoreMessage }
  /** What the designer did in the frame, but meant for the editor. */
  | { kind: 'keys'; keys: string }
  | { kind: 'dropped'; files: File[] }
  | {
      kind: 'log';
      level: LogLevel;
      channel: string;
      tick: number;
      text: string;
      node?: { id: string; file: string };
      place?: ScriptPlace;
    }
  | { kind: 'reading'; reading: Reading }
  | { kind: 'recorded'; replay: Replay }
  | { kind: 'checked'; path: string; unmet: string[]; tick: number; hash: string };
