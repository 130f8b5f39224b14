// Making hits felt. All but Hit-stop are only seen, so they change nothing in the game and cost a replay nothing.
import { type Effect, type Game, NOBODY } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { target } from '../engine-ports.ts';
import { choice, colour, flow, number, text, vector } from '../ports.ts';

const lasting = (seconds: number): ReturnType<typeof number> => number(seconds, { unit: 's', min: 0 });

function show({ outbox }: Game, seconds: number, effect: Effect): void {
  if (seconds > 0) outbox.send({ kind: 'effect', effect, seconds });
}

export const shake = defineNode({
  id: 'feel/shake',
  kind: 'action',
  title: 'Shake',
  summary: 'Shakes the view of the level, less and less.',
  keywords: ['screen shake', 'camera', 'rumble', 'quake', 'explosion', 'juice', 'impact'],
  inputs: { do: flow(), strength: number(4, { unit: 'px', min: 0 }), seconds: lasting(0.3) },
  outputs: { then: flow() },
  do: ({ inputs: { strength, seconds }, game }) => show(game, seconds, { form: 'shake', strength }),
});

export const flash = defineNode({
  id: 'feel/flash',
  kind: 'action',
  title: 'Flash',
  summary: "Fills an instance's Sprites, or the screen, with a colour that then fades.",
  keywords: ['hit flash', 'blink', 'white', 'hurt', 'lightning', 'juice', 'highlight'],
  subtitle: 'what',
  inputs: {
    do: flow(),
    what: choice(['instance', 'screen']),
    colour: colour(),
    seconds: lasting(0.15),
    opacity: number(1, { min: 0, max: 1, advanced: true }),
    target: target({ advanced: true }),
  },
  outputs: { then: flow() },
  do({ inputs, game }) {
    const table = game.instances.tables[game.instances.tableOf(inputs.target)];
    // The game and a scene have no picture of their own to flash.
    const onScreen =
      inputs.what === 'screen' || (table && table.kind !== 'object' && game.components.spritesOf(table).length === 0);
    if (onScreen || table)
      show(game, inputs.seconds, {
        form: 'flash',
        target: onScreen ? NOBODY : inputs.target,
        colour: inputs.colour,
        opacity: inputs.opacity,
      });
  },
});

export const squash = defineNode({
  id: 'feel/squash',
  kind: 'action',
  title: 'Squash',
  summary: "Squashes or stretches an instance's Sprites, which then spring back. Its Body stays as it is.",
  keywords: ['stretch', 'bounce', 'wobble', 'jelly', 'land', 'jump', 'juice', 'pop'],
  inputs: {
    do: flow(),
    amount: number(0.3, {
      min: -0.9,
      max: 0.9,
      summary: 'Above 0 it gets low and wide, as on landing. Below 0 it gets tall and thin.',
    }),
    seconds: lasting(0.3),
    target: target({ advanced: true }),
  },
  outputs: { then: flow() },
  do: ({ inputs, game }) =>
    show(game, inputs.seconds, { form: 'squash', target: inputs.target, amount: inputs.amount }),
});

export const floatingText = defineNode({
  id: 'feel/floating-text',
  kind: 'action',
  title: 'Floating Text',
  summary: 'Shows a text that rises and fades, such as the points for a coin. It outlasts the instance.',
  keywords: ['damage number', 'popup', 'score', 'points', 'toast', 'juice', '+1'],
  inputs: {
    do: flow(),
    text: text('+1'),
    colour: colour(),
    at: { ...vector(0, 0, { unit: 'px', advanced: true }), self: 'position' },
    offset: vector(0, -12, { unit: 'px', advanced: true }),
    size: number(10, { unit: 'px', min: 1, max: 512, advanced: true }),
    rise: number(20, { unit: 'px', advanced: true }),
    seconds: { ...lasting(0.8), advanced: true },
  },
  outputs: { then: flow() },
  do: ({ inputs: { text: words, colour: tint, at, offset, size, rise, seconds }, game, self }) =>
    show(game, seconds, {
      form: 'text',
      text: words,
      colour: tint,
      x: at.x + offset.x,
      y: at.y + offset.y,
      size,
      rise,
      layer: game.instances.layerOf(self),
    }),
});

export const hitStop = defineNode({
  id: 'feel/hit-stop',
  kind: 'action',
  title: 'Hit-stop',
  summary: 'Stops game time for a moment, so that a blow seems heavy. Presses made meanwhile still count.',
  keywords: ['freeze frame', 'hit pause', 'hitlag', 'sleep', 'impact', 'juice'],
  inputs: { do: flow(), seconds: lasting(0.06) },
  outputs: { then: flow() },
  do({ inputs: { seconds }, game, node }) {
    if (!Number.isFinite(seconds)) game.refuse(node, 'the seconds');
    else if (seconds > 0) game.clock.hold(seconds);
  },
});
