// Adds a ready-made screen: a scene with a Menu in its graph, and a state for it. All of it is plain nodes that can be changed.
import { newId } from '../../compiler/project/ids.ts';
import { LANGUAGE, optionsOf } from '../../compiler/project/options.ts';
import { byId, GAME, lookUp } from '../../compiler/project/project.ts';
import { boundsOf } from '../graph/geometry.ts';
import { addNode, setInput } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { fillGraph } from '../graph/plans.ts';
import { type Edit, editGraph, editProject, inTurn, Refusal } from '../project/edit.ts';
import { addScene } from '../tree/tree-edits.ts';
import { firstStateOf, hasMenu, MENU, stateOfScreen, statesOf } from './finding.ts';
import { PAUSE_INPUT, PLANS, pauseInputOf, widgetFor } from './screen-plans.ts';

export const SCREENS: readonly string[] = Object.keys(PLANS);

const LEADS_TO: Readonly<Record<string, string | undefined>> = { Pause: 'Options', Options: 'Controls' };
const BACKDROP = '#232a4d';

/** The Pause input pushes it, in the states that show neither a menu nor lie over another. */
function addPausing(state: string): Edit {
  return (project) => {
    const pushed = Object.values(project.graphs).flatMap(({ nodes }) =>
      Object.values(nodes).flatMap(({ type, set }) =>
        type === 'state/push' && typeof set?.state === 'string' ? [set.state.replace(`${GAME}.`, '')] : [],
      ),
    );
    const game = project.graphs[GAME];
    const withMenus = Object.values(game.nodes).flatMap(({ type, set }) => (type === MENU ? (set?.states ?? []) : []));
    const states = statesOf(project).flatMap(([id, scene]) =>
      pushed.includes(id) || withMenus.includes(id) || hasMenu(project, scene) ? [] : [id],
    );
    const { x, y, height } = boundsOf(project, game, [...Object.keys(game.nodes), ...Object.keys(game.comments ?? {})]);
    const [key, pusher] = [newId(), newId()];
    return inTurn(
      addNode(GAME, key, {
        type: 'input/action',
        at: [x, y + height + 60],
        set: { action: pauseInputOf(project), states },
      }),
      addNode(GAME, pusher, { type: 'state/push', at: [x + 280, y + height + 60], set: { state } }),
      editGraph(GAME, ({ wires }) => wires.push({ from: `${key}.pressed`, to: `${pusher}.do` })),
    )(project);
  };
}

/** Gives the Options screen, if there is one, a row for the language. */
export const offerLanguage: Edit = (project) => {
  const [, scene] = statesOf(project).find(([state]) => state === stateOfScreen(project, 'Options')) ?? [];
  const [graph, [toggle]] = [lookUp(project.graphs, scene), widgetFor(LANGUAGE, optionsOf(project)[LANGUAGE])];
  const nodes = byId(graph?.nodes ?? {});
  const menu = nodes.find(([, { type }]) => type === MENU);
  if (!graph || !menu || nodes.some(([, { set }]) => set?.variable === toggle[1]?.variable)) return project;
  const id = newId();
  const last = Math.max(0, ...graph.wires.map(({ order = 0 }) => order));
  return inTurn(
    addNode(graph.id, id, { type: toggle[0], at: menu[1].at, set: toggle[1] }),
    editGraph(graph.id, ({ wires }) => wires.push({ from: `${menu[0]}.items`, to: `${id}.in`, order: last + 1 })),
    makeRoom(graph.id, id),
  )(project);
};

/** Where no state is marked first, a new one could become the one that the game begins in. */
const keepBeginning: Edit = (project) => {
  const state = firstStateOf(project);
  return state === undefined ? project : setInput(GAME, state, 'first', true)(project);
};

/** It brings the screens that it leads to, unless the project has them. */
export function addScreen(id: string, name: string): Edit {
  return (project) => {
    if (stateOfScreen(project, name))
      throw new Refusal(`The project has its ${name} screen already. Rename that one to add another.`);
    const next = LEADS_TO[name];
    const isOfUse = next !== 'Controls' || Object.keys(project.settings.inputs).length > 0;
    const [state, pauses] = [newId(), name === 'Pause'];
    return inTurn(
      keepBeginning,
      ...(pauses && !pauseInputOf(project)
        ? [editProject(({ settings }) => (settings.inputs[newId()] = PAUSE_INPUT))]
        : []),
      ...(next && isOfUse && !stateOfScreen(project, next) ? [addScreen(newId(), next)] : []),
      addScene(id, name, state),
      (made) => fillGraph(id, PLANS[name](made))(made),
      editGraph(id, (draft) => Object.assign(draft, { background: BACKDROP })),
      ...(pauses ? [addPausing(state)] : []),
      ...(name === 'Title' ? [setInput(GAME, state, 'first', true)] : []),
    )(project);
  };
}
