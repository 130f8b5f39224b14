// A Colyseus room that passes bytes between its clients and an authority.
import { randomInt } from 'node:crypto';
import { type Client, ClientState, matchMaker, Protocol, Room, ServerError } from '@colyseus/core';
import type { WebSocketClient } from '@colyseus/ws-transport';
import type { Authority } from '../../runtime/net/authority.ts';
import { BYTES } from '../../runtime/net/channel.ts';
import { type Ear, newCode, type Refusal } from '../../runtime/net/transport.ts';
import type { House } from './house.ts';

/** WebSocket codes from 4000 on are an application's own. */
const HUNG_UP = 4100;
/** Milliseconds for a client to answer that its line is closed. */
const PARTING = 1000;
/** Seconds between matchmaking and connecting. */
const RESERVATION = 10;
/** Bytes that may wait for a client that does not read. */
const MAX_UNSENT = 64 << 20;

function refuse(why: Refusal): never {
  throw new ServerError(HUNG_UP, why);
}

function socketOf(client: Client): WebSocketClient['ref'] {
  return (client as WebSocketClient).ref;
}

function hangUp(client: Client, why?: Refusal): void {
  client.leave(HUNG_UP, why);
  setTimeout(() => socketOf(client).terminate(), PARTING).unref();
}

/** Colyseus makes its rooms itself, so their class must hold what they need. */
export function roomClassFor(house: House): new () => Room {
  return class GameRoom extends Room {
    override autoDispose = false;
    override maxClients = house.edition.terms.most;
    private authority!: Authority;
    private isHosted = false;
    private isListed = true;
    private readonly ears = new Map<Client, Ear>();
    private readonly madeAt = performance.now();

    static override onAuth(_: string, options: unknown): Promise<boolean> {
      return Promise.resolve(
        (options as { edition?: unknown } | null)?.edition === house.edition.id || refuse('build'),
      );
    }

    override async onCreate({ isHosted }: { isHosted?: unknown }): Promise<void> {
      // The room has no Colyseus state to send.
      this.patchRate = 0;
      let code: string;
      do code = newCode((limit) => randomInt(limit));
      while ((await matchMaker.driver.has(code)) || house.rooms.has(code));
      if (house.rooms.size >= house.mostRooms) refuse('busy');
      this.roomId = code;
      this.isHosted = isHosted === true;
      this.setSeatReservationTime(RESERVATION);
      this.list();
      this.authority = house.open(code, () => this.tend());
      this.screen();
    }

    override onJoin(client: Client): void {
      const send = (bytes: Uint8Array): void => {
        if (socketOf(client).bufferedAmount > MAX_UNSENT) socketOf(client).terminate();
        else client.sendBytes(BYTES, bytes);
      };
      const ear = this.authority.connect({ send, close: (why) => hangUp(client, why) });
      this.ears.set(client, ear);
      socketOf(client).once('error', ({ code }: NodeJS.ErrnoException) => {
        if (code?.startsWith('WS_ERR_')) ear.closed(code.includes('LENGTH') ? 'oversized' : 'malformed');
      });
    }

    override onLeave(client: Client): void {
      this.ears.get(client)?.closed();
      this.ears.delete(client);
    }

    override onBeforeShutdown(): void {
      this.authority.close('closing');
      super.onBeforeShutdown();
    }

    override onDispose(): void {
      house.close(this.roomId);
    }

    /** Colyseus decodes what a client sends outside any `try`, so it is given only the two words of its own handshake. */
    private screen(): void {
      const room = this as unknown as { _onMessage(client: Client, bytes: Buffer): void };
      const decode = room._onMessage.bind(this);
      room._onMessage = (client, bytes) => {
        const [ear, isJoining] = [this.ears.get(client), client.state === ClientState.JOINING];
        const isHandshake = bytes.length === 1 && bytes[0] === (isJoining ? Protocol.JOIN_ROOM : Protocol.LEAVE_ROOM);
        const isOurs = !isJoining && bytes[0] === Protocol.ROOM_DATA_BYTES && bytes[1] === BYTES;
        if (isHandshake) decode(client, bytes);
        else house.guard(this.roomId, () => (isOurs ? ear?.hear(bytes.subarray(2)) : ear?.closed('malformed')));
      };
    }

    /** Quick match passes a private room by, and its code still finds it. */
    private list(): void {
      const isListed = !this.isHosted && !this.authority?.isFull;
      if (isListed !== this.isListed) this.setPrivate(!isListed).catch(() => undefined);
      this.isListed = isListed;
    }

    private tend(): void {
      this.list();
      const isAwaited = Object.keys(this.reservedSeats).length > 0 || performance.now() - this.madeAt < PARTING;
      if (!this.authority.isEmpty || isAwaited) return;
      house.close(this.roomId);
      this.disconnect().catch(() => undefined);
    }
  };
}
