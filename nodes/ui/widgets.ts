// The widgets that hold no value of their own: Button, Label, Picture and Bar.
import { defineNode } from '../define-node.ts';
import { asset } from '../engine-ports.ts';
import { boolean, choice, colour, flow, number, text, vector } from '../ports.ts';
import { addWidget } from './handling.ts';
import { BOX, CONTROL, IN, UI } from './ports.ts';

export const button = defineNode({
  ...UI,
  id: 'ui/button',
  title: 'Button',
  summary: 'A button: on the screen, at an instance, or in a Panel. In a Menu it works by keys and pad too.',
  keywords: ['click', 'tap', 'press', 'ui', 'widget'],
  inputs: { in: IN, text: text('Button'), ...CONTROL },
  outputs: { pressed: flow({ summary: 'Fires when it is let go, with the pointer still on it.' }) },
  install: (part, game) => addWidget(game, part, { press: (row) => part.outputs.pressed.raise(row) }),
});

export const label = defineNode({
  ...UI,
  id: 'ui/label',
  title: 'Label',
  summary: 'Words in a Panel or a Menu. They wrap, and shrink if they must.',
  keywords: ['caption', 'heading', 'paragraph', 'ui', 'widget'],
  onlySeen: true,
  inputs: {
    in: IN,
    text: text('Label', { prose: true }),
    lines: number(1, { min: 1, max: 64, summary: 'How many it has room for.' }),
    align: { ...choice(['left', 'centre', 'right'], { advanced: true }), default: 'centre' },
    scale: number(1, { min: 0.25, max: 16, advanced: true, summary: "Of the UI Style's text size." }),
    accented: boolean(false, { advanced: true, summary: "It has the UI Style's accent colour." }),
    ...BOX,
  },
  install: (part, game) => addWidget(game, part),
});

export const picture = defineNode({
  ...UI,
  id: 'ui/picture',
  title: 'Picture',
  summary: 'An image in a Panel or a Menu, as large as fits its size. With a flow wired, it can be pressed.',
  keywords: ['icon', 'image button', 'logo', 'portrait', 'minimap', 'ui', 'widget'],
  subtitle: 'image',
  onlySeen: ['image'],
  inputs: {
    in: IN,
    image: asset('image'),
    ...BOX,
    size: { ...BOX.size, advanced: false, summary: "With 0 it is the image's." },
  },
  outputs: {
    pressed: flow({ advanced: true, summary: 'Fires when it is let go, with the pointer still on it.' }),
    held: flow({ advanced: true, summary: 'Fires in each tick of a press that began on it.' }),
    at: vector(0, 0, { advanced: true, summary: 'Where that press is, from (0, 0) at its top left to (1, 1).' }),
  },
  install(part, game) {
    const { pressed, held, at } = part.outputs;
    if (!pressed.wired && !held.wired) return addWidget(game, part);
    addWidget(game, part, {
      shown: () => ({ isPressable: true }),
      press: (row) => pressed.raise(row),
      drag(row, across, down) {
        [at.x.data[row], at.y.data[row]] = [across, down];
        held.raise(row);
      },
    });
  },
});

export const bar = defineNode({
  ...UI,
  id: 'ui/bar',
  title: 'Bar',
  summary: "A bar that is filled as far as a value says: on the screen, or in an object's graph at the instance.",
  keywords: ['health bar', 'progress', 'gauge', 'meter', 'mana', 'ui', 'widget'],
  onlySeen: true,
  inputs: {
    in: IN,
    value: number(0.75, { summary: 'Such as Health.current.' }),
    max: number(1, { summary: 'The value at which it is full.' }),
    colour: colour('#58c868'),
    text: text('', { advanced: true }),
    ...BOX,
  },
  install: (part, game) => addWidget(game, part),
});
