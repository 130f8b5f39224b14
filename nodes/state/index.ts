// States, of the game or of an instance, and moving between them.
import { defineNode } from '../define-node.ts';
import { fixed, pick, target } from '../engine-ports.ts';
import { boolean, flow, text } from '../ports.ts';

export const state = defineNode({
  id: 'state/state',
  kind: 'part',
  title: 'State',
  summary: "One of a graph's states, of which one is active at a time. In the game's graph it can load a scene.",
  keywords: ['mode', 'screen', 'level', 'machine', 'menu'],
  subtitle: 'name',
  scope: 'state',
  inputs: {
    name: fixed(text('State')),
    scene: pick('scene', { summary: "In the game's graph: loaded afresh on entering. With none, the scene stays." }),
    first: fixed(boolean(false, { summary: 'The graph begins in this state.' })),
  },
  outputs: {
    enter: { ...flow(), owned: true },
    update: { ...flow({ summary: 'Fires every tick in this state.' }), owned: true },
    exit: flow(),
    active: boolean(),
  },
  install({ index, config, active, outputs }, game) {
    game.states.add({ ...config, ...outputs, node: index, scope: game.scopeOf(index), enabled: active });
  },
});

export const goToState = defineNode({
  id: 'state/go-to',
  kind: 'action',
  title: 'Go To State',
  summary: 'Changes state at the start of the next tick. Going to the present state starts it again.',
  keywords: ['change scene', 'switch', 'transition', 'restart', 'win', 'lose', 'next level'],
  subtitle: 'state',
  inputs: {
    do: flow(),
    state: pick('state', { missing: 'error' }),
    target: target({ advanced: true, summary: "For an object's state: whose it is." }),
  },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.states.request(inputs.state, inputs.target),
});
