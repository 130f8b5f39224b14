// Warns where it is unclear which state or scene play begins in, or goes on to.
import { ownSceneIn } from './check-online.ts';
import { type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { valueOf } from './shape.ts';

const statesIn = nodesWhere(({ definition }) => definition.scope === 'state');
const nextScenesIn = nodesWhere(({ definition }) => definition.id === 'state/next-scene');

export function checkBeginnings(graphs: readonly CheckedGraph[], hasLevels: boolean, report: Reporter): void {
  const own = ownSceneIn(graphs);
  const scenes = graphs.filter(({ graph }) => graph.kind === 'scene' && graph.id !== own).length;
  for (const checked of graphs) {
    const [{ graph }, all] = [checked, statesIn(checked)];
    const machineOf = ({ shape }: CheckedNode): unknown => valueOf(shape, 'machine');
    const warn = (node: CheckedNode | undefined, message: string): void =>
      report.at(graph.file, node?.id).add('warning', 'unclear-start', message);
    for (const machine of new Set(all.map(machineOf))) {
      const states = all.filter((state) => machineOf(state) === machine);
      const firsts = states.filter(({ shape }) => shape.set.first === true);
      if (states.length === 1 || firsts.length === 1) continue;
      const which = machine === '' ? '' : ` in the machine ${machine as string}`;
      const message = `${graph.name} has ${firsts.length || 'no'} states marked first${which}. Mark just the one that it begins in.`;
      warn(firsts[0] ?? states[0], message);
    }
    for (const state of all.filter((one) => graph.kind !== 'game' || machineOf(one) !== '')) {
      if (!state.shape.set.scene && !state.shape.set.hud) continue;
      const message = `${state.label} names a scene, but only the states of the game's machine with no name load one. Clear it, or use Go To Scene.`;
      report.at(graph.file, state.id).add('warning', 'bad-value', message);
    }
    for (const { id, label } of hasLevels ? [] : nextScenesIn(checked))
      report
        .at(graph.file, id)
        .add('warning', 'nothing-picked', `${label} has nowhere to go. List the levels under Settings.`);
    if (graph.kind === 'game' && scenes > 1 && !hasLevels && !all.some(({ shape }) => shape.set.scene)) {
      warn(all[0], 'No state loads a scene, so the game may open on any of them. Add a State, and pick its scene.');
    }
  }
}
