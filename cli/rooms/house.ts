// All the rooms of one process, and the one timer that runs them.
import { randomInt } from 'node:crypto';
import { formatLine, reasonOf } from '../../runtime/log.ts';
import { Authority } from '../../runtime/net/authority.ts';
import type { Edition } from '../../runtime/net/terms.ts';
import { REFUSALS } from '../../runtime/net/transport.ts';
import { printable } from '../output.ts';

/** How many times in a tick the rooms are looked at. Their ticks fall at different times, which spreads the work. */
const LOOKS = 2;

interface Tenant {
  readonly authority: Authority;
  /** Call after the room has run. */
  readonly tend: () => void;
}

interface Figures {
  readonly rooms: number;
  readonly players: number;
  /** Since the process began: the ticks that were run, and those that it was too slow for. */
  readonly ticks: number;
  readonly slipped: number;
  readonly cpuMs: number;
  readonly memoryBytes: number;
}

export class House {
  readonly rooms = new Map<string, Tenant>();
  private ticks = 0;
  private slipped = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    readonly edition: Edition,
    readonly mostRooms: number,
  ) {}

  get figures(): Figures {
    const { user, system } = process.cpuUsage();
    const all = [...this.rooms.values()].map(({ authority }) => authority);
    return {
      rooms: all.length,
      players: all.reduce((sum, { taken }) => sum + taken, 0),
      ticks: this.ticks,
      slipped: all.reduce((sum, { slipped }) => sum + slipped, this.slipped),
      cpuMs: Math.round((user + system) / 1000),
      memoryBytes: process.memoryUsage.rss(),
    };
  }

  open(code: string, tend: () => void): Authority {
    const tell = (text: string): void => console.error(printable(`${code}: ${text}`));
    const authority = new Authority(this.edition, {
      now: () => performance.now(),
      below: (limit) => randomInt(limit),
      log: (line) => tell(formatLine(line)),
      ticked: () => this.ticks++,
      dropped: (player, why) =>
        tell(`${player ? `Player ${player}` : 'A client'} is turned away (${why}): ${REFUSALS[why]}`),
    });
    this.rooms.set(code, { authority, tend });
    this.timer ??= setInterval(() => this.advance(), 1000 / this.edition.description.tickRate / LOOKS);
    return authority;
  }

  close(code: string): void {
    this.slipped += this.rooms.get(code)?.authority.slipped ?? 0;
    this.rooms.delete(code);
    if (this.rooms.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** A room that fails is closed, and the others go on. */
  guard(code: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(printable(`${code}: The room has failed, and is closed. ${reasonOf(error)}`));
      this.rooms.get(code)?.authority.close('lost');
    }
  }

  private advance(): void {
    for (const [code, { authority, tend }] of this.rooms) {
      this.guard(code, () => authority.advance());
      tend();
    }
  }
}
