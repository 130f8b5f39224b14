// The Fade Screen action.
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { boolean, colour, flow, number } from '../ports.ts';

export const fadeScreen = defineNode({
  id: 'state/fade',
  kind: 'action',
  title: 'Fade Screen',
  summary: 'Covers the screen with a colour bit by bit, or with an opacity of 0 uncovers it.',
  keywords: ['black', 'flash', 'transition', 'dim', 'fade in', 'fade out'],
  inputs: {
    do: flow(),
    opacity: number(1, { min: 0, max: 1 }),
    seconds: number(0.5, { unit: 's', min: 0 }),
    colour: colour('#000000'),
    uiClock: { ...fixed(boolean(true)), hidden: true },
  },
  outputs: { started: flow(), done: flow() },
  wait({ inputs, game }) {
    game.director.fade.to(inputs.opacity, game.clock.ticksIn(inputs.seconds), inputs.colour);
    return inputs.seconds;
  },
});
