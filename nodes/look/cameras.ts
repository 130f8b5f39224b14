// Aims the views by a game's Cameras: one view for all, one for each part of a split screen, or one for each player of a room.
import {
  type Aiming,
  ANY_PLAYER,
  type Camera as Aim,
  clamp,
  type Column,
  exp,
  type Game,
  type InstanceTable,
  MAX_PLAYERS,
  Region,
  slotOf,
  type Views,
} from '../../runtime/index.ts';
import type { PartOf } from '../define-node.ts';
import { boolean, number, vector } from '../ports.ts';

const MIN_ZOOM = 0.1;
const MAX_ZOOM = 20;
const AXES = ['x', 'y'] as const;

export const CAMERA = {
  inputs: {
    zoom: number(1, { min: MIN_ZOOM, max: MAX_ZOOM, summary: 'Above 1, things look larger.' }),
    lag: number(0.15, { unit: 's', min: 0, summary: 'About how long the view takes to catch up. 0 follows exactly.' }),
    deadZone: vector(0, 0, {
      unit: 'px',
      summary: 'The size of the box in the middle within which it can move without the view doing so.',
    }),
    offset: vector(0, 0, { unit: 'px', advanced: true, summary: 'From the instance to the middle of the view.' }),
    stayInScene: boolean(true, { advanced: true }),
    boundsFrom: vector(0, 0, { unit: 'px', advanced: true, summary: 'The top left of a room that the view stays in.' }),
    boundsSize: vector(0, 0, { unit: 'px', advanced: true, summary: "That room's size. With 0 there is none." }),
    framesAll: boolean(false, {
      advanced: true,
      summary: 'It keeps every instance whose Camera has this on in view, and zooms out if it must.',
    }),
    margin: number(48, { unit: 'px', min: 0, advanced: true, summary: 'The room around those that it frames.' }),
  },
  outputs: {},
  /** (x, y) is the middle of the dead zone. `level` is the one that it last followed in. */
  state: { level: -1, x: 0, y: 0 },
};

type Camera = PartOf<typeof CAMERA>;

export const SPLITS = ['side by side', 'stacked'] as const;

interface Split {
  readonly table: InstanceTable;
  readonly active: Column;
  readonly config: { readonly how: (typeof SPLITS)[number] };
}

/** Keeps a view inside a range along one axis, or centres a range that is smaller than the view. */
function inside(centre: number, view: number, from: number, size: number): number {
  return view >= size ? from + size / 2 : clamp(centre, from + view / 2, from + size - view / 2);
}

/** All of a game's Cameras. The last object's that is on leads, by its first instance. */
export class Cameras {
  readonly all: Camera[] = [];
  readonly splits: Split[] = [];
  private readonly framed = new Region();

  constructor(private readonly game: Game) {
    game.phases.add('looks', 0, () => this.update());
  }

  private isOn({ table, active }: Camera, row: number): boolean {
    const { x, y } = table.position;
    return (
      active.data[row] !== 0 &&
      table.id.data[row] > 0 &&
      this.game.scenes.isInLevel(table, row) &&
      Number.isFinite(x.data[row] + y.data[row])
    );
  }

  private update(): void {
    const { scenes, components } = this.game;
    if (components.party?.role === 'shared') components.party.aim(this.aim);
    else if (!scenes.views || !this.split(scenes.views)) this.aim(ANY_PLAYER, scenes.camera, 0);
  }

  /** A player with no instance of their own to follow sees what leads. */
  private readonly aim: Aiming = (player, view, at) => {
    const { width, height } = this.game.description;
    for (let n = this.all.length - 1; n >= 0; n--) {
      const camera = this.all[n];
      for (let row = camera.table.first; row < camera.table.started; row++) {
        if (!this.isOn(camera, row) || (player !== ANY_PLAYER && camera.table.player.data[row] !== player)) continue;
        this.follow(camera, row, view, at, width, height);
        return true;
      }
    }
    return player !== ANY_PLAYER && this.aim(ANY_PLAYER, view, at);
  };

