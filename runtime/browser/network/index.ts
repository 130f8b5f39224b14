// The entry of the network chunk, which only the export of an online game has.
import type { Game } from '../../host.ts';
import type { Connection } from '../../index.ts';
import { type Edition, editionOf } from '../../net/terms.ts';
import type { Player } from '../player.ts';
import { addressOf } from './address.ts';
import { NetworkTransport } from './colyseus.ts';
import { Online } from './online.ts';
import { attempt, Tickets } from './tickets.ts';

const IN_LINK = /^#room=(\w+)$/;

export interface RoomFacts extends Connection {
  /** The latest tick that the server has confirmed. */
  readonly tick: number;
  /** This device's hash when it was last compared with the server's, and how often the two have differed. */
  readonly checked: { readonly tick: number; readonly hash: string } | null;
  readonly repairs: number;
  readonly rolledBack: number;
}

export interface Network {
  /** Call once the game has started. It follows an invitation in the page's address. */
  begin(): void;
  confirmed(): Game | undefined;
  facts(): RoomFacts | undefined;
}

export function connect(player: Player, id: string): Network {
  const tickets = new Tickets(id);
  const page = location.href.replace(/#.*/, '');
  let edition: Edition | undefined;
  const online = new Online(player, {
    edition: () => (edition ??= editionOf(id, player.build, { now: () => performance.now() })),
    transport(server) {
      const address = addressOf(server, page);
      return address === undefined ? undefined : new NetworkTransport(address);
    },
    now: () => performance.now(),
    ticketFor: (code) => tickets.take(code),
    // A game in a frame, as on itch.io, has no address of its own to pass on.
    invitation: (code) => (page.startsWith('http') && window === top ? `${page}#room=${code}` : code),
    moved: (code) => attempt(() => history.replaceState(null, '', code ? `${page}#room=${code}` : page)),
  });
  addEventListener('pagehide', () => {
    const ticket = online.visit?.client.tether.ticket;
    if (ticket) tickets.keep(ticket);
  });
  // A page that comes back from the browser's history still has its seat.
  addEventListener('pageshow', ({ persisted }) => persisted && tickets.take(online.visit?.client.tether.code ?? ''));
  const follow = (): void => {
    const [, code] = IN_LINK.exec(location.hash) ?? [];
    if (code && !online.visit) online.go({ how: 'join', code });
  };
  return {
    begin() {
      follow();
      addEventListener('hashchange', follow);
    },
    confirmed: () => (online.visit?.client.hasGame ? online.visit.client.prediction.confirmed.game : undefined),
    facts() {
      if (!online.visit) return undefined;
      const { connection, prediction, checked = null, repairs } = online.visit.client;
      return {
        ...connection,
        tick: prediction.confirmed.game.tick,
        checked,
        repairs,
        rolledBack: prediction.rolledBack,
      };
    },
  };
}
