// The Chase and Flee parts.
import {
  ANY_SIDE,
  type Column,
  type Game,
  gapTo,
  Hunt,
  isAgainst,
  lengthOf,
  NONE,
  REACTING,
  type Seeker,
  type Steering,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { SEEKING } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';
import { blockedSides, DRIVER, pace } from './driver.ts';
import { Navigator } from './navigator.ts';
import { Separation } from './separation.ts';

/** How much more a neighbour that is right on top of it counts than where it wants to go. */
const SHOVE = 2.5;
/** A wish that is weaker than this would only make it tremble. */
const FAINT = 0.15;

const spacing = number(16, {
  unit: 'px',
  min: 0,
  summary: 'How far it keeps from others of its kind. With 0 they may pile up.',
});

const quarry = new Hunt();
const separation = new Separation();

type Reacting = Seeker & { readonly active: Column; readonly inputs: Readonly<Record<'spacing' | 'pace', Column>> };

function measureCrowd({ table, active, inputs }: Reacting): boolean {
  const isCrowd = table.started - table.first > 1 && !table.steering?.onGrid;
  if (isCrowd) separation.measure(table, active.data, inputs.spacing.data);
  return isCrowd;
}

/** Wishes to go a way of any length, or with none to stand, while making room for its neighbours. */
function go(
  { table, inputs }: Reacting,
  row: number,
  isCrowd: boolean,
  wayX: number,
  wayY: number,
  left: number,
): void {
  const steering = table.steering as Steering;
  const length = lengthOf(wayX, steering.sideways ? 0 : wayY) || Infinity;
  const awayX = isCrowd ? separation.awayX[row] : 0;
  const awayY = isCrowd ? separation.awayY[row] : 0;
  const x = wayX / length + SHOVE * awayX;
  const y = steering.sideways ? 0 : wayY / length + SHOVE * awayY;
  const strength = lengthOf(x, y);
  const share = strength < FAINT ? 0 : inputs.pace.data[row] / Math.max(1, strength);
  steering.wish(row, REACTING, x * share, y * share, awayX === 0 && awayY === 0 ? left : Infinity);
}

const CHASE = {
  inputs: {
    ...SEEKING,
    pace: pace(0.6),
    range: number(0, {
      unit: 'px',
      min: 0,
      summary: 'How near the other must be for it to give chase. 0 has no limit.',
    }),
    stopAt: number(0, { unit: 'px', min: 0, summary: 'How near it comes.' }),
    spacing,
    aroundWalls: boolean(false, { summary: 'It finds its way by a flow field, as seen from above.' }),
  },
  outputs: {
    began: flow({ summary: 'Fires when the other comes in range.' }),
    caught: flow({ summary: 'Fires when it has come as near as it will.' }),
    lost: flow({ advanced: true, summary: 'Fires when there is nobody in range any more.' }),
    chasing: boolean(false, { advanced: true }),
  },
  /** (x, y) is the last point that a field sent it to. */
  state: { isNear: false, x: 0, y: 0, hasPoint: false },
};

/** Moves `quarry` to the next point on the way round the walls to it. */
function findWay({ index, table, state }: PartOf<typeof CHASE>, row: number, game: Game): void {
  const navigator = game.service(Navigator);
  const { onGrid } = table.steering as Steering;
  const terrain = navigator.terrainFor(table, row, 0, index);
  if (!terrain) return;
  const offset = navigator.offsetOf(table, row);
  const here = { x: table.position.x.data[row] + offset.x, y: table.position.y.data[row] + offset.y };
  const there = terrain.aimFor(quarry, offset);
  const goal = terrain.cellAt(there.x, there.y);
  const from = terrain.freeNear(here.x, here.y, terrain.clearance + 1).at(0);
  if (goal === NONE || from === undefined) return;
  const outcome = navigator.ask(terrain, !onGrid, from, goal, navigator.surroundings(terrain, quarry.handle, there, 0));
  if (outcome === 'found') {
    const next = navigator.search.after(from);
    const point = terrain.middleOf(next);
    const isClear = onGrid || terrain.isClear(here, point, navigator.halfSizeOf(table, row) / 2);
    ({ x: state.x.data[row], y: state.y.data[row] } = isClear ? point : terrain.middleOf(from));
    state.hasPoint.data[row] = Number(next !== from);
  } else if (outcome !== 'waiting') state.hasPoint.data[row] = 0;
  if (state.hasPoint.data[row] === 0) return;
  quarry.x = state.x.data[row] - offset.x;
  quarry.y = state.y.data[row] - offset.y;
}

function hasCaught({ table, inputs, state }: PartOf<typeof CHASE>, row: number, game: Game): boolean {
  // Once it has, the other must get a little further away.
  const slack = state.isNear.data[row] === 0 ? 1 : 4;
  const reach = inputs.stopAt.data[row] + slack;
  if (quarry.distance <= reach || (quarry.mayBeSolid && isAgainst(game, table, row, quarry.handle, slack))) return true;
  // A walker cannot bring its middle to the height of the other's.
  const isBeside = table.steering?.sideways === true && Math.abs(quarry.x - table.position.x.data[row]) <= reach;
  return isBeside && gapTo(game, table, row, quarry.handle) < 0;
}

export const chase = defineNode({
  ...DRIVER,
  id: 'ai/chase',
  title: 'Chase',
  summary: 'Goes after another instance, keeping apart from others of its kind. With a Projectile it homes.',
  keywords: ['follow', 'pursue', 'seek', 'hunt', 'enemy', 'zombie', 'swarm', 'homing', 'flock', 'separation'],
  subtitle: 'nearest',
  ...CHASE,
  install: (_, game) => void game.service(Navigator),
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const isCrowd = measureCrowd(part);
      quarry.begin(part);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const isOn = active.data[row] !== 0;
        if (table.thought?.data[row] === 0) continue;
        const chases = isOn && quarry.next(game, part, row, inputs.range.data);
        if (isOn && chases !== (outputs.chasing.data[row] !== 0)) (chases ? outputs.began : outputs.lost).raise(row);
        outputs.chasing.data[row] = Number(chases);
        const left = quarry.distance - inputs.stopAt.data[row];
        const isNear = chases && hasCaught(part, row, game);
        if (isNear && state.isNear.data[row] === 0) outputs.caught.raise(row);
        state.isNear.data[row] = Number(isNear);
        if (!chases) continue;
        const findsWay = !isNear && inputs.aroundWalls.data[row] !== 0;
        if (findsWay) findWay(part, row, game);
        // Two that both make room at a door would each hold the other against its frame.
        const makesRoom = isCrowd && !(findsWay && blockedSides(table, game)[row] & ANY_SIDE);
        const x = isNear ? 0 : quarry.x - table.position.x.data[row];
        const y = isNear ? 0 : quarry.y - table.position.y.data[row];
        go(part, row, makesRoom, x, y, table.steering?.sideways ? Math.min(left, Math.abs(x)) : Math.max(0, left));
      }
    },
  },
});

