// Players for a server under load. They send what the four players of Duel's replay pressed, over and over.
import { build as compiled, openProject } from '../../cli/building.ts';
import { replayIn } from '../../compiler/project/replay-file.ts';
import { library } from '../../nodes/library.ts';
import { NetworkTransport } from '../../runtime/browser/network/colyseus.ts';
import { Client } from '../../runtime/net/client.ts';
import { STEPS } from '../../runtime/net/hands.ts';
import { Protocol } from '../../runtime/net/protocol.ts';
import { editionOf } from '../../runtime/net/terms.ts';
import { Tether } from '../../runtime/net/tether.ts';
import { ReplayInput } from '../../runtime/replay.ts';

/** The stretch of the replay in which all four fight, and the ticks by which an input is sent ahead of those confirmed. */
const FIGHT = [420, 1190];
const LEAD = 12;

const now = () => performance.now();

export async function playersOf(folder, url, id) {
  const project = await openProject(folder);
  const { description } = compiled(project);
  const edition = editionOf(id, { description, library });
  const protocol = new Protocol(edition.make({}).game);
  const input = new ReplayInput(description, replayIn(project.texts['replays/win.json']));
  const recorded = Array.from({ length: FIGHT[1] }, (_, tick) => [...input.at(tick + 1).actions]).slice(FIGHT[0]);
  const actionsOf = (player, tick) => recorded[tick % recorded.length].slice((player - 1) * protocol.lanes, player * protocol.lanes);
  const joining = (wish) => ({ transport: new NetworkTransport(url), wish, now });
  return {
    tickRate: description.tickRate,
    /** It speaks the whole protocol but runs no game, so that 200 leave the server a core. */
    light(wish) {
      const own = { tick: 0, tickAt: 0, repairs: 0, advance() {} };
      let [player, stamp, last] = [0, 0, ''];
      own.tether = new Tether(edition, protocol, joining(wish), (message) => {
        if (message.kind === 'welcome') player = message.player;
        if (message.kind !== 'frames') return;
        own.tick = message.first + message.frames.length - 1;
        own.tickAt = now();
        for (stamp = Math.max(stamp, message.first - 1); stamp < own.tick + LEAD; ) {
          const actions = actionsOf(player, ++stamp).map((value) => value * STEPS);
          if (actions.join() !== last) own.tether.send({ kind: 'input', stamp, hand: { actions, pointer: [0, 0, 0] } });
          last = actions.join();
        }
      });
      return own;
    },
    /** It predicts, rolls back and compares hashes, as a page does. */
    whole(wish) {
      const client = new Client(edition, joining(wish));
      const { tether, prediction } = client;
      const own = {
        tether,
        tick: 0,
        tickAt: 0,
        get repairs() {
          return client.repairs;
        },
        advance(milliseconds) {
          client.advance(milliseconds, { input: () => ({ actions: actionsOf(prediction.player, prediction.tick) }) });
          client.take();
        },
      };
      client.onConfirmed = (_, { tick }) => Object.assign(own, { tick, tickAt: now() });
      return own;
    },
  };
}
