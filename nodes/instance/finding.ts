// Getting hold of instances.
import { type Game, type Handle, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { target } from '../engine-ports.ts';
import { boolean, instance, list, number, object } from '../ports.ts';

const INSTANCES_PER_STEP = 4;
const which = { ...object(), missing: 'warning' } as const;

function living(objectIndex: number, game: Game): Handle[] {
  if (objectIndex === NONE) return [];
  const { id, count } = game.instances.objects[objectIndex];
  game.budget.charge(count, INSTANCES_PER_STEP);
  return Array.from(id.data.subarray(0, count)).filter((handle) => handle > 0);
}

export const self = defineNode({
  id: 'instance/self',
  kind: 'value',
  title: 'Self',
  summary: 'The instance whose graph this is.',
  keywords: ['me', 'this', 'owner'],
  inputs: { target: target({ advanced: true }) },
  outputs: { self: instance() },
  args: ['target'],
  compute: (handle) => handle,
});

export const exists = defineNode({
  id: 'instance/exists',
  kind: 'value',
  title: 'Exists',
  summary: 'Whether an instance is still in the game.',
  keywords: ['alive', 'valid', 'destroyed'],
  inputs: { instance: instance() },
  outputs: { result: boolean() },
  args: ['instance', 'game'],
  compute: (handle, game) => game.instances.rowOf(handle) !== NONE,
});

export const all = defineNode({
  id: 'instance/all',
  kind: 'value',
  title: 'All Instances',
  summary: 'Every instance of an object, as a list for For Each.',
  keywords: ['find', 'group', 'list'],
  subtitle: 'object',
  inputs: { object: which },
  outputs: { instances: list(instance()) },
  args: ['object', 'game'],
  compute: living,
});

export const count = defineNode({
  id: 'instance/count',
  kind: 'value',
  title: 'Count',
  summary: 'How many instances of an object there are.',
  keywords: ['number of', 'left', 'remaining'],
  subtitle: 'object',
  inputs: { object: which },
  outputs: { count: number() },
  args: ['object', 'game'],
  compute(objectIndex, game) {
    if (objectIndex === NONE) return 0;
    const table = game.instances.objects[objectIndex];
    return table.count - table.destroyed;
  },
});