export const flee = defineNode({
  ...DRIVER,
  id: 'ai/flee',
  title: 'Flee',
  summary: 'Runs from another instance that comes near, keeping apart from others of its kind.',
  keywords: ['run away', 'avoid', 'evade', 'escape', 'scared', 'prey', 'sheep', 'separation'],
  subtitle: 'nearest',
  inputs: {
    ...SEEKING,
    pace: pace(0.8),
    range: number(80, { unit: 'px', min: 0, summary: 'How near the other must be for it to run. 0 has no limit.' }),
    spacing,
  },
  outputs: {
    began: flow({ summary: 'Fires when the other comes in range.' }),
    escaped: flow({ summary: 'Fires once it is a quarter further away than the range.' }),
    fleeing: boolean(false, { advanced: true }),
  },
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs } = part;
      const isCrowd = measureCrowd(part);
      quarry.begin(part);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const isOn = active.data[row] !== 0;
        if (table.thought?.data[row] === 0) continue;
        const was = outputs.fleeing.data[row] !== 0;
        // It runs a little further than it must, so that it does not start and stop at the rim.
        const flees = isOn && quarry.next(game, part, row, inputs.range.data, was ? 1.25 : 1);
        if (isOn && flees !== was) (flees ? outputs.began : outputs.escaped).raise(row);
        outputs.fleeing.data[row] = Number(flees);
        if (flees)
          go(
            part,
            row,
            isCrowd,
            table.position.x.data[row] - quarry.x || 1e-3,
            table.position.y.data[row] - quarry.y,
            Infinity,
          );
      }
    },
  },
});
