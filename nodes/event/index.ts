// The events that time itself brings.
import { defineNode } from '../define-node.ts';
import { flow, number } from '../ports.ts';

export const onStart = defineNode({
  id: 'event/on-start',
  kind: 'event',
  title: 'On Start',
  summary: 'Fires once, when the instance, scene or game begins.',
  keywords: ['begin', 'created', 'spawned', 'ready', 'init'],
  outputs: { started: flow() },
  when: 'start',
});

export const onTick = defineNode({
  id: 'event/on-tick',
  kind: 'event',
  title: 'On Tick',
  summary: 'Fires every tick.',
  keywords: ['update', 'every frame', 'always', 'step', 'time', 'clock'],
  outputs: {
    tick: flow(),
    delta: number(0, { unit: 's', summary: 'The time that this tick stands for, with the time scale.' }),
    time: number(0, { unit: 's', summary: 'Game time, which stands still in a pause.' }),
  },
  isThought: true,
  args: ['game', 'outputs'],
  sense(game, outputs) {
    outputs.tick = true;
    outputs.delta = game.delta;
    outputs.time = game.clock.gameTime;
  },
});
