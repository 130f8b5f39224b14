// The projects in ../projects, made of palette nodes, through the real reader, compiler and kernel, with the meter on.
/* global WIRECADE_PROJECTS */
import { compile } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { library } from '../../nodes/library.ts';
import { Game } from '../../runtime/game.ts';
import { FIELDS } from '../lib/workloads.mjs';

/** Starts a project with these instances of its one object placed in its scene. */
function play(name, placed) {
  const files = Object.entries(WIRECADE_PROJECTS[name]).map(([path, text]) => [path, new TextEncoder().encode(text)]);
  const project = readProject(new Map(files));
  // Instances are placed in the order of their ids.
  const instances = Object.fromEntries(placed.map((instance, n) => [`i${String(n).padStart(6, '0')}`, { object: 'entity', ...instance }]));
  const { build, problems } = compile({ ...project, graphs: { ...project.graphs, field: { ...project.graphs.field, instances } } });
  if (problems.length > 0) throw new Error(problems[0].message);
  const game = new Game(build.description, library, { now: () => performance.now() });
  const [table] = game.instances.objects;
  return { game, table, tick: () => game.step(), rows: (read) => Array.from({ length: table.count }, (_, row) => read(row)) };
}

export function movers({ entities }) {
  const { game, table, tick, rows } = play('movers', entities.map(({ x, y, vx, vy }) => ({ at: [x, y], set: { launch: [vx, vy] } })));
  return {
    tick,
    state: () => rows((row) => ({ x: table.position.x.data[row], y: table.position.y.data[row] })),
    events: () => game.instances.game.read('variable.bounces', 0),
  };
}

export function logic({ entities }) {
  const { table, tick, rows } = play('logic', entities.map((set) => ({ at: [0, 0], set })));
  return { tick, state: () => rows((row) => Object.fromEntries(FIELDS.map((field) => [field, table.read(`variable.${field}`, row)]))) };
}
