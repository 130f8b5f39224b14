// Joins keyboard, pointer, gamepads and on-screen controls into one input record for each tick.
import { type Game, MOUSE_BUTTONS } from '../../host.ts';
import { clamp } from '../../index.ts';
import type { InputRecord } from '../../input/input.ts';
import { Pads } from './pads.ts';
import { Presses, type Surroundings } from './presses.ts';
import { TouchControls } from './touch-controls.ts';

/** How far a stick or a trigger must go to count as a press. */
const PRESSED = 0.6;
/** And how far it must come back to count as let go. */
const RESTING = 0.25;
/** Values are rounded to this many steps, so that a resting hand does not fill a replay. */
const STEPS = 100;

/** A push that is short of full loses its dead zone, measured around the middle so that diagonals are not bent. */
function pastDeadZone(x: number, y: number, deadZone: number): number[] {
  const length = Math.hypot(x, y);
  const share = length >= 1 ? 1 : Math.max(0, length - deadZone) / (1 - deadZone) / length || 0;
  return [x, y].map((lane) => Math.round(clamp(lane * share, -1, 1) * STEPS) / STEPS + 0);
}

/** Takes controls for the game's UI, before the actions get them. */
export interface Taker {
  /** `pushed` are the controls that are down in this tick. */
  take(game: Game, pushed: readonly string[], pointer: readonly [number, number]): Pick<InputRecord, 'menu' | 'text'>;
  has(control: string): boolean;
  /** Set while a text that it gave is still on its way into the game, as in a room. */
  isAhead?: boolean;
}

export class Devices {
  taker?: Taker;
  /** A pad has no events of its own, so these stand in for one. */
  readonly onPadPress: (() => void)[] = [];
  readonly touch = new TouchControls();
  private readonly presses: Presses;
  private readonly pads = new Pads();
  private game?: Game;
  private listening = false;
  private padControls: Map<string, number>[] = [];
  /** Controls that were pressed for something other than the game, and do nothing until they are let go. */
  private readonly spent = new Set<string>();

  constructor(locate: Surroundings['locate']) {
    this.presses = new Presses({ locate, isBound: (control) => this.isBound(control) });
  }

  serve(game: Game): void {
    if (game.description.actions !== this.game?.description.actions) this.touch.build(game.description.actions);
    this.game = game;
  }

  catchUp(): void {
    this.presses.catchUp();
  }

  /** Takes a tick's worth of input for the host itself. Returns a control that was newly pressed, if any was. */
  intercept(): string | undefined {
    this.poll();
    this.touch.forget();
    const fresh = this.pushed(PRESSED).find((control) => !this.spent.has(control));
    this.ignoreHeld();
    // A finger cannot be bound, so a tap backs out.
    return fresh === MOUSE_BUTTONS[0] && this.presses.touched ? 'Escape' : fresh;
  }

  /** Has what is held now count as pressed earlier, for `intercept`. */
  ignoreHeld(): void {
    for (const control of this.pushed(PRESSED)) this.spent.add(control);
  }

  next(game: Game): InputRecord {
    const { presses } = this;
    if (game.input.listening.data[0] !== 0) {
      if (!this.listening) this.ignoreHeld();
      this.listening = true;
      const control = this.intercept();
      return { actions: [], pointer: [...presses.pointer, 0], control };
    }
    this.listening = false;
    this.poll();
    const { actions, players } = game.description;
    const pushed = this.pushed(PRESSED).filter((control) => !this.spent.has(control));
    const taken = this.taker?.take(game, pushed, presses.pointer);
    const values = Array.from({ length: players }, (_, seat) =>
      actions.flatMap((_action, action) => this.valueOf(game, action, seat)),
    );
    return {
      actions: values.flat(),
      pointer: [...presses.pointer, Number(pushed.includes(MOUSE_BUTTONS[0]))],
      ...taken,
    };
  }

  private pushed(beyond: number): string[] {
    const onPads = this.padControls.flatMap((pad) =>
      [...pad].flatMap(([control, amount]) => (amount > beyond ? [control] : [])),
    );
    return [...this.presses.held, ...onPads];
  }

  private poll(): void {
    this.presses.next();
    const before = this.pushed(PRESSED);
    this.padControls = this.pads.read(this.game?.description.players ?? 1);
    if (this.pushed(PRESSED).some((control) => !before.includes(control))) for (const hear of this.onPadPress) hear();
    for (const control of this.spent) if (!this.pushed(RESTING).includes(control)) this.spent.delete(control);
  }

  private amountOf(control: string, seat: number): number {
    if (this.spent.has(control) || this.taker?.has(control)) return 0;
    return this.presses.held.has(control) ? 1 : (this.padControls[seat]?.get(control) ?? 0);
  }

  private valueOf({ description, input }: Game, action: number, seat: number): number[] {
    const { ways, deadZone } = description.actions[action];
    let [x, y] = seat === 0 ? this.touch.read(action) : [0, 0];
    ways.forEach((way, index) => {
      const amounts = input.bindings.controlsOf(action, index, seat + 1).map((control) => this.amountOf(control, seat));
      x += way.x * Math.max(0, ...amounts);
      y += way.y * Math.max(0, ...amounts);
    });
    return pastDeadZone(x, y, deadZone);
  }

  isBound(control: string): boolean {
    if (!this.game) return false;
    const { description, input } = this.game;
    if (input.listening.data[0] !== 0) return true;
    const players = Array.from({ length: description.players }, (_, seat) => seat + 1);
    return description.actions.some(({ ways }, action) =>
      ways.some((_, way) => players.some((player) => input.bindings.controlsOf(action, way, player).includes(control))),
    );
  }
}
