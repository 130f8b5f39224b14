// The Grid Mover and Pushable parts.
import { AT_CEILING, AT_LEFT, AT_RIGHT, type Game, NONE, ON_FLOOR, type Steering } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { ofEvent } from '../engine-ports.ts';
import { boolean, flow, instance, number, vector } from '../ports.ts';
import { Board, PIECE_STATE } from './board.ts';

/** How far a stick must be pushed. */
const FIRMLY = 0.4;

const GRID_MOVER = {
  inputs: {
    move: vector(0, 0, { summary: "The way to step. Wire an Input's direction here." }),
    stepTime: number(0.14, { unit: 's', min: 0, summary: 'How long one step takes.' }),
    strength: number(1, { min: 0, summary: 'How many Pushables in a row it can push.' }),
    cellSize: number(0, { unit: 'px', min: 0, advanced: true, summary: "0 takes that of the scene's tiles." }),
    repeatAfter: number(0.22, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How long a way must be held before a second step follows.',
    }),
    keepsGoing: boolean(false, { advanced: true, summary: 'It goes on by itself, and turns as soon as it can.' }),
    blocksOthers: boolean(true, { advanced: true, summary: 'Others on the grid cannot enter its cell.' }),
  },
  outputs: {
    stepped: flow({ summary: 'Fires as each step begins.' }),
    arrived: flow({ summary: 'Fires as each step ends.' }),
    pushed: flow({ advanced: true, summary: 'Fires when a step pushes a Pushable.' }),
    bumped: flow({ advanced: true, summary: 'Fires when it is first refused a step.' }),
    velocity: vector(),
    moving: boolean(false, { advanced: true }),
    facing: vector(1, 0, { advanced: true, summary: 'The way that it last tried to step.' }),
  },
  /** `held` is the way that is held, `wish` one that was pressed and is still to be taken, and `blocked` the refused side. */
  state: {
    ...PIECE_STATE,
    heldX: 0,
    heldY: 0,
    heldFor: 0,
    wishX: 0,
    wishY: 0,
    rawX: 0,
    rawY: 0,
    blocked: 0,
    isGoing: false,
  },
};

type GridMover = PartOf<typeof GRID_MOVER>;

/** Of two keys, the one that was pressed last counts. A press during a step is kept for when that ends. */
function readWay({ table, inputs, state }: GridMover, row: number, delta: number): void {
  const steering = table.steering as Steering;
  const isDriven = steering.rank.data[row] !== 0;
  const way = isDriven ? steering.way : inputs.move;
  const [x, y] = [way.x.data[row], way.y.data[row]];
  const least = isDriven ? Math.max(Math.abs(x), Math.abs(y), 1e-9) : FIRMLY;
  const rawX = Math.abs(x) >= least ? Math.sign(x) : 0;
  const rawY = Math.abs(y) >= least ? Math.sign(y) : 0;
  const isNewX = rawX !== 0 && rawX !== state.rawX.data[row];
  const isNewY = rawY !== 0 && rawY !== state.rawY.data[row];
  const goesAcross = rawX !== 0 && (rawY === 0 || isNewX || (!isNewY && state.heldX.data[row] !== 0));
  state.rawX.data[row] = rawX;
  state.rawY.data[row] = rawY;
  state.heldX.data[row] = goesAcross ? rawX : 0;
  state.heldY.data[row] = goesAcross ? 0 : rawY;
  state.heldFor.data[row] = isDriven ? Infinity : isNewX || isNewY ? 0 : state.heldFor.data[row] + delta;
  if (isDriven || !(isNewX || isNewY)) return;
  state.wishX.data[row] = state.heldX.data[row];
  state.wishY.data[row] = state.heldY.data[row];
}

function tryStep(part: GridMover, row: number, x: number, y: number, game: Game): boolean {
  const { inputs, outputs, state } = part;
  const size = state.size.data[row];
  // A step lasts whole ticks, so that a run of them is even.
  const speed = (size * game.description.tickRate) / game.clock.ticksIn(inputs.stepTime.data[row]);
  const pushed = game
    .service(Board)
    .step(part, row, x * size, y * size, speed, Math.min(1000, inputs.strength.data[row]));
  if (
    pushed === NONE &&
    inputs.keepsGoing.data[row] !== 0 &&
    state.isGoing.data[row] !== 0 &&
    (x !== outputs.facing.x.data[row] || y !== outputs.facing.y.data[row])
  )
    return false;
  const side = pushed !== NONE ? 0 : x < 0 ? AT_LEFT : x > 0 ? AT_RIGHT : y < 0 ? AT_CEILING : ON_FLOOR;
  if (side !== 0 && (side !== state.blocked.data[row] || state.heldFor.data[row] === 0)) outputs.bumped.raise(row);
  if (pushed !== NONE) outputs.stepped.raise(row);
  if (pushed > 0) outputs.pushed.raise(row);
  state.blocked.data[row] = side;
  state.isGoing.data[row] = Number(pushed !== NONE);
  outputs.facing.x.data[row] = x;
  outputs.facing.y.data[row] = y;
  return pushed !== NONE;
}

