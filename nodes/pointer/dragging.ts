// The Draggable and Drop Zone parts.
import { exp, type Game, type Handle, lengthOf, type Motion, NOBODY, NONE } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, group, ofEvent } from '../engine-ports.ts';
import { boolean, choice, flow, instance, number, vector } from '../ports.ts';
import { by, Pointing } from './pointing.ts';

/** How quickly it glides home, as Smooth Follow's rate. */
const RETURN_RATE = 20;
/** Pixels. A sling that is pulled less is only let go. */
const LEAST_PULL = 6;

const DRAGGABLE = {
  inputs: {
    returns: boolean(false, { summary: 'Unless it is dropped in a Drop Zone, it goes back to where it was.' }),
    range: number(0, { unit: 'px', min: 0, summary: 'How far it can be taken from there. 0 has no limit.' }),
    sling: number(0, {
      unit: '/s',
      min: 0,
      summary: 'Above 0, it hangs still until it is pulled and let go. It then flies, at this times the pull.',
    }),
    along: choice(['x and y', 'x', 'y'], { advanced: true }),
    by,
  },
  outputs: {
    grabbed: flow(),
    dropped: flow(),
    launched: flow({ advanced: true, summary: 'Fires when a sling is let go.' }),
    dragging: boolean(),
    pull: vector(0, 0, {
      unit: 'px',
      advanced: true,
      summary: 'From the instance to where it was, while it is dragged.',
    }),
    zone: instance({ advanced: true, summary: 'The Drop Zone that it is in.' }),
  },
  state: {
    canBeGrabbed: true,
    isPlaced: false,
    isGoingHome: false,
    hasFlown: false,
    homeX: 0,
    homeY: 0,
    gripX: 0,
    gripY: 0,
  },
};

const DROP_ZONE = {
  inputs: {
    accepts: fixed(group({ needs: 'pointer/draggable', summary: 'An object or a tag.' })),
    capacity: number(1, { min: 0, summary: '0 has no limit.' }),
    snaps: boolean(true, { summary: 'What is dropped in it goes to its middle.' }),
  },
  outputs: {
    received: flow(),
    removed: flow({ summary: 'Fires when one that it holds has gone elsewhere, or is destroyed.' }),
    refused: flow({ advanced: true }),
    item: ofEvent('other', instance()),
    count: number(0, { advanced: true }),
  },
  state: { held: [] as Handle[] },
};

type Draggable = PartOf<typeof DRAGGABLE>;
type DropZone = PartOf<typeof DROP_ZONE>;

class Zones {
  readonly all: DropZone[] = [];

  constructor(private readonly game: Game) {}

  /** The zone that takes an instance which is let go at a point. It has it from then on. */
  receive(item: Handle, from: Handle, x: number, y: number): Handle {
    const { picker, scenes, instances, groups } = this.game;
    const among = this.all.map(({ table, active }) => ({ table, tagged: active, by: 'body' as const, except: item }));
    const found = picker.inScene(among, scenes.sceneOf(instances.layerOf(item)), x, y);
    const zone = this.of(found);
    if (!zone) return NOBODY;
    const { config, inputs, outputs, state } = zone;
    const row = instances.rowOf(found);
    if (found === from) return found;
    const isFull = inputs.capacity.data[row] > 0 && state.held.data[row].length >= inputs.capacity.data[row];
    if (isFull || !groups.has(config.accepts, item)) {
      outputs.refused.raise(row, item);
      return NOBODY;
    }
    state.held.data[row] = [...state.held.data[row], item];
    outputs.count.data[row]++;
    outputs.received.raise(row, item);
    return found;
  }

  release(from: Handle, item: Handle): void {
    const zone = this.of(from);
    const row = this.game.instances.rowOf(from);
    if (!zone?.state.held.data[row].includes(item)) return;
    zone.state.held.data[row] = zone.state.held.data[row].filter((held) => held !== item);
    zone.outputs.count.data[row]--;
    zone.outputs.removed.raise(row, item);
  }

  of(handle: Handle): DropZone | undefined {
    return this.all.find(({ table }) => table.index === this.game.instances.tableOf(handle));
  }
}

function settleHere({ table, state }: Draggable, row: number): void {
  state.homeX.data[row] = table.position.x.data[row];
  state.homeY.data[row] = table.position.y.data[row];
  state.isPlaced.data[row] = 1;
}

function follow({ table, inputs, outputs, state }: Draggable, row: number, game: Game): void {
  const at = game.service(Pointing).placeFor(table, row);
  const along = inputs.along.data[row];
  const x = along === 'y' ? 0 : at.x - state.gripX.data[row] - state.homeX.data[row];
  const y = along === 'x' ? 0 : at.y - state.gripY.data[row] - state.homeY.data[row];
  const share = Math.min(1, (inputs.range.data[row] || Infinity) / lengthOf(x, y));
  (table.motion as Motion).guide(row, state.homeX.data[row] + x * share, state.homeY.data[row] + y * share);
  outputs.pull.x.data[row] = 0 - x * share;
  outputs.pull.y.data[row] = 0 - y * share;
}

