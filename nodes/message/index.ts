// Messages: events of the designer's own, with typed data.
import type { Plain } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { generic, group, ofEvent, pick } from '../engine-ports.ts';
import { flow, instance } from '../ports.ts';

const message = pick('message', { missing: 'error' });

export const send = defineNode({
  id: 'message/send',
  kind: 'action',
  title: 'Send Message',
  summary: 'Sends a message to an instance, to an object or a tag, or else to everyone.',
  keywords: ['broadcast', 'signal', 'event', 'emit', 'notify', 'tell', 'call'],
  subtitle: 'message',
  recordOf: 'message',
  inputs: {
    do: flow(),
    message,
    to: instance({ summary: 'If this is wired, only that instance hears it.' }),
    toAll: group({
      none: 'everyone',
      summary: 'With none, and "to" not wired, every instance hears it, and so do the game and the scenes.',
    }),
    data: generic<Plain>({ fields: true, hidden: true }),
  },
  outputs: { then: flow() },
  do({ inputs, game, node, self }) {
    const letter = { node, message: inputs.message, sender: self, data: inputs.data };
    if (game.description.nodes[node].wired.includes('to')) game.messages.sendTo(inputs.to, letter);
    else game.messages.broadcast(inputs.toAll, letter);
  },
});

export const on = defineNode({
  id: 'message/on',
  kind: 'event',
  title: 'On Message',
  summary: 'Fires when a message reaches this instance, with the data that it was sent with.',
  keywords: ['receive', 'signal', 'event', 'listen', 'custom event'],
  subtitle: 'message',
  recordOf: 'message',
  inputs: { message },
  outputs: {
    received: flow(),
    sender: ofEvent('other', instance({ advanced: true })),
    data: generic({ fields: true, hidden: true }),
  },
  install({ table, config, outputs }, game) {
    game.messages.listen(config.message, { table, received: outputs.received });
  },
});
