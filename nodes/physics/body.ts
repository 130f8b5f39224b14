// The Body part: a shape that moves by its instance's velocity, stops at solids, and may be one itself.
import { BODY_KINDS, BODY_SHAPES, type Game, PLACEHOLDER_IMAGE, type Vector } from '../../runtime/index.ts';
import { defineNode, type Extent, type PartOf } from '../define-node.ts';
import { drawn, fixed, group, IMPACT, ofEvent } from '../engine-ports.ts';
import { boolean, choice, flow, instance, number, text, vector } from '../ports.ts';
import { UNMOVED } from './blows.ts';
import { drift, driftAlike } from './drift.ts';
import { Mover } from './mover.ts';

/** Pixels in a tick. A solid that a flow puts further away has jumped, and takes nobody along. */
const MAX_NUDGE = 32;

const BODY = {
  inputs: {
    kind: choice(BODY_KINDS, {
      summary:
        'Others pass through a sensor and only touch it. They stop at a solid, stand on a one-way platform and climb a ladder.',
    }),
    shape: choice(BODY_SHAPES, {
      summary: "A circle fits in the size. A polygon has the points, or else the frame's outline.",
    }),
    size: vector(0, 0, {
      unit: 'px',
      scales: 'size',
      summary: "A width or height of 0 takes that of the Sprite's hit box, or else of the Shape.",
    }),
    gravity: number(0, {
      unit: 'px/s²',
      min: -1e6,
      max: 1e6,
      summary: 'A Platformer and a Rigid Body bring their own.',
    }),
    offset: vector(0, 0, { unit: 'px', advanced: true, scales: 'place' }),
    points: drawn('outline', { advanced: true, scales: 'place', summary: "A convex polygon's corners." }),
    turns: boolean(false, { advanced: true, summary: 'A box turns with its instance. A polygon always does.' }),
    stopsAtSolids: boolean(true, { advanced: true, summary: 'Otherwise it passes through walls.' }),
    passesThrough: fixed(
      group({
        none: 'nothing',
        advanced: true,
        summary: 'The solid Bodies of this object or with this tag do not stop it.',
      }),
    ),
    solidFor: fixed(group({ advanced: true, summary: 'It stops only the instances of this object or with this tag.' })),
    name: fixed(
      text('', { advanced: true, summary: 'Of several Bodies, the one with no name moves. The others go along.' }),
    ),
  },
  outputs: {
    hit: flow({ summary: 'Fires when a solid stops it on a side that was free.' }),
    hitWall: flow({ advanced: true, summary: 'The same, for its left and right sides alone.' }),
    crushed: flow({ advanced: true, summary: 'Fires when a moving solid presses it into another.' }),
    onFloor: boolean(false, { advanced: true }),
    other: ofEvent('other', instance({ advanced: true, summary: 'Nobody, if it was a tile.' })),
    ...IMPACT,
  },
  /** `wasX` and `wasY` are where a solid's last move left it. */
  state: { blocked: UNMOVED, floor: 0, wasX: Infinity, wasY: Infinity, stirs: false },
};

type Body = PartOf<typeof BODY>;

const extent: Extent = {
  settings: ['size', 'offset', 'points', 'gravity'],
  last: true,
  measure(
    { size, offset, points, gravity }: { size: Vector; offset: Vector; points: Vector[]; gravity: number },
    _,
    others,
  ) {
    if (gravity !== 0) return undefined;
    const along = (axis: 'x' | 'y'): number =>
      points.reduce(
        (most, point) => Math.max(most, Math.abs(point[axis])),
        Math.max(Math.abs(size[axis]) / 2, others[axis], PLACEHOLDER_IMAGE.shape.pivot[axis]),
      ) + Math.abs(offset[axis]);
    return { x: along('x'), y: along('y') };
  },
};

/** A solid that a Tween or a Set Position has nudged carries and pushes others as if it had moved by itself. */
function countNudges({ table, state }: Body): void {
  const { position, motion } = table;
  for (let row = table.first, rows = table.started; motion && row < rows; row++) {
    const x = position.x.data[row] - state.wasX.data[row];
    const y = position.y.data[row] - state.wasY.data[row];
    if (!(Math.abs(x) + Math.abs(y) <= MAX_NUDGE)) continue;
    motion.step.x.data[row] = x;
    motion.step.y.data[row] = y;
  }
}

