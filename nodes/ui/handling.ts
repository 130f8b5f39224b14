// Gives each tick's pointer, keys and typing to the UI, before the world hears of them. What the UI takes, the world does not get.
import {
  clamp,
  type Column,
  EFFECTS_BUS,
  type Game,
  type InputRecord,
  type InstanceTable,
  MENU_KEYS,
  type MenuKey,
  NOBODY,
  NONE,
  type Spread,
  Table,
  type Ui,
  type Vector,
  type Widget,
  WIDGET_REACH,
} from '../../runtime/index.ts';
import { Board, type Conduct, type Entry, keysOf, type Laid, type Root, settingOf, type UiPart } from './board.ts';
import { contains, neighbourOf, type Placed } from './layout.ts';
import { Mark, type Spot } from './mark.ts';

function shadeOf({ root: { part, row } }: Laid): number {
  return settingOf<number | undefined>(part, row, 'shade') ?? 0;
}

export class Handling implements Ui {
  readonly board: Board;
  readonly edited: Mark;
  private readonly pressed: Mark;
  /** Where the pointer was, whether it was down, whether that press is the UI's, and whether it was over the UI. */
  private readonly last: Record<'x' | 'y' | 'isDown' | 'isTaken' | 'isOver', Column>;

  constructor(private readonly game: Game) {
    const table = game.world.addLasting('ui', new Table(1));
    const [x, y, isDown, isTaken, isOver] = ['x', 'y', 'isDown', 'isTaken', 'isOver'].map((key) => table.column(key));
    this.board = new Board(game);
    this.last = { x, y, isDown, isTaken, isOver };
    this.pressed = new Mark(table, 'pressed');
    this.edited = new Mark(table, 'edited');
    game.components.ui = this;
    game.input.ui = (record) => this.take(record);
  }

  spreads(isNear: (table: InstanceTable, row: number) => boolean): Spread[] {
    const { board, game, pressed, edited } = this;
    const all = board.roots(({ part }, row) => isNear(part.table, row)).map((root) => board.layOut(root));
    const { x, y } = game.input.pointer.value;
    const under = this.spotAt(all, x.data[0], y.data[0]);
    const top = all.findLast(({ root }) => root.conduct.modal);
    return all.map((laid) => {
      const { part, row, isOnScreen, conduct } = laid.root;
      const chosen = laid === top ? this.chosenIn(laid) : conduct.modal ? undefined : under?.control;
      const moodOf = (one: Placed<Entry>): Widget['mood'] => {
        if (one.cell.isOff) return 'off';
        if (edited.isOn(laid, one)) return 'edited';
        return pressed.isOn(laid, one) && (one === under?.control || one.cell.owner?.conduct.drag)
          ? 'pressed'
          : one === chosen
            ? 'chosen'
            : 'plain';
      };
      const widgets = laid.placed.flatMap((one) =>
        one.cell.face ? [{ ...one, face: one.cell.face, mood: moodOf(one) }] : [],
      );
      return {
        node: part.index,
        table: part.table,
        row,
        isOnScreen,
        shade: shadeOf(laid),
        style: laid.style,
        scale: laid.scale,
        widgets,
      };
    });
  }

  takesPress(x: number, y: number): boolean {
    return this.spotAt(this.usable({ x, y }), x, y) !== undefined;
  }

  keys(): readonly MenuKey[] {
    const modal = this.game.director.isLeaving ? undefined : this.board.modal();
    return this.edited.isSet ? MENU_KEYS : modal ? keysOf(modal, MENU_KEYS) : [];
  }

  private chosenIn({ root: { conduct, row }, controls }: Laid): Placed<Entry> | undefined {
    const rank = conduct.modal?.chosen.data[row];
    return rank === undefined
      ? undefined
      : (controls.find(({ cell }) => this.board.rankOf(cell) >= rank) ?? controls.at(-1));
  }

