// The input actions and the pointer, as this tick and the last one saw them. A tick's record is the only way in.
import type { SceneDescription } from '../description.ts';
import { clamp } from '../maths.ts';
import type { News, RoomInput } from '../party.ts';
import type { MenuKey } from '../shown/widgets.ts';
import { type Column, Table, type VectorColumns } from '../world/table.ts';
import type { World } from '../world/world.ts';
import { Bindings } from './bindings.ts';

/** On one device, and in a room. */
export const MAX_PLAYERS = 4;
export const MAX_SEATS = 8;
/** In place of a player's number, which counts from 1. */
export const ANY_PLAYER = 0;

/** In whole game pixels from the top left of the view, and 1 while it is pressed. */
export type Pointer = readonly [x: number, y: number, down: number];

export interface InputRecord {
  /** x and y of each action, in the description's order, for one player after another. What is left out is zero. */
  readonly actions: readonly number[];
  readonly pointer?: Pointer;
  /** The control that was pressed while a Rebind was listening. */
  readonly control?: string;
  /** What a menu took in this tick, and all that a Text Input holds after it was typed into. */
  readonly menu?: MenuKey;
  readonly text?: string;
  readonly room?: RoomInput;
  readonly news?: News;
}

export const NO_INPUT: InputRecord = { actions: [] };

/** The columns have a row for each player, and ANY_PLAYER's for all of them together. */
export interface Pressing {
  readonly value: VectorColumns;
  /** The ticks for which it has been held, counting this one, and that count a tick ago. */
  readonly ticks: Column;
  readonly ticksBefore: Column;
}

export function pressingIn(table: Table, key: string): Pressing {
  return {
    value: table.vectorColumns(`${key}.value`),
    ticks: table.column(`${key}.ticks`),
    ticksBefore: table.column(`${key}.ticksBefore`),
  };
}

export function press({ value, ticks, ticksBefore }: Pressing, row: number, x: number, y: number, held: boolean): void {
  value.x.data[row] = x;
  value.y.data[row] = y;
  ticksBefore.data[row] = ticks.data[row];
  ticks.data[row] = held ? ticks.data[row] + 1 : 0;
}

export class Input {
  readonly actions: readonly Pressing[];
  /** It has one row, and its value is its position. */
  readonly pointer: Pressing;
  readonly bindings: Bindings;
  /** The highest number that a player can have. */
  readonly seats: number;
  /** This tick's `control`, or "". */
  control = '';
  /** 1 if a Rebind listened in the last tick. The host then sends the next control that is pressed, and no action. */
  readonly listening: Column;
  /** The UI hears each record before the world does, and may keep the pointer to itself. */
  ui: ((record: InputRecord) => void) | undefined = undefined;
  isOverUi = false;
  /** This tick's record has a press or typing, whether or not the UI took that. */
  isUsed = false;
  /** What the game itself feeds each action with, and for how many more ticks. */
  private readonly fed: readonly { readonly value: VectorColumns; readonly left: Column }[];

  constructor(world: World, description: SceneDescription) {
    const { actions, seats } = description;
    const table = world.addLasting('input', new Table(seats + 1));
    const fed = world.addTable('input.fed', new Table(seats + 1));
    this.seats = seats;
    this.actions = actions.map(({ id }) => pressingIn(table, id));
    this.fed = actions.map(({ id }) => ({ value: fed.vectorColumns(`${id}.value`), left: fed.column(`${id}.left`) }));
    this.pointer = pressingIn(world.addLasting('pointer', new Table(1)), 'pointer');
    this.listening = world.single('input.listening');
    this.bindings = new Bindings(world, description);
  }

  /** A number as a player of this game. */
  playerOf(number: number): number {
    return clamp(Math.round(number), 1, this.seats) || 1;
  }

  /** Pushes an action from the next tick on, as a device would. */
  feed(action: number, player: number, x: number, y: number, ticks: number): void {
    const { value, left } = this.fed[action];
    value.x.data[player] = x || 0;
    value.y.data[player] = y || 0;
    left.data[player] = ticks;
  }

  take(record: InputRecord): void {
    const { actions, pointer, control = '' } = record;
    const count = this.actions.length;
    for (let action = 0; action < count; action++) {
      const { value, left } = this.fed[action];
      let allX = 0;
      let allY = 0;
      for (let player = 1; player <= this.seats; player++) {
        const at = ((player - 1) * count + action) * 2;
        const isFed = left.data[player] > 0;
        if (isFed) left.data[player]--;
        const x = clamp((at < actions.length ? actions[at] : 0) + (isFed ? value.x.data[player] : 0), -1, 1);
        const y = clamp((at + 1 < actions.length ? actions[at + 1] : 0) + (isFed ? value.y.data[player] : 0), -1, 1);
        press(this.actions[action], player, x, y, x !== 0 || y !== 0);
        if (x * x + y * y <= allX * allX + allY * allY) continue;
        allX = x;
        allY = y;
      }
      press(this.actions[action], ANY_PLAYER, allX, allY, allX !== 0 || allY !== 0);
    }
    press(this.pointer, 0, pointer?.[0] ?? 0, pointer?.[1] ?? 0, pointer !== undefined && pointer[2] !== 0);
    this.control = control;
    this.isUsed = this.pointer.ticks.data[0] > 0 || Boolean(record.menu ?? control) || record.text !== undefined;
    this.listening.data[0] = 0;
    this.ui?.(record);
  }
}
