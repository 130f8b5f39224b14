// Keeps play beginning where it did, which pasted states and scenes would otherwise put in doubt.
import { wholeOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import { GAME, type Graph, lookUp, type Project, scenesOf } from '../../compiler/project/project.ts';
import { type Edit, editGraph, editProject, inTurn, setOrClear } from '../project/edit.ts';
import { addBareState, statesOf } from './stand-ins.ts';

function statesIn(graph: Graph, machine: string): string[] {
  return Object.entries(statesOf(graph)).flatMap(([id, state]) => (state.machine === machine ? [id] : []));
}

function firstOf(graph: Graph, machine: string): string | undefined {
  const states = statesIn(graph, machine);
  return states.length === 1 ? states[0] : states.find((id) => graph.nodes[id].set?.first === true);
}

/** A machine that had a first state keeps it. */
export function keepFirstStates(before: Project, graphId: string): Edit {
  return editGraph(graphId, (draft, graph) => {
    const old = wholeOf(before, before.graphs[graphId]);
    for (const [id, { machine }] of Object.entries(statesOf(graph))) {
      const first = lookUp(old.nodes, id) ? undefined : firstOf(old, machine);
      if (first === undefined) continue;
      setOrClear(draft.nodes[id], 'first', undefined);
      if (lookUp(draft.nodes, first)) setOrClear(draft.nodes[first], 'first', true);
    }
  });
}

/** A game that had no states must not begin in an empty one, unless a state that is marked first was pasted. */
function addStart(before: Project, standIns: readonly string[], tell: (added: string) => void): Edit {
  return (project) => {
    const game = project.graphs[GAME];
    const states = statesIn(game, '');
    const hasBeginning =
      statesIn(before.graphs[GAME], '').length > 0 || states.some((id) => game.nodes[id].set?.first === true);
    if (hasBeginning || !states.some((id) => standIns.includes(id))) return project;
    const [id, name] = [newId(), freeName('Start', Object.values(statesOf(game)))];
    tell(`a state ${name} to begin in`);
    const mark = editGraph(GAME, ({ nodes }) => setOrClear(nodes[id], 'first', true));
    return inTurn(addBareState(id, { name, machine: '' }), mark)(project);
  };
}

/** While no state loads a scene, a game opens on its first level, or else on whichever scene has the lowest id. */
function keepOpeningScene(before: Project): Edit {
  const loadsScenes = ({ graphs }: Project): boolean =>
    statesIn(graphs[GAME], '').some((id) => graphs[GAME].nodes[id].set?.scene);
  return editProject((draft, project) => {
    const opening = before.settings.levels?.at(0) ?? scenesOf(before).at(0)?.id;
    if (opening === undefined || loadsScenes(before)) return;
    const first = lookUp(draft.graphs[GAME].nodes, firstOf(project.graphs[GAME], ''));
    if (loadsScenes(project)) {
      if (first && !first.set?.scene) setOrClear(first, 'scene', opening);
    } else if (!before.settings.levels?.length && scenesOf(project).length > scenesOf(before).length) {
      draft.settings.levels = [opening];
    }
  });
}

/** `standIns` are the empty states that came, and `tell` hears of one more. */
export function keepBeginning(before: Project, standIns: readonly string[], tell: (added: string) => void): Edit {
  return inTurn(keepFirstStates(before, GAME), addStart(before, standIns, tell), keepOpeningScene(before));
}
