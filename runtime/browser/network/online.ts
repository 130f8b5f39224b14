// Takes a player from their offline game into a room and back, by the lobby or as the game's graphs ask.
import type { Game } from '../../host.ts';
import { type Errand, type InputRecord, OFFLINE } from '../../index.ts';
import { Client } from '../../net/client.ts';
import { PING_EVERY } from '../../net/limits.ts';
import { type Edition, partyOf, SERVER } from '../../net/terms.ts';
import type { Joining, Ticket } from '../../net/tether.ts';
import { REFUSALS, tidyCode, type Transport, type Wish } from '../../net/transport.ts';
import type { News } from '../../party.ts';
import type { Escort, Player } from '../player.ts';
import { Bar } from './bar.ts';
import { Lobby } from './lobby.ts';
import { Overlay } from './overlay.ts';
import { Visit } from './visit.ts';

const NO_SERVER = 'This game does not know where its server is. Give its address.';

/** What differs between an export and the editor's preview. */
interface Surroundings {
  /** Of the player's present build. */
  edition(): Edition | undefined;
  /** To the server that the option names. Nothing, if that is no address. */
  transport(server: string): Transport | undefined;
  /** Milliseconds. */
  readonly now: () => number;
  invitation(code: string): string;
  /** From an earlier visit of the player's to this room. */
  ticketFor?(code: string): Ticket | undefined;
  /** The player is in this room now, or in none. */
  moved?(code?: string): void;
}

function countOf(bits: number): number {
  return bits.toString(2).replaceAll('0', '').length;
}

export class Online implements Escort {
  visit?: Visit;
  private readonly lobby = new Lobby(
    (wish, server) => this.goFromLobby(wish, server),
    () => this.dismiss(),
  );
  private readonly bar: Bar;
  private overlay?: Overlay;
  private news?: News;
  /** The player comes back to the lobby, since they went by it. */
  private usedLobby = false;
  /** It is on its way from one room's game to another, so the last frame of that stays up. */
  private isMoving = false;
  /** The game has no way of its own to open the lobby again, so the bar has one. */
  private hasNoDoor = false;
  private code?: string;

  constructor(
    private readonly player: Player,
    private readonly surroundings: Surroundings,
  ) {
    player.escort = this;
    this.bar = new Bar(
      () => surroundings.invitation(this.code ?? ''),
      () => this.visit?.client.tether.leave(),
      () => this.openLobby(''),
    );
    // A hidden page gets no frames.
    setInterval(() => this.visit?.client.tether.update(), PING_EVERY);
  }

  get holds(): boolean {
    return this.lobby.isOpen;
  }

  reset(): void {
    this.visit?.client.tether.leave();
    this.part();
    this.lobby.close();
    this.news = undefined;
    this.usedLobby = this.hasNoDoor = false;
  }

  hear(errand: Errand): void {
    const client = this.visit?.client;
    const problem = errand.how === 'say' && client?.say(errand);
    if (problem) this.player.warn(problem);
    if (errand.how === 'leave') client?.tether.leave();
    else if (errand.how === 'lobby' && !client) this.offer(errand.isUnasked ?? false);
    else if (errand.how !== 'say' && errand.how !== 'lobby' && !client) this.go(errand as Wish);
  }

  amend(record: InputRecord): InputRecord {
    const { news } = this;
    this.news = undefined;
    return news ? { ...record, news } : record;
  }

  frame(milliseconds: number): Game | undefined {
    if (this.visit?.client.tether.end) this.comeBack(this.visit);
    const { visit, player } = this;
    this.bar.offerLobby(this.hasNoDoor && !visit && !this.lobby.isOpen);
    if (!visit) return undefined;
    const { connection, hasGame, edition, prediction } = visit.client;
    partyOf(player.game).connection = { ...connection, player: 1 };
    if (!hasGame) return this.isMoving ? player.game : undefined;
    this.lobby.close();
    if (this.code !== connection.code) this.surroundings.moved?.((this.code = connection.code));
    this.bar.show(edition.terms.showsBar ? connection : undefined, edition.terms.least - countOf(prediction.seats));
    visit.frame(milliseconds);
    return visit.game;
  }

  /** In place of any room that the player is in, whose seat is kept. */
  go(wish: Wish, more: Pick<Joining, 'seat' | 'ticket'> = {}): void {
    const { player, surroundings, server } = this;
    const profile = this.visit?.own.game.profile.read() ?? this.news?.profile ?? player.game.profile.read();
    const [edition, transport] = [surroundings.edition(), surroundings.transport(server)];
    const code = wish.how === 'join' ? tidyCode(wish.code) : undefined;
    this.isMoving = this.visit !== undefined;
    this.visit?.client.tether.finish('left');
    this.part();
    if (!edition) return;
    if (!transport || code === '') return this.fail(transport ? REFUSALS.unknown : NO_SERVER, !transport);
    const byCode = code && { wish: { how: 'join' as const, code }, ticket: surroundings.ticketFor?.(code) };
    const joining = { transport, now: surroundings.now, wish, ...byCode, ...more };
    const overlay = edition.terms.ownScene ? (this.overlay ??= new Overlay(player)) : undefined;
    this.visit = new Visit(new Client(edition, joining), player, overlay, profile);
    if (this.usedLobby) this.lobby.wait();
  }

  private get server(): string {
    const chosen = this.news?.profile?.options?.server ?? this.player.game.instances.game.read(SERVER, 0);
    return typeof chosen === 'string' ? chosen : '';
  }

  private offer(isUnasked: boolean): void {
    this.hasNoDoor = isUnasked && this.surroundings.edition()?.terms.showsBar === true;
    this.openLobby('');
  }

  private openLobby(problem: string, doubtsServer = false): void {
    const { server, player, surroundings } = this;
    this.usedLobby = true;
    this.lobby.open(player.game.description.title, server, problem, doubtsServer || !surroundings.transport(server));
  }

  private goFromLobby(wish: Wish, server: string): void {
    const { player } = this;
    if (server !== this.server) {
      const before = this.news?.profile ?? player.game.profile.read();
      const profile = { ...before, options: { ...before.options, server } };
      this.news = { ...this.news, profile };
      // The offline game would do this with its next tick, which may never come.
      player.deliver(undefined, [{ kind: 'remember', profile, tick: 0 }]);
    }
    this.go(wish);
  }

  /** While it is connecting, this only cancels that. */
  private dismiss(): void {
    if (this.visit) return this.visit.client.tether.leave();
    this.lobby.close();
    this.usedLobby = false;
    this.player.devices.catchUp();
  }

  private comeBack({ client, own }: Visit): void {
    const { end = 'left' } = client.tether;
    if (client.hasGame) this.news = { profile: own.game.profile.read() };
    this.part();
    this.fail(end === 'left' ? '' : REFUSALS[end], end === 'unreachable');
  }

  /** A game that shows no reason itself has the lobby do so. */
  private fail(reason: string, doubtsServer: boolean): void {
    const { description, program } = this.player.game;
    const isHeeded = description.nodes.some(({ type }, node) => type === 'online/game' && program.events[node]?.lost);
    this.news = { ...this.news, reason };
    if (this.usedLobby || (reason !== '' && !isHeeded)) this.openLobby(reason, doubtsServer);
  }

  private part(): void {
    const { party } = this.player.game.components;
    if (party) party.connection = OFFLINE;
    this.visit?.end();
    this.visit = undefined;
    this.bar.show(undefined);
    if (this.code) this.surroundings.moved?.((this.code = undefined));
  }
}
