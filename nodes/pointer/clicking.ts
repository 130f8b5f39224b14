// The On Click and On Hover events.
import { type EventOutput, type Game, type InstanceTable, NOBODY, type Pickable } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { ofEvent } from '../engine-ports.ts';
import { flow, vector } from '../ports.ts';
import { by, type Gesture, type Heeding, Pointing } from './pointing.ts';

function heed(
  game: Game,
  table: InstanceTable,
  how: Pickable['by'],
  outputs: Partial<Record<Gesture, EventOutput>>,
): void {
  const on: Heeding['on'] = {};
  for (const [gesture, output] of Object.entries(outputs))
    if (output.wired) on[gesture as Gesture] = (row, at) => output.report(row, NOBODY, at);
  game.service(Pointing).heeding.push({ table, by: how, on });
}

export const onClick = defineNode({
  id: 'pointer/on-click',
  kind: 'event',
  title: 'On Click',
  summary:
    'Fires when this instance is clicked or tapped. Of those that heed the pointer, only the frontmost hears it.',
  keywords: ['tap', 'mouse', 'touch', 'press', 'select', 'button', 'pick'],
  graphs: ['object'],
  picksPixels: true,
  inputs: { by },
  outputs: {
    pressed: flow(),
    clicked: flow({ summary: 'Fires when the press is let go, still on it.' }),
    released: flow({ advanced: true, summary: 'Fires when the press is let go, anywhere.' }),
    elsewhere: flow({ advanced: true, summary: 'Fires for a press on nothing that heeds the pointer.' }),
    at: ofEvent('at', vector(0, 0, { unit: 'px', advanced: true, summary: 'Where the pointer is in the scene.' })),
  },
  install({ table, config, outputs: { pressed, clicked, released, elsewhere } }, game) {
    heed(game, table, config.by, { pressed, clicked, released, elsewhere });
  },
});

export const onHover = defineNode({
  id: 'pointer/on-hover',
  kind: 'event',
  title: 'On Hover',
  summary: 'Fires when the pointer comes on to this instance, and when it leaves. Only the frontmost is hovered.',
  keywords: ['mouse over', 'rollover', 'highlight', 'tooltip', 'cursor', 'enter'],
  graphs: ['object'],
  picksPixels: true,
  inputs: { by },
  outputs: { entered: flow(), left: flow() },
  install({ table, config, outputs: { entered, left } }, game) {
    heed(game, table, config.by, { entered, left });
  },
});
