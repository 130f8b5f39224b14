// The meter, by a clock that moves only when a script says that it has worked.
import { expect, test } from 'vitest';
import { play } from '../../compiler/testing/session.ts';
import { formula, placed } from '../../compiler/testing/sketch.ts';
import { overBudget } from './budgets.ts';
import { costsOf } from './costs.ts';
import { costliestNodes, formatCost, sizeRow, totalOf, UNSAMPLED } from './figures.ts';

const WORK = `export default defineNode({
  inputs: { do: flow(), ms: number() }, outputs: { then: flow() }, do({ inputs, log }) { log(inputs.ms); },
});`;
const work = (ms) => ['script/script', { script: 'work', ms }];
const BUSY = {
  scripts: { work: WORK },
  objects: {
    ant: { nodes: { tick: 'event/on-tick', small: work(0.002) }, wires: ['tick.tick small.do'] },
    boss: {
      nodes: { tick: 'event/on-tick', large: work(0.3), middling: work(0.06) },
      wires: ['tick.tick large.do, large.then middling.do'],
    },
  },
  scenes: {
    level: {
      instances: {
        boss: placed('boss'),
        ...Object.fromEntries(Array.from({ length: 10 }, (_, n) => [n, placed('ant')])),
      },
    },
  },
};

/** Each reading of the clock takes `cost`, and each tick begins at some point between two of its steps. */
function meter(step, cost, ticks) {
  let [time, readings] = [0, 0];
  const now = () => (readings++, Math.floor((time += cost) / step) * step);
  const running = play(BUSY, { clock: { now, step, cost } });
  running.game.outbox.send = ({ text }) => (time += Number(text));
  for (let tick = 0; tick < ticks; tick++) {
    time += 16 + ((tick * tick * Math.SQRT2) % 1);
    running.step();
  }
  const { rig, workshop } = running.session;
  return { ...costsOf(running.game, [rig.stopwatch.take()], workshop.clock), readings };
}

test.each([0.005, 0.1, 1])('with a clock of %f ms, each figure is within its margin of the truth', (step) => {
  const { tasks } = meter(step, 0.0002, 600);
  const nodes = costliestNodes(tasks);
  expect(nodes[0].node).toEqual({ graph: 'boss', id: 'large' });
  const rows = [
    totalOf(tasks),
    ...['large', 'middling', 'small'].map((id) => nodes.find(({ node }) => node.id === id)),
  ];
  for (const [n, truth] of [0.38, 0.3, 0.06, 0.02].entries()) {
    expect(Math.abs(rows[n].ms - truth)).toBeLessThan(rows[n].margin + 0.004);
    expect(rows[n].margin).toBeLessThan(step / 8 + 0.005);
  }
});

test('where timing nodes is dear, fewer ticks are sampled, and its cost is not charged to the game', () => {
  const { tasks, sampled, ticks } = meter(0.005, 0.004, 600);
  expect([ticks, sampled > 30, sampled < 120]).toEqual([600, true, true]);
  expect(costliestNodes(tasks).find(({ node }) => node.id === 'small').ms).toBeCloseTo(0.02, 2);
});

/** A crowd that costs 0.2 ms a tick and is dear to time, beside one node that takes `spike` ms in every `period`th tick. */
function spiking(spike, period) {
  let time = 0;
  const clock = { now: () => (time += 0.001), step: 0.001, cost: 0.001 };
  const ants = Array.from({ length: 100 }, (_, n) => [n, placed('ant')]);
  const due = ['flow/if', { condition: formula(`round(time * 60) % ${period} == 0`) }];
  const game = {
    nodes: { tick: 'event/on-tick', due, rare: work(spike) },
    wires: ['tick.tick due.do, due.yes rare.do'],
  };
  const running = play({ ...BUSY, game, scenes: { level: { instances: Object.fromEntries(ants) } } }, { clock });
  running.game.outbox.send = ({ text }) => (time += Number(text));
  return Array.from({ length: 7 }, () =>
    costsOf(running.step(120).game, [running.session.rig.stopwatch.take()], clock),
  ).slice(1);
}

