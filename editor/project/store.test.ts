import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { blankProject } from '../../compiler/project/blank.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { addVariable } from '../settings/variable-edits.ts';
import { useNotice } from '../shell/notices.ts';
import { editFrom } from '../testing/random-edits.ts';
import { seedIds } from '../testing/seed-ids.ts';
import { currentProject, openProject, redo, transact, undo, useHistory } from './store.ts';

test('any edits leave files that read back with no cycle; undoing all gives the start, and redoing all the end', () => {
  const number = fc.noBias(fc.nat(10_000));
  const property = fc.property(
    fc.array(fc.tuple(number, number, number), { minLength: 200, maxLength: 220 }),
    number,
    (choices, seed) => {
      seedIds(seed);
      const start = blankProject('Test');
      openProject(readProject(start));
      choices.forEach((choice, serial) => transact('Edit', editFrom(currentProject(), choice, serial)));
      const end = filesOf(currentProject());
      const { problems } = check(readProject(structuredClone(end)));
      expect(
        problems.filter(({ code }) => ['cycle', 'damaged-file', 'too-many-wires', 'bad-copy'].includes(code)),
      ).toEqual([]);
      while (useHistory.getState().past.length > 0) undo();
      expect(filesOf(currentProject())).toEqual(start);
      while (useHistory.getState().future.length > 0) redo();
      expect(filesOf(currentProject())).toEqual(end);
    },
  );
  // Shrinking so long a list takes minutes.
  fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});

test('the edits of one gesture are one step of undo', () => {
  openProject(projectFrom({}));
  const gesture = Symbol('gesture');
  for (const id of ['a', 'b']) transact('Add', addVariable('game', id), gesture);
  transact('Add', addVariable('game', 'c'));
  undo();
  expect(Object.keys(currentProject().settings.variables)).toEqual(['a', 'b']);
  undo();
  expect(currentProject().settings.variables).toEqual({});
});

test('an edit that could not be saved, because its file is damaged, is refused', () => {
  openProject(projectFrom({ files: { 'wirecade.json': '{' } }));
  expect(transact('Add', addVariable('game', 'a'))).toBe(false);
  expect(useNotice.getState().notice.text).toContain('wirecade.json is damaged');
});

test('an edit that would take a graph over the limit is refused', () => {
  openProject(projectFrom({}));
  const fill = (count) => (project) => {
    const nodes = Object.fromEntries(Array.from({ length: count }, (_, n) => [n, { type: 'math/add' }]));
    return { ...project, graphs: { ...project.graphs, game: { ...project.graphs.game, nodes } } };
  };
  expect([transact('Paste', fill(100_001)), transact('Paste', fill(100_000))]).toEqual([false, true]);
  openProject(projectFrom({}));
});
