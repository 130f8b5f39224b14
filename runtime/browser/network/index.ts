// The entry of the network chunk, which only the export of an online game has.
import type { Game } from '../../host.ts';
import type { Connection } from '../../index.ts';
import { type Edition, editionOf } from '../../net/terms.ts';
import type { Ticket } from '../../net/tether.ts';
import type { Player } from '../player.ts';
import { addressOf } from './address.ts';
import { NetworkTransport } from './colyseus.ts';
import { Online } from './online.ts';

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

/** A sandboxed page may have neither storage nor a history. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function connect(player: Player, id: string): Network {
  const key = `wirecade seat ${id}`;
  const page = location.href.replace(/#.*/, '');
  let edition: Edition | undefined;
  const online = new Online(player, {
    edition: () => (edition ??= editionOf(id, player.build, { now: () => performance.now() })),
    transport(server) {
      const address = addressOf(server, page);
      return address === undefined ? undefined : new NetworkTransport(address);
    },
    now: () => performance.now(),
    // A game in a frame, as on itch.io, has no address of its own to pass on.
    invitation: (code) => (page.startsWith('http') && window === top ? `${page}#room=${code}` : code),
    moved: (code) => attempt(() => history.replaceState(null, '', code ? `${page}#room=${code}` : page)),
  });
  // A reload takes the same seat again.
  addEventListener('pagehide', () =>
    attempt(() => sessionStorage.setItem(key, JSON.stringify(online.visit?.client.tether.ticket ?? null))),
  );
  const follow = (): void => {
    const [, code] = IN_LINK.exec(location.hash) ?? [];
    const kept = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') as Ticket | null);
    attempt(() => sessionStorage.removeItem(key));
    if (code && !online.visit) online.go({ how: 'join', code }, { ticket: kept?.code === code ? kept : undefined });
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
