// Bringing instances into the game and taking them out.
import { MAX_INSTANCES, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { target } from '../engine-ports.ts';
import { flow, instance, object, vector } from '../ports.ts';

export const spawn = defineNode({
  id: 'instance/spawn',
  kind: 'action',
  title: 'Spawn',
  summary: "Makes a new instance of an object. The object's exposed variables can be set here.",
  keywords: ['create', 'new', 'shoot', 'instantiate', 'make'],
  subtitle: 'object',
  exposes: { object: 'object', instance: 'instance' },
  inputs: {
    do: flow(),
    object: { ...object(), missing: 'warning' },
    at: { ...vector(0, 0, { unit: 'px', summary: 'Where in the scene it appears.' }), self: 'position' },
    offset: vector(0, 0, { unit: 'px', summary: 'Added to at.' }),
  },
  outputs: { then: flow(), instance: instance() },
  do({ inputs, outputs, game, node, self }) {
    if (inputs.object === NONE) return;
    const { instances } = game;
    const table = instances.objects[inputs.object];
    const row = instances.spawn(table);
    if (row === NONE)
      return game.log.fault(node, `cannot spawn, because there are ${MAX_INSTANCES} instances already.`);
    table.layer.data[row] = instances.layerOf(self) ?? game.scenes.playLayer;
    table.position.x.data[row] = inputs.at.x + inputs.offset.x;
    table.position.y.data[row] = inputs.at.y + inputs.offset.y;
    outputs.instance = table.id.data[row];
  },
});

export const destroy = defineNode({
  id: 'instance/destroy',
  kind: 'action',
  title: 'Destroy',
  summary: 'Takes an instance out of the game. The rest of this flow still runs.',
  keywords: ['remove', 'delete', 'kill', 'collect', 'despawn'],
  inputs: { do: flow(), target: target() },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.instances.destroy(inputs.target),
});
