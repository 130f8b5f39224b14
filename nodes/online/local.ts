// What differs from one player's device to the next. The checker keeps it out of all that the players share.
import { type Game, NONE, STATUSES } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { target } from '../engine-ports.ts';
import { boolean, choice, number, text } from '../ports.ts';

const LOCAL = { kind: 'value', isLocal: true } as const;

function isMine(handle: number, { components: { party }, instances }: Game): boolean {
  const row = instances.rowOf(handle);
  if (row === NONE) return false;
  return party?.role !== 'shared' || instances.runningTable(handle).player.data[row] === party.connection.player;
}

export const localPlayer = defineNode({
  ...LOCAL,
  id: 'online/local-player',
  title: 'Local Player',
  summary:
    'The player at this device. It is for the camera, the HUD and other looks, and for their own scene. In a text, write {localPlayer()}.',
  keywords: ['multiplayer', 'network', 'me', 'mine', 'you', 'my player'],
  inputs: { target: target({ advanced: true }) },
  outputs: {
    player: number(1, { summary: 'Offline it is 1.' }),
    isMine: boolean(true, { summary: 'Whether the instance is theirs. Offline, every instance is.' }),
  },
  args: ['target', 'game'],
  compute: { player: (_, { components }) => components.party?.connection.player ?? 1, isMine },
});

export const connection = defineNode({
  ...LOCAL,
  id: 'online/connection',
  title: 'Connection',
  summary: "How this device stands with the room. It is for the HUD and other looks, and for the player's own scene.",
  keywords: ['multiplayer', 'network', 'status', 'ping', 'latency', 'lag', 'room code', 'online'],
  outputs: {
    status: choice(STATUSES),
    code: text('', { summary: 'Others join the room by this.' }),
    ping: number(0, { unit: 'ms' }),
  },
  args: ['game'],
  compute: {
    status: ({ components }) => components.party?.connection.status ?? 'offline',
    code: ({ components }) => components.party?.connection.code ?? '',
    ping: ({ components }) => components.party?.connection.ping ?? 0,
  },
});
