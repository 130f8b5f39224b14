import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { messageOf } from './problems.ts';

test('an error about something that was removed gives the name that it had', () => {
  const game = {
    nodes: { start: 'event/on-start', a: ['instance/spawn', { object: 'x1' }] },
    wires: ['start.started a.do'],
  };
  const [problem] = check(projectFrom({ game })).problems;
  expect(messageOf(problem, [{ project: projectFrom({ objects: { x1: { name: 'Bat' } } }) }])).toMatch(
    /not in the project.*It was called Bat\.$/,
  );
});
