// What a player in a room can count on.
import { expect, test } from 'vitest';
import { network, PRESSED, party, RESTING, room } from '../../compiler/testing/online.ts';
import { describeSketch } from '../../compiler/testing/sketch.ts';
import { carryOver } from '../debug/live-edit.ts';
import { Echoes } from './echoes.ts';

const heroes = (game) => game.instances.objects[0];
const xOf = (game, player) => heroes(game).position.x.data[heroes(game).player.data.indexOf(player)];
const sounds = ({ told }) => told.filter(({ kind }) => kind === 'play').length;
const statusOf = ({ client }) => client.connection.status;

test("a player's own input shows after the input delay, long before the server has it", () => {
  const net = room(party(), 2, { delay: 150 });
  const [{ client }] = net.players;
  net.players[0].input = { actions: [1, 0] };
  net.run(4);
  expect([xOf(client.prediction.game, 1) > 800, xOf(net.room.game, 1)]).toEqual([true, 800]);
  net.run(60);
  expect([client.prediction.rolledBack < 40, net.players[1].client.prediction.rolledBack > 10]).toEqual([true, true]);
  expect(client.connection.ping).toBeGreaterThanOrEqual(300);
  expect(client.connection.ping).toBeLessThan(320);
});

test('each press is counted once and heard once by everyone, however often its tick is run', () => {
  const net = room(party(), 3, { delay: 120, jitter: 140 });
  for (let frame = 0; frame < 600; frame++) {
    net.players.forEach((player, n) => (player.input = frame % (17 + 6 * n) === 0 ? PRESSED : RESTING));
    net.players[2].input = { actions: [Math.sign((frame % 14) - 7), 0, ...net.players[2].input.actions.slice(2)] };
    net.run();
  }
  for (const player of net.players) player.input = RESTING;
  net.run(120);
  // A frame in which a client runs no tick takes no input.
  expect(net.variables.presses).toBeGreaterThan(70);
  expect(net.players.map(sounds)).toEqual(Array(3).fill(net.variables.presses));
  expect(net.players[0].client.prediction.rolledBack).toBeGreaterThan(1000);
});

test('taps that the network holds up and delivers at once each still count', () => {
  const net = room(party());
  const [player] = net.players;
  player.lag.weather = { delay: 700, jitter: 0 };
  net.run(20);
  player.lag.weather = { delay: 50, jitter: 0 };
  for (let frame = 0; frame < 24; frame++, net.run()) player.input = frame % 6 < 3 ? PRESSED : RESTING;
  expect([net.run(120).variables.presses, sounds(player)]).toEqual([4, 4]);
});

test('a sound that was foreseen wrongly is not owed for ever, and an effect far away is another', () => {
  const echoes = new Echoes(30);
  const play = (tick) => ({ kind: 'play', node: 1, sound: 0, owner: 5, tick });
  const burst = (tick, x) => ({ kind: 'cue', cue: { form: 'burst', node: 2, x, y: 0 }, tick });
  expect(echoes.predict([play(10), burst(10, 0)])).toHaveLength(2);
  echoes.rewind();
  expect(echoes.predict([burst(11, 300), burst(12, 9)])).toEqual([burst(11, 300)]);
  expect([echoes.confirm([], 45), echoes.confirm([play(46)], 46)]).toEqual([[], [play(46)]]);
});

test('a client whose world differs is sent a snapshot, and agrees from then on', () => {
  const net = room(party());
  const [{ client }, other] = net.players;
  heroes(client.prediction.confirmed.game).position.x.data[0] += 0.001;
  net.run(120);
  expect([client.repairs, other.client.repairs, statusOf({ client })]).toEqual([1, 0, 'online']);
  expect(net.room.checks).toContainEqual(client.checked);
  expect(xOf(client.prediction.game, 1)).toBe(800);
});