test('a node that is costly now and then is found, though few ticks are sampled otherwise', () => {
  for (const { tasks } of spiking(30, 30)) {
    const [{ node, ms }] = costliestNodes(tasks);
    expect([node.id, ms.toFixed(1)]).toEqual(['rare', '1.0']);
  }
});

test('spikes that the samples miss are not blamed on the nodes that they saw', () => {
  const windows = spiking(12, 60);
  for (const { tasks } of windows) {
    const { ms, margin } = costliestNodes(tasks).find(({ node }) => node.id === 'small');
    expect(Math.abs(ms - 0.2)).toBeLessThan(margin + 0.02);
  }
  expect(windows.flatMap(({ tasks }) => tasks.flatMap(({ rows }) => rows.map(({ name }) => name)))).toContain(
    UNSAMPLED,
  );
});

test('a figure that the clock cannot tell from nothing is given as a bound', () => {
  const figures = [
    [0.04, 0.07],
    [0.312, 0.05],
    [0.0312, 0.001],
    [0, 0],
  ];
  expect(figures.map(([ms, margin]) => formatCost({ ms, margin }))).toEqual(['<0.12', '0.31', '0.031', '<0.001']);
});

test('going over a budget names the cause', () => {
  const { tasks } = meter(0.005, 0, 60);
  const memory = [sizeRow('textures', [sizeRow('icon', [], 1e6), sizeRow('sky', [], 8e6)]), sizeRow('world', [], 1e6)];
  expect(overBudget({ frame: 1, memory: 10, size: 10 }, { tasks, memory, size: memory })).toEqual([]);
  expect(overBudget({ frame: 0.2, memory: 9, size: 10 }, { tasks, memory })).toEqual([
    {
      text: expect.stringMatching(/over its budget of 0.2.*boss › Script work.ts/),
      node: { graph: 'boss', id: 'large' },
      over: 'frame',
    },
    {
      text: 'The game holds 10.0 MB, over its budget of 9 MB. The most goes to sky (textures): 8.0 MB (80%).',
      over: 'bytes',
    },
  ]);
});

const alertsAfter = (seconds, nodes, wires, spark = {}) =>
  play({ game: { nodes: { tick: 'event/on-tick', ...nodes }, wires }, objects: { spark } }).step(seconds * 60).session
    .growth.alerts;

test('instances that pile up are flagged with the node that makes them, and those that come and go are not', () => {
  const spawning = [{ make: ['instance/spawn', { object: 'spark' }] }, ['tick.tick make.do']];
  expect(alertsAfter(11, ...spawning)).toEqual([
    { text: expect.stringContaining('count of spark keeps growing'), node: { graph: 'game', id: 'make' } },
  ]);
  const fading = {
    nodes: { start: 'event/on-start', wait: ['flow/wait', { seconds: 4 }], end: 'instance/destroy' },
    wires: ['start.started wait.do, wait.done end.do'],
  };
  expect(alertsAfter(11, ...spawning, fading)).toEqual([]);
});

test('flows that pile up are flagged with the node at which they wait', () => {
  const alerts = alertsAfter(11, { wait: ['flow/wait', { seconds: 99 }], log: 'flow/log' }, [
    'tick.tick wait.do, wait.done log.do',
  ]);
  expect(alerts).toEqual([
    { text: expect.stringContaining('Flows keep piling up'), node: { graph: 'game', id: 'wait' } },
  ]);
});

test('a crowd whose members come to wait one by one is not flagged', () => {
  const nodes = {
    start: 'event/on-start',
    first: ['flow/wait', { seconds: formula('random(0, 12)') }],
    rest: ['flow/wait', { seconds: 99 }],
    log: 'flow/log',
  };
  const ant = { nodes, wires: ['start.started first.do, first.done rest.do, rest.done log.do'] };
  const instances = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [n, placed('ant')]));
  expect(play({ objects: { ant }, scenes: { level: { instances } } }).step(660).session.growth.alerts).toEqual([]);
});
