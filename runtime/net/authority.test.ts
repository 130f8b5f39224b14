// What a room does with a client that breaks the rules: it drops that one, and plays on.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { party, room } from '../../compiler/testing/online.ts';
import { Writer } from './bytes.ts';
import { restingHand } from './hands.ts';
import { MAX_MESSAGE } from './limits.ts';
import { Protocol } from './protocol.ts';

/** A third player, who sends whatever bytes the test gives. */
function stranger(net, hello = {}) {
  const protocol = new Protocol(net.room.game);
  const own = { heard: [], why: 'open', protocol };
  const ear = net.room.connect({
    send: (bytes) => own.heard.push(protocol.readFromRoom(bytes)),
    close: (why) => (own.why = why),
  });
  own.send = (message) => ear.hear(message instanceof Uint8Array ? message : protocol.toRoom(message));
  own.input = (hand, ahead = 1) =>
    own.send({ kind: 'input', stamp: net.room.game.tick + ahead, hand: { ...restingHand(4), ...hand } });
  if (hello) own.send({ kind: 'hello', edition: 'one', token: '', seat: 0, ...hello });
  return own;
}

function expectPlayingOn(net) {
  const { tick } = net.room.game;
  net.run(61);
  expect([net.room.game.tick - tick >= 60, net.room.taken]).toEqual([true, 2]);
  for (const { client } of net.players) expect([client.connection.status, client.repairs]).toEqual(['online', 0]);
}

const said = (data) => (own) => own.input({ said: { message: 'chat', data } });

test.each([
  ['nothing', 'malformed', (own) => own.send(new Uint8Array())],
  ['an unknown kind', 'malformed', (own) => own.send(Uint8Array.of(99))],
  ['bytes left over', 'malformed', (own) => own.send(Uint8Array.of(2, 1, 1))],
  ['a number without end', 'malformed', (own) => own.send(Uint8Array.of(2, ...Array(20).fill(255)))],
  ['a second hello', 'malformed', (own) => own.send({ kind: 'hello', edition: 'one', token: '', seat: 4 })],
  ['an action beyond 1', 'malformed', (own) => own.input({ actions: [101, 0, 0, 0] })],
  ["another player's actions", 'malformed', (own) => own.input({ actions: [0, 0, 0, 0, 100, 0, 0, 0] })],
  ['a pointer far away', 'malformed', (own) => own.input({ pointer: [1e6, 0, 0] })],
  ['two inputs for one tick', 'malformed', (own) => [own.input({}), own.input({})]],
  ['an input for the past', 'malformed', (own) => own.input({}, -30)],
  ['a message with a field of the wrong type', 'malformed', said({ words: 5, mood: 0 })],
  ['a message with a number that is none', 'malformed', said({ words: '', mood: 'NaN' })],
  ['a message with a field more', 'malformed', said({ words: '', mood: 0, who: 1 })],
  ['a message that is too long', 'malformed', said({ words: 'x'.repeat(1100), mood: 0 })],
  ['too many bytes', 'oversized', (own) => own.send(new Uint8Array(MAX_MESSAGE + 1))],
  ['an input for the far future', 'early', (own) => own.input({}, 200)],
  ['a flood of pings', 'hasty', (own) => Array.from({ length: 800 }, () => own.send({ kind: 'ping', time: 0 }))],
  [
    'a flood of requests for a snapshot',
    'hasty',
    (own) => Array.from({ length: 7 }, () => own.send({ kind: 'repair' })),
  ],
  [
    'a flood of chat',
    'hasty',
    (own) =>
      Array.from({ length: 41 }, (_, n) =>
        own.input({ said: { message: 'chat', data: { words: '', mood: 0 } } }, n + 1),
      ),
  ],
  [
    'a flood of typing',
    'hasty',
    (own) => Array.from({ length: 5 }, (_, n) => own.input({ text: 'x'.repeat(6000) }, n + 1)),
  ],
])('%s gets a client dropped as %s', (_, why, offend) => {
  const net = room(party());
  const own = stranger(net);
  net.run(2);
  expect(own.why).toBe('open');
  offend(own);
  expect([own.why, net.dropped]).toEqual([why, [[3, why]]]);
  expectPlayingOn(net);
  expect(net.lines.slice(2)).toEqual(['3 joined', '3 left']);
});

test('nothing is taken before a hello, and a hello for another build or with a token made up gets no seat', () => {
  const net = room(party());
  const mute = stranger(net, null);
  mute.input({});
  const others = [{ edition: 'two' }, { token: 'guess' }].map((hello) => stranger(net, hello));
  expect([mute, ...others].map(({ why, heard }) => [why, heard])).toEqual([
    ['malformed', []],
    ['build', []],
    ['expired', []],
  ]);
  expectPlayingOn(net);
});

test("a client that asks for a taken seat gets a free one, and its input moves only that player's hero", () => {
  const net = room(party());
  const own = stranger(net, { seat: 1 });
  own.input({ actions: [100, 0, 0, 0] });
  const { position, count } = net.run(30).room.game.instances.objects[0];
  expect(own.heard[0]).toMatchObject({ kind: 'welcome', player: 3 });
  expect([...position.x.data.subarray(0, count)].map((x, row) => x > 800 * (row + 1))).toEqual([false, false, true]);
});

test('those who keep coming are not sent a snapshot each time', () => {
  const net = room(party());
  const { token } = stranger(net).heard[0];
  const returns = Array.from({ length: 50 }, () => stranger(net, { token }));
  returns.findLast(({ why }) => why === 'open').send({ kind: 'bye' });
  const arrivals = Array.from({ length: 50 }, () => {
    const own = stranger(net);
    own.send({ kind: 'bye' });
    return own;
  });
  const served = (all) => all.filter(({ heard }) => heard.length > 0).length;
  expect([served(returns), served(arrivals) <= 16, arrivals.at(-1).why]).toEqual([6, true, 'busy']);
  expectPlayingOn(net);
});

test('a client that says nothing is hung up on', () => {
  const net = room(party({ patience: 1 }));
  const all = [stranger(net, null), stranger(net)];
  net.run(500);
  expect(all.map(({ why }) => why)).toEqual([undefined, undefined]);
  expectPlayingOn(net);
});

test('no bytes harm the room', () => {
  const net = room(party());
  const anything = fc.uint8Array({ maxLength: 24 });
  const anInput = fc.uint8Array({ maxLength: 12, max: 40 }).map(
    (rest) => () =>
      new Writer()
        .count(1)
        .count(net.room.game.tick + 1)
        .finish(rest),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        anything.map((bytes) => () => bytes),
        anInput,
      ),
      (make) => {
        const own = stranger(net);
        expect(own.why).toBe('open');
        own.send(make());
        net.run(31);
        own.send({ kind: 'bye' });
      },
    ),
    { seed: 1, numRuns: 400 },
  );
  expectPlayingOn(net);
});
