// The On Touch event.
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { flow, instance, object } from '../ports.ts';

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
    with: {
      ...fixed(object({ summary: 'With none picked, anything that has a Body counts.' })),
      needs: 'physics/body',
    },
  },
  outputs: {
    began: flow(),
    touching: flow({ advanced: true, summary: 'Fires every tick while they touch.' }),
    ended: flow({ advanced: true }),
    other: instance(),
  },
  install({ table, config, outputs: { began, touching, ended } }, game) {
    game.touches.watch({ table, other: config.with, began, touching, ended });
  },
});
