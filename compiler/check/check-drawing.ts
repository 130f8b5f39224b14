// Checks the flows that run every frame. They run as often as the display likes, so they must leave the game as it is.
import { postOrder } from '../walk.ts';
import { actionsAfter, type CheckedGraph, type CheckedNode, type Drawing, sourcesOf } from './checked.ts';
import type { Reporter } from './problem.ts';

/** For a graph without cycles. It also marks the actions that draw. */
export function checkDrawing({ graph, nodes }: CheckedGraph, report: Reporter): void {
  const tasks = nodes.filter(({ shape }) => shape.definition.scope === 'task' && shape.set.rate === 'every frame');
  if (tasks.length === 0) return;
  const starts = tasks.flatMap(({ drawings }) => drawings);
  const reached = postOrder(
    starts.flatMap((start) => actionsAfter(start, 'tick')),
    (from) => actionsAfter(from),
  ).order;
  const drawers = new Set(reached.map(({ node }) => node));
  const refused = new Set<CheckedNode>();
  const refuse = (node: CheckedNode, why: string): void => {
    if (!refused.has(node)) report.at(graph.file, node.id).add('error', 'not-drawing', `${node.label} ${why}`);
    refused.add(node);
  };
  const changesGame = 'would change the game, and a Task that runs every frame may only draw. Run it every tick.';
  const isDrawn = (from: Drawing, exit: string): boolean =>
    drawers.has(from.node) || (starts.includes(from) && exit === 'tick');

  for (const from of nodes.flatMap(({ drawings }) => drawings)) {
    for (const [exit, wires] of from.exits) {
      for (const { node } of wires.map(({ to }) => to)) {
        if (isDrawn(from, exit) && !node.shape.definition.forDrawing) refuse(node, changesGame);
        if (!isDrawn(from, exit) && drawers.has(node))
          refuse(node, 'is run both every frame and by another flow. Give each flow its own.');
      }
    }
  }
  for (const node of sourcesOf([...drawers])) if (node.shape.definition.forDrawing === false) refuse(node, changesGame);
  const others = nodes.filter((node) => !drawers.has(node) && node.shape.definition.kind !== 'value');
  for (const node of sourcesOf(others))
    if (drawers.has(node)) refuse(node, 'runs every frame, so only what draws may read its outputs.');
  for (const node of drawers) node.draws = true;
}
