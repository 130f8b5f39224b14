// Warns where the state or the scene that play begins in would be left to the order of ids.
import type { CheckedGraph } from './checked.ts';
import type { Reporter } from './problem.ts';

export function checkBeginnings(graphs: readonly CheckedGraph[], report: Reporter): void {
  const scenes = graphs.filter(({ graph }) => graph.kind === 'scene').length;
  for (const { graph, nodes } of graphs) {
    const states = nodes.filter(({ shape }) => shape.definition.scope === 'state');
    const firsts = states.filter(({ shape }) => shape.set.first === true);
    const warn = (message: string): void =>
      report.at(graph.file, (firsts[0] ?? states[0])?.id).add('warning', 'unclear-start', message);
    if (states.length > 1 && firsts.length !== 1) {
      warn(`${graph.name} has ${firsts.length || 'no'} states marked first. Mark just the one that it begins in.`);
    }
    if (graph.kind === 'game' && scenes > 1 && !states.some(({ shape }) => shape.set.scene)) {
      warn('No state loads a scene, so the game may open on any of them. Add a State, and pick its scene.');
    }
  }
}
