// Reading the game's inputs and the pointer, and working an input from the game itself.
import { ANY_PLAYER, lengthOf, MAX_SEATS, NONE, type Pressing } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed, pick } from '../engine-ports.ts';
import { boolean, choice, flow, number, type Port, vector } from '../ports.ts';

const PRESSES = {
  pressed: flow(),
  released: flow(),
  held: boolean(),
};
const ticksHeld = number(0, { advanced: true, summary: 'On release, how many ticks it was held for.' });

function whose(summary: string): Port<'choice', string> & { readonly fixed: true } {
  return fixed(
    choice(['own', 'any', ...Array.from({ length: MAX_SEATS }, (_, seat) => String(seat + 1))], {
      advanced: true,
      summary: `${summary} Own is the instance's player, and any player in the game's or a scene's graph.`,
    }),
  );
}

interface Presses {
  pressed: boolean;
  released: boolean;
  held: boolean;
  ticksHeld: number;
}

function sensePresses({ ticks, ticksBefore }: Pressing, row: number, outputs: Presses): void {
  outputs.held = ticks.data[row] > 0;
  outputs.pressed = outputs.held && ticksBefore.data[row] === 0;
  outputs.released = !outputs.held && ticksBefore.data[row] > 0;
  outputs.ticksHeld = ticks.data[row] || ticksBefore.data[row];
}

export const input = defineNode({
  id: 'input/action',
  kind: 'event',
  title: 'Input',
  summary: "One of the game's inputs, such as Move or Jump. Its keys, buttons and sticks are set under Inputs.",
  keywords: [
    'key',
    'keyboard',
    'button',
    'press',
    'control',
    'arrow',
    'move',
    'jump',
    'gamepad',
    'touch',
    'stick',
    'any key',
  ],
  subtitle: 'action',
  inputs: {
    action: pick('input', { missing: 'warning' }),
    player: whose('Whose controls count.'),
  },
  outputs: {
    ...PRESSES,
    x: number(0, { summary: '-1 for left, 1 for right. For a trigger, how far it is pulled.' }),
    y: number(0, { summary: '-1 for up, 1 for down.' }),
    direction: vector(0, 0, { summary: 'x and y together, no longer than 1.' }),
    whileHeld: flow({ advanced: true, summary: 'Fires every tick while it is held.' }),
    ticksHeld,
  },
  install({ table, config, limits }, game) {
    game.components.listeners.push({ table, action: config.action, limits });
  },
  args: ['action', 'forPlayer', 'game', 'outputs'],
  sense(action, player, game, outputs) {
    if (action === NONE) return;
    const pressing = game.input.actions[action];
    const x = pressing.value.x.data[player];
    const y = pressing.value.y.data[player];
    const length = Math.max(1, lengthOf(x, y));
    sensePresses(pressing, player, outputs);
    outputs.whileHeld = outputs.held;
    outputs.x = x;
    outputs.y = y;
    outputs.direction.x = x / length;
    outputs.direction.y = y / length;
  },
});

export const pointer = defineNode({
  id: 'input/pointer',
  kind: 'event',
  title: 'Pointer',
  summary: 'The mouse, a pen or a finger: where it is, and when it is pressed.',
  keywords: ['mouse', 'click', 'tap', 'touch', 'cursor', 'drag', 'aim', 'click anywhere'],
  inputs: { player: whose('In a room, where each has one: whose pointer it is.') },
  outputs: {
    ...PRESSES,
    world: vector(0, 0, { unit: 'px', summary: 'Where it is in the level, through the camera.' }),
    screen: vector(0, 0, {
      unit: 'px',
      summary: 'From the top left of the view. A HUD or a pushed scene is laid out so.',
    }),
    ticksHeld,
  },
  args: ['forPlayer', 'game', 'outputs'],
  sense(player, { input: { pointer: common }, scenes, components: { party } }, outputs) {
    const own = player !== ANY_PLAYER && party?.role === 'shared' ? party.pointers : undefined;
    const pressing = own ?? common;
    const row = own ? player : 0;
    sensePresses(pressing, row, outputs);
    const x = (outputs.screen.x = pressing.value.x.data[row]);
    const y = (outputs.screen.y = pressing.value.y.data[row]);
    outputs.world.x = scenes.fromScreen(NONE, 0, x, y, own && player);
    outputs.world.y = scenes.fromScreen(NONE, 1, x, y, own && player);
  },
});

export const feed = defineNode({
  id: 'input/press',
  kind: 'action',
  title: 'Press Input',
  summary: 'Works an input as a player would, from the next tick on: for a bot, a cutscene or a button of your own.',
  keywords: ['simulate', 'fake', 'virtual', 'bot', 'autopilot', 'cutscene'],
  subtitle: 'action',
  inputs: {
    do: flow(),
    action: pick('input', { missing: 'error' }),
    value: vector(1, 0, { summary: 'x and y, from -1 to 1. A button and an axis use x.' }),
    seconds: number(0, { unit: 's', min: 0, summary: '0 holds it for one tick.' }),
    player: {
      ...number(1, { min: 1, max: MAX_SEATS, advanced: true, summary: 'Whose input it works.' }),
      self: 'player',
    },
  },
  outputs: { then: flow() },
  do({ inputs: { action, player, value, seconds }, game }) {
    if (action !== NONE)
      game.input.feed(action, game.input.playerOf(player), value.x, value.y, game.clock.ticksIn(seconds));
  },
});
