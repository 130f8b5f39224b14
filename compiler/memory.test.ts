import { produce } from 'immer';
import { expect, test } from 'vitest';
import { Compiler } from './compile.ts';
import { readProject } from './project/files.ts';
import { LARGE_EDITS, largeProject, recompiledBetween } from './testing/large-project.ts';

const project = readProject(largeProject(12));

test.each(LARGE_EDITS)('%s: only %j are compiled again', (_, touched, change) => {
  const compiler = new Compiler();
  const before = compiler.compile(project, 'probed');
  const after = compiler.compile(
    produce(project, (draft) => void change(draft)),
    'probed',
  );
  expect([before.problems, after.problems]).toEqual([[], []]);
  expect(after.build.description).not.toEqual(before.build.description);
  expect(recompiledBetween(before, after)).toEqual(touched);
});
