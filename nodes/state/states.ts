// States, and moving between them.
import { CHANGE, END, GO, NONE, PUSH, RESTART } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, pick, target } from '../engine-ports.ts';
import { boolean, flow, number, text } from '../ports.ts';
import { TRANSITION } from './transition.ts';

const whose = target({ advanced: true, summary: "For an object's state: whose it is." });
const machine = fixed(
  text('', {
    advanced: true,
    summary: 'States with the same word here take turns. Each word is a machine of its own.',
  }),
);

export const state = defineNode({
  id: 'state/state',
  kind: 'part',
  title: 'State',
  summary: "One of a graph's states, of which one is active at a time. In the game's graph it can load a scene.",
  keywords: ['mode', 'screen', 'level', 'machine', 'menu', 'hud'],
  subtitle: 'name',
  scope: 'state',
  inputs: {
    name: fixed(text('State')),
    scene: pick('scene', { gameOnly: true, summary: 'Loaded afresh on entering. With none, the scene stays.' }),
    first: fixed(boolean(false, { summary: 'Its machine begins in this state.' })),
    hud: pick('scene', {
      label: 'HUD',
      gameOnly: true,
      summary: 'A scene that stays over every level.',
    }),
    machine,
  },
  outputs: {
    enter: { ...flow(), owned: true },
    update: { ...flow({ summary: 'Fires every tick in this state.' }), owned: true },
    exit: flow(),
    active: boolean(false, { summary: 'Whether it is the present state.' }),
    paused: flow({ advanced: true, summary: 'Fires when another state is pushed over it.' }),
    resumed: { ...flow({ advanced: true, summary: 'Fires when that state is popped.' }), owned: true },
    time: number(0, { unit: 's', advanced: true, summary: 'How long it has been active.' }),
  },
  install({ index, id, table, config, active, outputs }, game) {
    const depth = table.column(`${id}.scope.depth`);
    game.states.add({ ...config, ...outputs, node: index, id, scope: game.scopeOf(index), depth, enabled: active });
  },
});

export const goToState = defineNode({
  id: 'state/go-to',
  kind: 'action',
  title: 'Go To State',
  summary: 'Changes state at the start of the next tick, leaving any pushed ones. The present state starts again.',
  keywords: ['change scene', 'switch', 'transition', 'restart', 'win', 'lose', 'fade'],
  subtitle: 'state',
  inputs: { do: flow(), state: pick('state', { missing: 'error' }), ...TRANSITION, target: whose },
  outputs: { then: flow() },
  do({ inputs, game }) {
    if (game.states.isMain(inputs.state)) game.director.ask(CHANGE, inputs.state, NONE, inputs);
    else game.states.request(GO, inputs.state, inputs.target);
  },
});

export const pushState = defineNode({
  id: 'state/push',
  kind: 'action',
  title: 'Push State',
  summary:
    "Lays a state over the present one, which waits. One of the game's pauses the level and shows its scene on top.",
  keywords: ['pause', 'game over', 'overlay', 'menu', 'inventory', 'interrupt', 'stun'],
  subtitle: 'state',
  inputs: { do: flow(), state: pick('state', { missing: 'error' }), target: whose },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.states.request(PUSH, inputs.state, inputs.target),
});

export const popState = defineNode({
  id: 'state/pop',
  kind: 'action',
  title: 'Pop State',
  summary:
    "Leaves a pushed state and goes on with the one beneath: the instance's own if it has one, or else the game's.",
  keywords: ['unpause', 'resume', 'back', 'close', 'return'],
  inputs: { do: flow(), machine, target: whose },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.states.requestPop(inputs.machine, inputs.target),
});

export const inState = defineNode({
  id: 'state/is',
  kind: 'value',
  title: 'In State',
  summary: 'Whether the game, or an instance, is in a state.',
  keywords: ['current', 'is paused', 'check'],
  subtitle: 'state',
  inputs: { state: pick('state', { missing: 'error' }), target: whose },
  outputs: { result: boolean() },
  args: ['state', 'target', 'game'],
  compute: (node, handle, game) => game.states.isIn(node, handle),
});

export const restartGame = defineNode({
  id: 'state/restart-game',
  kind: 'action',
  title: 'Restart Game',
  summary: 'Begins the whole game afresh, in its first state or in this one. Only options and saved variables stay.',
  keywords: ['new game', 'reset', 'play again', 'start over'],
  subtitle: 'state',
  inputs: { do: flow(), state: pick('state', { options: ['game'], none: 'first state' }), ...TRANSITION },
  outputs: { then: flow() },
  do: ({ inputs, game }) =>
    game.director.ask(RESTART, game.states.isMain(inputs.state) ? inputs.state : NONE, NONE, inputs),
});

export const endGame = defineNode({
  id: 'state/end-game',
  kind: 'action',
  title: 'End Game',
  summary: 'Stops the game, and gives back the memory that it held. The page then offers to play again.',
  keywords: ['quit', 'exit', 'close'],
  inputs: { do: flow(), ...TRANSITION },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.director.ask(END, NONE, NONE, inputs),
});
