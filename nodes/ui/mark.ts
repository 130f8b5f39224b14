// Remembers one widget of one instance in the world, so that it can be found again in a later tick's layout.
import { type Column, NOBODY, NONE, type Table } from '../../runtime/index.ts';
import type { Entry, Laid, UiPart } from './board.ts';
import type { Placed } from './layout.ts';

export interface Spot {
  readonly laid: Laid;
  /** Missing where it is on a panel, or on a menu's shade. */
  readonly control?: Placed<Entry>;
}

export class Mark {
  private readonly node: Column;
  private readonly owner: Column;
  private readonly item: Column;

  constructor(table: Table, key: string) {
    this.node = table.column(`${key}.node`, NONE, 'node');
    this.owner = table.column(`${key}.owner`);
    this.item = table.column(`${key}.item`);
  }

  get isSet(): boolean {
    return this.owner.data[0] !== NOBODY;
  }

  set(part?: UiPart, row = 0, item = 0): void {
    this.node.data[0] = part?.index ?? NONE;
    this.owner.data[0] = part?.table.id.data[row] ?? NOBODY;
    this.item.data[0] = item;
  }

  isOf({ table }: UiPart, row: number): boolean {
    return table.id.data[row] === this.owner.data[0];
  }

  isOn({ root: { part, row } }: Laid, { cell }: Placed<Entry>): boolean {
    const isSame = cell.owner?.part.index === this.node.data[0] && cell.item === this.item.data[0];
    return isSame && part.table.id.data[row] === this.owner.data[0];
  }

  findIn(all: readonly Laid[]): Required<Spot> | undefined {
    return all
      .flatMap((laid) => laid.controls.flatMap((control) => (this.isOn(laid, control) ? [{ laid, control }] : [])))
      .at(0);
  }
}
