// The Draggable part.
import { exp, type Game, type Handle, lengthOf, type Motion, NOBODY, NONE, type Vector } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { boolean, choice, flow, instance, number, vector } from '../ports.ts';
import { by, Pointing } from './pointing.ts';
import { Zones } from './zones.ts';

/** How quickly it glides home, as Smooth Follow's rate. */
const RETURN_RATE = 20;
/** Pixels from home at which it is there. */
const NEAR_ENOUGH = 0.5;
/** Pixels. A shorter drag is a click, and a sling that is pulled less is only let go. */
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
    dropped: flow({ summary: 'Fires when it is let go, anywhere.' }),
    launched: flow({ advanced: true, summary: 'Fires when a sling is let go.' }),
    dragging: boolean(),
    pull: vector(0, 0, {
      unit: 'px',
      advanced: true,
      summary: 'From the instance to where it was, while it is dragged.',
    }),
    zone: instance({ advanced: true, summary: 'The Drop Zone that it is in.' }),
  },
  /** (zoneX, zoneY) is where its zone last was, and (flewX, flewY) its velocity when it was grabbed. */
  state: {
    canBeGrabbed: true,
    isPlaced: false,
    isGoingHome: false,
    hasFlown: false,
    homeX: 0,
    homeY: 0,
    gripX: 0,
    gripY: 0,
    zoneX: 0,
    zoneY: 0,
    flewX: 0,
    flewY: 0,
  },
};

type Draggable = PartOf<typeof DRAGGABLE>;

function settleHere({ table, state }: Draggable, row: number): void {
  state.homeX.data[row] = table.position.x.data[row];
  state.homeY.data[row] = table.position.y.data[row];
  state.isPlaced.data[row] = 1;
}

/** Leaves the zone that it is in for another, or for none. */
function enter({ table, outputs, state }: Draggable, row: number, zone: Handle, game: Game): void {
  const { instances } = game;
  if (zone !== outputs.zone.data[row]) game.service(Zones).release(outputs.zone.data[row], table.id.data[row]);
  outputs.zone.data[row] = zone;
  if (zone === NOBODY) return;
  state.zoneX.data[row] = instances.runningTable(zone).position.x.data[instances.rowOf(zone)];
  state.zoneY.data[row] = instances.runningTable(zone).position.y.data[instances.rowOf(zone)];
}

function zoneUnder({ table }: Draggable, row: number, game: Game): Handle {
  return game.service(Zones).at(table.id.data[row], table.position.x.data[row], table.position.y.data[row]);
}

function begin(part: Draggable, row: number, game: Game): void {
  const { table, inputs } = part;
  settleHere(part, row);
  noteFlight(part, row);
  const zone = inputs.sling.data[row] > 0 ? NOBODY : zoneUnder(part, row, game);
  // Of two of a kind that overlap, neither is plainly in the other.
  if (zone === NOBODY || game.instances.tableOf(zone) === table.index) return;
  if (game.service(Zones).receive(zone, table.id.data[row])) enter(part, row, zone, game);
}

function noteFlight({ table, state }: Draggable, row: number): void {
  state.flewX.data[row] = table.velocity.x.data[row];
  state.flewY.data[row] = table.velocity.y.data[row];
}

/** A Projectile has nothing else to set it going again. */
function flyOn({ table, state }: Draggable, row: number, { components }: Game): void {
  if (!components.bodiesOf(table).at(0)?.sticky?.active.data[row]) return;
  table.velocity.x.data[row] = state.flewX.data[row];
  table.velocity.y.data[row] = state.flewY.data[row];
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
  if (lengthOf(x, y) * share >= LEAST_PULL) game.service(Pointing).cancelClick();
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
  const under = zoneUnder(part, row, game);
  const isTaken = under === outputs.zone.data[row] || zones.receive(under, table.id.data[row]);
  if (!isTaken) zones.of(under)?.outputs.refused.raise(instances.rowOf(under), table.id.data[row]);
  const zone = isTaken ? under : NOBODY;
  state.isGoingHome.data[row] = 1;
  if (zone === NOBODY && inputs.returns.data[row] !== 0) return;
  enter(part, row, zone, game);
  settleHere(part, row);
  if (!zones.of(zone)?.inputs.snaps.data[instances.rowOf(zone)]) return;
  state.homeX.data[row] = state.zoneX.data[row];
  state.homeY.data[row] = state.zoneY.data[row];
}

/** Its home goes along with its zone, for as long as there is one. */
function followZone(part: Draggable, row: number, game: Game): void {
  const { outputs, state } = part;
  const zone = outputs.zone.data[row];
  if (game.instances.rowOf(zone) === NONE) return void (outputs.zone.data[row] = NOBODY);
  const x = state.zoneX.data[row];
  const y = state.zoneY.data[row];
  enter(part, row, zone, game);
  state.homeX.data[row] += state.zoneX.data[row] - x;
  state.homeY.data[row] += state.zoneY.data[row] - y;
}

/** Goes along with its zone, until it has left that by some other means than the pointer. */
function stayIn(part: Draggable, row: number, game: Game): void {
  const { table, outputs, state } = part;
  const x = table.position.x.data[row] - state.homeX.data[row];
  const y = table.position.y.data[row] - state.homeY.data[row];
  followZone(part, row, game);
  table.position.x.data[row] = state.homeX.data[row] + x;
  table.position.y.data[row] = state.homeY.data[row] + y;
  settleHere(part, row);
  if ((x !== 0 || y !== 0) && zoneUnder(part, row, game) !== outputs.zone.data[row]) enter(part, row, NOBODY, game);
}

/** Glides home. What a driver has done to it in this tick is undone. */
function goHome(part: Draggable, row: number, game: Game): void {
  const { table, inputs, outputs, state } = part;
  const motion = table.motion as Motion;
  const x = table.position.x.data[row] - motion.step.x.data[row] - state.homeX.data[row];
  const y = table.position.y.data[row] - motion.step.y.data[row] - state.homeY.data[row];
  followZone(part, row, game);
  const left = lengthOf(x, y) < NEAR_ENOUGH ? 0 : exp(-RETURN_RATE * game.delta);
  motion.guide(row, state.homeX.data[row] + x * left, state.homeY.data[row] + y * left);
  if (left !== 0) return;
  state.isGoingHome.data[row] = 0;
  if (outputs.zone.data[row] === NOBODY && inputs.sling.data[row] <= 0) flyOn(part, row, game);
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
    const pressed = (row: number, at: Vector): void => {
      if (state.canBeGrabbed.data[row] === 0) return;
      if (state.isGoingHome.data[row] === 0 && part.inputs.sling.data[row] <= 0) settleHere(part, row);
      if (state.isGoingHome.data[row] === 0 && outputs.zone.data[row] === NOBODY) noteFlight(part, row);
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
        if (state.isPlaced.data[row] === 0) begin(part, row, game);
        if (outputs.dragging.data[row] !== 0) {
          followZone(part, row, game);
          const { isDown, wasDown } = game.service(Pointing);
          // One that was let go during a pause stays where that found it.
          if (isDown || wasDown) follow(part, row, game);
          if (!isOn || !isDown) drop(part, row, game);
        } else if (state.isGoingHome.data[row] !== 0 || (isOn && inputs.sling.data[row] > 0)) goHome(part, row, game);
        else if (outputs.zone.data[row] !== NOBODY) stayIn(part, row, game);
      }
    },
  },
});