  /** Returns whether the screen is split. */
  private split(views: Views): boolean {
    const { scenes, description, clock } = this.game;
    if (clock.paused) return views.table.count > 0;
    const split = this.splits.find(({ table, active }) => active.data.subarray(0, table.started).includes(1));
    const followed = (split ? this.all : [])
      .flatMap((camera) =>
        Array.from({ length: camera.table.started }, (_, row) => ({ camera, row, id: camera.table.id.data[row] })),
      )
      .filter(({ camera, row }) => this.isOn(camera, row))
      .sort(
        (a, b) => a.camera.table.player.data[a.row] - b.camera.table.player.data[b.row] || slotOf(a.id) - slotOf(b.id),
      )
      .slice(0, MAX_PLAYERS);
    const count = followed.length > 1 ? followed.length : 0;
    if (count !== views.table.count) views.table.truncate(0);
    const columns = count === 2 && split?.config.how === 'stacked' ? 1 : 2;
    const height = description.height / Math.ceil(count / columns);
    const seen = new Region().set(Infinity, Infinity, -Infinity, -Infinity);
    followed.slice(0, count).forEach(({ camera, row, id }, view) => {
      // The third of three has the whole lower half.
      const width = description.width / (count === 3 && view === 2 ? 1 : columns);
      if (view === views.table.count) views.table.add();
      if (views.owner.data[view] !== id || scenes.camera.isPlaced.data[0] === 0) views.isPlaced.data[view] = 0;
      views.owner.data[view] = id;
      views.corner.x.data[view] = (view % columns) * width;
      views.corner.y.data[view] = Math.floor(view / columns) * height;
      views.size.x.data[view] = width;
      views.size.y.data[view] = height;
      this.follow(camera, row, views, view, width, height);
      const [x, y, twice] = [views.x.data[view], views.y.data[view], 2 * views.zoom.data[view]];
      seen.takeIn(x, y, width / twice, height / twice);
    });
    if (count > 0) scenes.takeIn(seen);
    return count > 0;
  }

  private frameAll(): void {
    const { framed } = this;
    for (const camera of this.all) {
      const { x, y } = camera.table.position;
      for (let row = camera.table.first; row < camera.table.started; row++)
        if (camera.inputs.framesAll.data[row] !== 0 && this.isOn(camera, row))
          framed.takeIn(x.data[row], y.data[row], 0, 0);
    }
  }

  /** Aims row `at` of `camera`, which sees this width and height of the screen. */
  private follow(
    { table, inputs, state }: Camera,
    row: number,
    camera: Aim,
    at: number,
    width: number,
    height: number,
  ): void {
    const { scenes, delta } = this.game;
    const { current } = scenes;
    const { position } = table;
    const framed = this.framed.set(
      position.x.data[row],
      position.y.data[row],
      position.x.data[row],
      position.y.data[row],
    );
    let zoom = clamp(inputs.zoom.data[row], MIN_ZOOM, MAX_ZOOM) || 1;
    if (inputs.framesAll.data[row] !== 0) {
      this.frameAll();
      const margin = 2 * inputs.margin.data[row];
      zoom = clamp(
        Math.min(width / (framed.right - framed.left + margin), height / (framed.bottom - framed.top + margin)),
        MIN_ZOOM,
        zoom,
      );
    }
    // One that takes over in the middle of a level is glided to.
    const isFirst = camera.isPlaced.data[at] === 0;
    const lag = inputs.lag.data[row];
    const left = !isFirst && lag > 0 ? exp(-delta / lag) : 0;
    zoom = camera.zoom.data[at] = zoom + (camera.zoom.data[at] - zoom) * left;

    for (const axis of AXES) {
      const across = axis === 'x';
      const wanted =
        (across ? framed.left + framed.right : framed.top + framed.bottom) / 2 + inputs.offset[axis].data[row];
      const slack = state.level.data[row] === scenes.handle ? Math.abs(inputs.deadZone[axis].data[row]) / 2 : 0;
      const view = (across ? width : height) / zoom;
      let centre = (state[axis].data[row] = clamp(state[axis].data[row], wanted - slack, wanted + slack));
      if (inputs.boundsSize[axis].data[row] > 0)
        centre = inside(centre, view, inputs.boundsFrom[axis].data[row], inputs.boundsSize[axis].data[row]);
      centre += (camera[axis].data[at] - centre) * left;
      camera[axis].data[at] =
        inputs.stayInScene.data[row] !== 0 && current
          ? inside(centre, view, 0, across ? current.width : current.height)
          : centre;
    }
    state.level.data[row] = scenes.handle;
    camera.isPlaced.data[at] = 1;
  }
}
