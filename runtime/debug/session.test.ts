// Rewinding, editing while rewound, halting and watching.
import { expect, test } from 'vitest';
import { play, recordOf } from '../../compiler/testing/session.ts';
import { formula, PRESS, placed, say, startProject } from '../../compiler/testing/sketch.ts';
import { playReplay } from '../replay.ts';
import { checkAside, record } from './replays.ts';
import { finish } from './work.ts';

/** While Press is held, it goes right by `step` a tick. */
const WALKER = {
  variables: { walked: 0, lives: 3 },
  nodes: {
    press: PRESS,
    tick: 'event/on-tick',
    if: 'flow/if',
    add: ['variable/add', { variable: 'walked', amount: 1 }],
    move: ['instance/set-position', { value: formula('vector(walked, 0)') }],
  },
  wires: ['tick.tick if.do, press.held if.condition, if.yes add.do, add.then move.do'],
};
const walker = (wishes) => play({ objects: { walker: WALKER } }, { wishes: { graph: 'walker', ...wishes } });
const walked = (running) => running.all('walker', 'variable.walked')[0];
const setPace = (pace) => (graphs) => (graphs.walker.nodes.add.set.amount = pace);
const HELD = { press: true };

test('the last 60 seconds can be gone back to, however long the play', () => {
  const running = walker().step(9000, HELD);
  expect(walked(running.seek(9000 - 3600))).toBe(5400);
  expect(running.seek(0).game.tick).toBeGreaterThan(5300);
});

test('playing on from an earlier tick takes new input, and forgets what followed', () => {
  const running = walker().step(100, HELD).seek(40).step(10);
  expect([walked(running), running.session.timeline.end]).toEqual([40, 50]);
  expect(walked(running.seek(100))).toBe(40);
});

test('an edit while rewound runs the recorded input again, and the trail shows where that leads', () => {
  const running = walker().step(20).step(30, HELD).step(10).seek(30);
  expect(running.ghosts.at(-1)).toMatchObject({ tick: 60, x: 30 });
  running.edit(setPace(3));
  expect([walked(running), running.ghosts.at(-1).x, running.trail.earlier.at(-1).x]).toEqual([10, 70, 30]);
  expect(walked(running.seek(60))).toBe(70);
});

test('looking further back than an edit leaves its run-up as it was, until that is run with the edit too', () => {
  const running = walker().step(50, HELD).seek(30).edit(setPace(2)).seek(10);
  expect([running.session.isOutdated, walked(running.seek(30)), running.ghosts.at(-1).x]).toEqual([true, 30, 70]);
  expect(running.seek(40).edit(setPace(3)).ghosts.at(-1).x).toBe(90);
  finish(running.seek(10).session.edit(running.session.build));
  expect([running.session.isOutdated, running.ghosts.at(-1).x]).toEqual([false, 130]);
});

test('once play has gone on, the past is as it was played, and is shown in the latest build', () => {
  const running = walker().step(50, HELD).edit(setPace(2)).step(50, HELD);
  expect([20, 50, 75, 100].map((tick) => walked(running.seek(tick)))).toEqual([20, 50, 100, 150]);
  expect(running.seek(20).session.isOutdated).toBe(true);
  expect(walked(running.step(10, HELD))).toBe(40);
});

test('a loop plays its stretch of input again and again, with each edit from its start', () => {
  const running = walker().step(60, HELD).loop([10, 20]);
  const round = () => Array.from({ length: 10 }, () => walked(running.step()));
  expect([round().at(-1), round()[0]]).toEqual([20, 11]);
  running.step(4).edit(setPace(2));
  expect([walked(running), running.step(6).game.tick, walked(running), round()[0]]).toEqual([18, 20, 30, 12]);
});

test('a variable that is set in play stays set when that stretch is scrubbed, and is plotted', () => {
  const running = walker({ plots: ['walker variable.walked'] }).step(10, HELD);
  running.set('walker', 'variable.walked', 500).step(50, HELD);
  expect([9, 10, 11, 60].map((tick) => walked(running.seek(tick)))).toEqual([9, 500, 501, 550]);
  expect(running.watched.fields.find(({ name }) => name === 'walked').plot.slice(-2)).toEqual([549, 550]);
});

