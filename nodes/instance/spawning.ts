// Bringing instances into the game, on to a layer or to its front, and taking them out.
import { type Game, type InstanceTable, NONE, pointOn, spawnBeside } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { nameOf, target } from '../engine-ports.ts';
import { boolean, flow, instance, number, object, vector } from '../ports.ts';

/** Moves an instance to the layer of that name in its scene. */
function changeLayer({ layer }: InstanceTable, row: number, name: string, node: number, { scenes, log }: Game): void {
  const found = scenes.layerNamed(scenes.sceneOf(layer.data[row]), name);
  if (found === NONE)
    log.fault(node, `names the layer "${name}", which this scene does not have. Add it, or name another.`);
  else layer.data[row] = found;
}

const spot = { x: 0.5, y: 0.5, mirror: 1 };

export const spawn = defineNode({
  id: 'instance/spawn',
  kind: 'action',
  title: 'Spawn',
  summary: "Makes a new instance of an object. The object's exposed variables can be set here.",
  keywords: ['create', 'new', 'shoot', 'bullet', 'instantiate', 'make', 'build', 'place'],
  subtitle: 'object',
  exposes: { object: 'object', instance: 'instance' },
  inputs: {
    do: flow(),
    object: { ...object(), missing: 'warning' },
    at: { ...vector(0, 0, { unit: 'px', summary: 'Where in the scene it appears.' }), self: 'position' },
    offset: vector(0, 0, { unit: 'px', summary: 'Added to at.' }),
    point: nameOf('point', {
      advanced: true,
      summary: "A named point of this instance's Sprite, used in place of at.",
    }),
    velocity: vector(0, 0, { unit: 'px/s', advanced: true, summary: 'For an object that has a Body.' }),
    angle: number(0, { unit: '°', advanced: true }),
    layer: nameOf('layer', { advanced: true, summary: "The name of a layer. With none, it is this instance's." }),
  },
  outputs: { then: flow(), instance: instance() },
  do({ inputs, outputs, game, node, self }) {
    if (inputs.object === NONE) return;
    const { instances } = game;
    const { point, offset, velocity, angle } = inputs;
    if (point !== '') pointOn(game, instances.runningTable(self), instances.runningRow(self), point, spot);
    const x = (point === '' ? inputs.at.x : spot.x) + offset.x;
    const y = (point === '' ? inputs.at.y : spot.y) + offset.y;
    if (!Number.isFinite(x + y + velocity.x + velocity.y + angle)) return game.refuse(node, 'the new instance');
    const table = instances.objects[inputs.object];
    const row = spawnBeside(self, table, node, game);
    if (row === NONE) return;
    if (inputs.layer !== '') changeLayer(table, row, inputs.layer, node, game);
    table.position.x.data[row] = x;
    table.position.y.data[row] = y;
    table.velocity.x.data[row] = velocity.x;
    table.velocity.y.data[row] = velocity.y;
    table.angle.data[row] = angle;
    outputs.instance = table.id.data[row];
  },
});

export const setLayer = defineNode({
  id: 'instance/set-layer',
  kind: 'action',
  title: 'Set Layer',
  summary: 'Moves an instance to another layer of its scene.',
  keywords: ['foreground', 'background', 'depth', 'z order'],
  inputs: { do: flow(), layer: nameOf('layer', {}, 'Main'), target: target() },
  outputs: { then: flow() },
  do({ inputs: { layer, target: handle }, game, node }) {
    const table = game.instances.objects[game.instances.tableOf(handle)];
    if (table) changeLayer(table, game.instances.rowOf(handle), layer, node, game);
  },
});

const LIFTS = 'lifts';

export const bringToFront = defineNode({
  id: 'instance/bring-to-front',
  kind: 'action',
  title: 'Bring To Front',
  summary: 'Puts an instance, whole and with its children, in front of the others on its layer.',
  keywords: ['z order', 'raise', 'on top', 'depth'],
  inputs: {
    do: flow(),
    target: target(),
    back: boolean(false, { advanced: true, summary: 'It goes back to its usual place instead.' }),
  },
  outputs: { then: flow() },
  install({ table, wired }, { instances, world }) {
    world.single(LIFTS);
    for (const one of (wired as readonly string[]).includes('target') ? instances.objects : [table])
      one.lift = one.column('lift');
  },
  do({ inputs: { target: handle, back }, game: { instances, world } }) {
    const lift = instances.objects[instances.tableOf(handle)]?.lift;
    if (lift) lift.data[instances.rowOf(handle)] = back ? 0 : ++world.single(LIFTS).data[0];
  },
});

export const destroy = defineNode({
  id: 'instance/destroy',
  kind: 'action',
  title: 'Destroy',
  summary: 'Takes an instance out of the game. The rest of this flow still runs.',
  keywords: ['delete', 'remove', 'kill', 'collect', 'despawn'],
  inputs: { do: flow(), target: target() },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.instances.destroy(inputs.target),
});
