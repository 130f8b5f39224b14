// Turns key events into one input record per tick. A tap shorter than a tick still lasts for one.
import type { InputActionDescription } from '../description.ts';
import { clamp } from '../index.ts';
import type { InputRecord } from '../input.ts';

export class Keyboard {
  private actions: readonly InputActionDescription[] = [];
  private readonly held = new Set<string>();
  private waiting: { code: string; down: boolean }[] = [];

  constructor() {
    addEventListener('keydown', (event) => {
      const used = this.actions.some(({ keys }) => keys.some(({ code }) => code === event.code));
      if (!used || event.metaKey) return;
      if (!event.ctrlKey) event.preventDefault();
      if (!event.repeat) this.waiting.push({ code: event.code, down: true });
    });
    addEventListener('keyup', ({ code }) => this.waiting.push({ code, down: false }));
    // The key-up events go to whatever has the focus now.
    addEventListener('blur', () => {
      this.waiting = [];
      this.held.clear();
    });
  }

  listenFor(actions: readonly InputActionDescription[]): void {
    this.actions = actions;
  }

  /** Skips to the keys as they are now, so that what was typed during a pause is not played out after it. */
  catchUp(): void {
    while (this.waiting.length > 0) this.next();
  }

  next(): InputRecord {
    const changed = new Set<string>();
    while (this.waiting.length > 0 && !changed.has(this.waiting[0].code)) {
      const [{ code, down }] = this.waiting.splice(0, 1);
      changed.add(code);
      if (down) this.held.add(code);
      else this.held.delete(code);
    }
    const sum = (keys: InputActionDescription['keys'], axis: 'x' | 'y'): number =>
      clamp(
        keys.reduce((total, key) => total + (this.held.has(key.code) ? key[axis] : 0), 0),
        -1,
        1,
      );
    return { actions: this.actions.flatMap(({ keys }) => [sum(keys, 'x'), sum(keys, 'y')]) };
  }
}