function drop(part: Draggable, row: number, game: Game): void {
  const { table, inputs, outputs, state } = part;
  const { instances } = game;
  const sling = inputs.sling.data[row];
  const [x, y] = [outputs.pull.x.data[row], outputs.pull.y.data[row]];
  outputs.dragging.data[row] = outputs.pull.x.data[row] = outputs.pull.y.data[row] = 0;
  outputs.dropped.raise(row);
  if (sling > 0) {
    if (lengthOf(x, y) < LEAST_PULL) return;
    table.velocity.x.data[row] = x * sling;
    table.velocity.y.data[row] = y * sling;
    state.hasFlown.data[row] = 1;
    return outputs.launched.raise(row);
  }
  const zones = game.service(Zones);
  const [self, before] = [table.id.data[row], outputs.zone.data[row]];
  const zone = zones.receive(self, before, table.position.x.data[row], table.position.y.data[row]);
  state.isGoingHome.data[row] = 1;
  if (zone === NOBODY && inputs.returns.data[row] !== 0) return;
  if (zone !== before) zones.release(before, self);
  outputs.zone.data[row] = zone;
  settleHere(part, row);
  if (!zones.of(zone)?.inputs.snaps.data[instances.rowOf(zone)]) return;
  state.homeX.data[row] = instances.runningTable(zone).position.x.data[instances.rowOf(zone)];
  state.homeY.data[row] = instances.runningTable(zone).position.y.data[instances.rowOf(zone)];
}

function goHome({ table, state }: Draggable, row: number, delta: number): void {
  const x = table.position.x.data[row] - state.homeX.data[row];
  const y = table.position.y.data[row] - state.homeY.data[row];
  const left = lengthOf(x, y) < 0.5 ? 0 : exp(-RETURN_RATE * delta);
  (table.motion as Motion).guide(row, state.homeX.data[row] + x * left, state.homeY.data[row] + y * left);
  if (left === 0) state.isGoingHome.data[row] = 0;
}

export const draggable = defineNode({
  id: 'pointer/draggable',
  kind: 'part',
  title: 'Draggable',
  summary: 'Can be picked up and moved with the pointer: into a Drop Zone, or back as a sling.',
  keywords: ['drag and drop', 'mouse', 'touch', 'card', 'inventory', 'slingshot', 'catapult', 'grab', 'throw'],
  graphs: ['object'],
  single: true,
  motion: 'adjuster',
  picksPixels: true,
  // It overrules movers and drivers.
  order: 2,
  ...DRAGGABLE,
  install(part, game) {
    const { table, config, outputs, state } = part;
    table.trackMotion();
    const pressed: (row: number, at: { x: number; y: number }) => void = (row, at) => {
      if (state.canBeGrabbed.data[row] === 0) return;
      if (state.isGoingHome.data[row] === 0 && part.inputs.sling.data[row] <= 0) settleHere(part, row);
      state.gripX.data[row] = at.x - table.position.x.data[row];
      state.gripY.data[row] = at.y - table.position.y.data[row];
      outputs.dragging.data[row] = 1;
      outputs.grabbed.raise(row);
    };
    game.service(Pointing).heeding.push({ table, tagged: state.canBeGrabbed, by: config.by, on: { pressed } });
  },
  loops: {
    steer(part, game) {
      const { table, active, inputs, outputs, state } = part;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const isOn = active.data[row] !== 0 && state.hasFlown.data[row] === 0;
        state.canBeGrabbed.data[row] = Number(isOn);
        if (state.isPlaced.data[row] === 0) settleHere(part, row);
        if (outputs.dragging.data[row] !== 0) {
          const { isDown, wasDown } = game.service(Pointing);
          // One that was let go during a pause stays where that found it.
          if (isDown || wasDown) follow(part, row, game);
          if (!isOn || !isDown) drop(part, row, game);
        } else if (state.isGoingHome.data[row] !== 0 || (isOn && inputs.sling.data[row] > 0))
          goHome(part, row, game.delta);
      }
    },
  },
});

export const dropZone = defineNode({
  id: 'pointer/drop-zone',
  kind: 'part',
  title: 'Drop Zone',
  summary: 'Takes a Draggable whose middle is let go on its Body or its picture.',
  keywords: ['slot', 'socket', 'drag and drop', 'inventory', 'target', 'pile', 'receive'],
  subtitle: 'accepts',
  graphs: ['object'],
  single: true,
  ...DROP_ZONE,
  install: (part, game) => void game.service(Zones).all.push(part),
  loops: {
    meet({ table, state }, game) {
      for (let row = table.first, rows = table.started; row < rows; row++)
        for (const item of state.held.data[row])
          if (game.instances.rowOf(item) === NONE) game.service(Zones).release(table.id.data[row], item);
    },
  },
});
