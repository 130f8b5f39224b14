// Adds a ready-made screen: a scene with a Menu in its graph, and a state for it. All of it is plain nodes that can be changed.
import { LANGUAGE, OPTION, optionsOf } from '../../compiler/project/options.ts';
import { newId } from '../../compiler/project/paths.ts';
import { byId, GAME, lookUp, type Project, scenesOf } from '../../compiler/project/project.ts';
import type { InputAction, Variable } from '../../compiler/project/schema.ts';
import { boundsOf } from '../graph/geometry.ts';
import { addNode } from '../graph/node-edits.ts';
import { makeRoom } from '../graph/placing.ts';
import { fillGraph, type Plan } from '../graph/plans.ts';
import { type Edit, editGraph, editProject, inTurn, Refusal } from '../project/edit.ts';
import { addScene } from '../tree/tree-edits.ts';

export const SCREENS = ['Pause', 'Options', 'Controls'];

const STATE = 'state/state';
const MENU = 'ui/menu';
const SHADE = 0.55;
const PAUSE_INPUT: InputAction = {
  name: 'Pause',
  kind: 'button',
  keys: ['Escape', 'KeyP', 'PadStart'],
  touch: 'top right',
};

type Node = Plan['nodes'][string];

function statesOf({ graphs }: Project): [id: string, scene: unknown][] {
  return byId(graphs[GAME].nodes).flatMap(([id, { type, set, copyOf }]) =>
    type === STATE && !copyOf && !set?.machine ? [[id, set?.scene]] : [],
  );
}

/** The state of a scene of this name that has a Menu. */
function stateOfScreen(project: Project, name: string): string | undefined {
  const screens = scenesOf(project).filter(
    (scene) => scene.name.replace(/ \d+$/, '') === name && hasMenu(project, scene.id),
  );
  return statesOf(project).find(([, scene]) => screens.some(({ id }) => id === scene))?.[0];
}

function hasMenu({ graphs }: Project, scene: unknown): boolean {
  return Object.values(lookUp(graphs, scene)?.nodes ?? {}).some(({ type }) => type === MENU);
}

function push(project: Project, screen: string): Node {
  return ['state/push', { state: `${GAME}.${stateOfScreen(project, screen)}` }];
}

/** `actions` are by the texts of its buttons. The one that pops the state is also what Escape does. */
function menuOf(title: string, widgets: readonly Node[], actions: Readonly<Record<string, Node>>): Plan {
  const [buttons, own] = [Object.keys(actions), Object.values(actions)];
  const [menu, widgetIds, actionIds] = [newId(), widgets.map(() => newId()), own.map(() => newId())];
  return {
    nodes: Object.fromEntries([
      [menu, [MENU, { title, buttons, shade: SHADE }]],
      ...own.map((node, n) => [actionIds[n], node]),
      ...widgets.map((node, n) => [widgetIds[n], node]),
    ]) as Plan['nodes'],
    wires: [
      ...actionIds.map((id, n) => `${menu}.button${n + 1} ${id}.do`),
      `${menu}.back ${actionIds[own.findIndex(([type]) => type === 'state/pop')]}.do`,
      ...widgetIds.map((id) => `${menu}.items ${id}.in`),
    ],
  };
}

function widgetFor(id: string, { name, type, min, max }: Variable): Node[] {
  const [variable, text] = [`${GAME}.${OPTION}${id}`, name[0].toUpperCase() + name.slice(1)];
  if (type === 'boolean' || type === 'choice') return [['ui/toggle', { text, variable }]];
  if (type === 'number' && min !== undefined && max !== undefined) return [['ui/slider', { text, variable }]];
  return type === 'text' ? [['ui/text-input', { hint: text, variable }]] : [];
}

function pauseInputOf({ settings }: Project): string | undefined {
  return byId(settings.inputs).find(([, { name, kind }]) => name === PAUSE_INPUT.name && kind === 'button')?.[0];
}

const PLANS: Readonly<Record<string, (project: Project) => Plan>> = {
  Controls: () => menuOf('Controls', [['ui/key-bindings']], { Reset: ['input/reset-controls'], Back: ['state/pop'] }),
  Options(project) {
    const options = Object.entries(optionsOf(project)).sort(
      ([a], [b]) => Number(b === LANGUAGE) - Number(a === LANGUAGE),
    );
    const controls = stateOfScreen(project, 'Controls') && { Controls: push(project, 'Controls') };
    return menuOf(
      'Options',
      options.flatMap(([id, option]) => widgetFor(id, option)),
      { 'Full screen': ['game/full-screen'], ...controls, Back: ['state/pop'] },
    );
  },
  Pause(project) {
    const { nodes, wires } = menuOf('Paused', [], {
      Resume: ['state/pop'],
      'Restart level': ['state/restart-scene'],
      Options: push(project, 'Options'),
    });
    const [key, pop] = [newId(), Object.keys(nodes).find((id) => nodes[id][0] === 'state/pop')];
    return {
      nodes: { ...nodes, [key]: ['input/action', { action: pauseInputOf(project) }] },
      wires: [...wires, `${key}.pressed ${pop}.do`],
    };
  },
};

/** The Pause input pushes it, in the states that show neither a menu nor lie over another. */
function addPausing(state: string): Edit {
  return (project) => {
    const pushed = Object.values(project.graphs).flatMap(({ nodes }) =>
      Object.values(nodes).flatMap(({ type, set }) =>
        type === 'state/push' ? [String(set?.state as string).replace(`${GAME}.`, '')] : [],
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

/** It brings the screens that it leads to, unless the project has them. */
export function addScreen(id: string, name: string): Edit {
  return (project) => {
    if (stateOfScreen(project, name))
      throw new Refusal(`The project has its ${name} screen already. Rename that one to add another.`);
    const next = SCREENS[SCREENS.indexOf(name) + 1] as string | undefined;
    const isOfUse = next !== 'Controls' || Object.keys(project.settings.inputs).length > 0;
    const [state, pauses] = [newId(), name === 'Pause'];
    return inTurn(
      ...(pauses && !pauseInputOf(project)
        ? [editProject(({ settings }) => (settings.inputs[newId()] = PAUSE_INPUT))]
        : []),
      ...(next && isOfUse && !stateOfScreen(project, next) ? [addScreen(newId(), next)] : []),
      addScene(id, name, state),
      (made) => fillGraph(id, PLANS[name](made))(made),
      ...(pauses ? [addPausing(state)] : []),
    )(project);
  };
}
