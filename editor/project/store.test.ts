import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { blankProject } from '../../compiler/project/blank.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { objectsOf } from '../../compiler/project/project.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { copyNodes, pasteNodes } from '../graph/clipboard.ts';
import { addNode, removeFromGraph } from '../graph/node-edits.ts';
import { connect } from '../graph/wire-edits.ts';
import { addVariable } from '../settings/variable-edits.ts';
import { useNotice } from '../shell/notices.ts';
import { addScene, renameItem } from '../tree/tree-edits.ts';
import { currentProject, openProject, redo, transact, undo, useHistory } from './store.ts';

const among = (items, n) => items[n % items.length];

/** New ids are random, and decide the order of wires. Here they follow from a seed, so that a failure repeats. */
function seedIds(seed) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 6000 });
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.map(() => draws.pop()));
  onTestFinished(() => spy.mockRestore());
}

/** One of the edits that a designer can make, chosen by three numbers. */
function editFrom([kind, a, b], serial) {
  const [{ id, nodes }] = objectsOf(currentProject());
  const graph = currentProject().graphs[id];
  const ends = (side) =>
    Object.entries(nodes).flatMap(([node, { type }]) =>
      Object.keys(library.get(type)[side]).map((port) => `${node}.${port}`),
    );
  const wire = () =>
    connect(id, { from: among(ends('outputs'), a) ?? 'a.b', to: among(ends('inputs'), b) ?? 'a.b' }, () => [0, 0]);
  const add = () => addNode(id, `n${serial}`, { type: among([...library.keys()], a), at: [a, b] });
  const edits = [
    ...Array(12).fill(wire),
    ...Array(3).fill(add),
    () => removeFromGraph(id, [among(Object.keys(nodes), a)]),
    () => pasteNodes(id, copyNodes(graph, Object.keys(nodes).slice(-3)) ?? '', [a, b]),
    () => renameItem('object', id, `Name ${a}`),
    () => addVariable(id, `v${serial}`),
    () => addScene(`s${serial}`),
  ];
  return among(edits, kind)();
}

test('any edits leave files that read back with no cycle; undoing all gives the start, and redoing all the end', () => {
  const number = fc.noBias(fc.nat(10_000));
  const property = fc.property(
    fc.array(fc.tuple(number, number, number), { minLength: 150, maxLength: 200 }),
    number,
    (choices, seed) => {
      seedIds(seed);
      const start = blankProject('Test');
      openProject(readProject(start));
      choices.forEach((choice, serial) => transact('Edit', editFrom(choice, serial)));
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
