// The Remember Step and Undo actions.
import { defineNode } from '../define-node.ts';
import { group } from '../engine-ports.ts';
import { flow, number } from '../ports.ts';
import { Memory } from './memory.ts';

const steps = number(0, { advanced: true, summary: 'How many steps can now be undone.' });

export const rememberStep = defineNode({
  id: 'grid/remember-step',
  kind: 'action',
  title: 'Remember Step',
  summary:
    "Notes the grid, the tiles and the variables as they were before this step. Wire a Grid Mover's stepped to it.",
  keywords: ['undo', 'history', 'record move', 'snapshot', 'turn', 'sokoban'],
  inputs: {
    do: flow(),
    also: group({
      none: 'nothing',
      summary: 'Instances that are not on the grid, such as keys and doors, to note too.',
    }),
  },
  outputs: { then: flow(), steps },
  install: (_, game) => void game.service(Memory),
  do({ inputs, outputs, game }) {
    game.service(Memory).remember(inputs.also);
    outputs.steps = game.service(Memory).count;
  },
});

export const undo = defineNode({
  id: 'grid/undo',
  kind: 'action',
  title: 'Undo',
  summary: 'Goes back to the last Remember Step of this level. What has been destroyed since comes back.',
  keywords: ['take back', 'step back', 'rewind', 'history', 'sokoban'],
  inputs: { do: flow() },
  outputs: { then: flow(), nothing: flow({ summary: 'There is no step to take back.' }), steps },
  install: (_, game) => void game.service(Memory),
  do({ outputs, game }) {
    const could = game.service(Memory).undo();
    outputs.steps = game.service(Memory).count;
    return could ? 'then' : 'nothing';
  },
});
