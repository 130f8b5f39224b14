// Serves an online game's page and its rooms.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_NAME } from '../../runtime/net/channel.ts';
import { MAX_MESSAGE } from '../../runtime/net/limits.ts';
import { frontOf } from './front.ts';
import { roomClassFor } from './game-room.ts';
import type { House } from './house.ts';

/** Colyseus puts two bytes before a message. */
const WRAPPING = 2;
/** It prints a stack for each client that is turned away. */
const SILENT = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

export interface Address {
  readonly port: number;
  readonly host: string;
  readonly redis?: string;
  readonly publicAddress?: string;
}

export async function serveGame(
  house: House,
  page: Uint8Array,
  { port, host, redis, publicAddress }: Address,
): Promise<{ port: number; stop(): Promise<void> }> {
  const shared = redis === undefined ? {} : await (await import('./redis.ts')).shareThrough(redis);
  const http = createServer();
  const server = new Server({
    ...shared,
    transport: new WebSocketTransport({ server: http, maxPayload: MAX_MESSAGE + WRAPPING }),
    publicAddress,
    // A room is made where it is asked for, which is sure to have its build. Whatever spreads the requests spreads the rooms.
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    logger: SILENT,
    greet: false,
    gracefullyShutdown: false,
  });
  server.define(ROOM_NAME, roomClassFor(house)).filterBy(['edition']);
  const [matchmaking] = http.listeners('request') as RequestListener[];
  http.removeAllListeners('request').on('request', frontOf(house, page, matchmaking));
  await server.listen(port, host);
  return { port: (http.address() as AddressInfo).port, stop: () => server.gracefullyShutdown(false) };
}