  /** All that the keys could work now, or a press at a point. What lies at an instance is laid out only if it is in use, or near a press. */
  private usable(press?: Vector): Laid[] {
    const { board, pressed, edited } = this;
    if (this.game.director.isLeaving) return [];
    const isSolid = (entry: Entry, row: number): boolean =>
      board.isPressable(entry) || settingOf(entry.part, row, 'background');
    const isWanted = ({ part }: Entry, row: number): boolean => {
      const point = press && this.pointIn({ part, row, isOnScreen: false }, press.x, press.y);
      const isNear = point !== undefined && Math.max(Math.abs(point.x), Math.abs(point.y)) < WIDGET_REACH;
      return isNear || pressed.isOf(part, row) || edited.isOf(part, row);
    };
    const roots = board.roots(
      isWanted,
      (entry) => (press !== undefined || pressed.isSet || edited.isSet) && isSolid(entry, 0),
    );
    return roots.filter((root) => root.isLive && isSolid(root, root.row)).map((root) => board.layOut(root));
  }

  private pointIn({ part, row, isOnScreen }: Pick<Root, 'part' | 'row' | 'isOnScreen'>, x: number, y: number): Vector {
    if (isOnScreen) return { x: x + 0.5, y: y + 0.5 };
    const { position, layer } = part.table;
    const along = (axis: 0 | 1): number => this.game.scenes.fromScreen(layer.data[row], axis, x + 0.5, y + 0.5);
    return { x: along(0) - position.x.data[row], y: along(1) - position.y.data[row] };
  }

  private spotAt(all: readonly Laid[], x: number, y: number): Spot | undefined {
    for (const laid of all.toReversed().filter(({ root }) => root.isLive)) {
      const point = this.pointIn(laid.root, x, y);
      const control = laid.controls.find((one) => contains(one, point));
      const isSolid = ({ cell }: Placed<Entry>): boolean => cell.face?.kind === 'panel' || cell.item !== undefined;
      const coversAll = shadeOf(laid) > 0 || laid.root.conduct.modal?.advance;
      if (control || coversAll || laid.placed.some((one) => isSolid(one) && contains(one, point)))
        return { laid, control };
    }
    return undefined;
  }

  private take({ pointer: [x, y, down] = [0, 0, 0], menu, text }: InputRecord): void {
    const { last, edited, game } = this;
    const [isDown, wasDown] = [down !== 0, last.isDown.data[0] !== 0];
    const hasMoved = x !== last.x.data[0] || y !== last.y.data[0];
    game.input.isOverUi = last.isOver.data[0] !== 0;
    // Most ticks need no layout.
    if (!isDown && !wasDown && !hasMoved && !menu && !edited.isSet) return;
    const all = this.usable(isDown && !wasDown ? { x, y } : undefined);
    const field = edited.findIn(all);
    if (!field) edited.set();
    if (field && text !== undefined) field.control.cell.owner?.conduct.type?.(field.laid.root.row, text);
    if (menu) this.key(all, menu, field);

    const under = this.spotAt(all, x, y);
    if (under && (hasMoved || (isDown && !wasDown)) && !(wasDown && isDown)) this.choose(under);
    if (isDown && !wasDown) {
      last.isTaken.data[0] = Number(under !== undefined);
      if (under?.control !== field?.control) edited.set();
      this.pressed.set(under?.control?.cell.owner?.part, under?.laid.root.row, under?.control?.cell.item);
      if (under && !under.control) under.laid.root.conduct.modal?.advance?.(under.laid.root.row);
    }
    const held = this.pressed.findIn(all);
    if (held) this.drag(held, this.pointIn(held.laid.root, x, y));
    if (!isDown && held && held.control === under?.control) this.use(held);
    if (!isDown) this.pressed.set();

    for (const laid of all) {
      const [{ conduct, row }, chosen] = [laid.root, this.chosenIn(laid)];
      if (conduct.modal?.selected && chosen) conduct.modal.selected.data[row] = laid.controls.indexOf(chosen);
    }

    const isTaken = last.isTaken.data[0] !== 0;
    if (isTaken) game.input.pointer.ticks.data[0] = 0;
    game.input.isOverUi = isDown || wasDown ? isTaken : under !== undefined;
    last.isOver.data[0] = Number(game.input.isOverUi);
    [last.x.data[0], last.y.data[0], last.isDown.data[0], last.isTaken.data[0]] = [
      x,
      y,
      Number(isDown),
      Number(isTaken && isDown),
    ];
  }

