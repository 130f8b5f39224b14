import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { formula, projectFrom } from '../../compiler/testing/sketch.ts';
import { fixesFor } from './problems.ts';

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
