// On Click and On Hover. They are parts, so that one which is switched off lets the pointer through.
import {
  type Column,
  type EventOutput,
  type Game,
  type InstanceTable,
  NOBODY,
  type Pickable,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { ofEvent } from '../engine-ports.ts';
import { boolean, flow, vector } from '../ports.ts';
import { by, type Gesture, type Heeding, Pointing } from './pointing.ts';

interface Heeder {
  readonly table: InstanceTable;
  readonly active: Column;
  readonly config: Pick<Pickable, 'by'>;
}

function heed(game: Game, { table, active, config }: Heeder, outputs: Partial<Record<Gesture, EventOutput>>): void {
  const on: Heeding['on'] = {};
  // What has begun is ended, even if it has been switched off since.
  for (const [gesture, output] of Object.entries(outputs))
    if (output.wired)
      on[gesture as Gesture] = (row, at) =>
        (active.data[row] !== 0 || gesture === 'left') && output.report(row, NOBODY, at);
  game.service(Pointing).heeding.push({ table, tagged: active, by: config.by, on });
}

/** Sets `flags` for the one instance that `handle` holds. */
function mark({ table, active }: Heeder, flags: Column, handle: Column): void {
  for (let row = table.first, rows = table.started; row < rows; row++)
    flags.data[row] = Number(active.data[row] !== 0 && table.id.data[row] === handle.data[0]);
}

export const onClick = defineNode({
  id: 'pointer/on-click',
  kind: 'part',
  title: 'On Click',
  summary:
    'Fires when this instance is clicked or tapped. Of those that heed the pointer, only the frontmost hears it.',
  keywords: ['tap', 'mouse', 'touch', 'press', 'select', 'button', 'pick'],
  graphs: ['object'],
  picksPixels: true,
  inputs: { by },
  outputs: {
    pressed: flow(),
    clicked: flow({ summary: 'Fires when the press is let go, still on it, and it was not dragged.' }),
    released: flow({ advanced: true, summary: 'Fires when the press is let go, anywhere.' }),
    elsewhere: flow({ advanced: true, summary: 'Fires for a press on nothing that heeds the pointer.' }),
    held: boolean(false, { advanced: true, summary: 'From the press until it is let go.' }),
    at: ofEvent('at', vector(0, 0, { unit: 'px', advanced: true, summary: 'Where the pointer is in the scene.' })),
  },
  install(part, game) {
    const { pressed, clicked, released, elsewhere } = part.outputs;
    heed(game, part, { pressed, clicked, released, elsewhere });
  },
  loops: { think: (part, game) => mark(part, part.outputs.held, game.service(Pointing).pressed) },
});

export const onHover = defineNode({
  id: 'pointer/on-hover',
  kind: 'part',
  title: 'On Hover',
  summary: 'Fires when the pointer comes on to this instance, and when it leaves. Only the frontmost is hovered.',
  keywords: ['mouse over', 'rollover', 'highlight', 'tooltip', 'cursor', 'enter'],
  graphs: ['object'],
  picksPixels: true,
  inputs: { by },
  outputs: { entered: flow(), left: flow(), hovered: boolean() },
  install(part, game) {
    const { entered, left } = part.outputs;
    heed(game, part, { entered, left });
  },
  loops: { think: (part, game) => mark(part, part.outputs.hovered, game.service(Pointing).hovered) },
});
