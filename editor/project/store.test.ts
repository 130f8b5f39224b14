import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../compiler/check/check.ts';
import { shapeOf } from '../../compiler/check/shape.ts';
import { takesFormula } from '../../compiler/formula/written.ts';
import { blankProject } from '../../compiler/project/blank.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { objectsOf, splitEnd } from '../../compiler/project/project.ts';
import { usesIn } from '../../compiler/project/subgraphs.ts';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { library } from '../../nodes/library.ts';
import { copyNodes, pasteNodes } from '../clipboard/clipboard.ts';
import { setFormula } from '../formula/formula-edits.ts';
import { addComment } from '../graph/layout-edits.ts';
import { addNode, setDisabled } from '../graph/node-edits.ts';
import { addReroute, removeAndRejoin } from '../graph/splice-edits.ts';
import { tidy } from '../graph/tidy.ts';
import { connect, portAt } from '../graph/wire-edits.ts';
import { addScript } from '../script/script-edits.ts';
import { thingsIn } from '../search/things.ts';
import { addVariable } from '../settings/variable-edits.ts';
import { useNotice } from '../shell/notices.ts';
import { collapse, collapsible, nodesBetween } from '../subgraphs/collapse.ts';
import { expand } from '../subgraphs/expand.ts';
import { seedIds } from '../testing/seed-ids.ts';
import { addScene } from '../tree/tree-edits.ts';
import { currentProject, openProject, redo, transact, undo, useHistory } from './store.ts';

const among = (items, n) => items[n % items.length];

/** One of the edits that a designer can make, chosen by three numbers. */
function editFrom([kind, a, b], serial) {
  const project = currentProject();
  const graph = kind % 5 === 0 ? among(Object.values(project.graphs), b) : objectsOf(project)[0];
  const { id, nodes, wires } = graph;
  const ends = (side) =>
    Object.keys(nodes).flatMap((node) =>
      Object.keys(shapeOf(project, graph, node)?.[side] ?? {}).map((port) => `${node}.${port}`),
    );
  const some = collapsible(graph, Object.keys(nodes)).slice(-1 - (a % 4));
  const wire = () =>
    connect(id, { from: among(ends('outputs'), a) ?? 'a.b', to: among(ends('inputs'), b) ?? 'a.b' }, () => [0, 0]);
  const add = () => addNode(id, `n${serial}`, { type: among([...library.keys()], a), at: [a, b] });
  const edits = [
    ...Array(16).fill(wire),
    ...Array(5).fill(add),
    () => removeAndRejoin(id, [among(Object.keys(nodes), a) ?? '']),
    () => pasteNodes(id, copyNodes(graph, some, project) ?? '', [a, b]),
    () =>
      among(
        thingsIn(project).filter(({ rename }) => rename),
        b,
      ).rename(`Name ${a % 9}`),
    () => addVariable(id, `v${serial}`),
    () => addScene(`s${serial}`),
    () => addScript(`c${serial}`),
    () => collapse(id, [...some, ...nodesBetween(graph, some)], `g${serial}`, `u${serial}`),
    () => expand(id, among(usesIn(graph), a)),
    () => tidy(id, some),
    () => addComment(id, `m${serial}`, some, [a, b]),
    () => setDisabled(id, some, a % 2 === 0),
    () => (wires.length > 0 ? addReroute(id, among(wires, a), `r${serial}`, [a, b]) : add()),
    () =>
      setFormula(
        id,
        ...splitEnd(
          among(
            ends('inputs').filter((end) => takesFormula(portAt(project, graph, end, 'inputs'))),
            a,
          ) ?? 'a.b',
        ),
        { formula: `variable + ${b}` },
      ),
  ];
  return among(edits, kind)();
}

test('any edits leave files that read back with no cycle; undoing all gives the start, and redoing all the end', () => {
  const number = fc.noBias(fc.nat(10_000));
  const property = fc.property(
    fc.array(fc.tuple(number, number, number), { minLength: 200, maxLength: 220 }),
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
