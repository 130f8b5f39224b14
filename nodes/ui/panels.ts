// Panel and Menu, which lay widgets out, and UI Style, which says how all of them look.
import { defineNode } from '../define-node.ts';
import { asset, fixed, pick } from '../engine-ports.ts';
import { boolean, choice, colour, flow, list, number, text } from '../ports.ts';
import { raiseBranch } from './board.ts';
import { USUAL } from './cells.ts';
import { addWidget, Handling } from './handling.ts';
import { BOX, branchesFor, IN, ITEMS, UI } from './ports.ts';

const direction = choice(['column', 'row']);
const spacing = number(1, { min: 0, advanced: true, summary: 'Of its widgets, as a multiple of the usual.' });
const anchor = { ...BOX.anchor, advanced: false };

export const panel = defineNode({
  ...UI,
  id: 'ui/panel',
  title: 'Panel',
  summary:
    'Lays the widgets that are wired to its items out in a column or a row, and pins them to a part of the screen.',
  keywords: ['layout', 'row', 'column', 'stack', 'container', 'hud', 'toolbar', 'window', 'anchor', 'ui'],
  onlySeen: true,
  inputs: { in: IN, direction, ...BOX, anchor, background: boolean(true), spacing },
  outputs: { items: ITEMS },
  install: (part, game) => addWidget(game, part),
});

export const menu = defineNode({
  ...UI,
  id: 'ui/menu',
  title: 'Menu',
  summary:
    'Buttons that work by keys, pad, pointer and touch, each with a flow of its own. While it is open, the game does not get the keys that it uses.',
  keywords: ['title screen', 'pause', 'options', 'list', 'choose', 'navigation', 'ui', 'buttons'],
  branches: branchesFor('buttons', 'button'),
  inputs: {
    title: text(),
    buttons: {
      ...fixed(list(text(), { prose: true, summary: 'They come after the widgets that are wired to its items.' })),
      default: ['Play'],
    },
    direction: { ...direction, advanced: true },
    ...BOX,
    background: boolean(true, { advanced: true }),
    shade: number(0, {
      min: 0,
      max: 1,
      advanced: true,
      summary: 'Darkens all behind it, which then takes no presses.',
    }),
    spacing,
  },
  outputs: {
    back: flow({ summary: "Fires on Escape or the pad's B. Unless this is wired, the game gets those." }),
    items: ITEMS,
    selected: number(0, { advanced: true, summary: 'The place of the widget that is chosen, from 0.' }),
  },
  state: { chosen: 0 },
  install(part, game) {
    const { selected, back } = part.outputs;
    addWidget(game, part, {
      modal: { chosen: part.state.chosen, selected, back },
      press: (row, item) => raiseBranch(part, `button${item + 1}`, row),
    });
  },
  loops: {
    looks({ table, active, outputs, state }) {
      for (let row = 0; row < table.started; row++)
        if (active.data[row] === 0) state.chosen.data[row] = outputs.selected.data[row] = 0;
    },
  },
});

export const style = defineNode({
  ...UI,
  id: 'ui/style',
  title: 'UI Style',
  summary:
    "The font, colours, images and sounds of the UI. One in the game's graph is for all of it, unless a scene has its own.",
  keywords: ['theme', 'skin', 'font', 'colours', 'look'],
  inputs: {
    text: colour(USUAL.text),
    panel: colour(USUAL.panel),
    button: colour(USUAL.button),
    accent: colour(USUAL.accent, { summary: 'Of what is chosen.' }),
    size: number(0, {
      unit: 'px',
      min: 0,
      max: 128,
      summary: 'Of its texts, which all else goes by. With 0 it suits the resolution.',
    }),
    font: pick('font', { none: 'system font' }),
    rounding: number(USUAL.rounding, { unit: 'px', min: 0, advanced: true }),
    panelImage: asset('image', { advanced: true, summary: 'It is stretched by nine slices.' }),
    buttonImage: asset('image', {
      advanced: true,
      summary:
        'It is stretched by nine slices. A second frame is for when it is chosen, and a third for when it is pressed.',
    }),
    border: number(USUAL.border, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: 'The edge of those images, which is not stretched.',
    }),
    moveSound: asset('sound', { advanced: true }),
    pressSound: asset('sound', { advanced: true }),
  },
  install: (part, game) => void game.service(Handling).board.styles.push(part),
});
