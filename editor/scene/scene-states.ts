// How scenes go with the game's states: which state plays a scene, and when a scene's own state is of no more use.
import { byId, GAME, type Project, splitEnd } from '../../compiler/project/project.ts';
import { type Edit, editGraph } from '../project/edit.ts';

function statesOf({ graphs }: Project): [id: string, set: Record<string, unknown>][] {
  return byId(graphs[GAME].nodes).flatMap(([id, { type, set = {} }]) => (type === 'state/state' ? [[id, set]] : []));
}

/** Where the game must begin to show a scene as it is shown in play. A level is played in the first level's state. */
export function startFor(project: Project, scene: string): { state?: string; scene?: string } {
  const { levels = [] } = project.settings;
  const stateWith = (input: string, value: string): string | undefined =>
    statesOf(project).find(([, set]) => set[input] === value)?.[0];
  const ofLevels = levels.map((level) => stateWith('scene', level)).find(Boolean);
  if (levels.includes(scene)) return { state: ofLevels, scene };
  const state = stateWith('hud', scene) ?? stateWith('scene', scene);
  return state === undefined ? { state: ofLevels, scene } : { state };
}

/** A HUD, and the scene of a state that is pushed, lie over the level, whose background shows through them. */
export function liesOver(project: Project, scene: string): boolean {
  const pushed = Object.values(project.graphs).flatMap(({ nodes }) =>
    Object.values(nodes).flatMap(({ type, set }) => (type === 'state/push' ? [set?.state] : [])),
  );
  const isPushed = (id: string): boolean => pushed.includes(id) || pushed.includes(`${GAME}.${id}`);
  return statesOf(project).some(([id, set]) => set.hud === scene || (set.scene === scene && isPushed(id)));
}

function isMentioned({ graphs }: Project, state: string): boolean {
  const wired = graphs[GAME].wires.some(({ from, to }) => [from, to].some((end) => splitEnd(end)[0] === state));
  const nodes = Object.values(graphs).flatMap((graph) => Object.values(graph.nodes));
  const values = nodes.flatMap(({ set = {}, copyOf }) => [copyOf, ...Object.values(set).flat()]);
  return wired || values.includes(state) || values.includes(`${GAME}.${state}`);
}

/** Removes the state that came with a scene, unless it has been changed or used. */
export function dropSpareState(scene: string): Edit {
  return editGraph(GAME, (draft, _game, project) => {
    for (const [id, { name: _name, scene: own, ...rest }] of statesOf(project))
      if (own === scene && Object.keys(rest).length === 0 && !isMentioned(project, id) && statesOf(project).length > 1)
        delete draft.nodes[id];
  });
}
