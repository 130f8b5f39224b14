// The projects in ../projects, made of palette nodes, through the real reader, compiler and kernel, with its tasks timed.
import { watchDrawing } from '../lib/drawing.mjs';
import { play, projectNamed, shown } from '../lib/wirecade-games.mjs';
import { COLS, FIELDS, HEIGHT, random, WIDTH } from '../lib/workloads.mjs';

const launched = ({ x, y, vx, vy }) => ({ at: [x, y], set: { launch: [vx, vy] } });
const places = (table, rows) => () => rows((row) => ({ x: table.position.x.data[row], y: table.position.y.data[row] }));

export function movers({ entities }) {
  const { game, table, tick, rows } = play(projectNamed('movers'), entities.map(launched));
  return { tick, state: places(table, rows), events: () => game.instances.game.read('variable.bounces', 0) };
}

export function bullets({ entities, enemies, pooled, size = [WIDTH, HEIGHT] }) {
  const project = structuredClone(projectNamed(pooled ? 'bullets-pooled' : 'bullets'));
  project.graphs.entity.nodes.place.set.max = size;
  const placed = [...entities.map(launched), ...enemies.map((enemy) => ({ ...launched(enemy), object: 'enemy' }))];
  const { game, table, tick, rows } = play(project, placed, { size });
  return { tick, state: places(table, rows), events: () => game.instances.game.read('variable.hits', 0) };
}

export function crowd({ entities, tiles }) {
  const map = Array.from({ length: tiles.length / COLS }, (_, row) => Array.from(tiles.subarray(row * COLS, (row + 1) * COLS), (solid) => (solid ? '0' : '.')).join(' '));
  const layers = { ground: { name: 'Ground', order: 0, parallax: 1, tiles: { size: 16, solid: true, rows: map } } };
  const placed = entities.map(({ x, y, vx }) => ({ at: [x, y], set: { 'patrol.direction': vx < 0 ? 'left' : 'right' } }));
  const { game, table, tick, rows } = play(projectNamed('crowd'), placed, { layers });
  return { tick, state: places(table, rows), events: () => game.instances.game.read('variable.turns', 0) };
}

export function logic({ entities }) {
  const { table, tick, rows } = play(projectNamed('logic'), entities.map((set) => ({ at: [0, 0], set })));
  return { tick, state: () => rows((row) => Object.fromEntries(FIELDS.map((field) => [field, table.read(`variable.${field}`, row)]))) };
}

/** What is out of view is not drawn, so the world is a quarter of its size, at which the camera sees all of it. */
export async function submit({ entities, churn }) {
  const placed = entities.map(({ x, y, vx, vy }) => ({ at: [0, 0], set: { from: [x / 4, y / 4], launch: [vx / 4, vy / 4] } }));
  // Each is destroyed on its turn, and spawns the next. The turns are dealt at random, so many to a tick.
  const rand = random(5), lots = churn ? placed.map(({ set }) => ({ set, lot: rand(0, 1) })) : [];
  lots.sort((a, b) => a.lot - b.lot).forEach(({ set }, n) => (set.turn = Math.floor(n / churn)));
  const { game } = play(projectNamed(churn ? 'submit-churn' : 'submit-moving'), [...placed, { object: 'eye', at: [WIDTH / 8, HEIGHT / 8] }]);
  const { gl, tick } = await shown(game);
  return watchDrawing(gl, tick);
}
