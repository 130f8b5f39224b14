// The Pathfind To part.
import {
  CALLED,
  type Game,
  isCalled,
  lengthOf,
  NOBODY,
  NONE,
  Sighting,
  type Steering,
  TRAVELLING,
  type Vector,
} from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, group } from '../engine-ports.ts';
import { boolean, flow, instance, list, number, vector } from '../ports.ts';
import { DRIVER, pace } from './driver.ts';
import { turnOf } from './effort.ts';
import { Navigator } from './navigator.ts';
import { cellsFrom, straighten } from './route.ts';

/** Seconds without coming nearer to its next point, after which it plans again, and how often in a row it does. */
const PATIENCE = 0.6;
const MAX_TRIES = 4;
/** Pixels from a point of its path at which it heads for the next. */
const CUT = 2;
/** Seconds between two plans for a goal that moves. */
const REPLAN = 0.3;
/** Pixels that a goal must move, once the walk has ended, for another to begin. */
const DRIFT = 8;

const PATHFIND = {
  inputs: {
    go: flow({ summary: 'If this is not wired, it sets out when it is switched on, and whenever its goal moves.' }),
    to: vector(240, 135, { unit: 'px', summary: 'The goal, unless it goes to an instance.' }),
    nearest: fixed(group({ none: 'the point', summary: 'It goes to the nearest of this object or with this tag.' })),
    target: instance({ advanced: true, summary: 'One instance to go to, wherever that goes.' }),
    within: number(0, { unit: 'px', min: 0, summary: 'How near counts as there.' }),
    pace: { ...pace(1), advanced: true },
    crowd: boolean(false, {
      advanced: true,
      summary: 'All who have the same goal share one flow field, which is quicker for many.',
    }),
    cellSize: number(0, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: "Of the grid that it searches. 0 goes by the scene's tiles.",
    }),
    stop: flow({ advanced: true }),
  },
  outputs: {
    arrived: flow(),
    failed: flow({ summary: 'Fires if there is no way there.' }),
    moving: boolean(false, { advanced: true }),
    goal: instance({ advanced: true, summary: 'The instance that it goes to.' }),
    path: list(vector(), { advanced: true, summary: 'The points that it has planned.' }),
  },
  /** (x, y) is the goal, `from` the cell that a plan in the making starts at, and `next` the point that it heads for. */
  state: {
    ...CALLED,
    x: 0,
    y: 0,
    from: NONE,
    wantsPlan: false,
    isStopped: false,
    planAge: 0,
    next: 0,
    nearest: 0,
    stuck: 0,
    tries: 0,
  },
};

type Pathfind = PartOf<typeof PATHFIND>;

const NO_PATH: Vector[] = [];
const sighting = new Sighting();

function finish({ outputs, state }: Pathfind, row: number, how: 'arrived' | 'failed' | 'stopped'): void {
  outputs.moving.data[row] = state.wantsPlan.data[row] = 0;
  outputs.path.data[row] = NO_PATH;
  state.isStopped.data[row] = Number(how === 'stopped');
  if (how !== 'stopped') outputs[how].raise(row);
}

function wantPlan({ state }: Pathfind, row: number, x: number, y: number): void {
  state.x.data[row] = x;
  state.y.data[row] = y;
  state.from.data[row] = NONE;
  state.wantsPlan.data[row] = 1;
}

function setOut(part: Pathfind, row: number, game: Game): void {
  const { config, wired, inputs, outputs, state } = part;
  const seeks = config.nearest !== NONE || inputs.target.data[row] !== NOBODY || wired.includes('target');
  if (seeks && !sighting.find(game, part, row)) return finish(part, row, 'failed');
  outputs.goal.data[row] = seeks ? sighting.handle : NOBODY;
  outputs.moving.data[row] = 1;
  outputs.path.data[row] = NO_PATH;
  state.tries.data[row] = state.planAge.data[row] = 0;
  wantPlan(part, row, seeks ? sighting.x : inputs.to.x.data[row], seeks ? sighting.y : inputs.to.y.data[row]);
}

