// The instances that stand on a grid: which cell each has, who may step where, and sliding them there.
import {
  approach,
  type Column,
  type EventOutput,
  type Game,
  type Handle,
  type InstanceTable,
  type Motion,
  NONE,
  Probe,
} from '../../runtime/index.ts';

/**
 * `left` is how far it still has to slide, at `speed`. `begun` is the step that it began in this tick.
 * `size` is its cell's, once it has been put in the middle of one. `was` is where the last tick's movement left it.
 */
export const PIECE_STATE = { leftX: 0, leftY: 0, speed: 0, begunX: 0, begunY: 0, size: 0, wasX: 0, wasY: 0 };

interface Piece {
  readonly table: InstanceTable;
  readonly active: Column;
  readonly state: Readonly<Record<keyof typeof PIECE_STATE, Column>>;
  readonly outputs: { readonly arrived: EventOutput; readonly moving: Column };
  /** A Pushable has the first, and a Grid Mover the second. */
  readonly pushed?: EventOutput;
  readonly blocks?: Column;
}

/** The share of a cell, around its middle, in which a solid closes it. */
const CORE = 0.5;

function notePlace({ table: { position }, state }: Piece, row: number): void {
  state.wasX.data[row] = position.x.data[row];
  state.wasY.data[row] = position.y.data[row];
}

export class Board {
  readonly pieces: Piece[] = [];
  /** Called before any step begins. */
  beforeStep?: () => void;
  private readonly probe = new Probe();

  constructor(private readonly game: Game) {
    game.phases.add('settle', Infinity, () => {
      for (const piece of this.pieces)
        for (let row = piece.table.first; row < piece.table.count; row++) notePlace(piece, row);
    });
    game.phases.add('looks', 0, () => {
      for (const { table, state } of this.pieces)
        for (const { data } of [state.begunX, state.begunY]) data.fill(0, 0, table.count);
    });
  }

  /** Puts one that is new, or has been moved by something else, in the middle of its cell. */
  align({ table, state }: Piece, row: number, cell: number): void {
    const { scenes, tiles } = this.game;
    const size = (state.size.data[row] =
      cell > 0 ? cell : state.size.data[row] || tiles.cellSizeIn(scenes.sceneOf(table.layer.data[row])));
    for (const { data } of [table.position.x, table.position.y])
      data[row] = (Math.floor(data[row] / size) + 0.5) * size;
  }

  /** Returns whether it has arrived. One that has been put elsewhere, or waits to respawn, gives its step up. */
  slide(piece: Piece, row: number, seconds: number): boolean {
    const { table, state, outputs } = piece;
    const { leftX, leftY, speed } = state;
    const distance = Math.max(Math.abs(leftX.data[row]), Math.abs(leftY.data[row]));
    if (distance === 0) return false;
    const wasPut =
      table.position.x.data[row] !== state.wasX.data[row] || table.position.y.data[row] !== state.wasY.data[row];
    if (wasPut || table.down?.data[row] === 1) {
      leftX.data[row] = leftY.data[row] = outputs.moving.data[row] = 0;
      if (wasPut) this.align(piece, row, 0);
      return false;
    }
    const arrives = distance <= speed.data[row] * seconds + 1e-9;
    const x = arrives ? leftX.data[row] : approach(0, leftX.data[row], speed.data[row] * seconds);
    const y = arrives ? leftY.data[row] : approach(0, leftY.data[row], speed.data[row] * seconds);
    (table.motion as Motion).guide(row, table.position.x.data[row] + x, table.position.y.data[row] + y);
    leftX.data[row] -= x;
    leftY.data[row] -= y;
    if (!arrives) return false;
    this.align(piece, row, 0);
    outputs.moving.data[row] = 0;
    outputs.arrived.raise(row);
    return true;
  }

  /** Begins a step by (x, y) pixels, pushing up to `strength` Pushables. Returns how many it pushed, or NONE if it cannot go. */
  step(
    piece: Piece,
    row: number,
    x: number,
    y: number,
    speed: number,
    strength: number,
    pusher: Handle = piece.table.id.data[row],
  ): number {
    const { table, state } = piece;
    const { probe, game } = this;
    const toX = table.position.x.data[row] + x;
    const toY = table.position.y.data[row] + y;
    const size = Math.max(Math.abs(x), Math.abs(y));
    const scene = game.scenes.sceneOf(table.layer.data[row]);
    const [other, otherRow] = this.occupant(scene, toX, toY, size / 2, table.id.data[row]);
    let pushed = 0;
    if (other) {
      const canPush =
        other.pushed && other.active.data[otherRow] !== 0 && other.outputs.moving.data[otherRow] === 0 && strength >= 1;
      pushed = canPush ? this.step(other, otherRow, x, y, speed, strength - 1, pusher) + 1 : 0;
      if (pushed === 0) return NONE;
    } else {
      const half = (size * CORE) / 2;
      probe.aim(game, table.id.data[row]).hull.setBox(toX - half, toY - half, toX + half, toY + half);
      probe.passesThrough = game.components.bodiesOf(table).at(0)?.passesThrough ?? NONE;
      if (game.solids.overlap(probe)) return NONE;
    }
    this.beforeStep?.();
    notePlace(piece, row);
    state.leftX.data[row] = state.begunX.data[row] = x;
    state.leftY.data[row] = state.begunY.data[row] = y;
    state.speed.data[row] = speed;
    piece.outputs.moving.data[row] = 1;
    piece.pushed?.raise(row, pusher);
    return pushed;
  }

  /** Whoever has the cell around a point, or is on the way into it. */
  private occupant(scene: number, x: number, y: number, half: number, self: Handle): [Piece | undefined, number] {
    for (const piece of this.pieces) {
      const { table, state, blocks } = piece;
      const { position, id, layer } = table;
      for (let row = 0; row < table.count; row++) {
        if (
          Math.abs(position.x.data[row] + state.leftX.data[row] - x) >= half ||
          Math.abs(position.y.data[row] + state.leftY.data[row] - y) >= half
        )
          continue;
        if (
          id.data[row] > 0 &&
          id.data[row] !== self &&
          blocks?.data[row] !== 0 &&
          this.game.scenes.sceneOf(layer.data[row]) === scene
        )
          return [piece, row];
      }
    }
    return [undefined, NONE];
  }
}