test('a breakpoint halts before its node, in the middle of the tick, and steps go node by node', () => {
  const running = walker({ breakpoints: [{ graph: 'walker', node: 'add' }] })
    .step(5)
    .step(1, HELD);
  const place = () => [running.game.tick, running.session.halt.node.id, walked(running)];
  expect([place(), running.watched.inputs['if.condition']]).toEqual([[6, 'add', 0], 'true']);
  expect(running.watched.pulses).toEqual(['tick.tick', 'if.yes']);
  running.stepNode();
  expect(place()).toEqual([6, 'move', 1]);
  running.stepNode();
  expect(place()).toEqual([7, 'tick', 1]);
});

test('a variable that is set at a breakpoint is what the rest of the tick sees', () => {
  const running = walker({ breakpoints: [{ graph: 'walker', node: 'add' }] }).step(1, HELD);
  running.set('walker', 'variable.walked', 76).step();
  expect([running.session.halt, running.all('walker', 'position.x')]).toEqual([undefined, [77]]);
  expect(running.seek(0).seek(1).all('walker', 'position.x')).toEqual([77]);
});

test('a breakpoint turns the watch to whoever reached it, or halts only for the watched instance', () => {
  const instances = { a: placed('walker', 1), b: placed('walker', 2) };
  const breakpoints = [{ graph: 'walker', node: 'add' }];
  const running = play({ objects: { walker: WALKER }, scenes: { level: { instances } } }, { wishes: { breakpoints } });
  const [first, second] = running.all('walker', 'id');
  expect([running.step(1, HELD).watched.handle, running.step().watched.handle]).toEqual([first, second]);
  running.step().wish({ onlyWatched: true });
  expect([running.step(1, HELD).watched.handle, running.step().session.halt]).toEqual([second, undefined]);
});

test('a breakpoint halts the start of the game too', () => {
  const game = {
    nodes: { start: 'event/on-start', a: say('a'), b: say('b') },
    wires: ['start.started a.do, a.then b.do'],
  };
  const running = play({ game }, { wishes: { breakpoints: [{ graph: 'game', node: 'b' }] } });
  expect([...running.told]).toEqual(['0 a']);
  expect(running.step().told).toEqual(['0 a', '0 b']);
});

test('a paused task stands still, also when that stretch is scrubbed, and the vital ones cannot be paused', () => {
  const running = walker().step(10, HELD);
  running.session.pauseTasks(['logic', 'clock']);
  running.step(10, HELD).session.pauseTasks([]);
  running.step(10, HELD);
  expect([30, 15, 5].map((tick) => walked(running.seek(tick)))).toEqual([20, 10, 5]);
});

const SCORING = {
  variables: { score: 0 },
  game: {
    nodes: { press: PRESS, add: ['variable/add', { variable: 'score', amount: 1 }] },
    wires: ['press.pressed add.do'],
  },
};
const doubled = ({ game }) => (game.nodes.add.set.amount = 2);

test('the play up to the shown tick is saved as a replay that passes, and fails at its first expectation after a change', () => {
  const running = play(SCORING).step(100).step(300, HELD).step(9).step(9, HELD).seek(405);
  const { replay, differs } = finish(record(running.session));
  expect([replay.ticks, replay.expect.at(-1).variables, differs]).toEqual([405, { score: 1 }, false]);
  expect(playReplay(startProject(running.project, replay).game, replay)).toEqual([]);
  expect(finish(checkAside(running.edit(doubled).session, replay))).toMatchObject({
    tick: 300,
    unmet: [expect.stringContaining('score')],
  });
  expect(running.game.tick).toBe(405);
});

test('a play with an edit in it is saved as the latest build would play it, and that is said', () => {
  const { replay, differs } = finish(record(play(SCORING).step(5, HELD).edit(doubled).step(5).session));
  expect([replay.expect.at(-1).variables, differs]).toEqual([{ score: 2 }, true]);
});

const retitle = (title) => (_, project) => (project.settings.title = title);
const AT_ADD = { breakpoints: [{ graph: 'walker', node: 'add' }] };
const lives = (running) => running.all('walker', 'variable.lives')[0];

test('a variable that was set is set again when its tick is worked out afresh', () => {
  const before = walker().step(10).set('walker', 'variable.lives', 99).step(90).seek(5).edit(retitle('One'));
  expect([lives(before.seek(5)), lives(before.seek(10)), lives(before.seek(100))]).toEqual([3, 99, 99]);
  const after = walker().step(50).seek(20).edit(retitle('One')).seek(25).set('walker', 'variable.lives', 99);
  expect(lives(after.edit(retitle('Two')))).toBe(99);
  expect(lives(after.seek(22).step(10).seek(21).edit(retitle('Three')).seek(32))).toBe(3);
});

