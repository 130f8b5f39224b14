// The Camera part: keeps its instance in view, or all of its object's.
import { clamp, exp, type Game, Region } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { boolean, number, vector } from '../ports.ts';

const MIN_ZOOM = 0.1;
const MAX_ZOOM = 20;
const AXES = ['x', 'y'] as const;

const CAMERA = {
  inputs: {
    zoom: number(1, { min: MIN_ZOOM, max: MAX_ZOOM }),
    lag: number(0.15, { unit: 's', min: 0, summary: 'How long the view takes to catch up. 0 follows exactly.' }),
    deadZone: vector(0, 0, {
      unit: 'px',
      summary: 'The size of the box in the middle within which it can move without the view doing so.',
    }),
    offset: vector(0, 0, { unit: 'px', advanced: true }),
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

/** Keeps a view inside a range along one axis, or centres a range that is smaller than the view. */
function inside(centre: number, view: number, from: number, size: number): number {
  return view >= size ? from + size / 2 : clamp(centre, from + view / 2, from + size - view / 2);
}

/** All of a game's Cameras. The last object's that is on leads, by its first instance. */
class Cameras {
  readonly all: Camera[] = [];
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
    for (let n = this.all.length - 1; n >= 0; n--) {
      const camera = this.all[n];
      for (let row = camera.table.first; row < camera.table.started; row++)
        if (this.isOn(camera, row)) return this.follow(camera, row);
    }
  }

  private frameAll(): void {
    const { framed } = this;
    for (const camera of this.all) {
      const { x, y } = camera.table.position;
      for (let row = camera.table.first; row < camera.table.started; row++)
        if (camera.inputs.framesAll.data[row] !== 0 && this.isOn(camera, row))
          framed.set(
            Math.min(framed.left, x.data[row]),
            Math.min(framed.top, y.data[row]),
            Math.max(framed.right, x.data[row]),
            Math.max(framed.bottom, y.data[row]),
          );
    }
  }

  private follow({ table, inputs, state }: Camera, row: number): void {
    const { scenes, description, delta } = this.game;
    const { camera, current } = scenes;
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
        Math.min(
          description.width / (framed.right - framed.left + margin),
          description.height / (framed.bottom - framed.top + margin),
        ),
        MIN_ZOOM,
        zoom,
      );
    }
    // One that takes over in the middle of a level is glided to.
    const isFirst = scenes.camera.isPlaced.data[0] === 0;
    const lag = inputs.lag.data[row];
    const left = !isFirst && lag > 0 ? exp(-delta / lag) : 0;
    zoom = camera.zoom.data[0] = zoom + (camera.zoom.data[0] - zoom) * left;

    for (const axis of AXES) {
      const across = axis === 'x';
      const wanted =
        (across ? framed.left + framed.right : framed.top + framed.bottom) / 2 + inputs.offset[axis].data[row];
      const slack = state.level.data[row] === scenes.handle ? Math.abs(inputs.deadZone[axis].data[row]) / 2 : 0;
      const view = (across ? description.width : description.height) / zoom;
      let centre = (state[axis].data[row] = clamp(state[axis].data[row], wanted - slack, wanted + slack));
      if (inputs.boundsSize[axis].data[row] > 0)
        centre = inside(centre, view, inputs.boundsFrom[axis].data[row], inputs.boundsSize[axis].data[row]);
      centre += (camera[axis].data[0] - centre) * left;
      camera[axis].data[0] =
        inputs.stayInScene.data[row] !== 0 && current
          ? inside(centre, view, 0, across ? current.width : current.height)
          : centre;
    }
    state.level.data[row] = scenes.handle;
    camera.isPlaced.data[0] = 1;
  }
}

export const camera = defineNode({
  id: 'look/camera',
  kind: 'part',
  title: 'Camera',
  summary: 'Makes the view follow this instance, or frame all the players.',
  keywords: ['scroll to', 'follow', 'view', 'zoom', 'dead zone', 'bounds', 'frame all', 'room'],
  graphs: ['object'],
  single: true,
  ...CAMERA,
  install: (part, game) => void game.service(Cameras).all.push(part),
});
