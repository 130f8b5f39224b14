// What is in the graph of each ready-made screen.
import { newId } from '../../compiler/project/ids.ts';
import { LANGUAGE, OPTION, optionsOf } from '../../compiler/project/options.ts';
import { byId, GAME, type Project } from '../../compiler/project/project.ts';
import type { InputAction, Variable } from '../../compiler/project/schema.ts';
import type { Plan } from '../graph/plans.ts';
import { firstStateOf, MENU, stateOfScreen } from './finding.ts';

const SHADE = 0.55;
/** In seconds. */
const ENDING_DELAY = 0.5;
export const PAUSE_INPUT: InputAction = {
  name: 'Pause',
  kind: 'button',
  keys: ['Escape', 'KeyP', 'PadStart'],
  touch: 'top right',
};

type Node = Plan['nodes'][string];

function push(project: Project, screen: string): Node {
  return ['state/push', { state: `${GAME}.${stateOfScreen(project, screen)}` }];
}

/** `actions` are by the texts of its buttons. The one that pops the state is also what Escape does. */
function menuOf(title: string, widgets: readonly Node[], actions: Readonly<Record<string, Node>>, more = {}): Plan {
  const [buttons, own] = [Object.keys(actions), Object.values(actions)];
  const [menu, widgetIds, actionIds] = [newId(), widgets.map(() => newId()), own.map(() => newId())];
  const back = actionIds.filter((_, n) => own[n][0] === 'state/pop');
  return {
    nodes: Object.fromEntries([
      [menu, [MENU, { title, buttons, shade: SHADE, ...more }]],
      ...own.map((node, n) => [actionIds[n], node]),
      ...widgets.map((node, n) => [widgetIds[n], node]),
    ]) as Plan['nodes'],
    wires: [
      ...actionIds.map((id, n) => `${menu}.button${n + 1} ${id}.do`),
      ...back.map((id) => `${menu}.back ${id}.do`),
      ...widgetIds.map((id) => `${menu}.items ${id}.in`),
    ],
  };
}

export function widgetFor(id: string, { name, type, min, max }: Variable): Node[] {
  const [variable, text] = [`${GAME}.${OPTION}${id}`, name[0].toUpperCase() + name.slice(1)];
  if (type === 'boolean' || type === 'choice') return [['ui/toggle', { text, variable }]];
  if (type === 'number' && min !== undefined && max !== undefined) return [['ui/slider', { text, variable }]];
  return type === 'text' ? [['ui/text-input', { hint: text, variable }]] : [];
}

export function pauseInputOf({ settings }: Project): string | undefined {
  return byId(settings.inputs).find(([, { name, kind }]) => name === PAUSE_INPUT.name && kind === 'button')?.[0];
}

/** Its menu opens a moment late, since whoever has just won or lost is still pressing keys. */
function endingOf(title: string, button: string): Plan {
  const { nodes, wires } = menuOf(title, [], { [button]: ['state/restart-game'] }, { enabled: false });
  const [menu, start, wait, open] = [Object.keys(nodes)[0], newId(), newId(), newId()];
  return {
    nodes: {
      ...nodes,
      [start]: ['event/on-start'],
      [wait]: ['flow/wait', { seconds: ENDING_DELAY }],
      [open]: ['instance/set-setting', { setting: `${menu}.enabled`, value: true }],
    },
    wires: [...wires, `${start}.started ${wait}.do`, `${wait}.done ${open}.do`],
  };
}

/** By the screen's name. */
export const PLANS: Readonly<Record<string, (project: Project) => Plan>> = {
  Title(project) {
    const title = project.settings.title.replace(/[{}]/g, '$&$&');
    return menuOf(title, [], { Play: ['state/go-to', { state: `${GAME}.${firstStateOf(project)}` }] });
  },
  Won: () => endingOf('You win!', 'Play again'),
  'Game Over': () => endingOf('Game over', 'Try again'),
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
  Controls: () => menuOf('Controls', [['ui/key-bindings']], { Reset: ['input/reset-controls'], Back: ['state/pop'] }),
};