/** Returns whether that is another than before. */
function notePlace({ table: { position }, state: { wasX, wasY } }: Body, row: number): boolean {
  const isElsewhere = wasX.data[row] !== position.x.data[row] || wasY.data[row] !== position.y.data[row];
  wasX.data[row] = position.x.data[row];
  wasY.data[row] = position.y.data[row];
  return isElsewhere;
}

/** Whether a setting has this value for every instance, whatever happens. */
function isAlways(
  { uniform, active, inputs }: Body,
  name: 'enabled' | 'shape' | 'kind' | 'turns' | 'stopsAtSolids',
  value: unknown,
): boolean {
  return uniform.includes(name) && (name === 'enabled' ? active : inputs[name]).initial === value;
}

function move(part: Body, game: Game): void {
  const { table, active, uniform, inputs, outputs, state } = part;
  const mover = game.service(Mover);
  const own = game.components.bodiesOf(table)[0];
  const moving = (mover.moving[table.index] ??= {
    ...outputs,
    body: own,
    gravity: inputs.gravity,
    stops: inputs.stopsAtSolids,
    isAlwaysOn: isAlways(part, 'enabled', 1) && isAlways(part, 'stopsAtSolids', 1),
    tileWatchers: game.components.tileWatchers.filter((watcher) => watcher.table === table),
  });
  if (game.tiles.anyFirm || !game.solids.bodies.isEmpty) return mover.moveAll(moving);
  if (table.steering || game.solids.bodies.all.length > 0 || outputs.hit.wired)
    for (const column of [state.blocked, state.floor, outputs.onFloor]) column.data.fill(0, table.first, table.started);
  const alike = !table.motion && moving.isAlwaysOn && uniform.includes('gravity');
  if (alike) driftAlike(table, inputs.gravity.data[0], game.delta);
  else drift(table, active, inputs.gravity, game.delta);
}

export const body = defineNode({
  id: 'physics/body',
  kind: 'part',
  title: 'Body',
  summary:
    'Gives the instance a shape that moves by its velocity, stops at solids and can be touched. It may be solid itself.',
  keywords: [
    'solid',
    'hitbox',
    'collision',
    'gravity',
    'collider',
    'wall',
    'platform',
    'jump-through',
    'sensor',
    'ladder',
  ],
  setups: { 'falling by gravity': { gravity: 800 }, solid: { kind: 'solid' }, 'one-way': { kind: 'one-way' } },
  graphs: ['object'],
  namedApart: true,
  extent,
  ...BODY,
  install(part, game) {
    const { table, active, config, uniform, inputs, state } = part;
    const isAlwaysSensor = isAlways(part, 'kind', 'sensor');
    game.components.bodies.push({
      ...inputs,
      ...config,
      table,
      active,
      blocked: state.blocked,
      floor: state.floor,
      stirs: state.stirs,
      isAlwaysSensor,
      isAlwaysBox: isAlways(part, 'shape', 'box') && isAlways(part, 'turns', 0),
      hasOneSize: uniform.includes('size') && uniform.includes('offset'),
      // The rest are filled in once every part is installed.
      isRigid: false,
      fixedBox: undefined,
      place: 0,
      moves: true,
      sprite: undefined,
      drawnShape: undefined,
      legs: undefined,
      bounce: undefined,
      sticky: undefined,
    });
    if (isAlwaysSensor) return;
    table.trackMotion();
    game.phases.add('lead', -2, () => table.isAllBaked || countNudges(part));
    table.starters.push((row) => notePlace(part, row));
    game.phases.add('settle', Infinity, () => {
      for (let row = table.first, rows = table.isAllBaked ? 0 : table.started; row < rows; row++)
        state.stirs.data[row] = Number(notePlace(part, row));
    });
  },
  loops: {
    lead(part, game) {
      if (movesIn(part, game) === 'lead') move(part, game);
    },
    move(part, game) {
      if (movesIn(part, game) === 'move') move(part, game);
    },
  },
});

/** An object with a solid Body moves before the others, and only by its first Body. */
function movesIn({ table, state }: Body, { components }: Game): 'lead' | 'move' | undefined {
  const bodies = components.bodiesOf(table);
  if (table.isAllBaked || bodies[0].blocked !== state.blocked) return undefined;
  for (let n = 0; n < bodies.length; n++) if (!bodies[n].isAlwaysSensor) return 'lead';
  return 'move';
}
