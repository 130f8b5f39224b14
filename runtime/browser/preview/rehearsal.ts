// One frame's part in an online preview: a player in a room, over a network that is only made to seem slow.
import { carryOver } from '../../debug/live-edit.ts';
import { Rig, type Workshop } from '../../debug/rig.ts';
import type { Build } from '../../host.ts';
import { MAX_PLAYERS } from '../../index.ts';
import type { Client } from '../../net/client.ts';
import { Lag } from '../../net/lag.ts';
import { LocalServer } from '../../net/local-server.ts';
import { type Edition, type Machine, termsOf } from '../../net/terms.ts';
import { element } from '../element.ts';
import { Online } from '../network/online.ts';
import type { Player } from '../player.ts';
import type { RoomMessage, Traffic } from './protocol.ts';
import { PortTransport, Switchboard } from './relay.ts';

/** Milliseconds between two looks at the rooms and the lines. */
const BEAT = 4;

/** Shows which player has the keyboard. The editor is not told when that goes from one frame to another. */
function markFocus(): void {
  const ring = element('div', 'position:fixed;inset:0;z-index:9;border:2px solid #7d8aff;pointer-events:none;');
  const look = (): unknown => (ring.hidden = !document.hasFocus());
  for (const type of ['focus', 'blur']) addEventListener(type, look);
  document.body.append(ring);
  look();
}

function timed(rig: Rig): Machine {
  const { game, stopwatch } = rig;
  const during = (rate: 'tick' | 'frame', work: () => void): void => {
    stopwatch.start(rate);
    work();
    stopwatch.stop(rate);
  };
  return {
    game,
    step: (record) => during('tick', () => rig.step(record)),
    present: () => during('frame', () => game.present()),
  };
}

export class Rehearsal {
  readonly lag: Lag;
  readonly seat: number;
  private readonly online: Online;
  private readonly switchboard?: Switchboard;
  private server?: LocalServer;
  private edition?: Edition;
  /** Every frame is sent the same builds and restarts, so their count names a build in all of them. */
  private editions = 0;
  private shown?: Rig;
  private tick?: number;
  /** The rooms' time, which stands still while the preview is paused. Messages still arrive, so that an edit can show. */
  private clock = { time: 0, at: performance.now() };
  private counted?: { readonly client: Client; readonly at: number; readonly totals: readonly number[] };

  constructor(
    private readonly player: Player,
    private readonly workshop: Workshop,
    { seat, ports }: RoomMessage,
  ) {
    const { port1: near, port2: far } = new MessageChannel();
    this.seat = seat;
    if (seat === 1) this.switchboard = new Switchboard(() => this.server);
    for (const port of seat === 1 ? [far, ...ports] : []) this.switchboard?.serve(port);
    this.lag = new Lag(new PortTransport(seat === 1 ? near : ports[0]), () => performance.now(), Math.random);
    this.online = new Online(player, {
      edition: () => this.edition,
      transport: () => this.lag,
      now: this.now,
      invitation: (code) => code,
    });
    markFocus();
    setInterval(() => this.beat(), BEAT);
  }

  /** That of the room's game, while the player is in one. */
  get rig(): Rig | undefined {
    return this.online.visit?.client.hasGame ? this.shown : undefined;
  }

  /** Call with each frame too, since a browser that is busy drawing runs its timers seldom. */
  beat(): void {
    this.server?.advance();
    this.lag.pump();
  }

  /** Closes the rooms, and joins a new one. */
  restart(build: Build): void {
    this.server?.close('closing');
    this.server = undefined;
    this.take(build);
    this.online.go({ how: 'quick' }, { seat: this.seat });
  }

  /** The rooms go on with the edit, and each player comes back to their seat. */
  edit(build: Build): void {
    const { visit } = this.online;
    this.take(build);
    if (visit) this.online.go({ how: 'quick' }, { seat: this.seat, ticket: visit.client.tether.ticket });
  }

  /** By how many ticks the room's game has gone on since it was last asked. */
  ticksSince(): number {
    const before = this.tick;
    this.tick = this.rig?.game.tick;
    return Math.max(0, (this.tick ?? 0) - (before ?? Infinity));
  }

  /** Since it was last asked. */
  traffic(): Traffic | undefined {
    const [client, before] = [this.online.visit?.client, this.counted];
    if (!client) return undefined;
    const { tether, prediction, connection, repairs } = client;
    const [at, totals] = [performance.now(), [tether.sent, tether.received, prediction.rolledBack]];
    const [sent, received, rolledBack] = totals.map((total, n) =>
      before?.client === client ? ((total - before.totals[n]) * 1000) / (at - before.at) : 0,
    );
    this.counted = { client, at, totals };
    return { status: connection.status, ping: connection.ping, sent, received, rolledBack, repairs };
  }

  private readonly now = (): number => {
    const at = performance.now();
    this.clock = { time: this.clock.time + (this.player.paused ? 0 : at - this.clock.at), at };
    return this.clock.time;
  };

  private take(build: Build): void {
    const wanted = termsOf(build.description);
    const terms = wanted && { ...wanted, least: Math.min(wanted.least, MAX_PLAYERS) };
    const make: Edition['make'] = (start, { isShown = false, description = build.description } = {}) => {
      const rig = new Rig({ ...build, description }, start, this.workshop, !isShown);
      if (!isShown) return { game: rig.game, step: (record) => rig.game.step(record) };
      return timed((this.shown = rig));
    };
    const edition = (this.edition = terms && {
      id: String(++this.editions),
      description: build.description,
      terms,
      make,
    });
    if (!edition || !this.switchboard) return;
    if (this.server) this.server.adopt(edition, carryOver);
    else this.server = new LocalServer(edition, { now: this.now, below: (limit) => Math.floor(Math.random() * limit) });
    this.switchboard.putThrough();
  }
}
