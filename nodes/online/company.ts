// Who is playing: at this device, or in the room that shares the game.
import {
  type Aiming,
  type Column,
  type Connection,
  type EventOutput,
  type Game,
  Impact,
  type InputRecord,
  type InstanceTable,
  NOBODY,
  NONE,
  OFFLINE,
  type Party,
  type Plain,
  type Pressing,
  Table,
} from '../../runtime/index.ts';
import { Pointers } from './pointers.ts';
import { Sights } from './sights.ts';

/** What a shared game's ticks see on every device, so that they come out alike whatever reads it. */
const NEUTRAL: Connection = { status: 'online', code: '', ping: 0, player: 0 };

interface Listener {
  readonly message: string;
  readonly table: InstanceTable;
  readonly received: EventOutput;
}

function bitOf(player: number): number {
  return 1 << (player - 1);
}

export class Company implements Party {
  role: Party['role'] = 'offline';
  connection = OFFLINE;
  /** Offline: how many are in from the start. */
  atStart: number;
  /** The node of the state in which a room's game begins. */
  opening = NONE;
  /** Why the room ended, in the tick in which an offline game hears of that. */
  reason: string | undefined = undefined;
  /** A bit for each player who has joined in this tick. */
  newcomers = 0;
  readonly listeners: Listener[] = [];
  readonly hands: Pointers;
  private readonly joined: Column;
  /** Who was there a tick ago. A save has this too, so those who have joined since are new to it. */
  private readonly met: Column;
  private readonly sights: Sights;
  private readonly impact = new Impact();

  constructor(private readonly game: Game) {
    this.atStart = game.description.players;
    this.joined = game.world.addLasting('players', new Table(1)).column('joined');
    this.met = game.world.single('players.met', NONE);
    this.hands = new Pointers(game);
    this.sights = new Sights(game, this, this.hands.holder);
    game.components.party = this;
  }

  get pointers(): Pressing {
    return this.hands.all;
  }

  /** A bit for each player who is there. */
  get seats(): number {
    return this.joined.data[0] | (this.role === 'offline' ? bitOf(this.atStart + 1) - 1 : 0);
  }

  has(player: number): boolean {
    return player >= 1 && player <= this.game.description.seats && (this.seats & bitOf(Math.round(player))) !== 0;
  }

  /** The players whose bits are set, in order. */
  among(bits: number): number[] {
    const players: number[] = [];
    for (let player = 1; bits >= bitOf(player); player++) if (bits & bitOf(player)) players.push(player);
    return players;
  }

  /** What an event carries a player's number in. It lasts until the next call. */
  about(player: number): Impact {
    return this.impact.set(0, 0, player, 0, 0);
  }

  share(seats: number): void {
    this.role = 'shared';
    this.connection = NEUTRAL;
    this.joined.data[0] = seats;
    this.game.scenes.eyes = this.sights.eyes;
    this.game.director.opening = this.opening;
  }

  keepOwn(): void {
    this.role = 'own';
  }

  take(record: InputRecord): void {
    const { input, profile, codec } = this.game;
    const { room, news } = record;
    this.reason = news?.reason;
    if (news?.profile) profile.adopt(news.profile);
    const before = this.met.data[0] === NONE ? this.seats : this.met.data[0];
    if (room) this.joined.data[0] = room.seats;
    else if (this.role === 'offline') this.admit(record);
    this.newcomers = (this.met.data[0] = this.seats) & ~before;
    if (room && this.role === 'shared') this.hands.take(record, room);
    else input.take(record);
    for (const { message, player, data } of room?.messages ?? [])
      this.tell(message, player, codec.read(`record:${message}`, data));
  }

  tell(message: string, player: number, data: Plain): void {
    for (const { table, received } of this.listeners.filter((listener) => listener.message === message))
      for (let row = 0; row < table.count; row++)
        if (table.id.data[row] > 0) received.deliver(row, NOBODY, data, this.about(player));
  }

  aim(aiming: Aiming): void {
    this.sights.aim(this.among(this.seats), aiming);
  }

  seenBy(connection: Connection, work: () => void): void {
    this.sights.show(connection, work);
  }

  /** At one device, a player joins by pressing something. */
  private admit({ actions }: InputRecord): void {
    const lanes = 2 * this.game.description.actions.length;
    for (let at = this.atStart * lanes; at < actions.length; at++)
      if (actions[at] !== 0) this.joined.data[0] |= bitOf(Math.floor(at / lanes) + 1);
  }
}

/** For the `install` of each node of the family. */
export function gather(_: unknown, game: Game): void {
  game.service(Company);
}
