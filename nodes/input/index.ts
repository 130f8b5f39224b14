// What the player does.
import { NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { boolean, flow, number, vector } from '../ports.ts';

export const input = defineNode({
  id: 'input/action',
  kind: 'event',
  title: 'Input',
  summary: "One of the game's inputs, such as Move or Jump. Its keys are set under Inputs.",
  keywords: ['key', 'keyboard', 'button', 'press', 'control', 'arrow', 'move', 'jump'],
  subtitle: 'action',
  inputs: { action: pick('input', { missing: 'warning' }) },
  outputs: {
    pressed: flow(),
    released: flow(),
    held: boolean(),
    x: number(0, { summary: '-1 for left, 1 for right.' }),
    y: number(0, { summary: '-1 for up, 1 for down.', advanced: true }),
    direction: vector(0, 0, { summary: 'x and y together, no longer than 1.', advanced: true }),
  },
  args: ['action', 'game', 'outputs'],
  sense(action, { input: { held, heldBefore, value } }, outputs) {
    const known = action !== NONE;
    const before = known && heldBefore.data[action] !== 0;
    const x = known ? value.x.data[action] : 0;
    const y = known ? value.y.data[action] : 0;
    const length = Math.max(1, Math.sqrt(x * x + y * y));
    outputs.held = known && held.data[action] !== 0;
    outputs.pressed = outputs.held && !before;
    outputs.released = before && !outputs.held;
    outputs.x = x;
    outputs.y = y;
    outputs.direction.x = x / length;
    outputs.direction.y = y / length;
  },
});
