import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { search } from './offer-search.ts';
import { offersFor } from './offers.ts';

test.each([
  ['add', 'Add'],
  ['if', 'If'],
  ['delay', 'Wait'],
  ['collide', 'On Touch'],
  ['*', 'Multiply'],
  ['every', 'Every'],
  ['every frame', 'On Tick'],
  ['platfromer', 'Platformer'],
  ['top down', 'Top-down'],
  ['topdown', 'Top-down'],
  ['8direction', 'Top-down'],
  ['offscreen', 'Despawn Off-screen'],
  ['off screen', 'Despawn Off-screen'],
  ['hitstop', 'Hit-stop'],
  ['screenshake', 'Shake'],
  ['one way', 'Body'],
  ['solid', 'Body'],
  ['hitbox', 'Body'],
  ['physics', 'Rigid Body'],
  ['hp', 'Health'],
  ['scroll to', 'Camera'],
  ['drag and drop', 'Draggable'],
  ['twin stick', 'Aim At'],
  ['pause', 'Push State'],
  ['dash', 'Set Velocity'],
])('searching for %s finds %s first', (query, title) => {
  const project = projectFrom({ objects: { hero: {} } });
  expect(search(offersFor(project, project.graphs.hero), query)[0].shape.title).toBe(title);
});

test.each([
  ['gravity', 'Body', { gravity: 800 }],
  ['solid', 'Body', { kind: 'solid' }],
  ['flappy', 'Set Velocity', { value: [0, -220] }],
])('searching for %s gives a %s that is set up for it', (query, title, set) => {
  const project = projectFrom({ objects: { hero: {} } });
  expect(search(offersFor(project, project.graphs.hero), query)[0].shape).toMatchObject({ title, set });
});

test('the offers of one node for each object come after other nodes, unless the object is named', () => {
  const project = projectFrom({ objects: { hero: {}, bat: {}, coin: {} } });
  const found = (query) =>
    search(offersFor(project, project.graphs.hero), query).map(({ shape, detail }) =>
      `${shape.title} ${detail}`.trim(),
    );
  expect(found('enemy').slice(0, 2).sort()).toEqual(['Chase', 'Patrol']);
  expect(found('chase bat')[0]).toBe('Chase bat');
});

test.each([
  ['weapon', 'Weapon', 'Bullet', ['look/sprite', 'movement/projectile', 'play/damage']],
  ['spawner', 'Spawner', 'Object', ['look/sprite']],
  ['child', 'Child', 'Object', ['look/sprite']],
])('a %s in the only object comes with another to make', (query, title, name, types) => {
  const project = projectFrom({ objects: { hero: {} } });
  const [{ shape, prepare }] = search(offersFor(project, project.graphs.hero), query);
  const made = prepare(project).graphs[Object.values(shape.set)[0]];
  expect([shape.title, made.name, Object.values(made.nodes).map(({ type }) => type)]).toEqual([title, name, types]);
});

test('a node that cannot be added here is still found, with the reason', () => {
  const project = projectFrom({});
  expect(search(offersFor(project, project.graphs.game), 'gravity')[0].refusal).toContain('Body works only in');
});