test('a room waits for its least number, and begins with all of them in it', () => {
  const net = network(describeSketch(party({ least: 3 })), { delay: 20 });
  const first = net.join({ how: 'host' });
  net.run(400);
  const code = first.client.connection.code;
  const second = net.join({ how: 'join', code: ` ${code.toLowerCase()}` });
  net.run(60);
  expect([statusOf(first), statusOf(second), net.room.game.tick, heroes(first.client.prediction.game).count]).toEqual([
    'waiting',
    'waiting',
    0,
    2,
  ]);
  net.join({ how: 'join', code });
  net.run(60);
  expect([statusOf(first), net.lines]).toEqual(['online', ['1 joined', '2 joined', '3 joined']]);
});

test('quick match fills open rooms, and passes by those that are hosted or full', () => {
  const net = network(describeSketch(party({ most: 2 })));
  const players = [{ how: 'host' }, ...Array(3).fill({ how: 'quick' })].map((wish) => net.join(wish));
  net.run(90);
  const [hosted, a, b, c] = players.map(({ client }) => client.connection.code);
  expect([a === b, new Set([hosted, a, c]).size]).toEqual([true, 3]);
  const turnedAway = [a, 'ZZZZZZZ'].map((code) => net.join({ how: 'join', code }));
  const other = net.join({ how: 'quick' }, { edition: { ...net.edition, id: 'two' } });
  net.run(30);
  expect([...turnedAway, other].map(({ client }) => client.tether.end)).toEqual(['full', 'unknown', 'build']);
});

test('eight players each steer their own', () => {
  const sketch = party({ most: 8 });
  for (const player of [5, 6, 7, 8])
    sketch.scenes.level.instances[`p${player}`] = { object: 'hero', at: [800, 90 * player], player };
  const net = room(sketch, 8);
  net.players[7].input = { actions: [1, 0] };
  net.run(40);
  expect([5, 6, 7, 8].map((player) => xOf(net.room.game, player) > 800)).toEqual([false, false, false, true]);
});

test("a dropped player's hands are lifted and their seat is kept, until patience ends", () => {
  const net = room(party({ patience: 3 }));
  const [player] = net.players;
  player.input = { actions: [1, 0] };
  net.run(30);
  player.lag.cut(1000);
  const stopped = xOf(net.run(30).room.game, 1);
  expect([statusOf(player), xOf(net.run(20).room.game, 1)]).toEqual(['reconnecting', stopped]);
  net.run(120);
  expect([statusOf(player), xOf(net.room.game, 1) > stopped, net.lines]).toEqual([
    'online',
    true,
    ['1 joined', '2 joined'],
  ]);
  player.lag.cut(60_000);
  net.run(240);
  expect([player.client.tether.end, net.lines.at(-1), heroes(net.room.game).count]).toEqual(['lost', '1 left', 1]);
});

test('a ticket takes its seat again, and one that is too old joins anew', () => {
  const net = room(party(), 3);
  const { tether } = net.players[1].client;
  const { ticket } = tether;
  tether.finish('left');
  const later = [ticket, { ...ticket, token: 'old' }].map((one) =>
    net.join({ how: 'join', code: `http://a/#room=${ticket.code}` }, { ticket: one }),
  );
  net.run(120);
  expect(later.map(({ client }) => client.connection)).toMatchObject([
    { status: 'online', player: 2 },
    { status: 'online', player: 4 },
  ]);
});

test('patience does not run out on a player who is only slow to connect', () => {
  const net = room(party({ patience: 1, least: 1 }), 1, { delay: 450 });
  expect(statusOf(net.players[0])).toBe('online');
});

test('one who takes a seat in the tick that it is left is a new player to the game', () => {
  const net = room(party(), 2, { delay: 0 });
  net.players[0].input = { actions: [1, 0] };
  net.run(30);
  net.join();
  net.players[0].client.tether.leave();
  net.run(30);
  expect([net.lines.slice(2), xOf(net.room.game, 1)]).toEqual([['1 left', '1 joined'], 800]);
});

test('a hidden page keeps its seat, lets its keys go, and does not save its sounds up', () => {
  const net = room(party());
  const [hidden, other] = net.players;
  hidden.input = { actions: [1, 0] };
  net.run(10);
  hidden.isAttended = false;
  const stopped = xOf(net.run(90).room.game, 1);
  for (let frame = 0; frame < 900; frame++, net.run()) other.input = frame % 30 === 0 ? PRESSED : RESTING;
  expect([statusOf(hidden), xOf(net.room.game, 1)]).toEqual(['online', stopped]);
  hidden.isAttended = true;
  net.run(30);
  expect([sounds(hidden), hidden.client.prediction.tick > net.room.game.tick, net.dropped]).toEqual([0, true, []]);
});

