// Getting hold of instances.
import { type Game, type Handle, NOBODY, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { group, pick, running, target } from '../engine-ports.ts';
import { boolean, choice, instance, list, number, vector } from '../ports.ts';

const INSTANCES_PER_STEP = 4;
const which = group({ missing: 'warning', label: 'object or tag' });

/** With NONE for the group, those of every object. */
function living(members: number, game: Game): Handle[] {
  const found: Handle[] = [];
  for (const { table, tagged } of game.groups.membersOf(members)) {
    game.budget.charge(table.count, INSTANCES_PER_STEP);
    for (let row = 0; row < table.count; row++)
      if (table.id.data[row] > 0 && tagged?.data[row] !== 0) found.push(table.id.data[row]);
  }
  return found;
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
  summary: 'Every instance of an object, or with a tag, as a list for For Each.',
  keywords: ['find', 'group', 'list'],
  subtitle: 'object',
  inputs: { object: which },
  outputs: { instances: list(instance()) },
  args: ['object', 'game'],
  compute: (members, game) => (members === NONE ? [] : living(members, game)),
});

export const count = defineNode({
  id: 'instance/count',
  kind: 'value',
  title: 'Count',
  summary: 'How many instances there are of an object, or with a tag.',
  keywords: ['number of', 'left', 'remaining'],
  subtitle: 'object',
  inputs: { object: which },
  outputs: { count: number() },
  args: ['object', 'game'],
  compute(members, game) {
    if (members === NONE) return 0;
    let total = 0;
    for (const { table, tagged } of game.groups.membersOf(members)) {
      if (!tagged) total += table.count - table.destroyed;
      else for (let row = 0; row < table.count; row++) if (table.id.data[row] > 0) total += tagged.data[row];
    }
    return total;
  },
});

const TESTS = {
  anything: () => true,
  below: (value: number, limit: number) => value < limit,
  'at most': (value: number, limit: number) => value <= limit,
  'equal to': (value: number, limit: number) => value === limit,
  'other than': (value: number, limit: number) => value !== limit,
  'at least': (value: number, limit: number) => value >= limit,
  above: (value: number, limit: number) => value > limit,
};
const SORTS = ['nearest', 'farthest', 'lowest', 'highest'] as const;

function search(
  members: number,
  x: number,
  y: number,
  radius: number,
  sort: (typeof SORTS)[number],
  without: number,
  key: string,
  test: keyof typeof TESTS,
  limit: number,
  most: number,
  asking: Handle,
  game: Game,
): Handle[] {
  const found: { handle: Handle; rank: number }[] = [];
  for (const handle of living(members, game)) {
    const [table, row] = [game.instances.runningTable(handle), game.instances.rowOf(handle)];
    const [across, down] = [table.position.x.data[row] - x, table.position.y.data[row] - y];
    const squared = across * across + down * down;
    const value = key === '' ? 0 : table.columns.get(key)?.data[row];
    if (handle === asking || (radius > 0 && squared > radius * radius) || value === undefined) continue;
    if ((without !== NONE && game.groups.has(without, handle)) || (key !== '' && !TESTS[test](value, limit))) continue;
    found.push({ handle, rank: { nearest: squared, farthest: -squared, lowest: value, highest: -value }[sort] || 0 });
  }
  // Equal ranks are settled by comparing, and not by subtracting, so that infinite ones sort alike in every engine.
  found.sort((a, b) => (a.rank < b.rank ? -1 : Number(a.rank > b.rank)));
  return found.slice(0, most > 0 ? most : undefined).map(({ handle }) => handle);
}

export const find = defineNode({
  id: 'instance/find',
  kind: 'value',
  title: 'Find Instances',
  summary: 'The other instances of an object or with a tag: within a radius, filtered by a variable, and sorted.',
  keywords: ['nearest', 'closest', 'near', 'radius', 'range', 'search', 'filter', 'sort', 'target', 'pick'],
  subtitle: 'object',
  inputs: {
    object: group({ label: 'object or tag' }),
    near: { ...vector(0, 0, { unit: 'px', summary: 'Where to measure from.' }), self: 'position' },
    radius: number(0, { unit: 'px', min: 0, summary: '0 finds them at any distance.' }),
    sort: choice(SORTS, { summary: 'Which come first. Lowest and highest go by the variable.' }),
    without: group({ advanced: true, summary: 'Leaves out those of this object or with this tag.' }),
    variable: pick('variable', {
      advanced: true,
      options: ['number', 'boolean'],
      summary: 'True counts as 1, and false as 0.',
    }),
    is: choice(Object.keys(TESTS) as (keyof typeof TESTS)[], {
      advanced: true,
      summary: 'How the variable must compare with the value.',
    }),
    value: number(0, { advanced: true }),
    atMost: number(0, { min: 0, advanced: true, summary: 'How many to give. 0 gives all.' }),
    self: running(),
  },
  outputs: { instances: list(instance()), first: instance(), count: number() },
  args: ['object', 'near', 'radius', 'sort', 'without', 'variable', 'is', 'value', 'atMost', 'self', 'game'],
  compute: {
    instances: search,
    first: (...args) => search(...args)[0] ?? NOBODY,
    count: (...args) => search(...args).length,
  },
});

function topmostAt(members: number, x: number, y: number, asking: Handle, game: Game): Handle {
  const among = game.groups.membersOf(members).map((one) => ({ ...one, by: 'body' as const }));
  return game.picker.inScene(among, game.scenes.sceneOf(game.instances.layerOf(asking)), x, y);
}

export const at = defineNode({
  id: 'instance/at',
  kind: 'value',
  title: 'Instance At',
  summary: "The frontmost instance in this scene whose Body, or else whose Sprite's hit box, covers a point.",
  keywords: ['pick', 'under pointer', 'click', 'hover', 'hit test', 'overlap'],
  subtitle: 'object',
  inputs: { object: group({ label: 'object or tag' }), point: vector(0, 0, { unit: 'px' }), self: running() },
  outputs: { instance: instance(), found: boolean(), isSelf: boolean(false, { advanced: true }) },
  args: ['object', 'point', 'self', 'game'],
  compute: {
    instance: topmostAt,
    found: (...args) => topmostAt(...args) !== NOBODY,
    isSelf: (members, x, y, asking, game) => topmostAt(members, x, y, asking, game) === asking,
  },
});
