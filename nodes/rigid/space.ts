// Rapier's world, kept as part of the game's: it is written into a table whenever that is read, and read back after a restore.
import type { World } from '@dimforge/rapier2d-deterministic-compat';
import { type Game, NONE, Table } from '../../runtime/index.ts';
import { rapier } from './engine.ts';
import { pack, unpack } from './packing.ts';

/** Pixels that count as a metre, which sets Rapier's tolerances. */
const METRE = 32;

export class Space {
  /** Called when Rapier's world is another one. With `isEmpty`, all that was known about its contents is void. */
  readonly onChange: ((isEmpty: boolean) => void)[] = [];
  private readonly table = new Table(1);
  private readonly bytes = this.table.dataColumn<string>('bytes', '');
  /** The version of Rapier that wrote them. */
  private readonly version = this.table.dataColumn<string>('version', '');
  private readonly level = this.table.column('level', NONE);
  private live?: World;
  private isAhead = false;

  constructor(private readonly game: Game) {
    game.world.addTable('rigid.space', this.table);
    game.world.onRead(() => {
      if (this.live && this.isAhead) this.bytes.data[0] = pack(this.live.takeSnapshot());
      this.isAhead = false;
    });
    game.world.onReplaced(() => this.drop());
  }

  /** Call once a tick, before changing it. A new level, or a save of another Rapier's, begins with an empty one. */
  open(): World {
    const { handle } = this.game.scenes;
    const version = rapier().version();
    const isVoid = this.level.data[0] !== handle || this.version.data[0] !== version;
    if (isVoid) this.drop();
    this.isAhead = true;
    if (this.live) return this.live;
    const live = (this.live = isVoid
      ? new (rapier().World)({ x: 0, y: 1 })
      : rapier().World.restoreSnapshot(unpack(this.bytes.data[0])));
    live.lengthUnit = METRE;
    this.level.data[0] = handle;
    this.version.data[0] = version;
    for (const tell of this.onChange) tell(isVoid);
    return live;
  }

  private drop(): void {
    this.live?.free();
    this.live = undefined;
    this.isAhead = false;
  }
}
