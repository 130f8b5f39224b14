// How the kernel runs and times its tasks.
import { expect, test } from 'vitest';
import { Kernel } from './kernel.ts';

function kernelOf(priorities) {
  const ran = [];
  let now = 0;
  const kernel = new Kernel(
    () => now,
    ({ name }) => ran.push(`${name} failed`),
  );
  const tasks = Object.entries(priorities).map(([name, priority]) =>
    kernel.add(name, priority, 'tick', () => {
      now += priority;
      if (name === 'bad') throw new Error('broken');
      ran.push(name);
    }),
  );
  return { kernel, tasks, ran };
}

test('tasks run by priority, then as they were added, and each is charged its own time', () => {
  const { kernel, tasks, ran } = kernelOf({ c: 9, a: 2, b: 2 });
  kernel.run('tick');
  kernel.run('frame');
  expect(ran).toEqual(['a', 'b', 'c']);
  expect(tasks.map(({ spent }) => spent)).toEqual([9, 2, 2]);
});

test('a paused or finished task does not run, and one that throws does not stop the rest', () => {
  const { kernel, tasks, ran } = kernelOf({ paused: 1, finished: 2, bad: 3, last: 4 });
  tasks[0].paused = true;
  kernel.finish(tasks[1]);
  kernel.run('tick');
  expect(ran).toEqual(['bad failed', 'last']);
});
