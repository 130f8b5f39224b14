// What Spawner and Waves share: where they put a new instance, and keeping count of those that live.
import {
  CALLED,
  type Callable,
  type Column,
  isCalled,
  type DataColumn,
  type EventOutput,
  type Game,
  type Handle,
  type InstanceTable,
  NONE,
  spawnBeside,
  type VectorColumns,
} from '../../runtime/index.ts';
import { fixed, group, ofEvent } from '../engine-ports.ts';
import { boolean, flow, instance, number, vector } from '../ports.ts';

export const MAX_SPAWNS_A_TICK = 1000;

export const PLACING = {
  area: vector(0, 0, {
    unit: 'px',
    summary: 'The size of the rectangle, around its place, in which each appears at random.',
  }),
  offset: vector(0, 0, {
    unit: 'px',
    advanced: true,
    summary: "From the instance. In the game's or a scene's graph, from the middle of the level.",
  }),
  angle: number(0, { unit: '°', advanced: true, summary: 'The way that each faces, and so that a Projectile flies.' }),
  scatter: number(0, {
    unit: '°',
    min: 0,
    max: 180,
    advanced: true,
    summary: 'How far that may stray, at random. 180 is any way.',
  }),
  at: fixed(
    group({ advanced: true, none: 'itself', summary: 'Spawn points: each appears at one of these, at random.' }),
  ),
};

export const BROOD_OUTPUTS = {
  spawned: flow({ summary: 'Fires for each that it makes.' }),
  instance: ofEvent('other', instance()),
  allCleared: flow({ summary: 'Fires when it has spawned all that it will, and they are all gone.' }),
  alive: number(0, { advanced: true, summary: 'How many of those that it made are still there.' }),
  running: boolean(false, { advanced: true }),
};

/** `level` is the handle of the level that it last ran in. */
export const BROOD = { ...CALLED, brood: [] as Handle[], level: 0 };

interface Breeding extends Callable {
  readonly index: number;
  readonly table: InstanceTable;
  readonly wired: readonly string[];
  readonly config: { readonly at: number };
  readonly inputs: Readonly<
    Record<'area' | 'offset', VectorColumns> & Record<'angle' | 'scatter' | 'start' | 'stop', Column>
  >;
  readonly outputs: Readonly<Record<'alive' | 'running', Column>> & { readonly spawned: EventOutput };
  readonly state: Callable['state'] & { readonly brood: DataColumn<Handle[]>; readonly level: Column };
}

/** Obeys start and stop. Returns whether it begins afresh. Being switched off and on again only pauses it. */
export function setsOut(part: Breeding, row: number, { scenes }: Game): boolean {
  const {
    inputs,
    outputs: { running },
    state,
  } = part;
  const start = part.wired.includes('start') ? inputs.start : undefined;
  // In the game's graph it outlives the level, whose end is not the clearing of its brood.
  if (state.level.data[row] !== scenes.handle) running.data[row] = state.wasOn.data[row] = 0;
  state.level.data[row] = scenes.handle;
  const begins = isCalled(part, row, start, running) && (start !== undefined || running.data[row] === 0);
  if (begins) running.data[row] = 1;
  if (inputs.stop.data[row] > inputs.start.data[row]) running.data[row] = 0;
  return begins;
}

export function isAtWork({ table, active, outputs }: Breeding, row: number, { clock }: Game): boolean {
  return active.data[row] !== 0 && outputs.running.data[row] !== 0 && !(table.kind === 'game' && clock.paused);
}

export function countBrood({ outputs, state: { brood } }: Breeding, row: number, { instances }: Game): number {
  let alive = 0;
  for (const handle of brood.data[row]) if (instances.rowOf(handle) !== NONE) alive++;
  if (alive < brood.data[row].length)
    brood.data[row] = brood.data[row].filter((handle) => instances.rowOf(handle) !== NONE);
  return (outputs.alive.data[row] = alive);
}

function spawnPoints({ config }: Breeding, scene: number, { groups, scenes }: Game): [InstanceTable, number][] {
  return (config.at === NONE ? [] : groups.membersOf(config.at)).flatMap(({ table, tagged }) =>
    Array.from({ length: table.count }, (_, row): [InstanceTable, number] => [table, row]).filter(
      ([, row]) => table.id.data[row] > 0 && tagged?.data[row] !== 0 && scenes.sceneOf(table.layer.data[row]) === scene,
    ),
  );
}

/** Returns how many it made. With spawn points picked and none there, that is none. */
export function breed(part: Breeding, row: number, object: number, count: number, game: Game): number {
  const { index, table, config, inputs, outputs, state } = part;
  const { random } = game;
  const points = spawnPoints(part, game.scenes.sceneOf(table.layer.data[row]), game);
  if (object === NONE || (config.at !== NONE && points.length === 0)) return 0;
  const made: Handle[] = [];
  const kind = game.instances.objects[object];
  const { scenes, description } = game;
  const { width, height } = description.scenes[scenes.sceneOf(table.layer.data[row])] ?? description;
  const middle = table.kind === 'object' || points.length > 0 ? { x: 0, y: 0 } : { x: width / 2, y: height / 2 };
  for (let n = 0; n < count; n++) {
    const [from, fromRow] = points.length > 0 ? points[random.below(points.length)] : [table, row];
    const at = spawnBeside(table.id.data[row], kind, index, game);
    if (at === NONE) break;
    for (const axis of ['x', 'y'] as const) {
      const spread = inputs.area[axis].data[row];
      kind.position[axis].data[at] =
        from.position[axis].data[fromRow] +
        middle[axis] +
        inputs.offset[axis].data[row] +
        (spread && (random.next() - 0.5) * spread);
    }
    const scatter = inputs.scatter.data[row];
    kind.angle.data[at] = inputs.angle.data[row] + (scatter && (2 * random.next() - 1) * scatter);
    kind.layer.data[at] = from.layer.data[fromRow];
    made.push(kind.id.data[at]);
    outputs.spawned.raise(row, kind.id.data[at]);
  }
  state.brood.data[row] = [...state.brood.data[row], ...made];
  outputs.alive.data[row] += made.length;
  return made.length;
}
