import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../../compiler/testing/level.ts';
import { DIAGONAL, Search, STRAIGHT } from './search.ts';

const grids = fc.tuple(fc.integer({ min: 2, max: 14 }), fc.integer({ min: 2, max: 14 })).chain(([columns, rows]) => {
  const cell = fc.nat(columns * rows - 1);
  const walls = fc.array(fc.nat(9), { minLength: columns * rows, maxLength: columns * rows });
  return fc
    .tuple(walls, cell, cell)
    .filter(([, from, goal]) => from !== goal)
    .map(([drawn, from, goal]) => {
      const blocked = Uint8Array.from(drawn, (draw, at) => Number(draw < 3 && at !== from && at !== goal));
      return { columns, rows, blocked, from, goal };
    });
});

/** The length of one step, which is infinite if it cannot be taken. */
function stepBetween({ columns, blocked }, a, b, diagonals) {
  const [across, down] = [(b % columns) - (a % columns), Math.floor(b / columns) - Math.floor(a / columns)];
  if (Math.max(Math.abs(across), Math.abs(down)) !== 1 || blocked[b]) return Infinity;
  if (across * down === 0) return STRAIGHT;
  return diagonals && !blocked[a + across] && !blocked[b - across] ? DIAGONAL : Infinity;
}

function dijkstra(grid, diagonals) {
  const costs = Array.from(grid.blocked, (_, cell) => (cell === grid.goal ? 0 : Infinity));
  for (const open = new Set(costs.keys()); open.size > 0; ) {
    const cell = [...open].reduce((a, b) => (costs[b] < costs[a] ? b : a));
    open.delete(cell);
    for (const next of open)
      costs[next] = Math.min(costs[next], costs[cell] + stepBetween(grid, cell, next, diagonals));
  }
  return costs;
}

function walked(search, grid, from, diagonals) {
  let length = search.isSettled(from) ? 0 : Infinity;
  for (let cell = from; length < Infinity && cell !== grid.goal; cell = search.after(cell))
    length += stepBetween(grid, cell, search.after(cell), diagonals);
  return length;
}

test("A* and a flow field, a few steps at a time, find ways as short as Dijkstra's", () => {
  const search = new Search();
  fc.assert(
    fc.property(grids, fc.boolean(), fc.integer({ min: 1, max: 20 }), (grid, diagonals, slice) => {
      const costs = dijkstra(grid, diagonals);
      search.begin(grid, [grid.goal], diagonals, grid.from);
      while (!search.isExhausted && !search.isSettled(grid.from)) search.run(search.steps + slice, grid.from);
      expect(walked(search, grid, grid.from, diagonals)).toBe(costs[grid.from]);
      search.begin(grid, [grid.goal], diagonals);
      while (!search.isExhausted) search.run(search.steps + slice);
      expect(costs.map((_, cell) => walked(search, grid, cell, diagonals))).toEqual(costs);
    }),
    { seed: 1, numRuns: 300 },
  );
});

function walk(grid, legs, crowd, size = 12) {
  const signs = Array.from(grid.blocked, (wall, cell) =>
    cell === grid.from ? 'w' : cell === grid.goal ? 'g' : ' #'[wall],
  ).join('');
  const map = Array.from({ length: grid.rows }, (_, row) => signs.slice(row * grid.columns, (row + 1) * grid.columns));
  const nodes = {
    legs,
    body: ['physics/body', { size: [size, size] }],
    find: ['ai/pathfind-to', { nearest: 'goal', crowd }],
  };
  const game = play(
    map,
    { walker: { nodes, logs: 'find.arrived find.failed' }, goal: {} },
    { settings: { aiSteps: 20 } },
  );
  let length = 0;
  for (let ticks = 0; game.lines.length === 0 && ticks < 3000; ticks++) {
    const [x, y] = game.at('walker');
    length += Math.hypot(game.step().at('walker')[0] - x, game.at('walker')[1] - y);
  }
  return {
    lines: game.lines,
    length,
    left: Math.hypot(...game.at('walker').map((place, axis) => place - game.at('goal')[axis])),
  };
}

test("Pathfind To takes a Grid Mover exactly Dijkstra's length, or fails where there is no way", () => {
  fc.assert(
    fc.property(grids, fc.boolean(), (grid, crowd) => {
      const cost = dijkstra(grid, false)[grid.from];
      expect(walk(grid, ['grid/mover', { stepTime: 0.03 }], crowd)).toMatchObject(
        cost < Infinity
          ? { lines: ['arrived'], length: expect.closeTo((cost / STRAIGHT) * 16), left: 0 }
          : { lines: ['failed'], length: 0 },
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("Pathfind To takes a Top-down of any size up to a cell there, and without inertia no further than Dijkstra's length", () => {
  fc.assert(
    fc.property(
      grids,
      fc.boolean(),
      fc.integer({ min: 2, max: 16 }),
      fc.constantFrom(0, 0.08),
      (grid, crowd, size, timeToSpeed) => {
        const cost = dijkstra(grid, true)[grid.from];
        const { lines, length, left } = walk(grid, ['movement/top-down', { timeToSpeed }], crowd, size);
        expect(lines).toEqual([cost < Infinity ? 'arrived' : 'failed']);
        expect(cost < Infinity ? left : length).toBeLessThanOrEqual(0.5);
        if (timeToSpeed === 0) expect(length).toBeLessThanOrEqual((cost / STRAIGHT) * 16 + 1e-6);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
