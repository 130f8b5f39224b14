import { expect, test } from 'vitest';
import { compile } from '../../compiler/compile.ts';
import { library } from '../../nodes/library.ts';
import { exampleOf } from './build-example.ts';
import { EXAMPLES } from './examples.ts';

test('every written example is of a node that exists', () => {
  expect(Object.keys(EXAMPLES).filter((id) => !library.has(id))).toEqual([]);
});

test.each([...library.keys()])('the example of %s holds that node, and compiles with no problem', (type) => {
  const { project, graph } = exampleOf(library.get(type));
  expect(Object.values(graph.nodes).map((node) => node.type)).toContain(type);
  const problems = compile(project).problems.filter(({ message }) => !/has no (sound|image)/.test(message));
  expect(problems.map(({ message }) => message)).toEqual([]);
});