function plan(part: Pathfind, row: number, navigator: Navigator): void {
  const { index, table, inputs, outputs, state } = part;
  const { onGrid } = table.steering as Steering;
  const terrain = navigator.terrainFor(table, row, inputs.cellSize.data[row], index);
  if (!terrain) return finish(part, row, 'failed');
  const offset = navigator.offsetOf(table, row);
  const here = { x: table.position.x.data[row] + offset.x, y: table.position.y.data[row] + offset.y };
  const there = terrain.aimFor({ x: state.x.data[row], y: state.y.data[row] }, offset);
  const goal = terrain.cellAt(there.x, there.y);
  if (goal === NONE) return finish(part, row, 'failed');
  if (terrain.current().blocked[state.from.data[row]] !== 0)
    state.from.data[row] = terrain.freeNear(here.x, here.y, terrain.clearance + 1).at(0) ?? NONE;
  const from = state.from.data[row];
  if (from === NONE) return finish(part, row, 'failed');

  const reach = navigator.surroundings(terrain, outputs.goal.data[row], there, inputs.within.data[row]);
  const shared = inputs.crowd.data[row] === 0 ? undefined : navigator.ask(terrain, !onGrid, from, goal, reach);
  const outcome = shared ?? navigator.ask(terrain, !onGrid, from, goal, reach, table.id.data[row]);
  if (outcome === 'unreachable') return finish(part, row, 'failed');
  if (outcome !== 'found') return;

  const cells = cellsFrom(navigator.search, terrain, from);
  navigator.spend(cells.length);
  if (!onGrid && terrain.current().blocked[goal] === 0) cells.push(there);
  const points = onGrid ? cells : straighten(here, cells, terrain, navigator.halfSizeOf(table, row));
  outputs.path.data[row] = points.map(({ x, y }) => ({ x: x - offset.x, y: y - offset.y }));
  state.wantsPlan.data[row] = state.planAge.data[row] = state.next.data[row] = state.stuck.data[row] = 0;
  state.nearest.data[row] = Infinity;
}

function walk(part: Pathfind, row: number, game: Game, navigator: Navigator): void {
  const { table, inputs, outputs, state } = part;
  const steering = table.steering as Steering;
  const path = outputs.path.data[row];
  const distanceTo = ({ x, y }: Vector): number => steering.distanceTo(row, x, y);
  while (
    state.next.data[row] < path.length - 1 &&
    distanceTo(path[state.next.data[row]]) <= Math.max(CUT, steering.slack)
  ) {
    state.next.data[row]++;
    state.tries.data[row] = 0;
    state.nearest.data[row] = Infinity;
  }
  const point = path.at(state.next.data[row]);
  if (!point) return steering.wish(row, TRAVELLING, 0, 0, 0);
  const isLast = state.next.data[row] === path.length - 1;
  const distance = distanceTo(point);
  state.stuck.data[row] = distance > state.nearest.data[row] - 0.5 ? state.stuck.data[row] + game.delta : 0;
  if (state.stuck.data[row] === 0) state.nearest.data[row] = distance;
  const isStuck = state.stuck.data[row] > PATIENCE * (steering.onGrid ? 1 : Math.max(1, steering.slack / 8));

  const toGoal = lengthOf(
    state.x.data[row] - table.position.x.data[row],
    state.y.data[row] - table.position.y.data[row],
  );
  const isNear =
    toGoal <= inputs.within.data[row] &&
    remainderOf(path, state.next.data[row]) + distance <= 2 * inputs.within.data[row];
  // A goal that lies against a wall is as near as its Body can come.
  const isAtEnd = isLast && distance <= (isStuck ? 2 * navigator.halfSizeOf(table, row) : steering.slack);
  if (state.wantsPlan.data[row] === 0 && (isNear || isAtEnd)) {
    steering.wish(row, TRAVELLING, 0, 0, 0);
    return finish(part, row, 'arrived');
  }
  if (isStuck && state.wantsPlan.data[row] === 0) {
    if (++state.tries.data[row] > MAX_TRIES) return finish(part, row, 'failed');
    wantPlan(part, row, state.x.data[row], state.y.data[row]);
  }
  steering.head(row, TRAVELLING, point.x, point.y, inputs.pace.data[row], isLast ? 0 : CUT);
}

