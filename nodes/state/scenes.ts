// The levels, and going between them. The game stays in its state, but any pushed ones are popped first.
import { CHANGE, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { boolean, flow, number, text } from '../ports.ts';
import { TRANSITION } from './transition.ts';

export const nextScene = defineNode({
  id: 'state/next-scene',
  kind: 'action',
  title: 'Next Scene',
  summary: 'Goes on to the next of the levels that are listed under Settings. From any other scene, to the first.',
  keywords: ['next level', 'layout', 'advance', 'goal', 'finish', 'fade'],
  inputs: { do: flow(), ...TRANSITION },
  outputs: { then: flow(), noneLeft: flow({ summary: 'This was the last level.' }) },
  do({ inputs, game }) {
    const { levels } = game.description;
    const next = levels.at(levels.indexOf(game.scenes.level) + 1);
    if (next === undefined) return 'noneLeft';
    game.director.ask(CHANGE, NONE, next, inputs);
    return 'then';
  },
});

export const restartScene = defineNode({
  id: 'state/restart-scene',
  kind: 'action',
  title: 'Restart Scene',
  summary: 'Loads the present level afresh.',
  keywords: ['retry', 'reload', 'die', 'level', 'again', 'fade'],
  inputs: { do: flow(), ...TRANSITION },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.director.ask(CHANGE, NONE, game.scenes.level, inputs),
});

export const goToScene = defineNode({
  id: 'state/go-to-scene',
  kind: 'action',
  title: 'Go To Scene',
  summary: "Loads a scene, or a level by its number. Beside a Go To State, it takes the place of that state's scene.",
  keywords: ['level select', 'door', 'room', 'layout', 'change scene', 'load', 'fade'],
  subtitle: 'scene',
  inputs: {
    do: flow(),
    scene: pick('scene'),
    level: number(1, { min: 1, summary: 'With no scene picked: its place among the levels, from 1.' }),
    ...TRANSITION,
  },
  outputs: { then: flow() },
  do({ inputs, game, node }) {
    const scene = inputs.scene === NONE ? (game.description.levels[inputs.level - 1] ?? NONE) : inputs.scene;
    if (scene === NONE)
      game.log.fault(
        node,
        `asks for level ${inputs.level}, which the list under Settings does not have. Add it there.`,
      );
    else game.director.choose(scene, inputs);
  },
});

export const level = defineNode({
  id: 'state/level',
  kind: 'value',
  title: 'Level',
  summary: 'The name of the present level, its number among the levels, and how many there are.',
  keywords: ['scene', 'current', 'stage'],
  outputs: { name: text(), number: number(0, { summary: 'From 1, or 0 if it is not in the list.' }), count: number() },
  args: ['game'],
  compute: {
    name: ({ scenes }) => scenes.current?.name ?? '',
    number: ({ scenes, description }) => description.levels.indexOf(scenes.level) + 1,
    count: ({ description }) => description.levels.length,
  },
});

export const keep = defineNode({
  id: 'state/keep',
  kind: 'part',
  title: 'Keep Across Scenes',
  summary:
    'Takes this instance and its children along to the next level. Limit it to a state to leave it behind after that.',
  keywords: ['persistent', 'global', 'dont destroy', 'carry over'],
  graphs: ['object'],
  single: true,
  motion: 'adjuster',
  inputs: {
    replacesPlaced: boolean(true, { summary: 'Where the next scene has this object placed, it takes that place.' }),
  },
  install({ id, table, limits, inputs }, game) {
    game.components.keepers.push({ ...inputs, table, limits, enabled: table.column(`${id}.inputs.enabled`) });
  },
});