test('what is said stays text, and a flood of it is paced or refused by the sender, who stays in the room', () => {
  const net = room(party());
  const [, { client }] = net.players;
  const words = '\ufeff\ufeff<b>"{presses}" \\ \ud83d 日本語';
  expect(client.say({ message: 'chat', data: { words, mood: 'NaN' } })).toBeUndefined();
  expect(net.run(30).lines.at(-1)).toBe(`2: ${words}`);
  expect(client.say({ message: 'chat', data: { words: 'x'.repeat(2000) } })).toMatch(/over 1024 bytes/);
  const refused = Array.from({ length: 40 }, () => client.say({ message: 'chat', data: { words: 'hi' } })).filter(
    Boolean,
  );
  net.run(600);
  expect([refused.length, net.lines.filter((line) => line === '2: hi').length, net.dropped, client.repairs]).toEqual([
    8,
    32,
    [],
    0,
  ]);
});

test('a host who waits in a page that gets no timers keeps the room', () => {
  const net = network(describeSketch(party()), { delay: 30 });
  const host = net.join({ how: 'host' });
  net.run(30);
  host.isAttended = false;
  net.run(2400);
  expect([statusOf(host), net.room.taken]).toEqual(['waiting', 1]);
});

test("those who are there at the start hear the game's first sounds, and a latecomer does not", () => {
  const net = room(party({}, { game: { nodes: { gong: ['sound/sound', { autoplay: true }] } } }));
  net.join();
  expect(net.run(60).players.map(sounds)).toEqual([1, 1, 0]);
});

test('one hiccup does not leave a client far ahead', () => {
  const net = room(party()).run(200);
  const [{ client, lag }] = net.players;
  lag.weather = { delay: 900, jitter: 0 };
  net.run(16);
  lag.weather = { delay: 50, jitter: 0 };
  net.run(150);
  expect(client.prediction.tick - net.room.game.tick).toBeLessThan(8);
});

test('keys that two players press in one tick both reach a menu', () => {
  const game = { nodes: { menu: 'ui/menu', tell: ['flow/log', { text: 'pressed' }] }, wires: ['menu.button1 tell.do'] };
  const net = room(party({}, { game }));
  for (const player of net.players) {
    const keys = ['accept'];
    player.input = () => ({ actions: [], menu: keys.pop() });
  }
  expect(net.run(40).lines.slice(2)).toEqual(['pressed', 'pressed']);
});

test('a long text that is typed quickly arrives whole, at a pace that the server allows', () => {
  const net = room(party());
  const [player, other] = net.players;
  const heard = [];
  let text = '語'.repeat(800);
  other.client.onConfirmed = (record) => heard.push(...[record.text ?? record.menu ?? []].flat());
  player.input = () =>
    text.length < 1000
      ? { actions: [], text: (text += 'a'), menu: text.length === 1000 ? 'accept' : undefined }
      : RESTING;
  net.run(500);
  expect([heard.slice(-2), heard.length < 12, net.dropped, player.client.isTyping]).toEqual([
    [text, 'accept'],
    true,
    [],
    false,
  ]);
});

test('a room goes on through many edits in quick succession, and its player comes back after each', () => {
  const net = room(party({ least: 1 }), 1, { delay: 0 });
  for (let edit = 0; edit < 12; edit++) {
    const { tether } = net.players.at(-1).client;
    const [{ ticket }, edition] = [tether, { ...net.edition, id: `edit ${edit}` }];
    tether.finish('left');
    net.server.adopt(edition, carryOver);
    net.join({ how: 'quick' }, { edition, ticket }).input = PRESSED;
    net.run(12);
  }
  expect([statusOf(net.players.at(-1)), net.variables.presses, net.lines]).toEqual(['online', 12, ['1 joined']]);
});