  private key(all: readonly Laid[], key: MenuKey, field: Required<Spot> | undefined): void {
    if (field) {
      if (key === 'left' || key === 'right') return;
      this.edited.set();
      if (key === 'accept') field.control.cell.owner?.conduct.submit?.(field.laid.root.row);
      if (key === 'accept' || key === 'back') return;
    }
    const laid = all.findLast(({ root }) => root.conduct.modal);
    if (!laid) return;
    const [{ conduct, row }, control] = [laid.root, this.chosenIn(laid)];
    const [way, isAcross] = [key === 'left' || key === 'up' ? -1 : 1, key === 'left' || key === 'right'];
    const nudge = isAcross && control?.cell.face?.kind !== 'toggle' ? control?.cell.owner?.conduct.nudge : undefined;
    if (key === 'back') conduct.modal?.back?.raise(row);
    else if (key === 'accept' && !control) conduct.modal?.advance?.(row);
    else if (key === 'accept' && control) this.use({ laid, control });
    else if (nudge) {
      nudge(row, way);
      this.sound(laid, 'moveSound');
    } else if (control)
      this.choose({
        laid,
        control: laid.controls[neighbourOf(laid.controls, laid.controls.indexOf(control), isAcross ? 'x' : 'y', way)],
      });
  }

  private choose({ laid, control }: Spot): void {
    const { conduct, row } = laid.root;
    if (!conduct.modal || !control || control === this.chosenIn(laid)) return;
    conduct.modal.chosen.data[row] = this.board.rankOf(control.cell);
    this.sound(laid, 'moveSound');
  }

  private use({ laid, control: { cell } }: Required<Spot>): void {
    if (cell.owner?.conduct.type) this.edited.set(cell.owner.part, laid.root.row);
    cell.owner?.conduct.press?.(laid.root.row, cell.item ?? 0);
    this.sound(laid, 'pressSound');
  }

  /** A press on a slider's text leaves it as it is, so the track ends a little short of that. */
  private drag({ laid, control: { cell, x, y, width, height } }: Required<Spot>, point: Vector): void {
    const track = cell.face?.kind === 'slider' ? cell.face : undefined;
    const [left, right] = track ? [x + width * track.from + height / 2, x + width - height / 2] : [x, x + width];
    const [across, down] = [(point.x - left) / (right - left), (point.y - y) / height].map(
      (share) => clamp(share, 0, 1) || 0,
    );
    if (point.x < left - height && this.last.isDown.data[0] === 0) this.pressed.set();
    else cell.owner?.conduct.drag?.(laid.root.row, across, down);
  }

  private sound({ root }: Laid, name: 'moveSound' | 'pressSound'): void {
    const styler = this.board.stylerOf(root);
    const sound = styler ? settingOf<number>(...styler, name) : NONE;
    if (!styler || sound === NONE) return;
    const tuning = { volume: 1, pitch: 1, pan: 0, voices: 2, range: 0, x: 0, y: 0 };
    this.game.outbox.send({ kind: 'play', node: styler[0].index, owner: NOBODY, sound, bus: EFFECTS_BUS, ...tuning });
  }
}

/** Call from a UI node's `install`. */
export function addWidget(game: Game, part: UiPart, conduct: Conduct = {}): void {
  game.service(Handling).board.add({ part, conduct });
}
