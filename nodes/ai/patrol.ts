// The Patrol part.
import { type Game, IDLING, ON_FLOOR, type Steering } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { boolean, choice, flow, number } from '../ports.ts';
import { blockedSides, DRIVER, pace, sidesAhead } from './driver.ts';
import { isAtLedge } from './ledges.ts';

const PATROL = {
  inputs: {
    direction: choice(['left', 'right', 'up', 'down'], { summary: 'The way that it sets out.' }),
    pace: pace(0.4),
    distance: number(0, {
      unit: 'px',
      min: 0,
      summary: 'How far it goes from where it began, either way. 0 has no limit.',
    }),
    turnsAtLedges: boolean(true, { summary: 'Only with a Platformer.' }),
    pause: number(0, { unit: 's', min: 0, advanced: true, summary: 'How long it waits before it walks back.' }),
    turn: flow({ advanced: true, summary: 'Turns it round now.' }),
  },
  outputs: {
    turned: flow(),
    heading: number(0, { advanced: true, summary: '-1 for left or up, and 1 for right or down.' }),
  },
  /** (x, y) is the way that it walks, and `ahead` that side as a bit. All are 0 while it waits or has yet to set out. */
  state: { isUpright: false, home: 0, waiting: 0, x: 0, y: 0, ahead: 0 },
};

type Patrol = PartOf<typeof PATROL>;

function isNever({ uniform, inputs }: Patrol, name: 'distance' | 'turnsAtLedges'): boolean {
  return uniform.includes(name) && inputs[name].initial === 0;
}

function placeOf({ table, state }: Patrol, row: number): number {
  return (state.isUpright.data[row] === 0 ? table.position.x : table.position.y).data[row];
}

function setOut(part: Patrol, row: number): void {
  const { table, inputs, outputs, state } = part;
  const direction = inputs.direction.data[row];
  outputs.heading.data[row] = direction === 'left' || direction === 'up' ? -1 : 1;
  state.isUpright.data[row] = Number(!table.steering?.sideways && (direction === 'up' || direction === 'down'));
  state.home.data[row] = placeOf(part, row);
}

function mustTurn(part: Patrol, row: number, blocked: number, game: Game): boolean {
  const { table, inputs, outputs, state } = part;
  const heading = outputs.heading.data[row];
  const distance = inputs.distance.data[row];
  if (inputs.turn.data[row] !== 0 || blocked & state.ahead.data[row]) return true;
  if (distance > 0 && (placeOf(part, row) - state.home.data[row]) * heading >= distance) return true;
  const mindsLedges = inputs.turnsAtLedges.data[row] !== 0 && table.steering?.sideways === true;
  return mindsLedges && (blocked & ON_FLOOR) !== 0 && isAtLedge(table, row, heading, game);
}

function consider(part: Patrol, row: number, blocked: number, game: Game): void {
  const { inputs, outputs, state } = part;
  const heading = outputs.heading.data;
  if (heading[row] === 0) setOut(part, row);
  if (state.waiting.data[row] > 0) state.waiting.data[row] -= game.delta;
  else if (mustTurn(part, row, blocked, game)) {
    heading[row] = -heading[row];
    state.waiting.data[row] = inputs.pause.data[row];
    outputs.turned.raise(row);
  }
  const way = state.waiting.data[row] > 0 ? 0 : heading[row];
  state.x.data[row] = state.isUpright.data[row] === 0 ? way : 0;
  state.y.data[row] = way - state.x.data[row];
  state.ahead.data[row] = sidesAhead(state.x.data[row], state.y.data[row]);
}

/** The first row, from this one on, that has been stopped on its way or has none. */
function nextAtWall(blocked: Float64Array, ahead: Float64Array, from: number, rows: number): number {
  let row = from;
  while (row < rows && ahead[row] !== 0 && (blocked[row] & ahead[row]) === 0) row++;
  return row;
}

function multiply(a: Float64Array, b: Float64Array, into: Float64Array, from: number, to: number): void {
  for (let row = from; row < to; row++) into[row] = a[row] * b[row];
}

function walkOn({ table, active, uniform, inputs: { pace: paces }, state: { x, y } }: Patrol): void {
  const steering = table.steering as Steering;
  const { first, started } = table;
  if (!steering.isWished && uniform.includes('enabled') && active.initial !== 0) {
    // All go its way, so the columns are written whole.
    steering.rank.data.fill(IDLING, first, started);
    steering.left.data.fill(Infinity, first, started);
    multiply(x.data, paces.data, steering.way.x.data, first, started);
    multiply(y.data, paces.data, steering.way.y.data, first, started);
    return;
  }
  for (let row = first; row < started; row++) {
    if (active.data[row] === 0 || steering.rank.data[row] > IDLING) continue;
    steering.rank.data[row] = IDLING;
    steering.way.x.data[row] = x.data[row] * paces.data[row];
    steering.way.y.data[row] = y.data[row] * paces.data[row];
    steering.left.data[row] = Infinity;
  }
}

export const patrol = defineNode({
  ...DRIVER,
  id: 'ai/patrol',
  title: 'Patrol',
  summary: 'Walks to and fro, and turns at walls. With a Platformer it falls, and turns at ledges too.',
  keywords: ['enemy', 'guard', 'back and forth', 'pace', 'walk', 'ledge', 'turn round', 'sentry'],
  // After the drivers that outrank it.
  order: 1,
  ...PATROL,
  loops: {
    decide(part, game) {
      const { table, wired } = part;
      const { sideways, rank } = table.steering as Steering;
      const blocked = blockedSides(table, game);
      const mindsOnlyWalls =
        !wired.includes('turn') && isNever(part, 'distance') && (!sideways || isNever(part, 'turnsAtLedges'));
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (mindsOnlyWalls) row = nextAtWall(blocked, part.state.ahead.data, row, rows);
        if (row < rows && part.active.data[row] !== 0 && !(rank.data[row] > IDLING))
          consider(part, row, blocked[row], game);
      }
      walkOn(part);
    },
  },
});
