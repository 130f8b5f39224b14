// Keeps a player's ticket when their page goes, so that a reload, or a new tab, takes the same seat again.
import type { Ticket } from '../../net/tether.ts';

/** The tab's own comes first, since several tabs may be several players. */
const STORES = ['sessionStorage', 'localStorage'] as const;

/** A sandboxed page may have neither storage nor a history. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Tickets {
  private readonly key: string;

  constructor(edition: string) {
    this.key = `wirecade seat ${edition}`;
  }

  keep(ticket: Ticket): void {
    for (const store of STORES) attempt(() => window[store].setItem(this.key, JSON.stringify(ticket)));
  }

  /** Each is given out once. */
  take(code: string): Ticket | undefined {
    const kept = STORES.map((store) =>
      attempt(() => JSON.parse(window[store].getItem(this.key) ?? '') as Ticket | null),
    );
    const ticket = kept.find((one) => one?.code === code && typeof one.token === 'string') ?? undefined;
    STORES.forEach((store, n) => ticket && kept[n]?.token === ticket.token && window[store].removeItem(this.key));
    return ticket;
  }
}
