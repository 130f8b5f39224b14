// The Follow Path part.
import { clamp, type Game, isCalled, NOBODY, NONE, TRAVELLING } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { drawn, fixed, group } from '../engine-ports.ts';
import { boolean, choice, flow, number } from '../ports.ts';
import { Course } from './course.ts';
import { installTravel, rest, TRAVEL_INPUTS, TRAVEL_OUTPUTS, TRAVEL_STATE, travel } from './travel.ts';

/** Pixels from a point at which a mover may already head for the next. */
const CUT = 4;

const FOLLOW_PATH = {
  inputs: {
    path: drawn(
      'path',
      { summary: 'Points, measured from where the instance begins. Select a placed one to draw them in the scene.' },
      [[64, 0]],
    ),
    along: fixed(
      group({
        none: 'its own path',
        summary: 'An object with a Curve. It is put at the start of the nearest, and follows that.',
      }),
    ),
    repeat: choice(['back and forth', 'loop', 'once']),
    curved: boolean(false, { advanced: true }),
    ...TRAVEL_INPUTS,
    pause: number(0, { unit: 's', min: 0, summary: 'How long it waits at each end.' }),
    go: flow({
      advanced: true,
      summary: 'If this is wired, it waits for it. At the end of a path that it follows once, it then goes back.',
    }),
    stop: flow({ advanced: true, summary: 'It stays where it is, until it is started again.' }),
  },
  outputs: {
    arrived: flow({ summary: 'Fires at each end of the path.' }),
    passed: flow({ advanced: true, summary: 'Fires at each of its points.' }),
    point: number(0, { advanced: true, summary: 'The point that it last passed, where 0 is its start.' }),
    progress: number(0, { advanced: true, summary: 'From 0 at the start of the path to 1 at its end.' }),
    ...TRAVEL_OUTPUTS,
  },
  /** `next` is the piece that it heads for, `way` is -1 on the way back, and `lane` is the instance whose Curve it follows. */
  state: { ...TRAVEL_STATE, x: 0, y: 0, isPlaced: false, next: 1, way: 1, waiting: 0, lane: NOBODY },
};

type FollowPath = PartOf<typeof FOLLOW_PATH>;

const course = new Course();

/** Sets `course` to the Curve that it follows. If it has none, it is put at the start of one. Returns whether there is any. */
function join({ table, config, outputs, state }: FollowPath, row: number, game: Game): boolean {
  const { x, y } = table.position;
  if (course.take(game, state.lane.data[row])) return true;
  state.lane.data[row] = course.laneNear(game, config.along, table.id.data[row], x.data[row], y.data[row]);
  if (!course.take(game, state.lane.data[row])) return false;
  x.data[row] = course.x;
  y.data[row] = course.y;
  state.next.data[row] = state.way.data[row] = 1;
  outputs.point.data[row] = outputs.progress.data[row] = 0;
  return true;
}

function takeOwn({ inputs, state }: FollowPath, row: number): void {
  course.shape(inputs.path.data[row], inputs.curved.data[row] !== 0, inputs.repeat.data[row] === 'loop');
  course.x = state.x.data[row];
  course.y = state.y.data[row];
}

/** Goes along `course`. */
function follow(part: FollowPath, row: number, delta: number): void {
  const { table, inputs, outputs, state } = part;
  const repeat = inputs.repeat.data[row];
  const { corners, spacing, isClosed } = course;
  const last = corners.length - 1;
  const waited = Math.min(delta, state.waiting.data[row]);
  state.waiting.data[row] -= waited;
  if (waited > 0) table.steering?.wish(row, TRAVELLING, 0, 0, 0);
  // At most once round in a tick, since a path may have no length.
  for (let seconds = delta - waited, steps = 0; seconds > 0 && steps < last; steps++) {
    const next = Math.max(0, Math.min(last, state.next.data[row]));
    const isEnd = next === (state.way.data[row] > 0 ? last : 0);
    const x = course.xOf(corners[next]);
    const y = course.yOf(corners[next]);
    seconds = travel(part, row, x, y, seconds, isEnd && (repeat !== 'loop' || inputs.pause.data[row] > 0) ? 0 : CUT);
    const left = Math.max(0, -seconds);
    outputs.progress.data[row] =
      clamp((corners[next].distance - state.way.data[row] * left) / corners[last].distance, 0, 1) || 0;
    if (seconds < 0) return;
    if (next % spacing === 0) {
      outputs.point.data[row] = isClosed && isEnd ? 0 : next / spacing;
      outputs.passed.raise(row);
    }
    if (isEnd) state.way.data[row] = repeat === 'loop' ? 1 : -state.way.data[row];
    state.next.data[row] = isEnd && repeat === 'loop' ? Number(isClosed) : next + state.way.data[row];
    if (!isEnd) continue;
    outputs.arrived.raise(row);
    state.waiting.data[row] = repeat === 'once' ? 0 : Math.max(0, inputs.pause.data[row]);
    if (repeat === 'once') outputs.moving.data[row] = 0;
    if (repeat === 'once' || state.waiting.data[row] > 0) return;
  }
}

export const followPath = defineNode({
  id: 'movement/follow-path',
  kind: 'part',
  title: 'Follow Path',
  summary: 'Goes along points, in straight lines or in a curve. With a solid Body it is a lift.',
  keywords: ['waypoints', 'moving platform', 'lift', 'elevator', 'route', 'spline', 'curve', 'rail', 'track', 'lane'],
  graphs: ['object'],
  motion: 'driver',
  controls: ['go'],
  ...FOLLOW_PATH,
  install(part) {
    installTravel(part);
    part.table.journeys.push({ active: part.active, progress: part.outputs.progress });
  },
  start(part, row, game) {
    if (part.config.along !== NONE && part.active.data[row] !== 0) join(part, row, game);
  },
  loops: {
    decide(part, game) {
      const { table, active, config, inputs, outputs, state } = part;
      const go = part.wired.includes('go') ? inputs.go : undefined;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        rest(part, row);
        if (isCalled(part, row, go, outputs.moving)) outputs.moving.data[row] = 1;
        if (inputs.stop.data[row] > inputs.go.data[row]) outputs.moving.data[row] = 0;
        if (state.isPlaced.data[row] === 0) {
          state.x.data[row] = table.position.x.data[row];
          state.y.data[row] = table.position.y.data[row];
          state.isPlaced.data[row] = 1;
        }
        if (active.data[row] === 0 || outputs.moving.data[row] === 0) continue;
        if (config.along === NONE) takeOwn(part, row);
        else if (!join(part, row, game)) continue;
        follow(part, row, game.delta);
      }
    },
  },
});
