// Turns keys and a pad's controls into what a menu takes, and keeps those from the game's actions.
import { type Game, MOUSE_BUTTONS } from '../../../host.ts';
import type { InputRecord, MenuKey } from '../../../index.ts';
import type { Taker } from '../../devices/devices.ts';

const CONTROLS: Readonly<Record<MenuKey, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown'],
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
  accept: ['Enter', 'NumpadEnter', 'Space', 'PadA'],
  back: ['Escape', 'PadB'],
};
const DIRECTIONS = [CONTROLS.up, CONTROLS.down, CONTROLS.left, CONTROLS.right].flat();
/** Seconds for which a direction is held before it repeats, and between its repeats. */
const REPEAT = { after: 0.4, every: 0.1 };

export class MenuKeys implements Taker {
  /** What waits for a tick of its own. */
  readonly waiting: Pick<InputRecord, 'menu' | 'text'>[] = [];
  isAhead = false;
  private before: readonly string[] = [];
  /** The presses that the UI took, with the ticks for which each has been held. The game gets none until it is let go. */
  private readonly taken = new Map<string, number>();
  private open: readonly MenuKey[] = [];

  take(
    { components: { ui }, clock }: Game,
    pushed: readonly string[],
    pointer: readonly [number, number],
  ): Pick<InputRecord, 'menu' | 'text'> {
    const { taken, waiting } = this;
    this.open = ui?.keys() ?? [];
    // A direction that is still held when its menu closes is the game's. The press that closed it is not.
    const isFreed = (control: string): boolean => this.open.length === 0 && DIRECTIONS.includes(control);
    for (const control of taken.keys()) if (!pushed.includes(control) || isFreed(control)) taken.delete(control);
    for (const control of pushed) {
      const [menu, ticks] = [this.keyOf(control), (taken.get(control) ?? -1) + 1];
      const isFresh = !this.before.includes(control);
      const isPointer = MOUSE_BUTTONS.some((button) => button === control);
      if (ticks === 0 && !(isFresh && (menu || (isPointer && ui?.takesPress(...pointer))))) continue;
      taken.set(control, ticks);
      const late = ticks - clock.ticksIn(REPEAT.after);
      const repeats = menu !== 'accept' && menu !== 'back' && late >= 0 && late % clock.ticksIn(REPEAT.every) === 0;
      if (menu && (isFresh || repeats)) waiting.push({ menu });
    }
    this.before = pushed;
    if (this.open.length === 0) waiting.length = 0;
    return waiting.shift() ?? {};
  }

  has(control: string): boolean {
    return this.taken.has(control) || this.keyOf(control) !== undefined;
  }

  private keyOf(control: string): MenuKey | undefined {
    return this.open.find((key) => CONTROLS[key].includes(control));
  }
}
