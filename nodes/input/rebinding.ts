// Letting players choose their own controls, which are then remembered.
import { type Game, isOnPad, MAX_PLAYERS, nameOfControl, namesOfControls, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { boolean, choice, flow, number, text } from '../ports.ts';

const CANCEL = 'Escape';

const action = pick('input', { missing: 'warning' });
const way = choice(['left', 'right', 'up', 'down', 'negative', 'positive'], {
  advanced: true,
  summary: 'For a direction or an axis: which way of it.',
});
const player = number(1, { min: 1, max: MAX_PLAYERS, advanced: true });

export const rebind = defineNode({
  id: 'input/rebind',
  kind: 'part',
  title: 'Rebind',
  summary: 'Gives an input the next key or button that the player presses. Escape leaves it as it was.',
  keywords: ['remap', 'controls', 'key binding', 'options', 'configure'],
  subtitle: 'action',
  inputs: {
    action,
    listen: flow({ summary: 'Waits for the next key or button.' }),
    way,
    player,
    shares: boolean(false, { advanced: true, summary: 'Other inputs that have the new control keep it.' }),
    timeout: number(5, { unit: 's', min: 0, advanced: true, summary: 'It gives up after this long.' }),
  },
  outputs: {
    bound: flow(),
    cancelled: flow({ advanced: true, summary: 'Fires on Escape, or when the time is up.' }),
    listening: boolean(),
    label: text('', { summary: 'The names of its controls, or a prompt while it listens.' }),
  },
  state: { ticksLeft: 0 },
  loops: {
    looks({ table, active, config, inputs, outputs, state: { ticksLeft } }, { input, clock }) {
      for (let row = table.first; config.action !== NONE && row < table.started; row++) {
        const which = input.bindings.wayNamed(config.action, inputs.way.data[row]);
        const whose = input.playerOf(inputs.player.data[row]);
        if (active.data[row] === 0) {
          ticksLeft.data[row] = 0;
        } else if (inputs.listen.data[row] !== 0) {
          ticksLeft.data[row] = clock.ticksIn(inputs.timeout.data[row]);
        } else if (ticksLeft.data[row] > 0 && (--ticksLeft.data[row] === 0 || input.control !== '')) {
          const takes = input.control !== '' && input.control !== CANCEL;
          if (takes) input.bindings.bind(config.action, which, whose, input.control, inputs.shares.data[row] !== 0);
          outputs[takes ? 'bound' : 'cancelled'].raise(row);
          ticksLeft.data[row] = 0;
        }
        const listens = ticksLeft.data[row] > 0;
        if (listens) input.listening.data[0] = 1;
        outputs.listening.data[row] = listens ? 1 : 0;
        outputs.label.data[row] = listens
          ? 'Press a key or a button…'
          : namesOfControls(input.bindings.controlsOf(config.action, which, whose));
      }
    },
  },
});

export const controlName = defineNode({
  id: 'input/control-name',
  kind: 'value',
  title: 'Control Name',
  summary: 'The name of the key or the button that works an input, for a prompt such as "Press Space".',
  keywords: ['binding', 'key name', 'prompt', 'hint'],
  subtitle: 'action',
  inputs: { action, way, player },
  outputs: { key: text(), pad: text() },
  args: ['action', 'way', 'player', 'game'],
  compute: {
    key: (...args) => nameOfControl(controlsOf(...args).find((control) => !isOnPad(control)) ?? ''),
    pad: (...args) => nameOfControl(controlsOf(...args).find(isOnPad) ?? ''),
  },
});

function controlsOf(which: number, wayName: string, whose: number, { input }: Game): readonly string[] {
  const { bindings } = input;
  return which === NONE ? [] : bindings.controlsOf(which, bindings.wayNamed(which, wayName), input.playerOf(whose));
}

export const resetControls = defineNode({
  id: 'input/reset-controls',
  kind: 'action',
  title: 'Reset Controls',
  summary: "Forgets the player's own keys and buttons, and goes back to the project's.",
  keywords: ['defaults', 'bindings', 'options'],
  inputs: { do: flow() },
  outputs: { then: flow() },
  do: ({ game }) => game.input.bindings.reset(),
});
