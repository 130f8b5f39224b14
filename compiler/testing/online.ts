// A room and its clients in one process, on a clock that the test turns.
import { library } from '../../nodes/library.ts';
import { Client } from '../../runtime/net/client.ts';
import { Lag } from '../../runtime/net/lag.ts';
import { LocalServer } from '../../runtime/net/local-server.ts';
import { editionOf } from '../../runtime/net/terms.ts';
import { report } from '../../runtime/report.ts';
import { describeSketch, PRESS, placed, say } from './sketch.ts';

export const PRESSED = { actions: [0, 0, 1, 0] };
export const RESTING = { actions: [] };

/** Four heroes who walk, and count and sound their presses. The game logs who comes and goes, and what they say. */
export function party(set = {}, { hero = {}, game = {}, ...more } = {}) {
  const chat = { message: 'chat' };
  return {
    settings: {
      players: 2,
      messages: {
        chat: {
          name: 'Chat',
          fields: { words: { name: 'words', type: 'text' }, mood: { name: 'mood', type: 'number' } },
        },
      },
    },
    variables: { presses: 0 },
    game: {
      nodes: {
        online: ['online/game', set],
        ...{ joined: 'online/on-joined', hello: say('{who} joined'), left: 'online/on-left', bye: say('{who} left') },
        ...{ heard: ['online/on-message', chat], said: say('{who}: {words}') },
        ...game.nodes,
      },
      wires: ['joined.joined hello.do, left.left bye.do, heard.received said.do', ...(game.wires ?? [])],
    },
    objects: {
      hero: {
        nodes: {
          ...{ move: ['input/action', { action: 'move' }], walk: 'movement/top-down', owner: 'online/owner' },
          ...{ press: PRESS, count: ['variable/add', { variable: 'game.presses' }], beep: 'sound/sound' },
          ...hero.nodes,
        },
        wires: ['move.direction walk.move, press.pressed count.do, count.then beep.play', ...(hero.wires ?? [])],
      },
    },
    scenes: {
      level: {
        size: [4000, 4000],
        instances: Object.fromEntries(
          [1, 2, 3, 4].map((player) => [`p${player}`, placed('hero', 800 * player, 1000, { player })]),
        ),
      },
    },
    ...more,
  };
}

/** A room of a sketch, with some players in it. */
export function room(sketch, count = 2, options = { delay: 50 }) {
  const net = network(describeSketch(sketch), options);
  for (let seat = 1; seat <= count; seat++) net.join({ how: 'quick' }, { seat });
  return net.until(() => net.players.every(({ client }) => client.connection.status === 'online')).run(60);
}

const FRAME = 1000 / 60;

export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function network(description, { seed = 1, delay = 0, jitter = 0, ticked } = {}) {
  const [random, edition] = [seeded(seed), editionOf('one', { description, library })];
  let time = 1000;
  const now = () => time;
  const [players, lines, dropped] = [[], [], []];
  const server = new LocalServer(edition, {
    now,
    below: (limit) => Math.floor(random() * limit),
    log: ({ text }) => lines.push(text),
    dropped: (...what) => dropped.push(what),
    ticked,
  });
  const lagged = () => Object.assign(new Lag(server, now, random), { weather: { delay, jitter } });
  return {
    server,
    edition,
    players,
    lines,
    dropped,
    random,
    now,
    get room() {
      return [...server.rooms.values()][0].authority;
    },
    get variables() {
      return report(this.room.game).variables;
    },
    /** Set the player's `input` to a record, or to a function that gives one. */
    join(wish = { how: 'quick' }, more = {}) {
      const lag = lagged();
      const client = new Client(more.edition ?? edition, { transport: lag, wish, now, ...more });
      const player = { client, lag, input: { actions: [] }, told: [], isAttended: true };
      players.push(player);
      return player;
    },
    run(frames = 1) {
      for (let frame = 0; frame < frames; frame++) {
        for (let part = 0; part < 4; part++) {
          time += FRAME / 4;
          for (const { lag } of players) lag.pump();
          server.advance();
        }
        for (const player of players.filter(({ isAttended }) => isAttended)) {
          player.client.advance(FRAME, { input: () => (player.input.actions ? player.input : player.input()) });
          player.told.push(...player.client.take());
        }
      }
      return this;
    },
    until(holds, limit = 3000) {
      for (let frames = 0; !holds(); frames++, this.run())
        if (frames === limit) throw new Error(`${holds} is still false after ${limit} frames.`);
      return this;
    },
  };
}
