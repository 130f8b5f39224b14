// Saving the whole running game in slots, and loading it. The player's browser remembers the slots.
import { defineNode } from '../define-node.ts';
import { boolean, flow, text } from '../ports.ts';

const slot = text('quick', { summary: 'Any name or number.' });

export const save = defineNode({
  id: 'save/save',
  kind: 'action',
  title: 'Save Game',
  summary: 'Saves everything as it is at the end of this tick.',
  keywords: ['quick save', 'slot', 'checkpoint', 'store', 'progress'],
  inputs: { do: flow(), slot },
  outputs: { then: flow() },
  do: ({ inputs, game, node }) => game.slots.save(inputs.slot, node),
});

export const load = defineNode({
  id: 'save/load',
  kind: 'action',
  title: 'Load Game',
  summary: 'Goes back to a save at the end of this tick. Options and saved variables stay as they are.',
  keywords: ['quick load', 'slot', 'continue', 'restore', 'resume'],
  inputs: { do: flow(), slot },
  outputs: { then: flow(), empty: flow({ summary: 'There is no save in the slot.' }) },
  do({ inputs, game, node }) {
    if (!game.slots.has(inputs.slot)) return 'empty';
    game.slots.load(inputs.slot, node);
    return 'then';
  },
});

export const has = defineNode({
  id: 'save/has',
  kind: 'value',
  title: 'Has Save',
  summary: 'Whether there is a save in a slot.',
  keywords: ['slot', 'exists', 'continue'],
  inputs: { slot },
  outputs: { result: boolean() },
  args: ['slot', 'game'],
  compute: (name, game) => game.slots.has(name),
});

export const remove = defineNode({
  id: 'save/delete',
  kind: 'action',
  title: 'Delete Save',
  summary: 'Empties a slot.',
  keywords: ['slot', 'erase', 'clear', 'permadeath'],
  inputs: { do: flow(), slot },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.slots.remove(inputs.slot),
});

export const onLoaded = defineNode({
  id: 'save/on-loaded',
  kind: 'event',
  title: 'On Game Loaded',
  summary: 'Fires in the first tick after Load Game.',
  keywords: ['slot', 'restored'],
  outputs: { loaded: flow(), failed: flow({ summary: 'The save was damaged, and the game goes on as it was.' }) },
  install({ table, outputs }, game) {
    game.slots.watch({ table, ...outputs });
  },
});
