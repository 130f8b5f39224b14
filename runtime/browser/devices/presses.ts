// Follows the keyboard and the pointer from tick to tick. A press shorter than a tick still lasts for one.
import { MOUSE_BUTTONS } from '../../host.ts';

/** They would scroll the page that the game is embedded in. */
const SCROLLING = /^(Arrow|Page|Space$|Home$|End$)/;
/** By `MouseEvent.button`: its bit in `buttons`. */
const BUTTON_BITS = [1, 4, 2];

type Point = readonly [x: number, y: number];

interface Change {
  readonly control: string;
  readonly down: boolean;
  /** Where the pointer was. */
  readonly at?: Point;
}

export interface Surroundings {
  isBound(control: string): boolean;
  /** From the window's pixels to the game's. */
  locate(x: number, y: number): Point;
}

export class Presses {
  readonly held = new Set<string>();
  pointer: Point = [0, 0];
  /** The pointer's latest press was a finger's. */
  touched = false;
  private finger = 0;
  private latest: Point = [0, 0];
  private waiting: Change[] = [];
  private readonly down = new Set<string>();

  constructor(private readonly surroundings: Surroundings) {
    addEventListener('keydown', (event) => {
      const isShortcut = event.metaKey || (event.altKey && event.key === 'Enter');
      if (isShortcut || event.target instanceof HTMLButtonElement) return;
      const isBrowsers = event.ctrlKey && !surroundings.isBound('ControlLeft') && !surroundings.isBound('ControlRight');
      if (!isBrowsers && (SCROLLING.test(event.code) || surroundings.isBound(event.code))) event.preventDefault();
      if (!event.repeat) this.change(event.code, true);
    });
    // A Mac tells of no key that is let go while Cmd is down.
    addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? this.releaseAll() : this.change(code, false)));
    // The releases go to whatever has the focus now.
    addEventListener('blur', () => this.releaseAll());
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.point(event));
    addEventListener(
      'contextmenu',
      (event) => (this.touched || surroundings.isBound('MouseRight')) && event.preventDefault(),
    );
    addEventListener('wheel', (event) => this.roll(event), { passive: false });
  }

  /** Takes the changes for one tick, which are at most one for each control. */
  next(): void {
    const changed = new Set<string>();
    let at: Point | undefined;
    while (this.waiting.length > 0 && !changed.has(this.waiting[0].control)) {
      const [change] = this.waiting.splice(0, 1);
      changed.add(change.control);
      at = change.at ?? at;
      if (change.down) this.held.add(change.control);
      else this.held.delete(change.control);
    }
    this.pointer = at ?? this.latest;
  }

  /** Skips to the controls as they are now, so that what was typed during a pause is not played out after it. */
  catchUp(): void {
    while (this.waiting.length > 0) this.next();
  }

  private releaseAll(): void {
    for (const control of this.down) this.change(control, false);
  }

  private change(control: string, down: boolean, at?: Point): void {
    if (control === '' || this.down.has(control) === down) return;
    if (down) this.down.add(control);
    else this.down.delete(control);
    this.waiting.push({ control, down, at });
  }

  private point(event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      // A page that embeds the game may have taken the keyboard.
      window.focus();
      this.touched = event.pointerType === 'touch';
      // A drag may end outside the frame that the game is in.
      if (event.isTrusted && event.target instanceof HTMLCanvasElement) event.target.setPointerCapture(event.pointerId);
    }
    // With several fingers, the pointer is the first that is not on an on-screen control, which keeps its own events.
    if (event.type === 'pointerdown' && !this.down.has(MOUSE_BUTTONS[0])) this.finger = event.pointerId;
    if (event.pointerType === 'touch' && event.pointerId !== this.finger) return;
    if (event.type !== 'pointercancel') this.latest = this.surroundings.locate(event.clientX, event.clientY);
    const buttons = event.type === 'pointercancel' ? 0 : event.buttons;
    MOUSE_BUTTONS.forEach((control, button) => {
      const down = (buttons & BUTTON_BITS[button]) !== 0;
      // A button that was pressed outside the game and dragged into it is no press.
      if (!down || event.button === button) this.change(control, down, this.latest);
    });
  }

  private roll(event: WheelEvent): void {
    const control = event.deltaY < 0 ? 'WheelUp' : 'WheelDown';
    if (event.deltaY === 0 || !this.surroundings.isBound(control)) return;
    event.preventDefault();
    // A wheel can send many events in a tick, and each would take two ticks to play out.
    if (this.waiting.some((change) => change.control === control && change.down)) return;
    this.change(control, true);
    this.change(control, false);
  }
}
