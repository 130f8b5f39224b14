// What the history says of random edits.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, lineOf } from '../../compiler/diff/diff.ts';
import { InputError } from '../../compiler/input-error.ts';
import { blankProject } from '../../compiler/project/blank.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { changesBetween } from '../../compiler/project/storage.ts';
import { editFrom } from '../testing/random-edits.ts';
import { seedIds } from '../testing/seed-ids.ts';

test('an edit is told exactly when it changes a file', () => {
  const number = fc.noBias(fc.nat(10_000));
  let told = 0;
  const property = fc.property(
    fc.array(fc.tuple(number, number, number), { minLength: 120, maxLength: 120 }),
    number,
    (choices, seed) => {
      seedIds(seed);
      let project = readProject(blankProject('Test'));
      choices.forEach((choice, serial) => {
        const before = project;
        try {
          project = editFrom(project, choice, serial)(project);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        const lines = differences(before, project).map(lineOf);
        expect(lines.length > 0).toBe(changesBetween(filesOf(before), filesOf(project)).size > 0);
        expect(lines.join()).not.toMatch(/undefined|\[object/);
        told += lines.length;
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  expect(told).toBeGreaterThan(200);
});
