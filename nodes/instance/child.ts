// The Child part.
import { type Game, NOBODY, NONE, spawnBeside } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { fixed, nameOf } from '../engine-ports.ts';
import { boolean, flow, instance, object, vector } from '../ports.ts';

const CHILD = {
  inputs: {
    object: { ...fixed(object()), missing: 'warning' as const },
    offset: vector(0, 0, { unit: 'px', scales: 'place' }),
    point: nameOf('point', { advanced: true, summary: "A named point of this object's Sprite, to hold it by." }),
    turns: boolean(true, { advanced: true, summary: 'It turns and mirrors with its parent.' }),
  },
  outputs: { instance: instance(), lost: flow({ summary: 'Fires when the child has been destroyed.' }) },
  state: { wasOn: false },
};

function bringChild(
  { index, id, table, active, config, inputs, outputs, state }: PartOf<typeof CHILD>,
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
  ...CHILD,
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
