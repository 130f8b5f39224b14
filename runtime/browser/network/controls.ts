// Shares a tick's controls out: first to the player's own scene, then to the room's menus, and the rest to its actions.
import { type Game, MOUSE_BUTTONS } from '../../host.ts';
import type { InputRecord, Pointer } from '../../index.ts';
import type { Devices, Taker } from '../devices/devices.ts';

const NOWHERE: Pointer = [0, 0, 0];

/** Online, the controls of all who could play at this device are the one player's. */
function merged({ actions }: InputRecord, lanes: number): number[] {
  const own = Array<number>(lanes).fill(0);
  actions.forEach((value, at) => Math.abs(value) > Math.abs(own[at % lanes]) && (own[at % lanes] = value));
  return own;
}

export class Controls {
  private readonly followsPointer: boolean;

  /** The takers are those of the two games' UI, if there is any. */
  constructor(
    private readonly devices: Devices,
    private readonly own: { readonly game: Game; readonly taker?: Taker },
    private readonly shared: Game,
  ) {
    this.followsPointer = shared.description.nodes.some(({ type }) => /^(input\/pointer$|pointer\/)/.test(type));
  }

  next(): { readonly own: InputRecord; readonly shared: InputRecord } {
    const { devices, own, shared } = this;
    const theirs = devices.taker;
    const isOwn = (control: string): boolean => own.taker?.has(control) ?? false;
    let taken: ReturnType<Taker['take']> | undefined;
    devices.taker = {
      take(game, pushed, pointer) {
        const first = own.taker?.take(game, pushed, pointer);
        taken = theirs?.take(
          shared,
          pushed.filter((control) => !isOwn(control)),
          pointer,
        );
        return first ?? {};
      },
      has: (control) => isOwn(control) || (theirs?.has(control) ?? false),
    };
    const record = devices.next(own.game);
    devices.taker = theirs;
    const actions = merged(record, 2 * shared.description.actions.length);
    const [x, y, down] = record.pointer ?? NOWHERE;
    const pointer: Pointer = [x, y, isOwn(MOUSE_BUTTONS[0]) ? 0 : down];
    // A pointer that nothing heeds would cost bytes and rollbacks for each move.
    const matters = this.followsPointer || theirs?.has(MOUSE_BUTTONS[0]) || shared.components.ui?.takesPress(x, y);
    return { own: { ...record, actions }, shared: { actions, pointer: matters ? pointer : NOWHERE, ...taken } };
  }
}
