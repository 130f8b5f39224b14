// Fastening instances to each other.
import { defineNode } from '../define-node.ts';
import { target, nameOf } from '../engine-ports.ts';
import { boolean, flow, instance, list } from '../ports.ts';

export const attach = defineNode({
  id: 'instance/attach',
  kind: 'action',
  title: 'Attach',
  summary: "Makes an instance follow a parent, from where it is or at a named point of the parent's Sprite.",
  keywords: ['parent', 'pin', 'stick', 'carry', 'pick up', 'hold'],
  inputs: {
    do: flow(),
    parent: instance(),
    target: target(),
    point: nameOf('point', { advanced: true, summary: 'It jumps to this point, and follows it from frame to frame.' }),
    turns: boolean(true, { advanced: true, summary: 'It turns and mirrors with its parent.' }),
    goesWith: boolean(true, { advanced: true, summary: 'It is destroyed with its parent. Otherwise it is let go.' }),
  },
  outputs: { then: flow() },
  do({ inputs, game, node }) {
    const offset = inputs.point === '' ? undefined : { x: 0, y: 0 };
    game.attachments.attach(node, inputs.target, inputs.parent, { ...inputs, offset });
  },
});

export const detach = defineNode({
  id: 'instance/detach',
  kind: 'action',
  title: 'Detach',
  summary: 'Lets an instance go from its parent.',
  keywords: ['drop', 'unpin', 'release', 'throw'],
  inputs: { do: flow(), target: target() },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.attachments.detach(inputs.target),
});

export const family = defineNode({
  id: 'instance/parent',
  kind: 'value',
  title: 'Parent And Children',
  summary: 'The instance that one is attached to, and those that are attached to it.',
  keywords: ['owner', 'attached', 'hierarchy'],
  inputs: { target: target() },
  outputs: { parent: instance(), children: list(instance()) },
  args: ['target', 'game'],
  compute: {
    parent: (handle, game) => game.attachments.parentOf(handle),
    children: (handle, game) => game.budget.grown(game.attachments.childrenOf(handle)),
  },
});
