// The sticks and buttons on a touch screen. Each shows while some Input node of the running scenes reads its action.
import type { InputActionDescription } from '../../description.ts';
import type { Game } from '../../host.ts';
import { element } from '../element.ts';

/** In CSS pixels. */
const STICK = 116;
const BUTTON = 68;
const SMALL_BUTTON = 44;
const REACH = 40;

const ROUND = `box-sizing:border-box;border-radius:50%;border:2px solid #fff6;background:#0003;color:#fffc;
  display:grid;place-items:center;font:600 11px system-ui,sans-serif;overflow:hidden;`;

class Control {
  readonly element: HTMLElement;
  private readonly knob?: HTMLElement;
  private value = [0, 0];
  /** What it was pushed to since it was last read, so that a tap between two ticks counts. */
  private unread?: number[];

  constructor(private readonly action: InputActionDescription) {
    const isButton = action.kind === 'button';
    const size = !isButton ? STICK : action.touch?.startsWith('top') ? SMALL_BUTTON : BUTTON;
    this.element = element('div', `${ROUND}width:${size}px;height:${size}px;pointer-events:auto;touch-action:none;`);
    Object.assign(this.element, { role: isButton ? 'button' : 'slider', ariaLabel: action.name });
    if (isButton) this.element.textContent = action.name;
    else this.knob = this.element.appendChild(element('div', `${ROUND}width:46px;height:46px;background:#fff4;`));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      this.element.addEventListener(type, (event) => this.follow(event));
  }

  read(): readonly number[] {
    const value = this.value.some(Boolean) ? this.value : (this.unread ?? this.value);
    this.unread = undefined;
    return value;
  }

  show(shown: boolean): void {
    // One that is held stays, or its release would be lost.
    this.element.style.display = shown || this.value.some(Boolean) ? 'grid' : 'none';
  }

  private follow(event: PointerEvent): void {
    event.stopPropagation();
    if (event.type === 'pointerdown') this.element.setPointerCapture(event.pointerId);
    if (!this.element.hasPointerCapture(event.pointerId)) return;
    const down = event.type === 'pointerdown' || event.type === 'pointermove';
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const x = (event.clientX - left - width / 2) / REACH;
    const y = this.action.kind === 'axis' ? 0 : (event.clientY - top - height / 2) / REACH;
    const length = Math.max(1, Math.hypot(x, y));
    this.value = !down ? [0, 0] : this.knob ? [x / length, y / length] : [1, 0];
    if (down) this.unread = this.value;
    this.element.style.background = down ? '#fff3' : '#0003';
    if (this.knob) this.knob.style.translate = this.value.map((share) => `${share * (REACH - 8)}px`).join(' ');
  }
}

function isRead(action: number, { components }: Game): boolean {
  return components.listeners.some(({ action: read, table, limits }) => {
    if (read !== action || table.first === table.count) return false;
    return limits.length === 0 || limits.some((state) => state.table.kind === 'object' || state.runningFor(0));
  });
}

export class TouchControls {
  private readonly layer = document.body.appendChild(element('div', 'position:fixed;inset:0;pointer-events:none;'));
  private controls: (Control | undefined)[] = [];
  private wanted = matchMedia('(pointer: coarse)').matches;

  constructor() {
    addEventListener('pointerdown', ({ pointerType }) => (this.wanted = pointerType !== 'mouse'), true);
    addEventListener('keydown', () => (this.wanted = false));
  }

  build(actions: readonly InputActionDescription[]): void {
    const corners = new Map<string, HTMLElement>();
    this.controls = actions.map((action) => action.touch && new Control(action));
    actions.forEach(({ touch }, index) => {
      const control = this.controls[index];
      if (!touch || !control) return;
      const [edge, side] = touch.split(' ');
      const inset = edge === 'top' ? 10 : 22;
      const corner =
        corners.get(touch) ??
        element(
          'div',
          `position:absolute;display:flex;gap:14px;align-items:center;flex-direction:${side === 'left' ? 'row' : 'row-reverse'};
          ${edge}:max(${inset}px,env(safe-area-inset-${edge}));${side}:max(${inset}px,env(safe-area-inset-${side}));`,
        );
      corners.set(touch, corner);
      corner.append(control.element);
      control.show(false);
    });
    this.layer.replaceChildren(...corners.values());
  }

  /** With no game, none shows. */
  showFor(game: Game | undefined): void {
    this.controls.forEach((control, action) =>
      control?.show(this.wanted && game !== undefined && isRead(action, game)),
    );
  }

  /** Drops the taps that have not been read. */
  forget(): void {
    for (const control of this.controls) control?.read();
  }

  read(action: number): readonly number[] {
    return this.controls[action]?.read() ?? [0, 0];
  }
}
