// The projects in ../projects, made of palette nodes, through the real reader, compiler and kernel, with its tasks timed.
/* global WIRECADE_PROJECTS */
import { compile } from '../../compiler/compile.ts';
import { readProject } from '../../compiler/project/files.ts';
import { library } from '../../nodes/library.ts';
import { Game } from '../../runtime/game.ts';
import { COLS, FIELDS, ROWS } from '../lib/workloads.mjs';

/** Starts a project with these instances placed in its scene. They are of the object "entity" unless they say otherwise. */
function play(name, placed, scene = {}) {
  const files = Object.entries(WIRECADE_PROJECTS[name]).map(([path, text]) => [path, new TextEncoder().encode(text)]);
  const project = readProject(new Map(files));
  // Instances are placed in the order of their ids.
  const instances = Object.fromEntries(placed.map((instance, n) => [`i${String(n).padStart(6, '0')}`, { object: 'entity', ...instance }]));
  const { build, problems } = compile({ ...project, graphs: { ...project.graphs, field: { ...project.graphs.field, ...scene, instances } } });
  if (problems.length > 0) throw new Error(problems[0].message);
  const game = new Game(build.description, library, { now: () => performance.now() });
  const table = game.instances.objects.find(({ graph }) => graph.id === 'entity');
  return { game, table, tick: () => game.step(), rows: (read) => Array.from({ length: table.count }, (_, row) => read(row)) };
}

const launched = ({ x, y, vx, vy }) => ({ at: [x, y], set: { launch: [vx, vy] } });
const places = (table, rows) => () => rows((row) => ({ x: table.position.x.data[row], y: table.position.y.data[row] }));

export function movers({ entities }) {
  const { game, table, tick, rows } = play('movers', entities.map(launched));
  return { tick, state: places(table, rows), events: () => game.instances.game.read('variable.bounces', 0) };
}

export function bullets({ entities, enemies, pooled }) {
  const placed = [...entities.map(launched), ...enemies.map((enemy) => ({ ...launched(enemy), object: 'enemy' }))];
  const { game, table, tick, rows } = play(pooled ? 'bullets-pooled' : 'bullets', placed);
  return { tick, state: places(table, rows), events: () => game.instances.game.read('variable.hits', 0) };
}

export function crowd({ entities, tiles }) {
  const map = Array.from({ length: ROWS }, (_, row) => Array.from(tiles.subarray(row * COLS, (row + 1) * COLS), (solid) => (solid ? '0' : '.')).join(' '));
  const layers = { ground: { name: 'Ground', order: 0, parallax: 1, tiles: { size: 16, solid: true, rows: map } } };
  const placed = entities.map(({ x, y, vx }) => ({ at: [x, y], set: { 'patrol.direction': vx < 0 ? 'left' : 'right' } }));
  const { game, table, tick, rows } = play('crowd', placed, { layers });
  return { tick, state: places(table, rows), events: () => game.instances.game.read('variable.turns', 0) };
}

export function logic({ entities }) {
  const { table, tick, rows } = play('logic', entities.map((set) => ({ at: [0, 0], set })));
  return { tick, state: () => rows((row) => Object.fromEntries(FIELDS.map((field) => [field, table.read(`variable.${field}`, row)]))) };
}