function remainderOf(path: readonly Vector[], from: number): number {
  let length = 0;
  for (let n = from + 1; n < path.length; n++) length += lengthOf(path[n].x - path[n - 1].x, path[n].y - path[n - 1].y);
  return length;
}

/** Keeps up with a goal that has moved or gone. */
function track(part: Pathfind, row: number, game: Game): void {
  const { outputs, state } = part;
  if (outputs.goal.data[row] === NOBODY) return;
  if (!sighting.take(game, outputs.goal.data[row], state.x.data[row], state.y.data[row]))
    return setOut(part, row, game);
  if (sighting.distance > 2 * CUT && state.planAge.data[row] >= REPLAN && state.wantsPlan.data[row] === 0)
    wantPlan(part, row, sighting.x, sighting.y);
}

function hasNewGoal({ config, wired, inputs, outputs, state }: Pathfind, row: number, game: Game): boolean {
  const [target, goal] = [inputs.target.data[row], outputs.goal.data[row]];
  const [isRecent, isWalking] = [state.planAge.data[row] < REPLAN, outputs.moving.data[row] !== 0];
  const [x, y] = [state.x.data[row], state.y.data[row]];
  if (isWalking && isRecent) return false;
  if (target !== goal && game.instances.rowOf(target) !== NONE) return true;
  if (target === NOBODY && wired.includes('target')) return false;
  if (goal === NOBODY && target === NOBODY)
    return config.nearest === NONE && (inputs.to.x.data[row] !== x || inputs.to.y.data[row] !== y);
  if (isWalking || isRecent || state.isStopped.data[row] !== 0) return false;
  return sighting.take(game, goal, x, y) && sighting.distance > DRIFT;
}

export const pathfindTo = defineNode({
  ...DRIVER,
  id: 'ai/pathfind-to',
  title: 'Pathfind To',
  summary: 'Finds the shortest way round the solids to a point or an instance, as seen from above, and walks it.',
  keywords: [
    'a*',
    'astar',
    'navigate',
    'route',
    'maze',
    'flow field',
    'walk to',
    'go to',
    'rts',
    'tower defence',
    'path',
  ],
  subtitle: 'nearest',
  controls: ['go'],
  ...PATHFIND,
  install(part, game) {
    game.service(Navigator);
    turnOf(part, game);
  },
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const navigator = game.service(Navigator);
      const go = part.wired.includes('go') ? inputs.go : undefined;
      const { first, started } = table;
      const isAtWork = (row: number): boolean => active.data[row] !== 0 && outputs.moving.data[row] !== 0;
      for (let row = first; row < started; row++) {
        state.planAge.data[row] += game.delta;
        const follows = !go && active.data[row] !== 0 && hasNewGoal(part, row, game);
        if (isCalled(part, row, go, outputs.moving) || follows) setOut(part, row, game);
        if (inputs.stop.data[row] > inputs.go.data[row]) finish(part, row, 'stopped');
        if (isAtWork(row)) track(part, row, game);
      }
      // It goes on with whoever the budget ran out at.
      const turn = turnOf(part, game).data;
      for (let n = 0; n < started - first && navigator.hasTime; n++) {
        const row = first + (turn[0] % (started - first));
        if (isAtWork(row) && state.wantsPlan.data[row] !== 0) plan(part, row, navigator);
        if (navigator.hasTime || state.wantsPlan.data[row] === 0) turn[0] = (turn[0] + 1) % (started - first);
      }
      for (let row = first; row < started; row++) if (isAtWork(row)) walk(part, row, game, navigator);
    },
  },
});
