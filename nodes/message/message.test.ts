import { expect, test } from 'vitest';
import { PRESS, placed, problemsOf, say, start } from '../../compiler/testing/sketch.ts';

const fields = { amount: { name: 'amount', type: 'number', value: 1 }, push: { name: 'push', type: 'vector' } };
const settings = { messages: { hurt: { name: 'hurt', fields } }, tags: { foe: { name: 'foe' } } };
const HEAR = ['message/on', { message: 'hurt' }];
const send = (more) => ['message/send', { message: 'hurt', ...more }];

function hearer(name, more) {
  const nodes = { hear: HEAR, join: ['text/join', { a: `${name} ` }], log: say(), move: 'instance/move-by' };
  return {
    nodes,
    wires: [
      'hear.received log.do, hear.field:amount join.b, join.result log.text, log.then move.do, hear.field:push move.by',
    ],
    ...more,
  };
}

function sent(set, nodes = {}, wires = []) {
  const objects = { bat: hearer('bat', { tags: ['foe'] }), cow: hearer('cow') };
  const game = hearer('game');
  return start({
    settings,
    objects,
    game: {
      nodes: { ...game.nodes, key: PRESS, send: send(set), ...nodes },
      wires: [...game.wires, 'key.pressed send.do', ...wires],
    },
  }).step(1, { press: true });
}

test('a message reaches everyone, a tag, an object or one instance in the same tick, with its data', () => {
  expect(sent({}).lines).toEqual(['bat 1', 'cow 1', 'game 1']);
  expect(sent({ toAll: 'foe', 'field:amount': 5 }).lines).toEqual(['bat 5']);
  expect(sent({ toAll: 'cow', 'field:push': [3, 4] }).read('cow', 'position.y')).toBe(4);
  expect(sent({}, { find: ['instance/find', { object: 'cow' }] }, ['find.first send.to']).lines).toEqual(['cow 1']);
});

test('a message to an instance that is not there reaches nobody', () => {
  expect(
    sent({}, { find: ['instance/find', { object: 'cow', near: [500, 0], radius: 1 }] }, ['find.first send.to']).lines,
  ).toEqual([]);
});

test('a new instance hears a message only after its On Start', () => {
  const egg = {
    nodes: { start: 'event/on-start', hear: HEAR, a: say('start'), b: say('heard') },
    wires: ['start.started a.do, hear.received b.do'],
  };
  const nodes = { key: PRESS, spawn: ['instance/spawn', { object: 'egg' }], send: send() };
  const game = { nodes, wires: ['key.pressed spawn.do, spawn.then send.do, spawn.instance send.to'] };
  expect(start({ settings, objects: { egg }, scenes: { level: {} }, game }).tap().lines).toEqual(['start', 'heard']);
});

test('messages that breed hit a limit, which names the node once, and the game goes on', () => {
  const echo = {
    nodes: { key: PRESS, hear: HEAR, send: send() },
    wires: ['key.pressed send.do, hear.received send.do'],
  };
  const instances = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`i${n}`, placed('echo')]));
  const run = start({ settings, objects: { echo }, scenes: { level: { instances } } })
    .tap()
    .step(20);
  expect(run.lines).toEqual(['echo › Send Message hurt is switched off, because 250000 messages are waiting already.']);
  expect([run.game.events.waiting, run.report.tick]).toEqual([0, 22]);
});

test("a message's data has a type", () => {
  const game = { nodes: { key: PRESS, send: send() }, wires: ['key.pressed send.do, key.held send.field:amount'] };
  expect(problemsOf({ settings, game })).toMatchObject([{ code: 'wrong-type', node: 'send' }]);
});

test('a runaway message does not switch off a Send Message that runs beside it', () => {
  const nodes = { key: PRESS, hear: HEAR, echo: send(), count: ['message/send', { message: 'count' }] };
  const echo = { nodes, wires: ['key.pressed echo.do, hear.received echo.do, echo.then count.do'] };
  const game = start({
    settings: { messages: { ...settings.messages, count: { name: 'count' } } },
    objects: { echo },
    scenes: {
      level: { instances: Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`i${n}`, placed('echo')])) },
    },
    game: {
      nodes: { hear: ['message/on', { message: 'count' }], once: 'flow/once' },
      wires: ['hear.received once.do'],
    },
  });
  expect(game.tap().step(10).lines).toEqual([expect.stringContaining('Send Message hurt is switched off')]);
});
