// The pointers of a room's players. Buttons, clicks and drags go by a common one, which one player has at a time.
import {
  type Column,
  type Game,
  type InputRecord,
  type Pointer,
  press,
  type Pressing,
  pressingIn,
  type RoomInput,
  Table,
} from '../../runtime/index.ts';

const UNUSED: Pointer = [0, 0, 0];

export class Pointers {
  /** With a row for each player. */
  readonly all: Pressing;
  readonly holder: Column;
  private readonly isHeld: Column;
  /** By player: 1 while their press is the UI's. */
  private readonly isTaken: Column;

  constructor(private readonly game: Game) {
    const table = game.world.addLasting('pointers', new Table(game.description.seats + 1));
    const common = game.world.addLasting('pointers.common', new Table(1));
    this.all = pressingIn(table, 'pointer');
    this.isTaken = table.column('isTaken');
    this.holder = common.column('holder');
    this.isHeld = common.column('isHeld');
  }

  /** Passes the record on with the common pointer. */
  take(record: InputRecord, { pointers }: RoomInput): void {
    const { input } = this.game;
    if (this.isHeld.data[0] === 0) this.handOver(pointers);
    const holder = this.holder.data[0];
    const pointer = pointers[holder - 1] ?? UNUSED;
    this.isHeld.data[0] = pointer[2];
    input.take({ ...record, pointer });
    for (let player = 1; player <= input.seats; player++) {
      const [x, y, down] = pointers[player - 1] ?? UNUSED;
      if (down === 0 || player === holder) this.isTaken.data[player] = down && Number(input.isOverUi);
      press(this.all, player, x, y, down !== 0 && this.isTaken.data[player] === 0);
    }
  }

  /** To one who presses, or else to one who moves. */
  private handOver(pointers: readonly Pointer[]): void {
    const { x, y } = this.all.value;
    const next =
      pointers.findIndex(([, , down]) => down !== 0) + 1 ||
      pointers.findIndex(([across, along], seat) => across !== x.data[seat + 1] || along !== y.data[seat + 1]) + 1;
    if (next > 0) this.holder.data[0] = next;
  }
}
