// The messages between the editor and the sandboxed frame in which its preview runs. They go through a
// channel of their own, which the frame hands over before any script runs, so that no script can forge one.
import type { FieldReading, Inspection } from '../../debug/inspection.ts';
import type { Patch } from '../../debug/patch.ts';
import type { Recording, Verdict } from '../../debug/replays.ts';
import type { Stretch } from '../../debug/session.ts';
import type { Wishes } from '../../debug/watch.ts';
import type { Connection, Handle, Plain } from '../../index.ts';
import type { LogLevel } from '../../log.ts';
import type { Alert, Costs, NodeRef, SizeRow } from '../../meter/figures.ts';
import type { Weather } from '../../net/lag.ts';
import type { ScriptPlace, StoreMessage } from '../../outbox.ts';
import type { Replay } from '../../replay.ts';
import type { Remembered } from '../storage.ts';

/** The first begins a game. Each later one is an edit to the running game. */
export interface LoadMessage {
  kind: 'load';
  /** From the last load's description to this one. */
  description?: Patch;
  /** The chunks of the families that the frame does not have yet, by name. */
  families: Record<string, string>;
  /** In the description's order. The bytes are left out if the last load had a file with the same key. */
  assets: { key: number; bytes?: Uint8Array }[];
}

/** Makes the frame one player of an online preview. The first has a port to each of the others, and they have one to it. */
export interface RoomMessage {
  kind: 'room';
  seat: number;
  ports: MessagePort[];
}

/** Of one player's connection. The bytes are the protocol's own, and all but the repairs are for a second. */
export interface Traffic extends Pick<Connection, 'status' | 'ping'> {
  sent: number;
  received: number;
  rolledBack: number;
  repairs: number;
}

export type Overlay = 'shapes' | 'tree' | 'paths';

/** How the designer has set the debugger. */
export interface DebugOptions extends Wishes {
  overlays: Overlay[];
  /** 1 is the game's own. */
  speed: number;
  /** A click picks an instance, and does not reach the game. */
  picking: boolean;
  /** The watched instance is outlined. */
  outlines: boolean;
}

/** The ids of the game state and the scene to begin in, or `here` for those that are being played. */
export interface Where {
  state?: string;
  scene?: string;
  here?: boolean;
}

export type ToPreview =
  | LoadMessage
  | RoomMessage
  | { kind: 'weather'; weather: Weather }
  /** Breaks this player's connection for a while. */
  | { kind: 'cut'; ms: number }
  /** What the next game begins with. The frame has no storage of its own. */
  | { kind: 'recall'; remembered: Remembered }
  /** It is answered at once, ahead of all that waits to be carried out. */
  | { kind: 'ping' }
  /** A build is likely to follow in this many milliseconds. Like a ping, it waits behind nothing. */
  | { kind: 'editing'; ms: number }
  /** Gives up the checks that are running or waiting. It waits behind nothing either. */
  | { kind: 'stopChecking' }
  | { kind: 'pause' | 'resume' | 'step' | 'stepNode' | 'stepBack' | 'record' }
  /** Runs the recorded input from here on through the latest build. */
  | { kind: 'rerun' }
  /** A button was let go over the editor, which may end a drag that began in the game. */
  | { kind: 'letGo' }
  /** A `seed` holds for the plays after this one too. */
  | ({ kind: 'restart'; resumes?: boolean; seed?: number } & Where)
  /** `check` leaves the game at the tick where the replay fails or ends. `checkAside` leaves it alone. */
  | { kind: 'watch' | 'check' | 'checkAside'; path: string; replay: Replay }
  | { kind: 'seek'; tick: number }
  | { kind: 'loop'; stretch?: Stretch }
  | { kind: 'debug'; options: DebugOptions }
  | { kind: 'pauseTasks'; names: string[] }
  | { kind: 'set'; graph: string; key: string; value: Plain };

/** What is heard at once, and is not answered as carried out. */
export type Signal = Extract<ToPreview, { kind: 'ping' | 'editing' | 'stopChecking' }>;

/** Where the game is. It is sent a few times a second if it has changed, and after each command. */
export interface Moment {
  tick: number;
  paused: boolean;
  state: string | null;
  scene: string | null;
  /** The ticks that can be gone to, those after which the designer did something, and the stretch that is looping. */
  first: number;
  end: number;
  marks: number[];
  loop?: Stretch;
  /** What follows is as it was played before some edit. */
  outdated: boolean;
  /** Nothing of the designer's would be lost with this play. */
  untouched: boolean;
  halt?: { node: NodeRef; label: string; probe: number };
  tasks: { name: string; rate: 'tick' | 'frame'; priority: number; paused: boolean; vital: boolean }[];
  variables: FieldReading[];
  options: FieldReading[];
  watched: Inspection;
}

/** What the game costs. */
export interface Reading {
  /** Over the last seconds in which it ran. Left out of every other reading, and if it has not run since the last. */
  costs?: Costs;
  /** Since the last reading: the mean milliseconds of each task, and the longest tick with the longest drawing. */
  latest?: { tasks: { name: string; ms: number }[]; worst: number };
  fps: number;
  tps: number;
  counts: Record<string, number>;
  memory: SizeRow[];
  /** The bytes that the timeline holds, which no player's game does. */
  timeline: number;
  alerts: Alert[];
}

export type FromPreview =
  | { kind: 'pong' | 'loading' | 'started' | 'saveLog' }
  /** The answer to each of the editor's messages, once it is carried out. */
  | { kind: 'obeyed' }
  /** An edit has reached the running game, or could show only by beginning again a game that nobody had played. */
  | { kind: 'edited'; notes: Alert[]; beganAgain: boolean }
  | { kind: 'store'; message: StoreMessage }
  /** A picture that the game shares. The frame can neither share nor download. */
  | { kind: 'save'; name: string; file: Blob }
  /** What the designer did in the frame, but meant for the editor. */
  | { kind: 'keys'; keys: string }
  | { kind: 'dropped'; files: File[] }
  | { kind: 'picked'; graph?: string; handle?: Handle }
  | {
      kind: 'log';
      level: LogLevel;
      channel: string;
      tick: number;
      text: string;
      node?: NodeRef;
      place?: ScriptPlace;
    }
  /** A `Moment` as JSON, which crosses between frames far faster than its many small objects would. */
  | { kind: 'moment'; moment: string }
  | { kind: 'reading'; reading: Reading }
  | { kind: 'traffic'; traffic?: Traffic }
  | ({ kind: 'recorded' } & Recording)
  /** How far a check has got, from 0 to 1. It is 1 when that has ended, with a verdict or without. */
  | { kind: 'checking'; path: string; done: number }
  | ({ kind: 'checked'; path: string } & Verdict);

export type Send = (message: FromPreview) => void;
