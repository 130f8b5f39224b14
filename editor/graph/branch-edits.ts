// Keeps each wire with its item, when the list that gives a node its flows is changed: a Switch's cases, or a Menu's buttons.
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { originalOf, type Project, splitEnd } from '../../compiler/project/project.ts';
import { type Edit, editGraph, inTurn } from '../project/edit.ts';

/** The new place of each old item, or -1. Of those that are in one list only, the first old became the first new, if they are as many. */
function newPlaces(before: readonly unknown[], after: readonly unknown[]): number[] {
  const places = before.map((item, place) => (before.length === after.length && after[place] === item ? place : -1));
  const free = (): number[] => [...after.keys()].filter((place) => !places.includes(place));
  before.forEach((item, n) => places[n] < 0 && (places[n] = free().find((place) => after[place] === item) ?? -1));
  const [fresh, lost] = [free(), [...places.keys()].filter((n) => places[n] < 0)];
  lost.forEach((n, turn) => (places[n] = fresh.length >= lost.length ? fresh[turn] : fresh.includes(n) ? n : -1));
  return places;
}

/** Make it of the project as it was, and apply it once the input has its new value. */
export function followBranches(before: Project, graphId: string, id: string, name: string): Edit {
  const listIn = (project: Project): unknown => {
    const shape = shapeOf(project, project.graphs[graphId], id);
    return shape && valueOf(shape, name);
  };
  const { branches } = shapeOf(before, before.graphs[graphId], id)?.definition ?? {};
  const old = listIn(before);
  if (branches?.input !== name || !Array.isArray(old)) return inTurn();
  return editGraph(graphId, (draft, graph, project) => {
    const now = listIn(project) as unknown[];
    const [from, to] = [old, now].map((list) => Object.keys(branches.ports(list as never)));
    const places = newPlaces(old, now);
    draft.wires = graph.wires.flatMap((wire) => {
      const [node, port] = splitEnd(wire.from);
      if (originalOf(graph, node) !== id || !from.includes(port)) return [wire];
      const moved = to[places[from.indexOf(port)]] as string | undefined;
      return moved ? [{ ...wire, from: `${node}.${moved}` }] : [];
    });
  });
}
