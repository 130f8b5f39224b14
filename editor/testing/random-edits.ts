// Edits at random, of the kinds that a designer makes.
import { shapeOf } from '../../compiler/check/shape.ts';
import { takesFormula } from '../../compiler/formula/written.ts';
import { objectsOf, splitEnd } from '../../compiler/project/project.ts';
import { usesIn } from '../../compiler/project/subgraphs.ts';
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
import { collapse, collapsible, nodesBetween } from '../subgraphs/collapse.ts';
import { expand } from '../subgraphs/expand.ts';
import { addScene } from '../tree/tree-edits.ts';

export const among = (items, n) => items[n % items.length];

/** One of the edits that a designer can make, chosen by three numbers. */
export function editFrom(project, [kind, a, b], serial) {
  const graph = kind % 5 === 0 ? among(Object.values(project.graphs), b) : among(objectsOf(project), serial >> 4);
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
