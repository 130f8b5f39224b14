// Messages from one player to the whole room, such as chat.
import type { Plain } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { generic, ofEvent, pick } from '../engine-ports.ts';
import { flow, number } from '../ports.ts';
import { Company, gather } from './company.ts';

const message = pick('message', { missing: 'error' });

export const sendToRoom = defineNode({
  id: 'online/send',
  kind: 'action',
  title: 'Send To Room',
  summary:
    "Sends a message from a player's own scene to the game that all share. Anywhere else it is from the instance's player.",
  keywords: ['multiplayer', 'network', 'chat', 'say', 'emote', 'vote', 'ready', 'name', 'message'],
  subtitle: 'message',
  recordOf: 'message',
  crosses: true,
  inputs: { do: flow(), message, data: generic<Plain>({ fields: true, hidden: true }) },
  outputs: { then: flow() },
  install: gather,
  do({ inputs, game, self }) {
    const { instances, outbox, codec } = game;
    const company = game.service(Company);
    const id = game.description.messages[inputs.message];
    if (company.role !== 'own')
      return company.tell(id, instances.runningTable(self).player.data[instances.runningRow(self)], inputs.data);
    outbox.send({
      kind: 'online',
      errand: { how: 'say', message: id, data: codec.write(`record:${id}`, inputs.data) },
    });
  },
});

export const onRoomMessage = defineNode({
  id: 'online/on-message',
  kind: 'event',
  title: 'On Room Message',
  summary:
    "Fires when a player has sent a message to the room. The shared game hears it, and so does each player's own scene.",
  keywords: ['multiplayer', 'network', 'chat', 'receive', 'message'],
  subtitle: 'message',
  recordOf: 'message',
  crosses: true,
  inputs: { message },
  outputs: {
    received: flow(),
    who: ofEvent(
      'amount',
      number(1, { summary: 'The number of the player who sent it, which the server vouches for.' }),
    ),
    data: generic({ fields: true, hidden: true }),
  },
  install({ table, config, outputs: { received } }, game) {
    game.service(Company).listeners.push({ table, received, message: game.description.messages[config.message] });
  },
});
