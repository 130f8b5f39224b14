// Names the parts that wait for something that cannot come: a player where there is none, or a click on nothing.
import type { CheckedGraph, CheckedNode } from './checked.ts';
import type { Reporter } from './problem.ts';

const PICKABLE = ['look/sprite', 'look/shape', 'physics/body'];

function readsInput({ shape }: CheckedNode): boolean {
  return shape.definition.kind === 'event' && Object.values(shape.inputs).some(({ type }) => type === 'input');
}

/** The objects that have an Input node. */
export function playersAmong(graphs: readonly CheckedGraph[]): CheckedGraph[] {
  return graphs.filter(({ graph, nodes }) => graph.kind === 'object' && nodes.some(readsInput));
}

function goesByPlayers({ shape, sources }: CheckedNode): boolean {
  const isUnpicked = Object.entries(shape.inputs).some(([name, { none }]) => none === 'players' && !shape.set[name]);
  return isUnpicked && !sources.has('target') && !sources.has('point') && !shape.set.point;
}

/** Call once the needed parts have been added. */
export function checkSeeking(graphs: readonly CheckedGraph[], report: Reporter): void {
  const hasPlayers = playersAmong(graphs).length > 0;
  for (const { graph, nodes } of graphs) {
    const isPickable = nodes.some(({ shape }) => PICKABLE.includes(shape.definition.id));
    for (const node of nodes) {
      const at = report.at(graph.file, node.id);
      if (!hasPlayers && goesByPlayers(node))
        at.add(
          'warning',
          'no-players',
          `${node.label} goes by the players, but no object has an Input node. Give the player one, or pick an object here.`,
        );
      if (!isPickable && node.shape.definition.picksPixels)
        at.add(
          'warning',
          'nothing-to-pick',
          `${node.label} has nothing for the pointer to be on. Add a Sprite, a Shape, or a Body with a size.`,
        );
    }
  }
}
