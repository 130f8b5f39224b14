// What Draw nodes have drawn, for the video to show. It is outside the world, and nothing in the game can read it.
import type { Anchor, Form } from './components.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Log } from './log.ts';

const MAX_MARKS = 10_000;

export type Stroke =
  | { readonly kind: 'line'; readonly toX: number; readonly toY: number; readonly width: number }
  | {
      readonly kind: 'shape';
      readonly form: Form;
      readonly width: number;
      readonly height: number;
      readonly outline: number;
    }
  | { readonly kind: 'text'; readonly text: string; readonly size: number; readonly anchor: Anchor };

export interface Mark {
  readonly stroke: Stroke;
  /** Who drew it, and so where it is shown. */
  readonly table: InstanceTable;
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly colour: number;
  readonly opacity: number;
}

export class Drawing {
  /** What the last tick drew, and what the frame tasks drew for this frame. */
  readonly marks: Record<'tick' | 'frame', Mark[]> = { tick: [], frame: [] };
  private current = this.marks.tick;

  constructor(private readonly log: Log) {}

  /** What a paused instance drew stays, since it cannot draw it again. */
  begin(rate: 'tick' | 'frame', stays: (mark: Mark) => boolean): void {
    if (this.marks[rate].length > 0) this.marks[rate] = this.marks[rate].filter(stays);
    this.current = this.marks[rate];
  }

  add(node: number, mark: Mark): void {
    if (this.current.length < MAX_MARKS) this.current.push(mark);
    else this.log.write('warning', '', node, `Only the first ${MAX_MARKS} things that are drawn at once are shown.`);
  }
}