function setOut(part: GridMover, row: number, game: Game): void {
  const { inputs, outputs, state } = part;
  const keepsGoing = inputs.keepsGoing.data[row] !== 0;
  const hasWish = state.wishX.data[row] !== 0 || state.wishY.data[row] !== 0;
  const repeats = state.heldFor.data[row] >= inputs.repeatAfter.data[row];
  const x = hasWish ? state.wishX.data[row] : repeats ? state.heldX.data[row] : 0;
  const y = hasWish ? state.wishY.data[row] : repeats ? state.heldY.data[row] : 0;
  if (x === 0 && y === 0 && !(keepsGoing && state.isGoing.data[row] !== 0)) return;
  game.service(Board).align(part, row, inputs.cellSize.data[row]);
  const went = (x !== 0 || y !== 0) && tryStep(part, row, x, y, game);
  const goesOn = !went && keepsGoing && state.isGoing.data[row] !== 0;
  if (goesOn) tryStep(part, row, outputs.facing.x.data[row], outputs.facing.y.data[row], game);
  else state.wishX.data[row] = state.wishY.data[row] = 0;
}

export const gridMover = defineNode({
  id: 'grid/mover',
  kind: 'part',
  title: 'Grid Mover',
  summary: 'Steps from cell to cell. It stops at solids and at others on the grid, and pushes Pushables.',
  keywords: ['tile movement', 'sokoban', 'roguelike', 'turn-based', 'step', 'snake', 'maze', 'puzzle', 'player'],
  graphs: ['object'],
  single: true,
  motion: 'mover',
  controls: ['move'],
  ...GRID_MOVER,
  install({ table, active, inputs, outputs, state }, game) {
    table.trackMotion();
    Object.assign(table.trackSteering(), { cellSize: state.size, blocked: state.blocked });
    game.service(Board).pieces.push({ table, active, outputs, state, blocks: inputs.blocksOthers });
  },
  start(part, row, game) {
    game.service(Board).align(part, row, part.inputs.cellSize.data[row]);
  },
  loops: {
    steer(part, game) {
      const { table, active, outputs, state } = part;
      const board = game.service(Board);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const wasMoving = outputs.moving.data[row] !== 0;
        const isOff = active.data[row] === 0 || table.down?.data[row] === 1;
        readWay(part, row, game.delta);
        if (isOff) state.wishX.data[row] = state.wishY.data[row] = 0;
        // A tick that ends a step begins no other, so that whatever waits in that cell is met there.
        if (!wasMoving && !isOff) setOut(part, row, game);
        const speed = outputs.moving.data[row] === 0 ? 0 : state.speed.data[row];
        outputs.velocity.x.data[row] = Math.sign(state.leftX.data[row]) * speed;
        outputs.velocity.y.data[row] = Math.sign(state.leftY.data[row]) * speed;
        board.slide(part, row, game.delta);
      }
    },
  },
});

export const pushable = defineNode({
  id: 'grid/pushable',
  kind: 'part',
  title: 'Pushable',
  summary: 'Stands in a cell, and is pushed into the next by a Grid Mover if that is free.',
  keywords: ['crate', 'box', 'block', 'sokoban', 'boulder', 'push', 'ice'],
  graphs: ['object'],
  single: true,
  motion: 'adjuster',
  // After whoever pushes it, so that both set out in one tick.
  order: 1,
  inputs: {
    slides: boolean(false, { summary: 'It goes on until something stops it, as on ice.' }),
    cellSize: GRID_MOVER.inputs.cellSize,
  },
  outputs: {
    pushed: flow(),
    arrived: flow({ summary: 'Fires in each cell that it comes to.' }),
    moving: boolean(false, { advanced: true }),
    by: ofEvent('other', instance({ advanced: true, summary: 'The Grid Mover that pushed it.' })),
  },
  state: PIECE_STATE,
  install({ table, active, outputs, state }, game) {
    table.trackMotion();
    game.service(Board).pieces.push({ table, active, outputs, state, pushed: outputs.pushed });
  },
  start(part, row, game) {
    game.service(Board).align(part, row, part.inputs.cellSize.data[row]);
  },
  loops: {
    steer(part, game) {
      const { table, inputs, outputs, state } = part;
      const board = game.service(Board);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (outputs.moving.data[row] === 0) continue;
        const x = Math.sign(state.leftX.data[row]) * state.size.data[row];
        const y = Math.sign(state.leftY.data[row]) * state.size.data[row];
        if (board.slide(part, row, game.delta) && inputs.slides.data[row] !== 0)
          board.step(part, row, x, y, state.speed.data[row], 0);
      }
    },
  },
});
