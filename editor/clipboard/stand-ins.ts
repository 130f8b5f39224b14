// A scene or a state of the game would bring the whole game along, so each travels as an empty one of the same name.
import { blankScene } from '../../compiler/project/blank.ts';
import { GAME, type Graph, type Project, type Scene, scenesOf } from '../../compiler/project/project.ts';
import type { NodeRecord } from '../../compiler/project/schema.ts';
import { boundsOf } from '../graph/geometry.ts';
import { type Edit, editGraph } from '../project/edit.ts';

const STATE = 'state/state';
const GAP = 40;

export interface NamedState {
  readonly kind: 'state';
  readonly name: string;
  readonly machine: string;
}

export function isState(record: NodeRecord | undefined): boolean {
  return record?.type === STATE && record.copyOf === undefined;
}

export function statesOf({ nodes }: Pick<Graph, 'nodes'>): Record<string, NamedState> {
  const textOr = (value: unknown, otherwise: string): string => (typeof value === 'string' ? value : otherwise);
  const states = Object.entries(nodes).filter(([, record]) => isState(record));
  return Object.fromEntries(
    states.map(([id, { set }]) => [
      id,
      { kind: 'state', name: textOr(set?.name, 'State'), machine: textOr(set?.machine, '') },
    ]),
  );
}

function bareState({ name, machine }: Omit<NamedState, 'kind'>): NodeRecord {
  return { type: STATE, at: [40, 40], set: { name, ...(machine && { machine }) } };
}

/** It keeps its variables and its states, which pasted nodes may name. */
function emptied({ id, name, file, size, variables, nodes }: Scene): Scene {
  const states = Object.entries(nodes).filter(([, record]) => isState(record));
  return { ...blankScene(name, file, size), id, variables, nodes: Object.fromEntries(states) };
}

/** The project with empty scenes, and with only these states in the game's graph. */
export function withStandIns(project: Project, states: ReadonlySet<string>): Project {
  const game = project.graphs[GAME];
  const named = statesOf(game);
  const nodes = Object.fromEntries(Array.from(states, (id) => [id, bareState(named[id])]));
  const bare: Graph = { kind: 'game', id: GAME, name: game.name, file: game.file, variables: {}, nodes, wires: [] };
  const scenes = Object.fromEntries(scenesOf(project).map((scene) => [scene.id, emptied(scene)]));
  return { ...project, graphs: { ...project.graphs, ...scenes, [GAME]: bare } };
}

/** It goes below the graph, since in a gap between nodes it would lie on their wires. */
export function addBareState(id: string, state: Omit<NamedState, 'kind'>): Edit {
  return editGraph(GAME, ({ nodes }, game, project) => {
    const others = Object.keys({ ...game.nodes, ...game.comments });
    nodes[id] = bareState(state);
    if (others.length === 0) return;
    const { x, y, height } = boundsOf(project, game, others);
    nodes[id].at = [Math.round(x), Math.round(y + height + GAP)];
  });
}
