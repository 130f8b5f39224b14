// Bringing instances into the game and taking them out.
import {
  type Column,
  type DataColumn,
  type Game,
  type InstanceTable,
  NOBODY,
  NONE,
  pointOn,
  spawnBeside,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, target, nameOf } from '../engine-ports.ts';
import { boolean, flow, instance, number, object, vector } from '../ports.ts';

/** Moves an instance to the layer of that name in its scene. */
function changeLayer({ layer }: InstanceTable, row: number, name: string, node: number, { scenes, log }: Game): void {
  const found = scenes.layerNamed(scenes.sceneOf(layer.data[row]), name);
  if (found === NONE) log.fault(node, `names the layer "${name}", which this scene does not have.`);
  else layer.data[row] = found;
}

const spot = { x: 0.5, y: 0.5, mirror: 1 };

export const spawn = defineNode({
  id: 'instance/spawn',
  kind: 'action',
  title: 'Spawn',
  summary: "Makes a new instance of an object. The object's exposed variables can be set here.",
  keywords: ['create', 'new', 'shoot', 'bullet', 'instantiate', 'make'],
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

interface Parent {
  readonly index: number;
  readonly id: string;
  readonly table: InstanceTable;
  readonly active: Column;
  readonly config: { readonly object: number };
  readonly inputs: { point: DataColumn<string>; offset: Record<'x' | 'y', Column>; turns: Column };
  readonly outputs: { readonly instance: Column };
  readonly state: { readonly wasOn: Column };
}

function bringChild(
  { index, id, table, active, config, inputs, outputs, state }: Parent,
  row: number,
  game: Game,
): void {
  state.wasOn.data[row] = active.data[row] === 0 ? 0 : 1;
  if (config.object === NONE || active.data[row] === 0 || table.id.data[row] < 0) return;
  const [parent, childTable] = [table.id.data[row], game.instances.objects[config.object]];
  const childRow = spawnBeside(parent, childTable, index, game);
  if (childRow === NONE) return;
  for (const variable of childTable.graph.variables) {
    const given = table.read(`${id}.inputs.variable:${variable.id}`, row);
    if (given !== undefined) childTable.write(variable.key, childRow, given);
  }
  outputs.instance.data[row] = childTable.id.data[childRow];
  game.attachments.attach(index, outputs.instance.data[row], parent, {
    point: inputs.point.data[row],
    offset: { x: inputs.offset.x.data[row], y: inputs.offset.y.data[row] },
    turns: inputs.turns.data[row] !== 0,
    goesWith: true,
  });
}

export const child = defineNode({
  id: 'instance/child',
  kind: 'part',
  title: 'Child',
  summary: 'Another object that comes with this one, is attached to it, and goes with it or with its state.',
  keywords: ['attach', 'turret', 'container', 'nested', 'parent', 'prefab', 'held'],
  subtitle: 'object',
  graphs: ['object'],
  exposes: { object: 'object', instance: 'instance' },
  inputs: {
    object: { ...fixed(object()), missing: 'warning' },
    offset: vector(0, 0, { unit: 'px', scales: 'place' }),
    point: nameOf('point', { advanced: true, summary: "A named point of this object's Sprite, to hold it by." }),
    turns: boolean(true, { advanced: true, summary: 'It turns and mirrors with its parent.' }),
  },
  outputs: { instance: instance(), lost: flow({ summary: 'Fires when the child has been destroyed.' }) },
  state: { wasOn: false },
  start: bringChild,
  loops: {
    think(part, game) {
      const { table, active, config, outputs, state } = part;
      for (let row = table.first; row < table.started; row++) {
        const held = outputs.instance.data[row];
        // A save can hold a child of another object than is picked now.
        const isOutdated = game.instances.rowOf(held) !== NONE && game.instances.tableOf(held) !== config.object;
        if (!isOutdated && (active.data[row] === 0) === (state.wasOn.data[row] === 0)) continue;
        if (game.attachments.parentOf(held) === table.id.data[row]) game.instances.destroy(held);
        outputs.instance.data[row] = NOBODY;
        bringChild(part, row, game);
      }
    },
    looks({ table, outputs: { instance: held, lost } }, { instances }) {
      for (let row = table.first; row < table.started; row++) {
        if (held.data[row] === NOBODY || instances.rowOf(held.data[row]) !== NONE) continue;
        held.data[row] = NOBODY;
        lost.raise(row);
      }
    },
  },
});

export const setLayer = defineNode({
  id: 'instance/set-layer',
  kind: 'action',
  title: 'Set Layer',
  summary: 'Moves an instance to another layer of its scene.',
  keywords: ['front', 'back', 'depth', 'z order'],
  inputs: { do: flow(), layer: nameOf('layer', {}, 'Main'), target: target() },
  outputs: { then: flow() },
  do({ inputs: { layer, target: handle }, game, node }) {
    const table = game.instances.objects[game.instances.tableOf(handle)];
    if (table) changeLayer(table, game.instances.rowOf(handle), layer, node, game);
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
