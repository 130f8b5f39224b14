// Finds, once a tick, the frontmost instance under the pointer among those that heed it, and tells them what it does.
import {
  type Column,
  type Game,
  type Handle,
  Impact,
  type InstanceTable,
  NOBODY,
  NONE,
  PICK_BY,
  type Pickable,
} from '../../runtime/index.ts';
import { fixed } from '../engine-ports.ts';
import { choice } from '../ports.ts';

export const by = fixed(
  choice(PICK_BY, { advanced: true, summary: "Its picture's opaque pixels, or the shape of its Body or its hit box." }),
);

export type Gesture = 'entered' | 'left' | 'pressed' | 'released' | 'clicked' | 'elsewhere';

export interface Heeding extends Pickable {
  /** `at` has the pointer's place on the instance's layer. */
  readonly on: Partial<Record<Gesture, (row: number, at: Impact) => unknown>>;
}

export class Pointing {
  readonly heeding: Heeding[] = [];
  readonly hovered: Column;
  readonly pressed: Column;
  /** Until it is first used, the pointer reads as at the top left. */
  private readonly isUsed: Column;
  /** 1 once the present press has become a drag. */
  private readonly isDrag: Column;
  private readonly at = new Impact();

  constructor(private readonly game: Game) {
    this.hovered = game.world.single('pointer.hovered');
    this.pressed = game.world.single('pointer.pressed');
    this.isUsed = game.world.single('pointer.used');
    this.isDrag = game.world.single('pointer.drag');
    game.phases.add('think', -1, () => this.update());
  }

  get isDown(): boolean {
    return this.game.input.pointer.ticks.data[0] > 0;
  }

  get wasDown(): boolean {
    return this.game.input.pointer.ticksBefore.data[0] > 0;
  }

  cancelClick(): void {
    this.isDrag.data[0] = 1;
  }

  /** Where the pointer is on an instance's layer. It lasts until the next call. */
  placeFor({ layer }: InstanceTable, row: number): Impact {
    const { scenes, input } = this.game;
    const { x, y } = input.pointer.value;
    // The pointer is in the middle of its pixel.
    return this.at.set(
      0,
      0,
      0,
      scenes.fromScreen(layer.data[row], 0, x.data[0] + 0.5, y.data[0] + 0.5),
      scenes.fromScreen(layer.data[row], 1, x.data[0] + 0.5, y.data[0] + 0.5),
    );
  }

  private update(): void {
    const { input, picker } = this.game;
    const { value } = input.pointer;
    if (value.x.data[0] !== 0 || value.y.data[0] !== 0 || this.isDown) this.isUsed.data[0] = 1;
    if (this.isUsed.data[0] === 0) return;
    const under = input.isOverUi ? NOBODY : picker.onScreen(this.heeding, value.x.data[0] + 0.5, value.y.data[0] + 0.5);
    if (under !== this.hovered.data[0]) {
      this.tell(this.hovered.data[0], 'left');
      this.tell((this.hovered.data[0] = under), 'entered');
    }
    if (this.isDown === this.wasDown) return;
    if (this.isDown) this.tell(under, 'pressed');
    else this.tell(this.pressed.data[0], 'released');
    if (!this.isDown && under === this.pressed.data[0] && this.isDrag.data[0] === 0) this.tell(under, 'clicked');
    if (this.isDown) this.isDrag.data[0] = 0;
    this.pressed.data[0] = this.isDown ? under : NOBODY;
    if (!this.isDown || under !== NOBODY) return;
    for (const { table, on } of this.heeding)
      for (let row = table.first; on.elsewhere && row < table.started; row++)
        on.elsewhere(row, this.placeFor(table, row));
  }

  private tell(handle: Handle, gesture: Gesture): void {
    for (const { table, on } of this.heeding) {
      const row = this.game.instances.rowIn(table.index, handle);
      if (row !== NONE) on[gesture]?.(row, this.placeFor(table, row));
    }
  }
}
