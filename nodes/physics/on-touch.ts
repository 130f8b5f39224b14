// The On Touch event.
import { defineNode } from '../define-node.ts';
import { fixed, group, nameOf } from '../engine-ports.ts';
import { flow, instance } from '../ports.ts';

export const onTouch = defineNode({
  id: 'physics/on-touch',
  kind: 'event',
  title: 'On Touch',
  summary: "Fires when this instance's Body meets another's.",
  keywords: ['collision', 'overlap', 'hit', 'collide', 'pick up', 'collect', 'trigger'],
  subtitle: 'with',
  graphs: ['object'],
  needs: ['physics/body'],
  inputs: {
    with: fixed(
      group({ summary: 'An object or a tag. With none, anything that has a Body counts.', needs: 'physics/body' }),
    ),
    body: fixed(
      nameOf('body', {
        advanced: true,
        summary: 'The name of the one of its own Bodies that counts. With none, all do.',
      }),
    ),
    otherBody: fixed(nameOf('body', { advanced: true, summary: "The same for the other instance's Bodies." })),
  },
  outputs: {
    began: flow(),
    touching: flow({ advanced: true, summary: 'Fires every tick while they touch.' }),
    ended: flow({ advanced: true }),
    other: instance(),
  },
  install({ index, id, table, config, outputs: { began, touching, ended } }, game) {
    game.touches.watch({ ...config, node: index, id, table, other: config.with, began, touching, ended });
  },
});
