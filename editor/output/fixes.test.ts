import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { formula, projectFrom } from '../../compiler/testing/sketch.ts';
import { fixesFor } from './fixes.ts';

test.each([
  ['sped * 2', 'Change it to speed'],
  ['Health.current', 'Add Health'],
  ['fuel', 'Make fuel a variable of the game'],
])('the first fix for %s is "%s", and it mends the problem', (typed, title) => {
  const nodes = { start: 'event/on-start', wait: ['flow/wait', { seconds: formula(typed) }] };
  const project = projectFrom({
    objects: { thing: { variables: { speed: 1 }, nodes, wires: ['start.started wait.do'] } },
  });
  const [fix] = fixesFor(project, check(project).problems[0]);
  expect(fix.title).toBe(title);
  expect(check(fix.edit(project)).problems).toEqual([]);
});

test('a value for something that is gone is told of once, and its fix removes no other', () => {
  const set = { worth: 5, gone: 1, 'sprite.opacity': 0.5, 'lost.speed': 2 };
  const project = projectFrom({
    objects: { coin: { variables: { worth: 1 }, nodes: { sprite: 'look/sprite' } }, gem: { base: 'coin', set } },
    scenes: {
      level: { instances: { a: { object: 'coin', at: [0, 0], set }, b: { object: 'coin', at: [0, 0], set } } },
    },
  });
  const { problems } = check(project);
  expect(problems.map(({ code, file }) => `${code} ${file}`)).toEqual([
    'idle-override objects/gem.graph.json',
    'idle-override scenes/level.scene.json',
  ]);
  const { graphs } = problems.reduce((edited, problem) => fixesFor(edited, problem)[0].edit(edited), project);
  for (const record of [graphs.gem, graphs.level.instances.b])
    expect(record.set).toEqual({ worth: 5, 'sprite.opacity': 0.5 });
});
