// Warns where the players of an online game would be left with nothing to steer.
import { lookUp, type Project } from '../project/project.ts';
import { postOrder } from '../walk.ts';
import { playersAmong } from './check-seeking.ts';
import { actionsAfter, type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';

const giversIn = nodesWhere(({ definition, set }) => definition.id === 'instance/set-player' || Number(set.player) > 1);
const keepersIn = nodesWhere(({ definition }) => definition.id === 'state/keep');
const greetersIn = nodesWhere(({ definition }) => definition.id === 'online/on-joined');

export function checkSeats(
  project: Project,
  game: CheckedNode,
  graphs: readonly CheckedGraph[],
  report: Reporter,
): void {
  const placed = graphs.flatMap(({ graph }) => (graph.kind === 'scene' ? Object.values(graph.instances) : []));
  const hero = playersAmong(graphs).at(0);
  if (
    hero &&
    !placed.some(({ player = 1 }) => player > 1) &&
    graphs.every((checked) => giversIn(checked).length === 0)
  ) {
    const message = `${game.label} lets more players in, but only player 1 has anything to steer. Place another ${hero.graph.name} and set its Player, or spawn one from On Player Joined.`;
    report.at(game.graph.file, game.id).add('warning', 'no-players', message);
  }
  const starts = graphs
    .flatMap((checked) => (checked.graph.kind === 'game' ? greetersIn(checked) : []))
    .flatMap(({ drawings }) => drawings);
  for (const { node } of postOrder(starts, (from) => actionsAfter(from)).order) {
    const object = lookUp(project.graphs, node.shape.definition.exposes && node.shape.set.object);
    if (!object || graphs.some((checked) => checked.graph.id === object.id && keepersIn(checked).length > 0)) continue;
    const message = `${node.label} makes a player's ${object.name} only once, and that goes with its level. Move this flow to the scene's graph, or give ${object.name} a Keep Across Scenes.`;
    report.at(node.graph.file, node.id).add('warning', 'no-players', message);
  }
}
