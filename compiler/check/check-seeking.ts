// Names the parts that wait for something that cannot come: a player where there is none, or a click on nothing.
import { type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { takes } from './shape.ts';

const PICKABLE = ['look/sprite', 'look/shape', 'physics/body'];

const readersIn = nodesWhere((shape) => shape.definition.kind === 'event' && takes(shape, 'input'));
const pickablesIn = nodesWhere(({ definition }) => PICKABLE.includes(definition.id));
const seekersIn = nodesWhere(
  ({ definition, inputs }) => definition.picksPixels ?? Object.values(inputs).some(({ none }) => none === 'players'),
);

/** The objects that have an Input node. */
export function playersAmong(graphs: readonly CheckedGraph[]): CheckedGraph[] {
  return graphs.filter((checked) => checked.graph.kind === 'object' && readersIn(checked).length > 0);
}

function goesByPlayers({ shape, sources }: CheckedNode): boolean {
  const isUnpicked = Object.entries(shape.inputs).some(([name, { none }]) => none === 'players' && !shape.set[name]);
  return isUnpicked && !sources.has('target') && !sources.has('point') && !shape.set.point;
}

/** Call once the needed parts have been added. */
export function checkSeeking(graphs: readonly CheckedGraph[], report: Reporter): void {
  const hasPlayers = playersAmong(graphs).length > 0;
  for (const checked of graphs) {
    const isPickable = pickablesIn(checked).length > 0;
    for (const node of seekersIn(checked)) {
      const at = report.at(checked.graph.file, node.id);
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