test('an edit leaves a halted game at its node, with what was set there', () => {
  const running = walker(AT_ADD).step(5).step(1, HELD).set('walker', 'variable.lives', 99).stepNode(HELD);
  running.edit(setPace(7));
  expect([running.game.tick, running.session.halt.node.id, walked(running), lives(running)]).toEqual([
    6,
    'move',
    7,
    99,
  ]);
  running.edit(({ walker: graph }) => graph.wires.pop());
  expect([running.game.tick, running.session.halt, walked(running), lives(running)]).toEqual([6, undefined, 7, 99]);
});

test('the oldest tick of a full timeline can be edited at, and played on from', () => {
  const running = walker().step(4015, HELD).seek(0);
  const { tick } = running.game;
  expect(running.edit(setPace(2)).ghosts[0].tick).toBe(tick);
  running.edit(setPace(3));
  expect([tick > 0, running.session.timeline.first, walked(running)]).toEqual([true, tick, tick]);
  expect(walked(running.wish(AT_ADD).step(2, HELD))).toBe(tick + 3);
});

test('a past that an earlier build played can be stepped by node', () => {
  const running = walker().step(50, HELD).edit(retitle('One')).step(5, HELD).seek(20).stepNode();
  expect([running.game.tick, running.session.halt.node.id]).toEqual([21, 'tick']);
});

test('saves go back and forth with the rest of the world', () => {
  const pressing = (type, start) =>
    play({ game: { nodes: { press: PRESS, slot: type }, wires: ['press.pressed slot.do'] } }, { start });
  const saving = pressing('save/save').step(10);
  const { hash } = saving;
  saving.step(10).edit(retitle('One')).step(10).step(2, HELD).seek(10);
  expect([saving.game.slots.has('quick'), saving.hash]).toEqual([false, hash]);
  const deleting = pressing('save/delete', { slots: { quick: 'any' } }).step(3, HELD);
  expect(deleting.edit(retitle('One')).game.slots.has('quick')).toBe(false);
});

test('a saved variable that changes after a breakpoint is remembered', () => {
  const game = {
    nodes: { press: PRESS, add: ['variable/add', { variable: 'best', amount: 1 }] },
    wires: ['press.pressed add.do'],
  };
  const running = play({ variables: { best: { type: 'number', resets: 'never' } }, game });
  running
    .wish({ breakpoints: [{ graph: 'game', node: 'add' }] })
    .step(5)
    .edit(retitle('One'))
    .step(1, HELD);
  running.session.step(() => recordOf(HELD));
  expect(running.game.outbox.take()).toMatchObject([{ kind: 'remember', profile: { variables: { best: 1 } } }]);
});

test('a play whose first scene has been removed can still be rewound and saved', () => {
  const level = { instances: { one: placed('walker') } };
  const running = play({ objects: { walker: WALKER }, scenes: { a: level, b: level } }, { start: { scene: 'b' } });
  running
    .step(10)
    .edit((graphs) => delete graphs.b)
    .step(10);
  expect(finish(record(running.session)).replay).toMatchObject({ scene: undefined, ticks: 20 });
  expect(running.seek(0).edit(retitle('One')).game.scenes.current.id).toBe('a');
});

test("a saved play passes though a scene's variable has the id of one of the game's", () => {
  const running = play({ variables: { score: 1 }, scenes: { level: { variables: { score: 2 }, instances: {} } } });
  const { replay, differs } = finish(record(running.step(5).session));
  expect([playReplay(startProject(running.project, replay).game, replay), differs]).toEqual([[], false]);
});

test('a play that is saved during a loop goes to the end of the loop', () => {
  const { replay, differs } = finish(record(walker().step(60, HELD).loop([10, 40]).step(3).session));
  expect([replay.ticks, differs]).toEqual([40, false]);
});

test('the meter is not charged for halting', () => {
  const running = walker(AT_ADD).step(5).step(1, HELD).stepNode(HELD).step(1, HELD);
  expect([running.game.tick, running.session.halt, running.session.rig.stopwatch.take().runs.tick]).toEqual([
    6,
    undefined,
    0,
  ]);
});
