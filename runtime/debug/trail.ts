// Where the watched instance goes in the ticks after the one that is shown. A second game runs ahead to find out.
import { Box, type Handle, measureInstance, NONE } from '../index.ts';
import { Reader } from './reader.ts';
import { Rig } from './rig.ts';
import type { Session } from './session.ts';
import { type Work } from './work.ts';

const SECONDS_AHEAD = 10;

/** The instance's box after a tick. */
export interface Ghost extends Pick<Box, 'x' | 'y' | 'halfWidth' | 'halfHeight'> {
  readonly tick: number;
  /** The id of its layer. */
  readonly layer: string | undefined;
}

export class Trail {
  /** One for each tick, as far as they have been worked out. The first may lie before the tick that is shown. */
  ghosts: Ghost[] = [];
  /** As they were before the edits that are being tried. */
  earlier: Ghost[] = [];
  private made?: { readonly revision: number; readonly handle: Handle; readonly from: number; readonly work: Work };
  private scout?: Rig;

  constructor(private readonly session: Session) {}

  /** Call each frame. It works for as long as it `may`, and returns whether the trail is whole. */
  extend(may: () => boolean): boolean {
    const { game, timeline, workshop, tunedFrom, isRewound, loop } = this.session;
    const { handle } = workshop.watch;
    const { made } = this;
    const isMine = made?.handle === handle;
    if (tunedFrom === undefined || !isMine) this.earlier = [];
    if (!isRewound && !loop) {
      Object.assign(this, { ghosts: [], earlier: [], made: undefined });
      return true;
    }
    const from = loop?.[0] ?? game.tick;
    const isRevised = made?.revision !== timeline.revision;
    const isCovered = made && from >= made.from && from <= made.from + this.ghosts.length;
    if (isRevised && isMine && tunedFrom !== undefined && this.earlier.length === 0) this.earlier = this.ghosts;
    if (isRevised || !isMine || !isCovered) {
      this.ghosts = [];
      this.made = { revision: timeline.revision, handle, from, work: this.follow(handle, from) };
    }
    const last = loop?.[1] ?? from + SECONDS_AHEAD * game.description.tickRate;
    while ((this.ghosts.at(-1)?.tick ?? 0) < last) {
      if (this.made?.work.next().done) break;
      if (!may()) return false;
    }
    return true;
  }

  private *follow(handle: Handle, from: number): Work {
    const { timeline, start, workshop, game: shown } = this.session;
    if (shown.instances.tables[shown.instances.tableOf(handle)]?.kind !== 'object') return;
    const reader = new Reader(timeline, (build) =>
      this.scout?.build === build ? this.scout : (this.scout = new Rig(build, start, workshop, true)),
    );
    const box = new Box();
    for (let tick = from; tick <= timeline.end; tick++) {
      const { game } = yield* reader.reach(tick);
      const row = game.instances.rowOf(handle);
      if (row === NONE) return;
      const table = game.instances.runningTable(handle);
      const layer = game.description.layers[table.layer.data[row]]?.id;
      measureInstance(game, table, row, box);
      this.ghosts.push({ tick, layer, x: box.x, y: box.y, halfWidth: box.halfWidth, halfHeight: box.halfHeight });
      yield;
    }
  }
}
